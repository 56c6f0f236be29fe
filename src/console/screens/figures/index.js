// Players, games and retention by the day.

import { box, card, el, hint } from "../../../web/ui/dom.js";
import { read } from "../../api.js";
import { screen, tiles, titleRow } from "../../ui/parts.js";
import { scrollingTable } from "../../ui/table.js";
import { number, percent, utcDay, words } from "../../words.js";
import { csvLink } from "./csv.js";
import { plot } from "./plot.js";
import { daysAfter, rangeChoice, rangeOf, today } from "./range.js";

/** @typedef {import("../../api.js").Schemas["DayStats"]} DayStats */
/** @typedef {import("../../api.js").Schemas["DayRetention"]} DayRetention */
/** @typedef {import("./range.js").Range} Range */
/** @typedef {{range: Range, signal: AbortSignal}} Showing */

const PLAYERS = /** @type {const} */ (["active_players", "new_players"]);
const GAMES = /** @type {const} */ (["games_started", "games_finished", "games_cancelled"]);
const RETURNS = /** @type {const} */ ([1, 7, 30]);

/** @type {<Day>(days: Day[], count: (day: Day) => number) => number} */
const sum = (days, count) => days.reduce((total, day) => total + count(day), 0);

/** @type {(text: string, day: string) => string} Marks a figure that is still being counted. */
const countedOn = (text, day) => (day === today() ? words().figures.soFar(text) : text);

/** @type {(cohorts: DayRetention[], later: typeof RETURNS[number]) => string} Over the days that are fully counted. */
function retained(cohorts, later) {
  const counted = cohorts.filter((it) => it[`day_${later}`] !== undefined && daysAfter(it.day, later) < today());
  const came = sum(counted, (it) => it.new_players);
  const returned = sum(counted, (it) => it[`day_${later}`] ?? 0);
  return percent(returned, came);
}

/** @type {(days: DayStats[], cohorts: DayRetention[]) => HTMLElement} */
function summary(days, cohorts) {
  const t = words().figures;
  // Days before the first player would lower the average.
  const first = days.find((it) => it.active_players > 0)?.day ?? today();
  const whole = days.filter(({ day }) => day >= first && day < today());
  const average = whole.length ? number(sum(whole, (day) => day.active_players) / whole.length) : "–";
  /** @type {[string, string, string][]} */
  const returns = RETURNS.map((later) => [t.fields[`day_${later}`], retained(cohorts, later), t.ofNewPlayers]);
  const made = tiles(
    [t.fields.active_players, average, t.onAverage],
    [t.fields.new_players, number(sum(days, (day) => day.new_players)), t.inAll],
    [t.fields.games_finished, number(sum(days, (day) => day.games_finished)), t.inAll],
    ...returns,
  );
  made.classList.add("six");
  return made;
}

/**
 * @param {"players" | "games" | "retention"} of
 * @param {Showing} showing
 * @param {{headings: string[], rows: string[][], csv: import("./csv.js").Row[]}} numbers Oldest first.
 */
function figuresCard(of, { range, signal }, { headings, rows, csv }) {
  const t = words().figures;
  const title = t.titles[of];
  return card(
    title,
    hint(t.definitions[of]),
    plot(of, range, t.plotOf(title, utcDay(range.from), utcDay(range.to)), signal),
    box(
      "numbers",
      el("details", {}, el("summary", {}, t.showNumbers), scrollingTable(title, headings, [...rows].reverse())),
      csvLink(t.download[of], `hiddenfleet-${of}-${range.from}-${range.to}.csv`, csv, signal),
    ),
  );
}

/** @type {(days: DayStats[], fields: typeof PLAYERS | typeof GAMES) => Parameters<typeof figuresCard>[2]} */
function dailyNumbers(days, fields) {
  const t = words().figures;
  const headings = [t.day, ...fields.map((field) => t.fields[field])];
  return {
    headings,
    rows: days.map((it) => [countedOn(utcDay(it.day), it.day), ...fields.map((field) => number(it[field]))]),
    csv: [headings, ...days.map((it) => [it.day, ...fields.map((field) => it[field])])],
  };
}

/** @param {DayRetention[]} cohorts */
function retentionNumbers(cohorts) {
  const t = words().figures;
  const names = RETURNS.map((later) => t.fields[`day_${later}`]);
  const headings = [t.day, t.fields.new_players, ...names];
  /** @type {(cohort: DayRetention) => string[]} */
  const row = ({ day, new_players, ...back }) => [
    countedOn(utcDay(day), day),
    number(new_players),
    ...RETURNS.map((later) => {
      const count = back[`day_${later}`];
      if (count === undefined || !new_players) return "–";
      return countedOn(`${percent(count, new_players)} (${number(count)})`, daysAfter(day, later));
    }),
  ];
  /** @type {(cohort: DayRetention) => import("./csv.js").Row} */
  const csvRow = ({ day, new_players, ...back }) => {
    const counts = RETURNS.map((later) => back[`day_${later}`]);
    const shares = counts.map((count) =>
      count === undefined || !new_players ? undefined : Math.round((1000 * count) / new_players) / 10,
    );
    return [day, new_players, ...counts, ...shares];
  };
  const csvHeadings = [...headings, ...names.map((name) => `${name} (%)`)];
  return { headings, rows: cohorts.map(row), csv: [csvHeadings, ...cohorts.map(csvRow)] };
}

/** @type {import("../../routes.js").Screen} */
export async function figuresScreen({ query, signal }) {
  const range = rangeOf(query);
  const [{ items: days }, { items: cohorts }] = await Promise.all([
    read("Stats", "/stats", signal, range),
    read("Retention", "/retention", signal, range),
  ]);
  return screen(
    titleRow(words().sections.figures),
    hint(words().figures.about),
    rangeChoice(range),
    summary(days, cohorts),
    figuresCard("players", { range, signal }, dailyNumbers(days, PLAYERS)),
    figuresCard("games", { range, signal }, dailyNumbers(days, GAMES)),
    figuresCard("retention", { range, signal }, retentionNumbers(cohorts)),
  );
}
