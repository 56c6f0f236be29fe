// The verdict on a game's fairness.

import { api } from "../../api.js";
import { onDevice } from "../../storage.js";
import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { words } from "../../words.js";

/**
 * @param {import("../../api.js").Check["verdict"]} verdict
 * @param {Record<string, string | undefined>} [instead] Other words for some verdicts.
 */
export function verdictOf(verdict, instead) {
  const kind = verdict === "fair" || verdict === "unfair" ? verdict : "unsure";
  const text = instead?.[verdict] ?? words().verdicts[verdict];
  return el("p", { class: `verdict ${kind}` }, icon(kind), el("span", {}, text));
}

/**
 * The first release's client kept the enemy's seal under a key of its own, and that still counts.
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {ReturnType<typeof api.games.check>}
 */
export async function checkGame(id, signal) {
  const [check, seal] = [await api.games.check(id, { signal }), onDevice.get(`commitment:${id}`)];
  if (!seal || check.verdict === "unfair" || check.verdict === "unchecked") return check;
  return { ...check, verdict: seal === check.record.opponent.commitment ? "fair" : "unfair" };
}
