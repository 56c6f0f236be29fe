// Who did what.

import { box, el, hint, link } from "../../web/ui/dom.js";
import { ifMissing, read } from "../api.js";
import { isolated, playerLink, tournamentLink } from "../names.js";
import { pagedTable } from "../ui/paged.js";
import { filters, screen, titleRow } from "../ui/parts.js";
import { moment, wordFor, words } from "../words.js";

/** @typedef {import("../api.js").Schemas} Schemas */
/** @typedef {Schemas["AuditEntry"]} Entry */
/** @typedef {import("../ui/parts.js").Child} Child */

const NO_PLAYER = "00000000-0000-0000-0000-000000000000";

/**
 * Entries hold ids alone, so each name is looked up, once for a page.
 * @type {(entries: Entry[], signal: AbortSignal) => Promise<(Entry & {subject: Child})[]>}
 */
async function withSubjects(entries, signal) {
  /** @type {<Found>(ids: string[], find: (id: string) => Promise<Found>) => Promise<Map<string, Found | undefined>>} */
  const lookUp = async (ids, find) => {
    const unique = [...new Set(ids)];
    const found = await Promise.all(unique.map((id) => find(id).catch(ifMissing)));
    return new Map(unique.map((id, index) => [id, found[index]]));
  };
  const playerIds = entries.map(({ player_id }) => player_id).filter((id) => id !== NO_PLAYER);
  const tournamentIds = entries.flatMap(({ tournament_id }) => tournament_id ?? []);
  const [players, tournaments] = await Promise.all([
    lookUp(playerIds, (id) => read("AdminPlayer", `/players/${id}`, signal)),
    lookUp(tournamentIds, (id) => read("Tournament", `/tournaments/${id}`, signal)),
  ]);
  const subject = (/** @type {Entry} */ { player_id, tournament_id, staff }) => {
    const [player, tournament] = [players.get(player_id), tournaments.get(tournament_id ?? "")];
    if (player_id !== NO_PLAYER) return player ? playerLink(player) : words().deletedPlayer;
    if (tournament_id) return tournament ? tournamentLink(tournament) : words().audit.goneTournament;
    return staff && isolated(staff);
  };
  return entries.map((entry) => ({ ...entry, subject: subject(entry) }));
}

/** @param {Entry} entry */
function deed({ action, reason, until, game_id }) {
  const t = words().audit;
  return el(
    "div",
    {},
    wordFor(t.actions, action),
    action === "suspend" && ` ${until ? t.until(moment(until)) : t.untilLifted}`,
    game_id && " · ",
    game_id && link(words().seeGame, `/games/${game_id}`, ""),
    reason && el("blockquote", { dir: "auto" }, reason),
  );
}

/** @type {(filter: {player_id: string} | {all: true, by_staff: boolean}, signal: AbortSignal) => HTMLElement} */
export function auditTable(filter, signal) {
  const [t, isOfAll] = [words().audit, "all" in filter];
  /** @type {(cursor?: string) => Promise<{items: (Entry & {subject?: Child})[], next_cursor?: string}>} */
  const page = async (cursor) => {
    const { items, next_cursor } = await read("AuditList", "/audit", signal, { ...filter, cursor });
    return { items: isOfAll ? await withSubjects(items, signal) : items, next_cursor };
  };
  return pagedTable({
    label: words().sections.audit,
    headings: [t.when, t.who, t.what, ...(isOfAll ? [t.subject] : [])],
    page,
    cells: (entry) => [
      moment(entry.at),
      entry.by ? el("b", {}, isolated(entry.by)) : wordFor(t.via, entry.via),
      deed(entry),
      ...(isOfAll ? [entry.subject] : []),
    ],
    empty: t.none,
    signal,
  }).node;
}

/** @type {import("../routes.js").Screen} */
export function auditScreen({ query, signal }) {
  const [t, by_staff] = [words().audit, query.has("staff")];
  return screen(
    titleRow(words().sections.audit),
    hint(t.about),
    filters(words().show, [
      [t.everything, "/audit", !by_staff],
      [t.byStaff, "/audit?staff", by_staff],
    ]),
    box("card", auditTable({ all: true, by_staff }, signal)),
  );
}
