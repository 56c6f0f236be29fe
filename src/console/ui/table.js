// Tables. On a phone, the rows of one that `stacks` become small blocks.

import { el } from "../../web/ui/dom.js";

/** @typedef {import("../../web/ui/dom.js").Child} Child */

/** @type {(headings: string[], cells: Child[]) => HTMLElement} */
export const tableRow = (headings, cells) =>
  el("tr", {}, ...cells.map((cell, index) => el("td", { "data-label": headings[index] }, cell)));

/** @type {(label: string, headings: string[], body: HTMLElement, kind: string) => HTMLElement} */
export const table = (label, headings, body, kind) =>
  el(
    "table",
    { class: kind, "aria-label": label },
    el("thead", {}, el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)))),
    body,
  );

/**
 * A long table in a frame that scrolls, also by keyboard. Each row's first cell is its heading.
 * @type {(label: string, headings: string[], rows: Child[][]) => HTMLElement}
 */
export function scrollingTable(label, headings, rows) {
  const row = (/** @type {Child[]} */ [first, ...rest]) =>
    el("tr", {}, el("th", { scope: "row" }, first), ...rest.map((cell) => el("td", {}, cell)));
  const frame = { class: "scrolls", role: "group", "aria-label": label, tabindex: 0 };
  return el("div", frame, table(label, headings, el("tbody", {}, ...rows.map(row)), "long"));
}
