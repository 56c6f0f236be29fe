// Storage that is full, blocked or choosy.

import assert from "node:assert/strict";
import { test } from "node:test";
import { battle, client, guest, newStorage } from "../harness/players.js";
import { serverForFile } from "../harness/server.js";

const server = serverForFile();

async function playsFairly(api) {
  const rival = await guest(server);
  const id = await battle(api, rival);
  await api.games.fire(id, "A-1");
  await rival.games.resign(id);
  assert.equal((await api.games.check(id)).verdict, "fair");
}

for (const [name, refuses] of Object.entries({ full: (method) => method === "setItem", blocked: () => true })) {
  test(`play goes on with a storage that is ${name}`, async () => {
    const api = client(server, { storage: newStorage(refuses) });
    assert.equal(await api.account.restore(), undefined);
    await api.account.playAsGuest();
    await playsFairly(api);
    assert.equal(api.isSessionSaved, false);
  });
}

test("a storage that refuses colons in keys keeps the session", async () => {
  const options = { storage: newStorage((_, key) => !/^[\w.-]+$/.test(key)), prefix: undefined };
  const api = await guest(server, options);
  await playsFairly(api);
  const restarted = client(server, { ...options, storage: { ...options.storage } });
  assert.equal((await restarted.account.read()).id, api.player.id);
});

test("a session opens under the key and in the form in which 0.2 stored it", async () => {
  const session = await (await fetch(`${server.url}/v1/guests`, { method: "POST" })).json();
  const storage = newStorage();
  await storage.setItem("hiddenfleet:session", JSON.stringify({ ...session, expiresAt: Date.now() }));
  assert.equal((await client(server, { storage, prefix: undefined }).account.read()).id, session.player.id);
});

test("the notes of old games make room for a session", async () => {
  let most = Number.POSITIVE_INFINITY;
  const storage = newStorage((method, key) => method === "setItem" && !items.has(key) && items.size >= most);
  const { items } = storage;
  const api = await guest(server, { storage });
  for (let count = 0; count < 14; count++) await api.games.place((await api.games.create()).id, { auto: true });
  await api.account.logOut();
  most = items.size;
  const { id } = await api.account.playAsGuest();
  assert.equal((await client(server, { storage: { ...storage } }).account.restore()).id, id);
});

test("a stored guest is not overwritten while the storage cannot be read", async () => {
  let isLocked = false;
  const { storage, player } = await guest(server, {
    storage: newStorage((method) => isLocked && method === "getItem"),
  });
  isLocked = true;
  await guest(server, { storage: { ...storage } });
  isLocked = false;
  assert.equal((await client(server, { storage: { ...storage } }).account.restore()).id, player.id);
});

test("a guest stays the stored session until the storage has room for it among the former guests", async () => {
  let isFull = true;
  const storage = newStorage((method, key) => isFull && method === "setItem" && key.endsWith("guests"));
  const restarted = () => client(server, { storage: { ...storage } }).account;
  const api = await guest(server, { storage });
  const first = api.player;
  const second = await api.account.playAsGuest({ new: true });
  assert.equal(api.isSessionSaved, false);
  assert.equal((await restarted().restore()).id, first.id);

  isFull = false;
  await api.account.changeProfile({ display_name: "Ana" });
  assert.equal(api.isSessionSaved, true);
  assert.equal((await restarted().restore()).id, second.id);
  assert.deepEqual(await restarted().formerGuests(), [first]);
});

test("a guest who was made while the storage could not be read is kept when the stored one is back", async () => {
  let isLocked = false;
  const { storage, player } = await guest(server, {
    storage: newStorage((method) => isLocked && method === "getItem"),
  });
  isLocked = true;
  const api = await guest(server, { storage: { ...storage } });
  const meanwhile = api.player;
  isLocked = false;
  assert.equal((await api.account.read()).id, player.id);
  assert.deepEqual(await client(server, { storage: { ...storage } }).account.formerGuests(), [meanwhile]);
});

test("two calls at once that may resume a guest make one", async () => {
  const { account } = client(server);
  const [one, other] = await Promise.all([account.playAsGuest({ new: false }), account.playAsGuest({ new: false })]);
  assert.equal(one.id, other.id);
});
