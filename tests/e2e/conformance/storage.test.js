// A storage that fails stops no game, and costs no guest.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SHIPS } from "../harness/players.js";
import { serverForFile } from "../harness/server.js";
import { App, battleOf } from "./app.js";
import { expireToken } from "./faults.js";

const server = serverForFile();

const isSaved = async (app) => (await app.do("state")).is_session_saved;

test("a guest plays with a full storage, and the app can tell that it is not saved", async (context) => {
  const app = await App.start(server, context);
  const mend = app.breakStorage("unwritable");
  const { id } = await app.do("play_as_guest");
  const { game } = await battleOf(app, server);
  assert.equal((await app.do("fire", { game, at: SHIPS[0] })).shot.result, "hit");
  assert.equal(await isSaved(app), false);

  mend();
  expireToken(app);
  await app.do("me");
  assert.equal(await isSaved(app), true);
  await app.restart();
  assert.equal((await app.do("restore")).id, id);
});

test("a game goes on through refreshes while the storage is locked, and its guest outlives the app", async (context) => {
  const app = await App.asGuest(server, context);
  const { game } = await battleOf(app, server);
  const mend = app.breakStorage("unreadable", "unwritable");
  for (const at of SHIPS.slice(0, 3)) {
    expireToken(app);
    assert.equal((await app.do("fire", { game, at })).shot.result, "hit");
  }
  await app.restart();
  mend();
  assert.equal((await app.do("get_game", { game })).shot_count, 3);
});

test("a guest that cannot be read at the start is not overwritten", async (context) => {
  const app = await App.asGuest(server, context);
  const mend = app.breakStorage("unreadable");
  await app.restart();
  assert.equal(await app.do("restore"), undefined);
  assert.notEqual((await app.do("play_as_guest")).id, app.player.id);
  assert.equal(await isSaved(app), false);
  await app.restart();
  mend();
  assert.equal((await app.do("me")).id, app.player.id);
});
