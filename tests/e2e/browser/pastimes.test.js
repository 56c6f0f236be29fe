// Reasons to come back, on a phone: the daily fleet, friends, watching, reactions and the week's board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { unknownCells } from "../../../sdk/src/index.js";
import {
  button,
  cell,
  cellsWith,
  copied,
  fire,
  follow,
  heading,
  inspect,
  outOfSight,
  PHONE,
  press,
  shows,
  stage,
  submit,
} from "../harness/browser.js";
import { battle, FLEETS, fireAll, guest, member, SHIPS, until, WATER } from "../harness/players.js";

const { server, visit } = stage();

test("a visitor plays today's fleet, copies the result and sees the streak", async (context) => {
  const scout = await guest(server);
  let daily = await scout.daily.get();
  while (!daily.done) ({ daily } = await scout.daily.fire(daily.day, unknownCells(daily)[0]));
  const ships = daily.sunk.flatMap(({ cells }) => cells);
  const water = unknownCells({ grid: daily.grid.map((row) => row.replace(/[^X]/g, ".")) })[0];

  const page = await visit(context, "/", { viewport: PHONE });
  await press(page, "Try it");
  await heading(page, "Daily fleet");
  for (const name of [water, ships[0]]) await fire(page, name);
  await inspect(page, "daily");
  assert.deepEqual(await outOfSight(page, ".scoreboard", ".sea", ".legend"), []);
  await page.reload();
  await cell(page, "enemy", water).and(page.locator(".miss")).waitFor();
  for (const name of ships.slice(1)) await cell(page, "enemy", name).click();
  await heading(page, "Fleet sunk");
  await shows(page, "You beat the hard bot!");
  assert.match(await copied(page, "Copy the result"), /^Daily fleet [\d-]{10}\n.*Misses: 1 .*\n.*\n.*Streak: 1$/);
  await inspect(page, "daily-done");
  await page.go("/");
  await shows(page, "Misses: 1 · Streak: 1");
});

test("a try that began before midnight is opened after it", async (context) => {
  // In the first time zone, yesterday is always still open.
  const timezoneId = "Pacific/Kiritimati";
  const yesterday = new Date(Date.now() + (14 - 24) * 3_600_000).toISOString().slice(0, 10);
  const me = await guest(server);
  await me.daily.fire(yesterday, "A-1");
  const page = await visit(context, "/daily", { as: me, timezoneId });
  await heading(page, "Daily fleet");
  await fire(page, "J-10");
  assert.notEqual((await me.daily.get(yesterday)).grid[9][9], ".");
});

test("a guest adds a friend, watches their battle, and challenges them in one tap", async (context) => {
  const [me, ben, rival] = [await guest(server), await member(server, "Ben"), await guest(server)];
  await rival.account.changeProfile({ display_name: "Almirante Maximiliano de la Vega" });
  const id = await battle(ben, rival);
  const page = await visit(context, "/", { as: me, viewport: PHONE });
  await follow(page, "Friends");
  await submit(page, "Send request", { Username: "nobody" });
  await shows(page, "We know nobody by that name.");
  await submit(page, "Send request", { Username: " ben " });
  await button(page, "Withdraw").waitFor();
  await ben.friends.add(me.player.id);
  await rival.friends.add(me.player.id);
  await button(page, "Accept").waitFor();
  await shows(page, "In a battle");
  await inspect(page, "friends");

  await follow(page, "Watch");
  await heading(page, "Ben is firing");
  await fireAll(ben, id, ["C-10", "A-1", WATER[0], WATER[1]]);
  await heading(page, "Almirante");
  assert.deepEqual(await cellsWith(page, "watched", ":is(.sunk, .hit, .miss)"), ["A-1", WATER[0], "C-10"]);
  await inspect(page, "watching");
  assert.deepEqual(await outOfSight(page, ".scoreboard", ".watched"), []);
  await rival.games.resign(id);
  await heading(page, "Ben has won");

  await page.goBack();
  await press(page, "Challenge");
  await heading(page, "Waiting for Ben");
});

