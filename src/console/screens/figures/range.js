// The choice of days. They are UTC days, written as `2027-01-31`.

import { box, el, go } from "../../../web/ui/dom.js";
import { field, form, submitButton } from "../../ui/forms.js";
import { Mistake } from "../../ui/notices.js";
import { filters } from "../../ui/parts.js";
import { DAY, words } from "../../words.js";

const LENGTHS = [7, 30, 90, 365];
/** The shortest that holds players who came more than 30 days ago. */
const USUAL_LENGTH = 90;
const MOST_DAYS = 366;

/** @typedef {{from: string, to: string}} Range */

export const today = () => new Date().toISOString().slice(0, 10);

/** @type {(day: string, count: number) => string} */
export const daysAfter = (day, count) => new Date(Date.parse(day) + count * DAY * 1000).toISOString().slice(0, 10);

/** @type {(length: number) => Range} */
const lastDays = (length) => ({ from: daysAfter(today(), 1 - length), to: today() });

/** @param {Range} range */
function isValid({ from, to }) {
  const length = (Date.parse(to) - Date.parse(from)) / (DAY * 1000) + 1;
  return Number.isInteger(length) && length >= 1 && length <= MOST_DAYS;
}

/** @param {URLSearchParams} query */
export function rangeOf(query) {
  const asked = { from: query.get("from") ?? "", to: query.get("to") ?? "" };
  return isValid(asked) ? asked : lastDays(LENGTHS.find((days) => `${days}` === query.get("days")) ?? USUAL_LENGTH);
}

/** @param {Range} range */
export function rangeChoice(range) {
  const t = words().figures;
  const isShown = (/** @type {Range} */ { from, to }) => from === range.from && to === range.to;
  const [from, to] = [range.from, range.to].map((value) =>
    el("input", { type: "date", value, max: today(), required: true }),
  );
  const show = () => {
    const typed = { from: from.value, to: to.value };
    if (!isValid(typed)) throw new Mistake(t.badRange);
    go(`/figures?${new URLSearchParams(typed)}`);
  };
  return box(
    "range",
    filters(
      t.range,
      LENGTHS.map((days) => [t.lastDays(days), `/figures?days=${days}`, isShown(lastDays(days))]),
    ),
    form([field(t.from, from), field(t.to, to)], [submitButton(t.show, "")], show),
  );
}
