// The daily fleet, a cup, and the screens outside a game, in WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { unknownCells } from "../../../sdk/src/index.js";
import { outOfSight, PHONE } from "../harness/browser.js";
import { guest, member, SHIPS } from "../harness/players.js";
import { startedCup } from "../harness/tournaments.js";
import { PHONE_ON_ITS_SIDE, stage } from "./page.js";

const { server, visit } = stage();

test("a visitor plays the fleet of their own date through a reload, and copies the result", async (context) => {
  const day = new Date(Date.now() + 14 * 3_600_000).toISOString().slice(0, 10);
  const scout = await guest(server);
  let daily = await scout.daily.get(day);
  while (!daily.done) ({ daily } = await scout.daily.fire(day, unknownCells(daily)[0]));
  const ships = daily.sunk.flatMap(({ cells }) => cells);
  const water = unknownCells({ grid: daily.grid.map((row) => row.replace(/[^X]/g, ".")) })[0];

  const page = await visit(context, "/", { env: { TZ: "Pacific/Kiritimati" } });
  await page.press("Try it");
  await page.heading("Daily fleet");
  for (const name of [water, ships[0]]) await page.fire(name);
  await page.inspect("daily");
  for (const viewport of [PHONE_ON_ITS_SIDE, PHONE]) {
    await page.resize(viewport);
    assert.deepEqual(await outOfSight(page, ".scoreboard", ".sea", ".legend"), [], `${viewport.width}`);
  }
  await page.reload();
  await page.waitFor(`[data-cell="${water}"].miss`);
  for (const name of ships.slice(1)) await page.fire(name);
  await page.heading("Fleet sunk");
  await page.press("Copy the result");
  await page.waitFor("button", "Copied");
  assert.match(await page.evaluate(() => document.querySelector("textarea").value), new RegExp(`^Daily fleet ${day}`));
  await page.inspect("daily-done");
});

test("a cup's round is fired in one visit, and withdrawing asks first", async (context) => {
  const players = await Promise.all([1, 2, 3, 4].map(() => guest(server)));
  const { id } = await startedCup(players);
  const page = await visit(context, `/tournament/${id}`, { as: players[0], settings: { motion: "off" } });
  await page.waitFor(".fork");
  await page.inspect("bracket");
  await page.press("Your game");
  for (const name of SHIPS) await page.fire(name);
  await page.waitFor(".aside .primary, .outcome");
  await page.open(`/#/tournament/${id}`);
  await page.waitFor(".fork");
  await page.press("Withdraw");
  await page.waitFor("dialog");
  await page.inspect("question");
  await page.click("dialog button", "Withdraw");
  await page.shows("You are out of this tournament.");
});

test("the screens outside a game fit, in Spanish", async (context) => {
  const [me, friend] = [await member(server, "Ana"), await member(server, "Ben")];
  await friend.friends.add("Ana");
  const page = await visit(context, "/", { as: me, settings: { language: "es" } });
  for (const path of ["", "account", "settings", "friends", "leaderboard", "player/Ben", "tournaments", "new-cup"]) {
    await page.open(`/#/${path}`);
    await page.waitFor("h1");
    await page.inspect(path.split("/")[0] || "home");
  }
  // WebKit's own control is grey in either theme.
  assert.equal(await page.evaluate(() => getComputedStyle(document.querySelector("select")).appearance), "none");
});
