// Makes a game's deadline later.

import { redraw } from "../../../web/ui/dom.js";
import { moveDeadline, read } from "../../api.js";
import { ask } from "../../ui/dialog.js";
import { field, futureField, onlyWhen, select } from "../../ui/forms.js";
import { Mistake } from "../../ui/notices.js";
import { DAY, duration, exactMoment, HOUR, MINUTE, words } from "../../words.js";
import { situation } from "./describe.js";

const EXTRAS = [5 * MINUTE, HOUR, DAY, 3 * DAY, 7 * DAY];
const MOST_DAYS_AHEAD = 366;

/** @type {(game: import("./describe.js").Game, signal: AbortSignal) => void} */
export function offerMoreTime(game, signal) {
  const [t, { id, deadline = "" }] = [words().moreTime, game];
  /** @type {[number, string][]} */
  const extras = EXTRAS.map((seconds) => [seconds, duration(seconds)]);
  const extra = select("extra", [...extras, ["date", words().suspending.untilDate]], HOUR);
  const date = futureField(t.newDeadline, "deadline", MOST_DAYS_AHEAD);
  const change = async () => {
    const later = new Date(extra.value === "date" ? date.value() : Date.parse(deadline) + Number(extra.value) * 1000);
    // An owner's key could make it earlier, and so decide the game.
    const now = await read("AdminGame", `/games/${id}`, signal);
    if (now.status !== game.status || now.next_player !== game.next_player) throw new Mistake(t.movedOn);
    if (later < new Date(now.deadline ?? deadline)) throw new Mistake(t.mustBeLater, "deadline");
    const moved = await moveDeadline(id, { deadline: later.toISOString() });
    return t.done(exactMoment(moved.deadline ?? later));
  };
  const effect = game.bot_at ? t.delaysBot : game.finish_by ? t.wholeGame : t.untilNextMove;
  ask(signal, {
    title: t.action,
    consequence: `${situation(game)}. ${t.runsOut(exactMoment(deadline))} ${effect}`,
    fields: [field(t.extra, extra), onlyWhen(extra, () => extra.value === "date", date.node)],
    action: t.confirm,
    change,
    after: redraw,
  });
}
