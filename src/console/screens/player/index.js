// All that support knows of one player.

import { box, card, el, fill } from "../../../web/ui/dom.js";
import { read } from "../../api.js";
import { isolated, playerName } from "../../names.js";
import { code, facts, screen, titleRow } from "../../ui/parts.js";
import { moment, words } from "../../words.js";
import { auditTable } from "../audit.js";
import { gamesTable } from "../game/list.js";
import { reportList } from "../reports.js";
import { playerActions } from "./actions.js";
import { devicesCard } from "./devices.js";
import { accountKind, standing } from "./list.js";

/** @type {import("../../routes.js").Screen} */
export async function playerScreen({ id, signal }) {
  const t = words().players;
  const player = await read("AdminPlayer", `/players/${id}`, signal);
  const { suspended, suspended_until } = player;
  const history = box("history");
  const loadHistory = () => fill(history, auditTable({ player_id: id }, signal));
  loadHistory();
  return screen(
    titleRow(playerName(player), standing(player), box("row actions", ...playerActions(player, signal))),
    suspended &&
      el("p", { class: "banner" }, suspended_until ? t.suspendedUntil(moment(suspended_until)) : t.suspendedForGood),
    box(
      "card",
      facts(
        [t.username, isolated(player.username)],
        [t.displayName, player.display_name && isolated(player.display_name)],
        [t.account, accountKind(player)],
        [t.joined, moment(player.created_at)],
        [t.id, code(player.id)],
        [t.externalId, player.external_id && code(player.external_id)],
      ),
    ),
    card(t.reports, reportList({ filter: { player_id: id }, empty: t.noReports, signal, onResolved: loadHistory })),
    card(words().sections.games, gamesTable(`/players/${id}/games`, {}, signal).node),
    devicesCard(player, signal, loadHistory),
    card(t.history, history),
  );
}
