// What stays on the server and on the device when a player leaves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { NoSession } from "../../../sdk/src/index.js";
import { battle, client, expire, guest, member, newStorage, PASSWORD, until } from "../harness/players.js";
import { drop, Relay } from "../harness/relay.js";
import { serverForFile } from "../harness/server.js";

const server = serverForFile();

/** An account on a phone that has a push token, and `sessions()` as another of its devices sees them. */
async function onPhone(context, username) {
  const relay = await Relay.to(server, context);
  const [phone, laptop] = [await member(relay, username), client(server)];
  await phone.account.setDevice({ push_token: `token-of-${username}`, platform: "ios" });
  await laptop.account.logIn({ username, password: PASSWORD });
  const sessions = async () => (await laptop.account.sessions()).items.filter(({ current }) => !current);
  const [{ id }] = await sessions();
  const hasEnded = async () => (await sessions()).every((session) => session.id !== id);
  return { relay, phone, laptop, id, hasEnded };
}

test("a log-out while offline ends the session once the network is back", async (context) => {
  const { relay, phone, hasEnded } = await onPhone(context, "Offline");
  const mend = relay.cut();
  await phone.account.logOut();
  assert.deepEqual([phone.player, await hasEnded()], [undefined, false]);
  mend();
  await until(hasEnded);
  await until(() => phone.storage.items.size === 0);
});

test("it does so at the next start too, with a token that has run out by then", async (context) => {
  const { relay, phone, hasEnded } = await onPhone(context, "Restarted");
  await expire(phone);
  relay.cut();
  await phone.account.logOut();
  const storage = newStorage();
  for (const [key, value] of phone.storage.items) storage.items.set(key, value);
  assert.equal(await client(server, { storage }).account.restore(), undefined);
  await until(hasEnded);
});

for (const [name, next] of [
  ["another player's", "Next"],
  ["the same player's", "Again"],
]) {
  test(`${name} log-in ends the session that it replaces`, async (context) => {
    const { phone, hasEnded } = await onPhone(context, next === "Again" ? next : "Before");
    if (next !== "Again") await member(server, next);
    await phone.account.logIn({ username: next, password: PASSWORD });
    await until(hasEnded);
    assert.equal((await phone.account.read()).username, next);
  });
}

test("a deletion leaves nothing of the account on the device, and all of another player's games", async () => {
  const [api, rival] = [await member(server, "Stayer"), await guest(server)];
  const kept = await battle(api, rival);
  await api.account.logOut();
  const before = new Map(api.storage.items);
  await api.account.playAsGuest();
  await api.games.fire(await battle(api, rival), "A-1");
  await api.account.delete();
  assert.deepEqual(api.storage.items, before);
  assert.ok([...before.keys()].join().includes(kept));
});

test("a deletion that never arrived does not succeed because the session was ended elsewhere", async (context) => {
  const { relay, phone, laptop, id } = await onPhone(context, "Survivor");
  const mend = relay.on(/DELETE/, drop);
  const refused = assert.rejects(phone.account.delete(), NoSession);
  await until(() => relay.seen(/DELETE/).length > 0);
  await laptop.account.endSession(id);
  mend();
  await refused;
  assert.equal((await laptop.account.read()).username, "Survivor");
});
