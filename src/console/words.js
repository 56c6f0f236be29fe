// The reader's language, and numbers and times in it.

import { en } from "./words/en.js";
import { es } from "./words/es.js";

/** @typedef {typeof en} Words */

export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

const ITEM = "console.language";

export const language = () => sessionStorage.getItem(ITEM) ?? (navigator.language.startsWith("es") ? "es" : "en");

/** @param {string} chosen */
export const chooseLanguage = (chosen) => sessionStorage.setItem(ITEM, chosen);

export const words = () => (language() === "es" ? es : en);

/** With the browser's region, which decides the order of a date and the kind of clock. */
const locale = () => (navigator.language.startsWith(language()) ? navigator.language : language());

/**
 * A later server may send a value that has no words here yet.
 * @param {Record<string, string>} table
 * @param {string} value
 */
export const wordFor = (table, value) => (Object.hasOwn(table, value) ? table[value] : value.replaceAll("_", " "));

/** @param {number} value */
export const number = (value) => value.toLocaleString(locale(), { maximumFractionDigits: 1 });

/** @type {(part: number, whole: number) => string} */
export const percent = (part, whole) => (whole ? (part / whole).toLocaleString(locale(), { style: "percent" }) : "–");

/**
 * In its two largest units.
 * @param {number} seconds
 */
export function duration(seconds) {
  const counts = { day: seconds / DAY, hour: (seconds / HOUR) % 24, minute: (seconds / MINUTE) % 60 };
  const inUnit = (/** @type {[string, number]} */ [unit, count]) =>
    Math.floor(count).toLocaleString(locale(), { style: "unit", unit, unitDisplay: "long" });
  const parts = Object.entries({ ...counts, second: seconds % 60 }).filter(([, count]) => count >= 1);
  return parts.slice(0, 2).map(inUnit).join(" ") || inUnit(["second", 0]);
}

const DATE = /** @type {const} */ ({ day: "numeric", month: "short", year: "numeric" });
const CLOCK = /** @type {const} */ ({ hour: "numeric", minute: "2-digit", timeZoneName: "short" });

/** @param {string} time In the reader's time zone, which it names. */
export const moment = (time) => new Date(time).toLocaleString(locale(), { ...DATE, ...CLOCK });

/** @param {string | Date} time The same, to the second. */
export const exactMoment = (time) => new Date(time).toLocaleString(locale(), { ...DATE, ...CLOCK, second: "2-digit" });

/** @param {string} day Such as `2027-01-31`. */
export const utcDay = (day) => new Date(day).toLocaleDateString(locale(), { ...DATE, timeZone: "UTC" });

export const timeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
