// Fields, and forms that are sent once at a time and show what went wrong.

import { box, el, fill, go, redraw } from "../../web/ui/dom.js";
import { KeyRefused, Refused } from "../api.js";
import { DAY, timeZone, words } from "../words.js";
import { explain, Mistake, notify } from "./notices.js";

/** @typedef {import("../../web/ui/dom.js").Child} Child */

let hintCount = 0;

/**
 * @param {string} label
 * @param {HTMLElement} control Its `name` is the API's, so that a refusal can point at it.
 * @param {string} [help]
 */
export function field(label, control, help) {
  const id = `hint-${++hintCount}`;
  if (help) control.setAttribute("aria-describedby", id);
  control.id = `${id}-control`;
  const caption = el("label", { for: control.id }, label);
  return box("field", caption, control, help && el("p", { id, class: "hint" }, help));
}

/** @type {(label: string, checkbox: HTMLInputElement) => HTMLElement} */
export const toggle = (label, checkbox) => el("label", { class: "toggle" }, checkbox, label);

/** @type {(name: string, options: [value: string | number, label: string][], chosen?: string | number) => HTMLSelectElement} */
export const select = (name, options, chosen) =>
  el(
    "select",
    { name },
    ...options.map(([value, label]) => el("option", { value, selected: value === chosen }, label)),
  );

/**
 * A time to come, typed in the reader's zone.
 * @param {string} label
 * @param {string} name
 * @param {number} mostDays
 */
export function futureField(label, name, mostDays) {
  const input = el("input", { type: "datetime-local", name, required: true });
  const value = () => {
    const secondsAhead = (new Date(input.value).getTime() - Date.now()) / 1000;
    if (secondsAhead > 0 && secondsAhead <= mostDays * DAY) return new Date(input.value).toISOString();
    throw new Mistake(words().mustBeAhead(mostDays), name);
  };
  return { node: field(label, input, words().inYourZone(timeZone())), value };
}

/**
 * Shows fields only while they apply. Disabling them keeps them out of the form's checks.
 * @param {HTMLElement} control What decides it.
 * @param {() => boolean} applies
 * @param {Child[]} fields
 */
export function onlyWhen(control, applies, ...fields) {
  const group = el("fieldset", { class: "fields" }, ...fields);
  const update = () => Object.assign(group, { hidden: !applies(), disabled: !applies() });
  control.addEventListener("change", update);
  return update();
}

/**
 * The API's messages name fields as `starts_at`; a person knows them by their labels.
 * @param {HTMLFormElement} form
 * @param {unknown} error
 */
function pointOut(form, error) {
  const control = (name = "") => [...form.elements].find((element) => element.getAttribute("name") === name);
  const faulty = (error instanceof Refused || error instanceof Mistake) && control(error.field);
  if (faulty instanceof HTMLElement) {
    faulty.setAttribute("aria-invalid", "true");
    faulty.focus();
  }
  return explain(error).replace(/`([^`]+)`/g, (_, name) =>
    words().quoted(form.querySelector(`label[for="${control(name)?.id}"]`)?.textContent ?? name),
  );
}

/**
 * @param {Child[]} fields
 * @param {Child[]} buttons
 * @param {() => void | Promise<void>} send
 */
export function form(fields, buttons, send) {
  const problem = el("p", { class: "bad problem", role: "alert" });
  const made = el("form", { autocomplete: "off" }, ...fields, problem, box("row", ...buttons));
  made.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (made.hasAttribute("aria-busy")) return;
    made.setAttribute("aria-busy", "true");
    fill(problem);
    for (const element of made.elements) element.removeAttribute("aria-invalid");
    try {
      await send();
    } catch (error) {
      if (made.isConnected) fill(problem, pointOut(made, error));
      else if (!(error instanceof KeyRefused)) notify(explain(error));
    } finally {
      made.removeAttribute("aria-busy");
    }
  });
  return made;
}

/** @type {(label: string, kind?: string) => HTMLButtonElement} */
export const submitButton = (label, kind = "primary") => el("button", { type: "submit", class: kind }, label);

/**
 * What is asked for goes into the address, so that Back returns to the results.
 * @param {{path: string, asked: string, label: string, help: string}} search
 */
export function searchForm({ path, asked, label, help }) {
  const input = el("input", { type: "search", value: asked, maxlength: 255, spellcheck: "false", "data-first": true });
  const made = form([field(label, input, help)], [submitButton(words().search)], () => {
    const q = input.value.trim();
    if (q === asked) redraw();
    else go(q ? `${path}?${new URLSearchParams({ q })}` : path);
  });
  made.setAttribute("role", "search");
  input.setSelectionRange(asked.length, asked.length);
  return made;
}
