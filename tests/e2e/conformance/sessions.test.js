// A session is refreshed unseen, and a guest is never lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { member, PASSWORD, until } from "../harness/players.js";
import { drop, loseAnswer } from "../harness/relay.js";
import { serverForFile } from "../harness/server.js";
import { App } from "./app.js";
import { expireToken, REFRESH } from "./faults.js";

const server = serverForFile();
const [ME, NEW_GUEST] = [/^GET \/v1\/me$/, /^POST \/v1\/guests/];

const endsTold = (app) => app.events.filter(({ event }) => event === "ended").length;
const sessionsOf = async (api) => (await api.account.sessions()).items;

test("ten calls with an expired token share one refresh", async (context) => {
  const app = await App.asGuest(server, context);
  expireToken(app);
  const release = app.relay.hold(REFRESH);
  const calls = Promise.all(Array.from({ length: 10 }, () => app.do("me")));
  await until(() => app.relay.seen(REFRESH).length > 0 && app.relay.seen(ME).every(({ isOpen }) => !isOpen));
  release();
  assert.deepEqual(
    (await calls).map(({ id }) => id),
    Array(10).fill(app.player.id),
  );
  assert.equal(app.relay.seen(REFRESH).length, 1);
});

test("an account's session outlives a refresh whose answer is lost, more refreshes, and the app", async (context) => {
  const [{ player }, app] = [await member(server, "Ana"), await App.start(server, context)];
  await app.do("log_in", { username: "Ana", password: PASSWORD });
  app.relay.on(REFRESH, loseAnswer, 1);
  for (let round = 0; round < 3; round++) {
    expireToken(app);
    assert.equal((await app.do("me")).id, player.id);
    await app.restart();
  }
  const sent = app.relay.seen(REFRESH).map(({ body }) => JSON.parse(body).refresh_token);
  assert.deepEqual([sent.length, new Set(sent).size], [4, 3], "each new refresh token was stored");
});

test("no guest is made unasked, and the one that is made outlives the app", async (context) => {
  const app = await App.start(server, context);
  assert.equal(await app.do("restore"), undefined);
  await assert.rejects(app.do("me"), { kind: "no_session" });
  const { id } = await app.do("play_as_guest");
  await app.restart();
  const requests = app.relay.requests.length;
  assert.equal((await app.do("restore")).id, id);
  assert.equal(app.relay.requests.length, requests);
  assert.equal((await app.do("play_as_guest")).id, id);
  assert.equal(app.relay.seen(NEW_GUEST).length, 1);
});

test("a refresh that cannot reach the server ends no session", async (context) => {
  const app = await App.asGuest(server, context, { patience: 1500 });
  expireToken(app);
  const mend = app.relay.on(REFRESH, drop);
  await assert.rejects(app.do("me"), { kind: "unreachable" });
  mend();
  assert.equal((await app.do("me")).id, app.player.id);
  assert.equal(endsTold(app), 0);
});

test("a guest whom the server refuses is told so, and comes back when that is lifted", async (context) => {
  const app = await App.asGuest(server, context);
  await server.admin("POST", `/players/${app.player.id}/suspend`);
  expireToken(app);
  await assert.rejects(app.do("me"), { kind: "no_session" });
  await until(() => endsTold(app) === 1);
  await app.restart();
  await server.admin("POST", `/players/${app.player.id}/unsuspend`);
  assert.equal((await until(() => app.do("me").catch(() => undefined))).id, app.player.id);
  assert.equal(app.relay.seen(NEW_GUEST).length, 1);
});

test("a guest whose place an account takes can be resumed", async (context) => {
  const [{ player }, app] = [await member(server, "Ben"), await App.asGuest(server, context)];
  assert.equal((await app.do("log_in", { username: "Ben", password: PASSWORD })).id, player.id);
  await app.restart();
  assert.deepEqual(
    (await app.do("former_guests")).map(({ id }) => id),
    [app.player.id],
  );
  await app.do("resume_guest", { player: app.player.id });
  assert.equal((await app.do("me")).id, app.player.id);
  assert.deepEqual(await app.do("former_guests"), []);
});

test("a session that was ended from another device is told once, and forgotten", async (context) => {
  const [elsewhere, app] = [await member(server, "Carla"), await App.start(server, context)];
  await app.do("log_in", { username: "Carla", password: PASSWORD });
  await elsewhere.account.endSession((await sessionsOf(elsewhere)).find(({ current }) => !current).id);
  expireToken(app);
  await Promise.all([1, 2, 3].map(() => assert.rejects(app.do("me"), { kind: "no_session" })));
  await until(() => endsTold(app) > 0);
  await app.restart();
  assert.equal(await app.do("restore"), undefined);
  assert.equal(endsTold(app), 1);
});

test("a log-out with no network holds at once, and reaches the server after the next start", async (context) => {
  const [elsewhere, app] = [await member(server, "Dario"), await App.start(server, context)];
  await app.do("log_in", { username: "Dario", password: PASSWORD });
  const mend = app.relay.cut();
  await app.do("log_out");
  await assert.rejects(app.do("me"), { kind: "no_session" });
  assert.equal((await sessionsOf(elsewhere)).length, 2);
  await app.restart();
  mend();
  assert.equal(await app.do("restore"), undefined);
  await until(async () => (await sessionsOf(elsewhere)).length === 1);
  assert.equal(endsTold(app), 0);
});

test("a call that is being retried does not act for somebody who has logged in meanwhile", async (context) => {
  const [elsewhere, app] = [await member(server, "Elena"), await App.asGuest(server, context)];
  const mend = app.relay.on(/^POST \/v1\/games$/, drop);
  const refused = assert.rejects(app.do("create_game", { body: { bot: "easy" } }), { kind: "no_session" });
  await until(() => app.relay.seen(/^POST \/v1\/games$/).length > 0);
  await app.do("log_in", { username: "Elena", password: PASSWORD });
  mend();
  await refused;
  assert.deepEqual((await elsewhere.games.list()).items, []);
});