test("a request is told on any screen, and a friendship ends on the player's page", async (context) => {
  const [me, cleo] = [await guest(server), await member(server, "Cleo")];
  await cleo.games.create({ opponent: me.player.id });
  const page = await visit(context, "/settings", { as: me });
  await until(() => page.relay.seen(/me\/events/).length > 0 && page.title().then((it) => it.includes("(1)")));
  await cleo.games.create({ opponent: me.player.id });
  await shows(page, "Cleo challenges you");
  await cleo.friends.add(me.player.id);
  await shows(page, "Cleo wants to be your friend");
  await page.go(`/player/${cleo.player.id}`);
  await press(page, "Accept");
  await press(page, "Remove friend");
  await press(page.getByRole("dialog"), "Remove friend");
  await button(page, "Add as a friend").waitFor();
  assert.deepEqual(await cleo.friends.list(), []);
});

test("a copied link shows the battle to a stranger, until a player keeps spectators out", async (context) => {
  const [me, rival] = [await guest(server), await guest(server)];
  const page = await visit(context, `/game/${await battle(me, rival)}`, { as: me, viewport: PHONE });
  await press(page, "Get a link");
  const [address, stranger] = [await copied(page), await visit(context, "/settings")];
  await stranger.go(new URL(address).hash.slice(1));
  await heading(stranger, "is firing");
  await press(page, "Keep them out");
  await press(page.getByRole("dialog"), "Keep them out");
  await heading(stranger, "closed to spectators");
  assert.equal(await stranger.evaluate(() => localStorage.session), undefined);
});

for (const [language, react, shot, show] of [
  ["en", "React", "🎯 Nice shot", "Show opponents' reactions"],
  ["es", "Reaccionar", "🎯 Buen tiro", "Mostrar las reacciones de los rivales"],
]) {
  test(`reactions go both ways, and muting them follows to another device, in ${language}`, async (context) => {
    const [me, rival] = [await guest(server), await guest(server)];
    const id = await battle(me, rival);
    const page = await visit(context, `/game/${id}`, { as: me, viewport: PHONE, settings: { language } });
    await press(page, react);
    await button(page, shot).waitFor();
    await inspect(page, `reactions-${language}`);
    await press(page, shot);
    await until(async () => (await rival.reactions.list(id))[0]?.reaction === "nice_shot");
    await rival.reactions.send(id, "nice_shot");
    await shows(page, `${rival.player.username}: ${shot}`);

    await press(page, react);
    await page.getByLabel(show).uncheck();
    await until(() => me.data.get("web.reactions"));
    const other = await visit(context, "/", { as: me });
    await until(() => other.evaluate(() => localStorage.reactions === "off"));
    await other.go(`/game/${id}`);
    await until(() => other.relay.seen(/reactions/).length > 0);
    await fire(other, "A-1");
    assert.equal(await other.locator("#notice").textContent(), "");
  });
}

test("a guest finds themself on this week's board, and can hide", async (context) => {
  const [me, rival] = [await guest(server), await guest(server)];
  await me.games.findMatch();
  const { id } = await rival.games.findMatch();
  for (const player of [me, rival]) await player.games.place(id, { ships: FLEETS.classic });
  await fireAll(me, id, SHIPS.slice(0, 10));
  await rival.games.resign(id);
  const page = await visit(context, "/leaderboard", { as: me, viewport: PHONE });
  await page.getByLabel("This week").check();
  await shows(page, "You are number 1");
  await page.reload();
  await page.locator(".entry.self", { hasText: "1 won, 0 lost" }).waitFor();
  await shows(page, "the search or a public tournament");
  await inspect(page, "week");
  await page.getByLabel("Friends only").check();
  await until(async () => (await page.locator(".rows .entry").count()) === 1);

  await page.go("/account");
  await page.getByLabel("Hide me").check();
  await until(async () => (await me.account.read()).hidden);
});
