// Builds the page. Text only ever becomes text nodes, so nothing that a user types is markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @param {string} message Shown until it is replaced; an empty one clears it. */
export function notify(message) {
  document.getElementById("notice")?.replaceChildren(message);
}

/** @param {string} message For a screen reader. */
export function announce(message) {
  const log = document.getElementById("announcer");
  log?.append(el("p", {}, message));
  if (log && log.childElementCount > 20) log.firstElementChild?.remove();
}

/** @param {unknown} error */
export const report = (error) => notify(error instanceof Error ? error.message : String(error));

/**
 * Shows a task's failure to the player, and ignores calls while one is under way.
 * @template {unknown[]} Arguments
 * @param {(...args: Arguments) => unknown} task
 */
export function guarded(task) {
  let busy = false;
  return async (/** @type {Arguments} */ ...args) => {
    if (busy) return;
    busy = true;
    notify("");
    try {
      await task(...args);
    } catch (error) {
      report(error);
    }
    busy = false;
  };
}

/**
 * @param {Child} label
 * @param {() => unknown} action
 * @param {string} [kind] `primary` or `quiet`.
 */
export function button(label, action, kind) {
  const element = el("button", { type: "button", class: kind }, label);
  element.addEventListener("click", guarded(action));
  return element;
}

/**
 * @param {(fields: Record<string, string>) => unknown} submit
 * @param {Child[]} children
 */
export function form(submit, ...children) {
  const element = el("form", {}, ...children);
  const send = guarded(() =>
    submit(Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, `${value}`]))),
  );
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });
  return element;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) => el("label", {}, el("span", {}, label), control);

/**
 * @param {string} title
 * @param {Child[]} children
 */
export const card = (title, ...children) => el("section", { class: "card" }, el("h2", {}, title), ...children);

/** @param {string} path */
export function go(path) {
  location.hash = path;
}

/**
 * @param {string[]} headings
 * @param {string[][]} rows
 */
export function table(headings, rows) {
  const head = el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)));
  const body = rows.map((row) => el("tr", {}, ...row.map((text) => el("td", {}, text))));
  return el("table", {}, el("thead", {}, head), el("tbody", {}, ...body));
}
