// A finished game that somebody has shared. It needs no session.

import { api, checkRecord, Refused, Unreachable } from "../api.js";
import { button } from "../ui/controls.js";
import { box, el, fill, link, poster, redraw } from "../ui/dom.js";
import { opponentName, rulesName, shownName, words } from "../words.js";
import { replay } from "./game/replay.js";
import { verdictOf } from "./game/verdict.js";

/** @type {import("../main.js").Screen} */
export async function shared(root, signal, code) {
  const [t, wayOn] = [words(), link(words().startOwn, "/", "button primary")];
  const record = await api.games.shared(code, { signal }).catch((error) => {
    if (error instanceof Unreachable) fill(root, poster(t.couldNotCheck, button(t.tryAgain, redraw, "primary")));
    else if (error instanceof Refused && error.code === "not_found") fill(root, poster(t.shareGone, wayOn));
    else throw error;
  });
  if (record === undefined) return;
  const { verdict } = checkRecord(record);
  // Nothing is told from a record that does not hold, not even who won.
  if (verdict !== "unwitnessed") return fill(root, poster(t.gameShared, verdictOf(verdict, t.sharedVerdicts), wayOn));

  const names = {
    you: record.you.player ? shownName(record.you.player) : t.player,
    opponent: opponentName({ ...record, bot: record.bot?.level }),
  };
  const [winner, loser] = record.outcome.winner === "you" ? [names.you, names.opponent] : [names.opponent, names.you];
  const story = box(
    "stack",
    el("h1", {}, t.beat(winner, loser)),
    el("p", {}, `${rulesName(record)} · ${t.endings[record.outcome.reason].they(loser)}`),
    verdictOf(verdict, t.sharedVerdicts),
  );
  const titles = { you: t.watersOf(names.opponent), opponent: t.watersOf(names.you) };
  fill(root, box("outcome navy", story, wayOn), ...replay({ record, names, titles, signal }));
}
