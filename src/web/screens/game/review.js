// After the game: the outcome with the verdict on fair play, luck and skill, and a replay.

import { api } from "../../api.js";
import { callToAction, openGames } from "../../lookout.js";
import { rematch } from "../../state/lobby.js";
import { button, panel } from "../../ui/controls.js";
import { announce, box, card, classes, el, figure, fill, hint } from "../../ui/dom.js";
import { feel } from "../../ui/drama.js";
import { report } from "../../ui/notices.js";
import { endingOf, opponentName, percent, signed, words } from "../../words.js";
import { waysOn } from "../tournament/in-game.js";
import { opponentLink } from "./parts.js";
import { reactButton } from "./reactions.js";
import { replay } from "./replay.js";
import { sharingControls } from "./sharing.js";
import { checkGame, verdictOf } from "./verdict.js";

/** @typedef {import("../../api.js").Schemas} Schemas */

/** @type {import("./index.js").Stage} */
export function review(table) {
  const [t, { live, root, signal, wasWatched }] = [words(), table];
  const { id, rating_change, outcome: { winner = "you" } = {} } = live.game;
  const [hasWon, names] = [winner === "you", { you: t.you, opponent: opponentName(live.game) }];
  const [film, sharing] = [box("screen"), sharingControls(id, signal)];
  /** @type {Schemas["Review"] | undefined} */
  let judged;

  const fairness = panel(async () => {
    const { verdict, record } = await checkGame(id, signal);
    announce(t.verdicts[verdict]);
    const heatMap = async (/** @type {number} */ before) => (await api.games.review(id, { before, signal })).heat_map;
    const titles = { you: t.enemyWaters, opponent: t.ownWaters };
    // A record that does not hold is nothing to learn from, and may not be fit to draw.
    if (verdict === "fair" || verdict === "unwitnessed")
      fill(film, ...replay({ record, names, titles, signal, odds: (number) => judged?.shots[number - 1], heatMap }));
    return [verdictOf(verdict)];
  }, t.couldNotCheck);
  const figures = panel(async () => {
    judged = await api.games.review(id, { signal });
    return [box("sides", side(names.you, judged.you), side(names.opponent, judged.opponent)), hint(t.luckHelp)];
  });

  const ending = endingOf(live.game);
  const change = rating_change !== undefined && el("span", { class: "badge" }, `${t.rating} ${signed(rating_change)}`);
  const story = box(
    "stack",
    box("row headline", el("h1", {}, t.outcomes[winner]), change),
    el("p", {}, ending),
    hasWon && rating_change === 0 && el("p", {}, t.realGamesOnly),
    fairness,
  );
  const next = live.game.tournament_id ? waysOn(live.game, signal) : rematchControls(table);
  const actions = box("stack actions", ...next, sharing.button);
  fill(
    root,
    box(classes("outcome navy", hasWon ? "victory" : "defeat"), wasWatched && hasWon && confetti(), story, actions),
    sharing.details,
    card(t.luckAndSkill, figures),
    film,
    box("row", reactButton(live.game), opponentLink(live.game)),
  );
  announce(`${t.outcomes[winner]}. ${ending}`);
  if (wasWatched) feel(hasWon ? "victory" : "defeat");
  return undefined;
}

/** @param {import("./index.js").Table} table */
function rematchControls({ live, signal }) {
  const [t, offer] = [words(), el("p", { role: "status" })];
  const follow = (/** @type {import("../../api.js").LiveList} */ open) => {
    const draw = () => {
      const next = open.games.find((game) => game.id === live.game.rematch_id && game.action === "accept");
      offer.textContent = next ? callToAction(next) : "";
    };
    open.on("change", draw, { signal });
    live.on("change", draw, { signal });
    draw();
  };
  openGames().then(follow, report);
  const { id, bot, opponent, rated } = live.game;
  if (opponent?.player.deleted) return [];
  const [ask, note] = [button(t.rematch, () => rematch(id), "primary"), rated ? hint(t.rematchUnrated) : undefined];
  const heedBlock = (/** @type {Schemas["Profile"]} */ { blocked }) => {
    if (!blocked) return;
    ask.replaceWith(hint(t.blocked(opponentName(live.game))));
    note?.remove();
  };
  // If the reading fails, the server still refuses a rematch across a block.
  if (!bot && opponent) api.people.profile(opponent.player.id, { signal }).then(heedBlock, () => {});
  return [offer, ask, note];
}

/**
 * @param {string} name
 * @param {Schemas["ReviewSummary"]} summary
 */
function side(name, { shots, hits, luck, skill }) {
  const t = words();
  const figures = el(
    "dl",
    { class: "figures" },
    figure(t.luck, signed(luck)),
    figure(t.skill, percent(skill)),
    figure(t.hits, `${hits}/${shots}`),
  );
  return box("stack", el("h3", {}, name), shots > 0 ? figures : hint(t.neverFired));
}

function confetti() {
  const pieces = Array.from({ length: 36 }, () => el("i"));
  for (const piece of pieces) {
    for (const name of ["--across", "--late", "--hue"]) piece.style.setProperty(name, `${Math.random()}`);
  }
  return el("div", { class: "confetti", "aria-hidden": "true" }, ...pieces);
}
