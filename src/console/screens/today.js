// How the service is doing now.

import { box, card, el, hint, svg } from "../../web/ui/dom.js";
import { read } from "../api.js";
import { keepFresh, patch } from "../ui/live.js";
import { badge, facts, screen, tiles, titleRow } from "../ui/parts.js";
import { duration, MINUTE, number, percent, utcDay, words } from "../words.js";

/** @typedef {import("../api.js").Schemas} Schemas */

/** @type {(title: string, rows: [label: string, count: number][], total: number) => HTMLElement} */
function shares(title, rows, total) {
  const row = (/** @type {[string, number]} */ [label, count]) => {
    const bar = svg("rect", { width: `${(100 * count) / total}%`, height: "100%" });
    return el(
      "li",
      {},
      el("span", {}, label),
      svg("svg", { class: "bar", "aria-hidden": "true" }, bar),
      el("span", {}, el("b", {}, percent(count, total)), " ", el("small", {}, `(${number(count)})`)),
    );
  };
  return card(title, total ? el("ul", { class: "shares" }, ...rows.map(row)) : hint(words().today.noWaits));
}

/** @type {(waits: Schemas["Waits"], ended: number) => HTMLElement[]} */
function waitCards({ met_a_person, met_a_bot, given_up, met_within }, ended) {
  const [t, met] = [words().today, met_a_person + met_a_bot];
  /** @type {[string, number][]} */
  const endings = [
    [t.metPerson, met_a_person],
    [t.metBot, met_a_bot],
    [t.givenUp, given_up],
  ];
  /** @type {[string, number][]} */
  const lengths = met_within.map(({ seconds, count }) => [t.within(duration(seconds)), count]);
  return [shares(t.howWaitsEnded, endings, ended), shares(t.howLongWaitsTook, lengths, met)];
}

/** @type {(delivery?: Schemas["Delivery"]) => [verdict: HTMLElement, why: string]} */
function judge(delivery) {
  const t = words().today;
  if (!delivery) return [badge(t.off), t.offWhy];
  const { late_seconds, accepted, failed } = delivery;
  if (late_seconds > MINUTE) return [badge(t.stuck, "bad"), t.lateWhy(duration(late_seconds))];
  if (failed && !accepted) return [badge(t.stuck, "bad"), t.allFailedWhy];
  if (failed > accepted) return [badge(t.failing, "bad"), t.failingWhy];
  return accepted ? [badge(t.flowing, "good"), t.flowingWhy] : [badge(t.idle), t.idleWhy];
}

/** @type {(title: string, about: string, delivery?: Schemas["Delivery"]) => HTMLElement} */
function deliveryCard(title, about, delivery) {
  const [t, [verdict, why]] = [words().today, judge(delivery)];
  return card(
    title,
    el("p", {}, verdict, " ", why),
    delivery &&
      facts(
        [t.accepted, number(delivery.accepted)],
        [t.failed, number(delivery.failed)],
        [t.undelivered, number(delivery.waiting)],
      ),
    hint(about),
  );
}

/** @param {Schemas["Today"]} today */
function overview({ day, players_online, games_under_way, waits, pushes, webhooks }) {
  const t = words().today;
  const ended = waits.met_a_person + waits.met_a_bot + waits.given_up;
  const longest = waits.longest_seconds === undefined ? t.inMatchmaking : t.longest(duration(waits.longest_seconds));
  return [
    hint(t.about(utcDay(day))),
    tiles(
      [t.online, number(players_online), t.onlineNote],
      [t.underWay, number(games_under_way), t.underWayNote],
      [t.waiting, number(waits.waiting), longest],
      [t.botShare, percent(waits.met_a_bot, ended), t.botShareNote],
    ),
    box(
      "pair",
      ...waitCards(waits, ended),
      deliveryCard(t.pushes, t.pushesAbout, pushes),
      deliveryCard(t.webhooks, t.webhooksAbout, webhooks),
    ),
  ];
}

/** @type {import("../routes.js").Screen} */
export async function todayScreen({ signal }) {
  const body = screen();
  const refresh = async () => patch(body, overview(await read("Today", "/today", signal)));
  await refresh();
  return screen(titleRow(words().sections.today), keepFresh(signal, refresh), body);
}
