// A tournament's standings and pairings.

import { box, card, el, fill } from "../../../web/ui/dom.js";
import { read } from "../../api.js";
import { playerLink, playerName } from "../../names.js";
import { field, select } from "../../ui/forms.js";
import { pagedTable } from "../../ui/paged.js";
import { badge } from "../../ui/parts.js";
import { number, words } from "../../words.js";

/** @typedef {import("../../api.js").Schemas} Schemas */

/** @type {(tournament: Schemas["Tournament"], signal: AbortSignal) => {node: HTMLElement, refresh: () => Promise<void>}} */
export function standings({ id, format }, signal) {
  const [t, hasTiebreak] = [words().tournaments, format === "swiss"];
  const list = pagedTable({
    label: t.standings,
    kind: "compact",
    headings: [t.rank, words().players.player, t.points, ...(hasTiebreak ? [t.tiebreak] : [])],
    page: (cursor) => read("StandingList", `/tournaments/${id}/standings`, signal, { cursor }),
    cells: ({ rank, player, score, tiebreak = 0, out }) => [
      number(rank),
      el("span", {}, playerLink(player), " ", out && badge(t.out)),
      number(score),
      ...(hasTiebreak ? [number(tiebreak)] : []),
    ],
    empty: t.noEntrants,
    signal,
  });
  return { node: card(t.standings, list.node), refresh: () => list.refresh() };
}

/** @param {Schemas["TournamentPairing"]} pairing */
function pairingCells({ round, players: [first, second], winner_id }) {
  const t = words().tournaments;
  const winner = [first, second].find((player) => player?.id === winner_id);
  return [
    number(round),
    el("span", {}, playerLink(first), second && ` ${t.against} `, second && playerLink(second)),
    second ? (winner ? t.wonBy(playerName(winner)) : t.undecided) : t.bye,
  ];
}

/** @type {(tournament: Schemas["Tournament"], signal: AbortSignal) => {node: HTMLElement, refresh: (latest: Schemas["Tournament"]) => Promise<void>}} */
export function pairings({ id, round = 0 }, signal) {
  const t = words().tournaments;
  const choice = select("round", [["", t.allRounds]]);
  const [choiceField, holder] = [field(t.round, choice), box("pairings")];
  const offerRounds = (/** @type {number} */ count) => {
    for (let next = choice.length; next <= count; next++) choice.append(el("option", { value: next }, t.roundN(next)));
    choiceField.hidden = count < 2;
  };
  const load = () => {
    const round = choice.value || undefined;
    const made = pagedTable({
      label: t.pairings,
      headings: [t.round, t.players, t.result],
      page: (cursor) => read("PairingList", `/tournaments/${id}/pairings`, signal, { round, cursor }),
      cells: pairingCells,
      empty: t.noPairings,
      signal,
    });
    fill(holder, made.node);
    return made;
  };
  offerRounds(round);
  let list = load();
  choice.addEventListener("change", () => {
    list = load();
  });
  return {
    node: card(t.pairings, choiceField, holder),
    refresh: (latest) => {
      offerRounds(latest.round ?? 0);
      return list.refresh();
    },
  };
}
