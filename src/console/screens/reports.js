// Players' reports of each other.

import { box, el, link } from "../../web/ui/dom.js";
import { read, resolveReport } from "../api.js";
import { playerLink, playerName } from "../names.js";
import { ask } from "../ui/dialog.js";
import { PagedList } from "../ui/paged.js";
import { badge, button, filters, screen, titleRow } from "../ui/parts.js";
import { moment, wordFor, words } from "../words.js";

/** @typedef {import("../api.js").Schemas["Report"]} Report */

/** @type {(report: Report, resolve: () => void) => HTMLElement} */
function reportItem({ id, player, reporter, reason, note, game_id, created_at, resolved_at }, resolve) {
  const t = words().reports;
  const action = button(t.resolve, resolve);
  action.setAttribute("aria-describedby", `report-${id}`);
  return el(
    "li",
    {},
    box(
      "report",
      el("p", { id: `report-${id}` }, playerLink(player), " ", badge(wordFor(t.reasons, reason))),
      note && el("blockquote", { dir: "auto" }, note),
      el(
        "p",
        { class: "hint" },
        `${t.by} `,
        playerLink(reporter),
        ` · ${moment(created_at)}`,
        game_id && " · ",
        game_id && link(words().seeGame, `/games/${game_id}`, ""),
      ),
    ),
    resolved_at ? el("p", { class: "good", tabindex: -1 }, t.resolvedAt(moment(resolved_at))) : action,
  );
}

/** @param {{filter: import("../api.js").Query, empty: string, signal: AbortSignal, onResolved?: () => void}} list */
export function reportList({ filter, empty, signal, onResolved }) {
  const [t, body] = [words().reports, el("ul", { class: "reports" })];

  /** @type {(report: Report) => HTMLElement} */
  function draw(report) {
    let resolved = report;
    const change = async () => {
      resolved = await resolveReport(report.id);
      return t.done;
    };
    const after = () => {
      onResolved?.();
      if (filter.resolved === false) return list.remove(item);
      const redrawn = draw(resolved);
      item.replaceWith(redrawn);
      /** @type {HTMLElement} */ (redrawn.lastElementChild).focus();
    };
    const title = t.question(playerName(report.player));
    const item = reportItem(report, () =>
      ask(signal, { title, consequence: t.consequence, action: t.confirm, change, after }),
    );
    return item;
  }

  const page = (/** @type {string | undefined} */ cursor) =>
    read("ReportList", "/reports", signal, { ...filter, cursor });
  const list = new PagedList({ page, empty, signal }, { frame: body, body, draw });
  return list.node;
}

/** @type {import("../routes.js").Screen} */
export function reportsScreen({ query, signal }) {
  const [t, resolved] = [words().reports, query.has("resolved")];
  const filter = { resolved, oldest_first: !resolved };
  return screen(
    titleRow(words().sections.reports),
    el("p", { class: "hint" }, resolved ? t.aboutResolved : t.aboutOpen),
    filters(words().show, [
      [t.open, "/reports", !resolved],
      [t.resolved, "/reports?resolved", resolved],
    ]),
    box("card", reportList({ filter, empty: resolved ? t.noneResolved : t.noneOpen, signal })),
  );
}
