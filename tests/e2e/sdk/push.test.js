// Web Push from the server to another party's code.

import assert from "node:assert/strict";
import { createECDH, randomBytes } from "node:crypto";
import { test } from "node:test";
import ece from "http_ece";
import { battle, client, guest, member, until, WATER } from "../harness/players.js";
import { pushService } from "../harness/push-service.js";
import { Relay } from "../harness/relay.js";
import { serverForFile } from "../harness/server.js";
import { gameIn, startedCup } from "../harness/tournaments.js";

const service = await pushService();
const [server, silent] = [serverForFile(service.flags), serverForFile()];

/** As a browser's, it refuses a second key while it holds a subscription. */
function newPushManager() {
  const manager = {
    getSubscription: async () => manager.held ?? null,
    async subscribe({ applicationServerKey }) {
      const key = Buffer.from(applicationServerKey, "base64url");
      if (manager.held) {
        assert.deepEqual(manager.held.options.applicationServerKey, key);
        return manager.held;
      }
      const made = await service.subscribe(applicationServerKey);
      const unsubscribe = async () => delete manager.held;
      manager.held = { ...made, options: { applicationServerKey: key }, toJSON: () => made, unsubscribe };
      return manager.held;
    },
  };
  return manager;
}

test("a turn reaches a subscribed browser in Spanish, until it is muted, stopped or has expired", async () => {
  const [ana, ben, manager] = [await guest(server), await member(server, "Ben"), newPushManager()];
  const id = await battle(ben, ana);
  assert.equal(await ana.push.subscribe(manager, { locale: "es-MX" }), true);
  await ben.games.fire(id, WATER[0]);
  assert.deepEqual(await until(() => service.received(manager.held)[0]), {
    body: "Te toca contra Ben",
    data: { type: "game.your_turn", game_id: id },
    tag: id,
    badge: 1,
  });

  assert.deepEqual(await ana.push.setMuted(["game.finished"]), ["game.finished"]);
  assert.deepEqual(await ana.push.muted(), ["game.finished"]);
  const devices = async () => (await ana.account.sessions()).items.filter((session) => session.push).length;
  await ana.push.stop();
  assert.equal(await devices(), 0);
  await ana.push.subscribe(manager);
  assert.equal(await devices(), 1);
  service.peer.expireSubscription(manager.held.clientHash);
  await ben.games.create({ opponent: ana.player.id });
  await until(async () => (await devices()) === 0);
});

test("a subscription under another server's key is replaced, and a server with no Web Push says so", async () => {
  const [ana, manager] = [await guest(server), newPushManager()];
  const old = await manager.subscribe({ applicationServerKey: createECDH("prime256v1").generateKeys("base64url") });
  await ana.push.subscribe(manager);
  assert.notEqual(manager.held.endpoint, old.endpoint);
  const { items } = await server.admin("POST", `/players/${ana.player.id}/test-push`);
  assert.deepEqual(items, [{ service: "web", accepted: true }]);

  assert.equal(await client(silent).push.key(), undefined);
  assert.equal(await (await guest(silent)).push.subscribe(newPushManager()), false);
});

test("http_ece decrypts a push with the browser's own keys", async () => {
  const [ana, privateKey, auth] = [
    await guest(server),
    createECDH("prime256v1"),
    randomBytes(16).toString("base64url"),
  ];
  const keys = { p256dh: privateKey.generateKeys("base64url"), auth };
  await ana.account.setDevice({ service: "web", platform: "web", push_token: `${service.url}/unknown`, keys });
  await server.admin("POST", `/players/${ana.player.id}/test-push`);
  const plain = ece.decrypt(service.bodies.at(-1), { version: "aes128gcm", privateKey, authSecret: auth });
  assert.deepEqual(JSON.parse(plain), { body: "Notifications work on this device", data: { type: "test" } });
});

test("a round's start reaches the device of a client that asks for tournaments", async () => {
  const [ana, manager] = [await guest(server, { tournaments: true }), newPushManager()];
  await ana.push.subscribe(manager);
  const { id } = await startedCup([ana, await guest(server)]);
  const { data, badge } = await until(() => service.received(manager.held)[0]);
  assert.deepEqual(data, { type: "tournament.round_started", game_id: await gameIn(ana, id), tournament_id: id });
  assert.equal(badge, 1);
});

test("a device is registered for tournaments only by a client that asks for them", async (context) => {
  const relay = await Relay.to(server, context);
  const [plain, keen] = [await guest(relay), await guest(relay, { tournaments: true })];
  const device = { platform: "android", push_token: "a-token" };
  for (const api of [plain, keen]) {
    await api.account.setDevice(device);
    await api.push.subscribe(newPushManager());
  }
  await keen.account.setDevice({ ...device, tournaments: false });
  assert.deepEqual(
    relay.seen(/PUT .*device/).map(({ body }) => JSON.parse(body).tournaments),
    [undefined, undefined, true, true, false],
  );
});
