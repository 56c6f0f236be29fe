// Renaming a player, suspending them, and lifting that.

import { el, redraw } from "../../../web/ui/dom.js";
import { rename, suspend, unsuspend } from "../../api.js";
import { isolated, playerName } from "../../names.js";
import { ask } from "../../ui/dialog.js";
import { field, futureField, onlyWhen, select, toggle } from "../../ui/forms.js";
import { Mistake } from "../../ui/notices.js";
import { button } from "../../ui/parts.js";
import { DAY, duration, HOUR, moment, words } from "../../words.js";

/** @typedef {import("../../api.js").Schemas["AdminPlayer"]} Player */
/** @typedef {(player: Player) => Omit<import("../../ui/dialog.js").Question, "after">} Action */

const LENGTHS = [HOUR, DAY, 3 * DAY, 7 * DAY, 30 * DAY];
const MOST_DAYS_SUSPENDED = 3660;

/** @type {Action} */
function renaming(player) {
  const [t, { username: usernameLabel, displayName }] = [words().renaming, words().players];
  const madeUp = el("input", { type: "checkbox" });
  const username = el("input", { name: "username", value: player.username, required: true, dir: "auto" });
  const shown = el("input", { name: "display_name", value: player.display_name, dir: "auto" });
  const giveTypedNames = async () => {
    const changed = (/** @type {HTMLInputElement} */ { value, defaultValue }) =>
      value.trim() === defaultValue ? undefined : value.trim();
    const names = { username: changed(username), display_name: changed(shown) };
    // To the API, no names at all means made-up ones, and an empty display name clears it only when sent alone.
    if (names.username === "") throw new Mistake(t.giveUsername, "username");
    if (!names.username && names.display_name === undefined) throw new Mistake(t.unchanged, "username");
    const renamed = await rename(player.id, names);
    return names.username && names.display_name === "" ? rename(player.id, { display_name: "" }) : renamed;
  };
  const names = [field(usernameLabel, username), field(displayName, shown, t.displayNameHelp)];
  return {
    title: t.title(playerName(player)),
    consequence: t.consequence,
    fields: [toggle(t.madeUp, madeUp), onlyWhen(madeUp, () => !madeUp.checked, ...names)],
    action: t.action,
    change: async () => t.done(isolated((await (madeUp.checked ? rename(player.id, {}) : giveTypedNames())).username)),
  };
}

/** @type {Action} */
function suspending(player) {
  const [t, name] = [words().suspending, playerName(player)];
  const reason = el("textarea", { name: "reason", required: true, maxlength: 1000, rows: 2 });
  /** @type {[number | string, string][]} */
  const lengths = LENGTHS.map((seconds) => [seconds, duration(seconds)]);
  // Adding a reason must not change the end unnoticed.
  if (player.suspended_until) lengths.unshift(["same", t.asNow(moment(player.suspended_until))]);
  const usual = player.suspended ? (player.suspended_until ? "same" : "lifted") : DAY;
  const length = select("length", [...lengths, ["date", t.untilDate], ["lifted", t.untilLifted]], usual);
  const end = futureField(t.end, "until", MOST_DAYS_SUSPENDED);
  const until = () => {
    if (length.value === "lifted") return undefined;
    if (length.value === "same") return player.suspended_until;
    return length.value === "date" ? end.value() : new Date(Date.now() + Number(length.value) * 1000).toISOString();
  };
  return {
    title: t.title(name),
    consequence: player.suspended ? t.replaces : t.consequence,
    fields: [
      field(t.reason, reason, t.reasonHelp),
      field(t.length, length),
      onlyWhen(length, () => length.value === "date", end.node),
    ],
    action: t.action,
    isDangerous: true,
    change: async () => {
      if (!reason.value.trim()) throw new Mistake(t.giveReason, "reason");
      const { suspended_until } = await suspend(player.id, { reason: reason.value.trim(), until: until() });
      return suspended_until ? t.doneUntil(name, moment(suspended_until)) : t.done(name);
    },
  };
}

/** @type {Action} */
function lifting(player) {
  const [t, name] = [words().lifting, playerName(player)];
  const change = () => unsuspend(player.id).then(() => t.done(name));
  return { title: t.title(name), consequence: t.consequence, action: t.action, change };
}

/** @type {(player: Player, signal: AbortSignal) => import("../../ui/parts.js").Child[]} */
export function playerActions(player, signal) {
  const t = words();
  /** @type {(label: string, action: Action, kind?: string) => HTMLElement} */
  const opener = (label, action, kind) => button(label, () => ask(signal, { ...action(player), after: redraw }), kind);
  return [
    opener(t.renaming.action, renaming),
    player.suspended ? opener(t.suspending.again, suspending) : opener(t.suspending.action, suspending, "danger"),
    player.suspended && opener(t.lifting.action, lifting, "primary"),
  ];
}
