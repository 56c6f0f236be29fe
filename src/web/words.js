// The player's language.

import { en } from "./words/en.js";
import { es } from "./words/es.js";

export const language = () => localStorage.getItem("language") ?? (navigator.language.startsWith("es") ? "es" : "en");

export const words = () => (language() === "es" ? es : en);

/**
 * A length of time in its largest unit, or as a stopwatch when it is under an hour.
 * @param {number} seconds
 */
export function duration(seconds) {
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
  const [unit, length] = seconds > 86_000 ? ["day", 86_400] : ["hour", 3600];
  return Math.round(seconds / length).toLocaleString(language(), { style: "unit", unit, unitDisplay: "long" });
}

/** @param {number} share From 0 to 1. */
export const percent = (share) => share.toLocaleString(language(), { style: "percent" });
