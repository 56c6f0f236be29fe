// A call is sent again until its outcome is known, and nothing happens twice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SHIPS, WATER } from "../harness/players.js";
import { answer, cutOff, loseAnswer } from "../harness/relay.js";
import { serverForFile } from "../harness/server.js";
import { App, battleOf } from "./app.js";

const server = serverForFile();
const [SHOT, ME] = [/^POST \S+\/shots/, /^GET \/v1\/me$/];

test("a shot whose answer is lost is played once, and gives its result", async (context) => {
  const app = await App.asGuest(server, context);
  const { game, rival } = await battleOf(app, server);
  app.relay.on(SHOT, loseAnswer, 2);
  const { shot, repeated } = await app.do("fire", { game, at: WATER[0] });
  assert.deepEqual([shot.at, shot.result, repeated], [WATER[0], "miss", true]);
  assert.equal((await rival.games.get(game)).shot_count, 1);

  app.relay.on(SHOT, loseAnswer, 1);
  const ahead = await app.do("fire_ahead", { game, at: SHIPS[0] });
  assert.deepEqual([ahead.result, ahead.repeated, ahead.game.ahead.shots.length], ["hit", true, 1]);
});

test("a shot that goes into a dead connection is sent again", async (context) => {
  const app = await App.asGuest(server, context);
  const { game } = await battleOf(app, server);
  app.relay.on(SHOT, () => {}, 1);
  assert.equal((await app.do("fire", { game, at: SHIPS[0] })).shot.result, "hit");
  const [first, second] = app.relay.seen(SHOT);
  assert.ok(second.at - first.at < 15_000, "half of a 30-second turn is left");
});

test("a new game whose answer is lost is made once, and the next call makes another", async (context) => {
  const app = await App.asGuest(server, context);
  app.relay.on(/^POST \/v1\/games$/, loseAnswer, 1);
  const first = await app.do("create_game", { body: { bot: "easy" } });
  const second = await app.do("create_game", { body: { bot: "easy" } });
  const [games] = (await app.watch("watch_list")).told("change");
  assert.deepEqual(games.map(({ id }) => id).sort(), [first.id, second.id].sort());
});

test("a 503 is sent again, no sooner than it asks", async (context) => {
  const app = await App.asGuest(server, context);
  app.relay.on(ME, answer(503, { "retry-after": "2" }), 1);
  assert.equal((await app.do("me")).id, app.player.id);
  const [first, second] = app.relay.seen(ME);
  assert.ok(second.at - first.at >= 1950, `after ${second.at - first.at} ms`);
});

test("a hotel's login page and half an answer count as no answer", async (context) => {
  const app = await App.asGuest(server, context);
  for (const fault of [answer(200, { "content-type": "text/html" }, "<h1>Welcome</h1>"), cutOff]) {
    app.relay.on(ME, fault, 1);
    assert.equal((await app.do("me")).id, app.player.id);
  }
  assert.equal(app.relay.seen(ME).length, 4);
});

test("a refusal has its status and code, and is not sent again", async (context) => {
  const app = await App.asGuest(server, context);
  const { id } = await app.do("create_game", { body: { bot: "easy" } });
  await assert.rejects(app.do("fire", { game: id, at: "A-1" }), { kind: "refused", status: 409, code: "not_playing" });
  assert.equal(app.relay.seen(SHOT).length, 1);
});

test("a call gives up after its patience, having backed off, and the session stays", async (context) => {
  const app = await App.asGuest(server, context, { patience: 3000 });
  const mend = app.relay.on(ME, answer(502));
  await assert.rejects(app.do("me"), { kind: "unreachable" });
  const attempts = app.relay.seen(ME).length;
  assert.ok(attempts >= 2 && attempts <= 8, `${attempts} attempts`);
  mend();
  assert.equal((await app.do("me")).id, app.player.id);
});
