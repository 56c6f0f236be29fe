// An app in a store outlives the server's release that it was built for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FLEETS, SHIPS, WATER } from "../harness/players.js";
import { answer } from "../harness/relay.js";
import { serverForFile } from "../harness/server.js";
import { App, battleOf } from "./app.js";
import { rewriteJson, rewriteStream, STREAM, untilStreaming } from "./faults.js";

const server = serverForFile();

const NEW_VALUES = { origin: "league", kind: "carrier", challenges: "friends_of_friends", reason: "mutiny" };

/** Every object gains fields, and some enums a value. */
function newer(value) {
  if (Array.isArray(value)) return value.map(newer);
  if (typeof value !== "object") return value;
  const fields = Object.entries(value).map(([name, inner]) => [name, NEW_VALUES[name] ?? newer(inner)]);
  return { weather: { wind: [1.5, null], sky: "⛈ tormenta" }, ...Object.fromEntries(fields), season: 7 };
}

/** Unknown events come first, and all arrives in pieces that split lines and characters. */
function newerMessage(message) {
  const unknown = 'event: weather\ndata: {"id":"storm"}\n\nevent: motto\nretry: 5000\ndata: ¡no es JSON!\n\n';
  const known = message.replace(/^data: ?(.*)$/m, (_, data) => `data: ${JSON.stringify(newer(JSON.parse(data)))}`);
  const bytes = Buffer.from(unknown + known);
  const withinCharacter = bytes.indexOf("¡") + 1;
  return [bytes.subarray(0, withinCharacter), bytes.subarray(withinCharacter, -9), bytes.subarray(-9)];
}

async function appOfNewerServer(context) {
  const app = await App.start(server, context);
  app.relay.on(/./, rewriteJson(newer));
  app.relay.on(STREAM, rewriteStream(newerMessage));
  app.player = await app.do("play_as_guest");
  return app;
}

test("unknown fields and values are read, stored, and taken for no known value", async (context) => {
  const app = await appOfNewerServer(context);
  await app.restart();
  assert.equal((await app.do("restore")).id, app.player.id);
  const { game, rival } = await battleOf(app, server);
  assert.equal((await app.do("fire", { game, at: SHIPS[0] })).shot.result, "hit");
  await rival.games.resign(game);
  const { origin, outcome, you } = await app.do("get_game", { game });
  assert.deepEqual([outcome.winner, you.ships.length], ["you", FLEETS.classic.length]);
  assert.ok(!["invite", "challenge", "matchmaking", "bot", "rematch"].includes(origin), origin);
  assert.ok(!["all_sunk", "resigned", "timeout"].includes(outcome.reason), outcome.reason);
});

test("a stream with unknown events stays open, and brings the known ones", async (context) => {
  const app = await appOfNewerServer(context);
  const { game, rival } = await battleOf(app, server);
  await app.do("fire", { game, at: WATER[0] });
  const list = await app.watch("watch_list");
  await untilStreaming(app.relay);
  app.relay.hold(/^GET \/v1\/games(?!.*events)/);
  for (const [index, at] of SHIPS.slice(0, 4).entries()) {
    await rival.games.fire(game, at);
    await list.reaches(([first]) => first.shot_count === index + 2);
  }
  assert.equal(app.relay.seen(STREAM).length, 1);
});

test("a refusal keeps a code that is unknown", async (context) => {
  const app = await App.asGuest(server, context);
  const problem = newer({ status: 409, code: "storm_at_sea", title: "Storm", detail: "Wait.", reason: "" });
  app.relay.on(/^GET \/v1\/me$/, answer(409, { "content-type": "application/problem+json" }, JSON.stringify(problem)));
  await assert.rejects(app.do("me"), { kind: "refused", status: 409, code: "storm_at_sea" });
});
