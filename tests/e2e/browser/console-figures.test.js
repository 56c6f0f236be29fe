// The console's Today and Figures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { follow, heading, PHONE, press, shows } from "../harness/browser.js";
import { cardOf, consoleStage, fact, inspect, openSection, rowsOf, textsOf } from "../harness/console.js";
import { guest, until } from "../harness/players.js";
import { drop, forge } from "../harness/relay.js";

const { server, keys, visit, download } = consoleStage();

const daysAgo = (count) => new Date(Date.now() - count * 86_400_000).toISOString().slice(0, 10);
const reads = (page, label, value) => until(async () => (await fact(page, label).textContent()) === value);

/** The server's own counts of retention are tested with the API. These stand in for a month that has gone by. */
const pastCohorts = forge((retention) => {
  retention.items = [
    { day: daysAgo(31), new_players: 300, day_1: 100, day_7: 60, day_30: 30 },
    { day: daysAgo(7), new_players: 100, day_1: 60, day_7: 1 },
    { day: daysAgo(2), new_players: 0, day_1: 0 },
  ];
});

test("Today follows players, games and waits by itself, and leaves the focus alone", async (context) => {
  const page = await visit(context, "/", { key: keys.analyst });
  await reads(page, "Games under way", "0");
  await cardOf(page, "Pushes").getByText("Switched off").waitFor();
  await cardOf(page, "Webhooks").getByText("Switched off").waitFor();
  await page.getByRole("link", { name: "Figures" }).focus();

  const [first, second, impatient, patient] = await Promise.all([1, 2, 3, 4].map(() => guest(server)));
  for (const player of [first, second]) await player.games.findMatch({ turn_seconds: 86_400 });
  await impatient.games.findMatch({ rules: "quick", turn_seconds: 86_400, bot_after_seconds: 1 });
  await patient.games.findMatch({ rules: "five_ships", turn_seconds: 86_400 });
  await reads(page, "Games under way", "2");
  await reads(page, "Players waiting", "1");
  await reads(page, "A bot stepped in", "50%");
  await shows(page, "Longest wait:");
  await reads(page, "Players online", `${(await server.admin("GET", "/today")).players_online}`);
  assert.deepEqual(await textsOf(cardOf(page, "How today's waits ended").locator("li")), [
    "Met a person50% (1)",
    "Met a bot50% (1)",
    "Gave up or expired0% (0)",
  ]);
  assert.equal(
    (await textsOf(cardOf(page, "How long it took to get an opponent").locator("li")))[3],
    "Within 1 hour100% (2)",
  );
  assert.deepEqual(await textsOf(page.locator(":focus")), ["Figures"]);
  await inspect(page, "today");
});

test("Today says in words whether pushes and webhooks are getting through", async (context) => {
  const page = await visit(context);
  const state = (accepted, failed, late_seconds) => ({ accepted, failed, late_seconds, waiting: late_seconds ? 7 : 0 });
  for (const [pushes, ofPushes, webhooks, ofWebhooks] of [
    [state(0, 0, 0), "Switched on None has been sent", state(0, 4, 0), "Not getting through Every attempt"],
    [state(1, 9, 0), "Often failing", state(9, 0, 60), "Getting through"],
    [state(90, 2, 0), "Getting through", state(50, 3, 300), "Not getting through The oldest is 5 minutes late."],
  ]) {
    page.relay.on(
      /v1\/today/,
      forge((today) => Object.assign(today, { pushes, webhooks })),
    );
    await openSection(page, "Today");
    await cardOf(page, "Pushes").getByText(ofPushes).waitFor();
    await cardOf(page, "Webhooks").getByText(ofWebhooks).waitFor();
  }
  await inspect(page, "deliveries");
});

test("Today says when it is out of date, and recovers", async (context) => {
  const page = await visit(context);
  await heading(page, "Today");
  const mend = page.relay.on(/v1\/today/, drop);
  await shows(page, "Out of date");
  assert.ok(await fact(page, "Players online").isVisible());
  mend();
  await page.getByText("Out of date").waitFor({ state: "detached" });
});

