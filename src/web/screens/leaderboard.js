// The best rated players, and the player's own place among them.

import { api } from "../api.js";
import { ensureReader } from "../state/presence.js";
import { button, pagedList, panel } from "../ui/controls.js";
import { box, classes, el, fill, hint } from "../ui/dom.js";
import { percent, shownName, words } from "../words.js";
import { rulesChoice } from "./terms.js";

/** @type {import("../main.js").Screen} */
export async function leaderboard(root, signal) {
  const [t, holder] = [words(), box("stack")];
  await ensureReader();
  const show = (/** @type {string} */ rules) => {
    const board = box("card");
    const list = (/** @type {"me" | undefined} */ around) =>
      fill(
        board,
        pagedList((cursor) => api.people.leaderboard({ rules, around, cursor, signal }), row, t.noLeaders),
      );
    const own = panel(async () => {
      const { rank, rating, provisional } = await api.people.profile(api.player?.id ?? "", { rules, signal });
      return [
        rank
          ? box(
              "banner navy",
              el("strong", {}, t.ownRank(rank, rating)),
              button(t.aroundMe, () => list("me"), "primary"),
            )
          : hint(t.unranked),
        rank !== undefined && provisional && hint(t.provisionalHelp),
      ];
    });
    list(undefined);
    fill(holder, own, board);
  };
  fill(root, el("h1", {}, t.leaderboard), rulesChoice(show).element, holder, hint(t.realGamesOnly));
}

/** @param {import("../api.js").Schemas["Profile"]} profile */
function row(profile) {
  const { id, rank, rating, provisional, rated_wins = 0, rated_losses = 0, accuracy } = profile;
  const t = words();
  const facts = [provisional && t.provisional, t.score(rated_wins, rated_losses), `${t.accuracy} ${percent(accuracy)}`];
  const record = el("small", {}, facts.filter(Boolean).join(" · "));
  const parts = [
    el("span", { class: "rank" }, `${rank}`),
    box("about", el("strong", {}, shownName(profile)), record),
    el("strong", {}, `${rating}`),
  ];
  return el(
    "li",
    {},
    el("a", { class: classes("entry", id === api.player?.id && "self"), href: `#/player/${id}` }, ...parts),
  );
}
