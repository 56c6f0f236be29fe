// Builds the page. Text only ever becomes text nodes, so nothing that a user types is markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const el = (tag, attributes = {}, ...children) => dress(document.createElement(tag), attributes, children);

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @param {(string | false | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** @type {(kind: string, ...children: Child[]) => HTMLDivElement} */
export const box = (kind, ...children) => el("div", { class: kind }, ...children);

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const card = (title, ...children) => el("section", { class: "card" }, el("h2", {}, title), ...children);

/** @type {(title: string, ...children: Child[]) => HTMLElement} A whole screen that says one thing. */
export const poster = (title, ...children) => box("card poster", el("h1", {}, title), ...children);

/** @type {(label: string, value: string) => HTMLElement} For a `dl` of the class `figures`. */
export const figure = (label, value) => box("figure", el("dt", {}, label), el("dd", {}, value));

/** @param {string} text */
export const hint = (text) => el("p", { class: "hint" }, text);

/** @type {(label: Child, path: string, kind?: string) => HTMLAnchorElement} */
export const link = (label, path, kind = "button") => el("a", { href: `#${path}`, class: kind }, label);

/** @param {string} path */
export function go(path) {
  location.hash = path;
}

/** Shows the present screen anew. */
export function redraw() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @param {string} message For a screen reader. */
export function announce(message) {
  const log = document.getElementById("announcer");
  log?.append(el("p", {}, message));
  if (log && log.childElementCount > 20) log.firstElementChild?.remove();
}

/**
 * Runs `task` now and then at intervals, until `signal` is aborted.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @param {() => void} task
 */
export function every(milliseconds, signal, task) {
  if (signal.aborted) return;
  const timer = setInterval(task, milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
  task();
}

/**
 * A controller that `signal` aborts too.
 * @param {AbortSignal} signal
 */
export function partOf(signal) {
  const part = new AbortController();
  if (signal.aborted) part.abort();
  signal.addEventListener("abort", () => part.abort(), { signal: part.signal });
  return part;
}
