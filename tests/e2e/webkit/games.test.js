// Games in WebKit: a whole one with a reload, the stream, and the check of fair play.

import assert from "node:assert/strict";
import { test } from "node:test";
import { outOfSight } from "../harness/browser.js";
import { FORGERIES } from "../harness/forgeries.js";
import { battle, FLEETS, fireAll, guest, meet, SHIPS, until, WATER } from "../harness/players.js";
import { drop, forge } from "../harness/relay.js";
import { stage } from "./page.js";

const { server, visit } = stage();

test("a visitor takes an invite, and plays a whole game through a reload to a fair victory", async (context) => {
  const rival = await guest(server);
  const { id, invite_code } = await rival.games.create({ first_shot: "you" });
  const page = await visit(context, `/invite/${invite_code}`);
  await page.press("Accept");
  await page.heading("Place your fleet");
  await page.inspect("placing");
  const placed = await page.cellsWith("placing", ".ship");
  await page.press("Ready");
  await rival.games.place(id, { ships: FLEETS.classic });
  await page.waitFor(".battle");
  await fireAll(rival, id, [placed[0], ...(await page.cellsWith("own", ":not(.ship)")).slice(-1)]);
  await page.heading("Your turn");
  for (const name of SHIPS.slice(0, 8)) await page.fire(name);

  await page.reload();
  await page.heading("Your turn");
  assert.deepEqual((await page.cellsWith("enemy", ":is(.hit, .sunk)")).sort(), SHIPS.slice(0, 8).sort());
  assert.deepEqual(await page.cellsWith("own", ":is(.ship, .hit, .sunk)"), placed);
  assert.deepEqual(await outOfSight(page, ".scoreboard", ".enemy .sea", ".own .sea"), []);
  await page.inspect("battle");

  for (const name of SHIPS.slice(8)) await page.fire(name);
  await page.heading("Victory");
  await page.waitFor(".verdict.fair");
  await page.waitFor("button", "Rematch");
  await page.inspect("victory");
  assert.equal(page.relay.seen(/POST \/v1\/guests/).length, 1);
});

test("a ship is dragged, and another is turned by two clicks", async (context) => {
  const [me, rival] = [await guest(server), await guest(server)];
  const [id, page] = [await meet(me, rival), await visit(context, "/settings", { as: me })];
  await page.evaluate(
    ([key, draft]) => sessionStorage.setItem(key, draft),
    [`draft:${id}`, JSON.stringify(FLEETS.classic)],
  );
  await page.open(`/#/game/${id}`);
  await page.drag('[data-cell="I-10"]', '[data-cell="G-7"]');
  for (const _ of [1, 2]) await page.click('[data-cell="I-1"]');
  const placed = await page.cellsWith("placing", ".ship");
  assert.deepEqual(
    placed.filter((name) => !SHIPS.includes(name)),
    ["G-7", "J-1"],
  );
});

test("the stream brings each shot at once, and is opened again after a cut", async (context) => {
  const [me, rival] = [await guest(server), await guest(server)];
  const id = await battle(rival, me);
  const page = await visit(context, `/game/${id}`, { as: me });
  await page.heading("Keep firing");
  const streams = () => page.relay.seen(/me\/events/).filter(({ status }) => status === 200);

  const arrivesByStream = async (shots) => {
    // Polling would hide a stream that does not work.
    const allowPolling = page.relay.on(new RegExp(`GET /v1/games(\\?|/${id}$)`), drop);
    const start = Date.now();
    for (const name of shots) {
      await rival.games.fire(id, name);
      await page.waitFor(`.own [data-cell="${name}"]:is(.hit, .sunk)`);
    }
    // An event that a browser held back would come with the next heartbeat, after 8 s.
    assert.ok(Date.now() - start < shots.length * 5000);
    allowPolling();
  };
  await until(() => streams()[0]);
  await arrivesByStream(SHIPS.slice(0, 4));

  const mend = page.relay.cut();
  await rival.games.fire(id, SHIPS[4]);
  await page.shows("No connection");
  mend();
  await page.waitFor(`.own [data-cell="${SHIPS[4]}"].hit`);
  assert.match((await until(() => streams()[1])).line, /last_event_id=/);
  await arrivesByStream(SHIPS.slice(5, 9));
});

test("each forged record brings a warning, and the true one none", async (context) => {
  const [me, rival] = [await guest(server), await guest(server)];
  const id = await battle(me, rival);
  const page = await visit(context, `/game/${id}`, { as: me, settings: { motion: "off" } });
  await page.heading("Your turn");
  await fireAll(me, id, ["E-7", ...SHIPS]);
  await fireAll(rival, id, ["A-1", WATER[0]]);
  await page.waitFor(".verdict.fair");
  for (const [name, change] of Object.entries(FORGERIES)) {
    page.relay.on(/record$/, forge(change), 1);
    await page.reload();
    await page.waitFor(".verdict");
    assert.equal(await page.evaluate(() => document.querySelector(".verdict").className), "verdict unfair", name);
  }
  await page.inspect("unfair");
  await page.reload();
  await page.waitFor(".verdict.fair");
});
