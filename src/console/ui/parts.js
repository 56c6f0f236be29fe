// The small pieces that screens are made of.

import { box, el, link } from "../../web/ui/dom.js";

/** @typedef {import("../../web/ui/dom.js").Child} Child */

/** @type {(label: string, act: () => void, kind?: string) => HTMLButtonElement} */
export function button(label, act, kind) {
  const made = el("button", { type: "button", class: kind }, label);
  made.addEventListener("click", act);
  return made;
}

/** @type {(...children: Child[]) => HTMLElement} */
export const screen = (...children) => box("screen", ...children);

/** @type {(title: string, ...beside: Child[]) => HTMLElement} A screen's heading, and what stands beside it. */
export const titleRow = (title, ...beside) => box("row title", el("h1", { tabindex: -1 }, title), ...beside);

/** @type {(text: string, tone?: "good" | "bad") => HTMLElement} */
export const badge = (text, tone) => el("span", { class: `badge ${tone ?? ""}` }, text);

/** @param {string} text An id, which one click selects. */
export const code = (text) => el("code", {}, text);

/** @type {(...entries: [label: string, value: Child][]) => HTMLElement} A fact with no value is left out. */
export const facts = (...entries) =>
  el(
    "dl",
    { class: "facts" },
    ...entries.map(([label, value]) => value && el("div", {}, el("dt", {}, label), el("dd", {}, value))),
  );

/** @type {(...entries: [label: string, value: string, note: string][]) => HTMLElement} */
export const tiles = (...entries) =>
  el(
    "dl",
    { class: "tiles" },
    ...entries.map(([label, value, note]) =>
      box("card", el("dt", {}, label), el("dd", {}, value), el("dd", { class: "hint" }, note)),
    ),
  );

/** @type {(label: string, choices: [label: string, path: string, isCurrent: boolean][]) => HTMLElement} */
export function filters(label, choices) {
  const links = choices.map(([text, path, isCurrent]) => {
    const anchor = link(text, path, "filter");
    if (isCurrent) anchor.setAttribute("aria-current", "true");
    return anchor;
  });
  return el("nav", { class: "filters", "aria-label": label }, ...links);
}
