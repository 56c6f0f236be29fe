// Downloads for a spreadsheet. They hold dates, numbers and our own headings, and never a player's text.

import { el } from "../../../web/ui/dom.js";

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** @typedef {(string | number | undefined)[]} Row */

/**
 * Where a comma marks decimals, spreadsheets part their columns by semicolons.
 * @param {Row[]} rows
 */
function csv(rows) {
  const [decimalMark, separator] = (0.5).toLocaleString(navigator.language).includes(",") ? [",", ";"] : [".", ","];
  const cell = (/** @type {Row[number]} */ value = "") => {
    if (typeof value === "number") return `${value}`.replace(".", decimalMark);
    return /[",;\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value;
  };
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map((value) => cell(value)).join(separator)}\r\n`).join("");
}

/** @type {(label: string, fileName: string, rows: Row[], signal: AbortSignal) => HTMLElement} */
export function csvLink(label, fileName, rows, signal) {
  const href = URL.createObjectURL(new Blob([csv(rows)], { type: "text/csv;charset=utf-8" }));
  signal.addEventListener("abort", () => URL.revokeObjectURL(href));
  return el("a", { class: "button", href, download: fileName }, label);
}