test("Figures has plots at the width of the page, and the same days as a table", async (context) => {
  await guest(server);
  const page = await visit(context, "/figures", { key: keys.analyst });
  const plotsFit = () =>
    page.waitForFunction(() => {
      const plots = [...document.querySelectorAll(".plot img")];
      return plots.length === 3 && plots.every((plot) => plot.naturalWidth === plot.clientWidth);
    });
  await plotsFit();
  await page.getByRole("img", { name: /^Retention, by day from/ }).waitFor();
  assert.deepEqual(await textsOf(cardOf(page, "Players").locator(".legend li")), ["Daily players", "New players"]);
  await page.setViewportSize(PHONE);
  await plotsFit();

  await follow(page, "7 days");
  await until(async () => (await rowsOf(page, "Players")).length === 7);
  const [[day, ...counts]] = await rowsOf(page, "Players");
  const { active_players, new_players } = (await server.admin("GET", "/stats")).items.at(-1);
  assert.match(day, /, so far$/);
  assert.deepEqual(counts, [`${active_players}`, `${new_players}`]);
  await cardOf(page, "Players").getByText("Show the numbers").click();
  await inspect(page, "figures");

  await page.getByLabel("From", { exact: true }).fill(daysAgo(400));
  await press(page, "Show these days");
  await shows(page, "a range has at most 366 days");
  await page.getByLabel("To", { exact: true }).fill(daysAgo(398));
  await press(page, "Show these days");
  await until(async () => (await rowsOf(page, "Games")).length === 3);
  assert.equal(page.relay.seen(new RegExp(`plot.*from=${daysAgo(400)}&to=${daysAgo(398)}`)).length, 3);
});

test("retention is a share of new players, and leaves out a day that is still being counted", async (context) => {
  const page = await visit(context);
  page.relay.on(/v1\/retention/, pastCohorts);
  await openSection(page, "Figures");
  const shares = await Promise.all([1, 7, 30].map((day) => fact(page, `Back on day ${day}`).textContent()));
  assert.deepEqual(shares, ["40%", "20%", "10%"]);
  assert.deepEqual(
    (await rowsOf(page, "Retention")).map((row) => row.slice(1)),
    [
      ["0", "–", "–", "–"],
      ["100", "60% (60)", "1% (1), so far", "–"],
      ["300", "33% (100)", "20% (60)", "10% (30)"],
    ],
  );
});

test("a CSV is written as the reader's spreadsheet expects it", async (context) => {
  for (const [locale, link, headings, firstRow] of [
    ["en-GB", "Download retention", "Day (UTC),New players,Back on day 1,", "300,100,60,30,33.3,20,10"],
    ["es-ES", "Descargar retención", "Día (UTC);Jugadores nuevos;Vuelven el día 1;", "300;100;60;30;33,3;20;10"],
  ]) {
    const page = await visit(context, "/", { locale });
    page.relay.on(/v1\/retention/, pastCohorts);
    await page.go("/figures?days=30");
    const { name, lines } = await download(page, link);
    assert.equal(name, `hiddenfleet-retention-${daysAgo(29)}-${daysAgo(0)}.csv`);
    assert.ok(lines[0].startsWith(`\ufeff${headings}`), lines[0]);
    assert.deepEqual([lines[1].slice(0, 10), lines[1].slice(11)], [daysAgo(31), firstRow]);
  }
});

test("the daily figures' CSVs hold every day of the range", async (context) => {
  const page = await visit(context, "/figures?days=30");
  const { items } = await server.admin("GET", "/stats");
  for (const [link, fields] of [
    ["Download players", ["day", "active_players", "new_players"]],
    ["Download games", ["day", "games_started", "games_finished", "games_cancelled"]],
  ]) {
    const { lines } = await download(page, link);
    assert.deepEqual(
      lines.slice(1, -1),
      items.map((day) => fields.map((field) => day[field]).join(",")),
    );
  }
});
