// A guest's token is its only way in, so nothing loses it unasked.

import assert from "node:assert/strict";
import { test } from "node:test";
import { NoSession } from "../../../sdk/src/index.js";
import { client, expire, guest, member, PASSWORD } from "../harness/players.js";
import { Relay } from "../harness/relay.js";
import { serverForFile } from "../harness/server.js";

const [server, wrongDatabase] = [serverForFile(), serverForFile()];

async function withGame(where) {
  const api = await guest(where);
  return { api, id: api.player.id, game: (await api.games.create({ bot: "easy" })).id };
}

test("a guest outlasts a spell of 401s from a server on the wrong database", async (context) => {
  const relay = await Relay.to(server, context);
  const [{ api, id, game }, ended] = [await withGame(relay), []];
  api.on("ended", (player) => ended.push(player.id));
  relay.leadTo(wrongDatabase);
  await expire(api);
  for (const _ of [1, 2]) await assert.rejects(api.games.get(game), NoSession);
  assert.deepEqual([ended, api.player], [[id], undefined]);

  relay.leadTo(server);
  assert.equal((await client(relay, { storage: api.storage }).account.restore())?.id, id);
  assert.equal((await api.games.get(game)).id, game);
  assert.deepEqual([api.player.id, api.hasSessionEnded], [id, false]);
});

test("it does so too if the app logs out and makes a new guest meanwhile", async (context) => {
  const relay = await Relay.to(server, context);
  const { api, id } = await withGame(relay);
  relay.leadTo(wrongDatabase);
  await expire(api);
  await assert.rejects(api.account.read(), NoSession);
  await api.account.logOut();
  await api.account.playAsGuest();

  relay.leadTo(server);
  await expire(api);
  assert.equal((await api.account.playAsGuest({ new: false })).id, id);
});

test("a guest who logs in to an account is told of, and can be gone back to after a restart", async () => {
  const [{ api, id, game }, elsewhere, replaced] = [await withGame(server), await member(server, "Known"), []];
  api.on("guestReplaced", (player) => replaced.push(player.id));
  await api.account.logIn({ username: "Known", password: PASSWORD });
  assert.deepEqual(replaced, [id]);

  const restarted = client(server, { storage: api.storage });
  const [former] = await restarted.account.formerGuests();
  await restarted.account.resumeGuest(former.id);
  assert.equal((await restarted.games.get(game)).id, game);
  assert.deepEqual(await restarted.account.formerGuests(), []);
  assert.equal((await elsewhere.account.read()).username, "Known");
});

test("a former guest is forgotten when the app asks, with its games", async () => {
  const { api, id, game } = await withGame(server);
  await api.games.place(game, { auto: true });
  await api.account.playAsGuest();
  await api.account.forgetGuest(id);
  assert.deepEqual([...api.storage.items.keys()], ["session"]);
  await assert.rejects(api.account.resumeGuest(id), NoSession);
});

test("a suspended guest is told so, is not replaced, and comes back when it is lifted", async () => {
  const { api, id } = await withGame(server);
  await server.admin("POST", `/players/${id}/suspend`);
  await assert.rejects(api.account.playAsGuest({ new: false }), NoSession);
  assert.deepEqual([api.isSuspended, api.refusedGuest.id], [true, id]);

  await server.admin("POST", `/players/${id}/unsuspend`);
  assert.equal((await api.account.read()).id, id);
  assert.equal(api.isSuspended, false);
});

test("a suspension's end is told to a guest, to an account after a restart, and at a log-in", async () => {
  const until = `${new Date(Date.now() + 86_400_000).toISOString().slice(0, 19)}Z`;
  const [visitor, account] = [await guest(server), await member(server, "Benched")];
  for (const api of [visitor, account]) {
    await server.admin("POST", `/players/${api.player.id}/suspend`, { reason: "Rude", until });
    await assert.rejects(api.account.checkSession(), NoSession);
    assert.deepEqual([api.isSuspended, api.suspendedUntil], [true, until]);
  }
  await assert.rejects(visitor.account.playAsGuest({ new: false }), NoSession);

  const restarted = client(server, { storage: account.storage });
  await restarted.account.restore();
  assert.equal(restarted.suspendedUntil, until);
  const logIn = restarted.account.logIn({ username: "Benched", password: PASSWORD });
  await assert.rejects(logIn, { code: "suspended", until });
});

test("a guest comes back on a phone that is restored from an old backup", async () => {
  const { api, id } = await withGame(server);
  const backup = await api.storage.getItem("session");
  for (const _ of [1, 2, 3]) {
    await expire(api);
    await api.account.read();
  }
  await api.storage.setItem("session", backup);
  await expire(api);
  assert.equal((await api.account.read()).id, id);
});
