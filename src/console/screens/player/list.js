// Finds players.

import { card } from "../../../web/ui/dom.js";
import { Refused, read } from "../../api.js";
import { isolated, playerLink } from "../../names.js";
import { searchForm } from "../../ui/forms.js";
import { pagedTable } from "../../ui/paged.js";
import { badge, screen, titleRow } from "../../ui/parts.js";
import { moment, words } from "../../words.js";

/** @typedef {import("../../api.js").Schemas["AdminPlayer"]} Player */
/** @typedef {import("../../api.js").Schemas["AdminPlayerList"]} Page */

/** @param {Player} player */
export const accountKind = ({ guest }) => (guest ? words().players.guest : words().players.registered);

/** @param {Player} player */
export const standing = ({ suspended }) =>
  suspended ? badge(words().players.suspended, "bad") : badge(words().players.inGoodStanding, "good");

/**
 * The API takes one filter at a time. Exact matches come first, and nobody is listed twice.
 * @param {string} asked
 * @param {AbortSignal} signal
 * @returns {(cursor?: string) => Promise<Page>}
 */
function search(asked, signal) {
  /** @type {(query: import("../../api.js").Query) => Promise<Page>} Text that a filter refuses matches nobody. */
  const find = (query) =>
    read("AdminPlayerList", "/players", signal, query).catch((error) => {
      if (error instanceof Refused && error.status === 422 && !query.cursor) return { items: [] };
      throw error;
    });
  const listed = new Set();
  return async (cursor) => {
    const exact = asked && !cursor ? [{ external_id: asked }, { username: asked }, { former_username: asked }] : [];
    const pages = await Promise.all([...exact, { q: asked || undefined, cursor }].map(find));
    const items = pages.flatMap((page) => page.items).filter(({ id }) => !listed.has(id) && listed.add(id));
    return { items, next_cursor: pages.at(-1)?.next_cursor };
  };
}

/** @type {import("../../routes.js").Screen} */
export function playersScreen({ query, signal }) {
  const [t, asked] = [words().players, query.get("q") ?? ""];
  const label = asked ? t.found : t.newest;
  const list = pagedTable({
    label,
    headings: [t.player, t.account, t.standing, t.joined],
    page: search(asked, signal),
    cells: (player) => [playerLink(player), accountKind(player), standing(player), moment(player.created_at)],
    empty: asked ? t.nobodyMatches(isolated(asked)) : t.none,
    signal,
  });
  return screen(
    titleRow(words().sections.players),
    searchForm({ path: "/players", asked, label: t.searchLabel, help: t.searchHelp }),
    card(label, list.node),
  );
}
