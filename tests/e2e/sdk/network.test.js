// Calls on a network that fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Cancelled, Refused, Unreachable } from "../../../sdk/src/index.js";
import { backOff } from "../../../sdk/src/net/waiting.js";
import { battle, client, guest, PASSWORD, plan, until } from "../harness/players.js";
import { answer, cutOff, drop, loseAnswer, Relay } from "../harness/relay.js";
import { serverForFile } from "../harness/server.js";

const server = serverForFile();

async function behindRelay(context, options) {
  const relay = await Relay.to(server, context);
  return [relay, await guest(relay, options)];
}

const gaps = (requests) => requests.slice(1).map(({ at }, index) => at - requests[index].at);

test("a new game and a shot whose answers are lost happen once", async (context) => {
  const [relay, api] = await behindRelay(context);
  relay.on(/POST \/v1\/games$/, loseAnswer, 2);
  await api.games.create({ bot: "easy" });
  assert.equal((await api.request("GET", "/games")).items.length, 1);

  const id = await battle(api, await guest(server));
  relay.on(/shots$/, loseAnswer, 2);
  const { shot, game } = await api.games.fire(id, "d 6");
  assert.deepEqual([shot.at, shot.result, game.shot_count], ["D-6", "miss", 1]);
});

test("a sign-up whose answer is lost ends logged in", async (context) => {
  const [relay, asGuest] = await behindRelay(context);
  relay.on(/credentials/, loseAnswer, 1);
  relay.on(/accounts/, loseAnswer, 1);
  const { id } = asGuest.player;
  assert.equal((await asGuest.account.signUp({ username: "WasGuest", password: PASSWORD })).id, id);
  assert.equal((await client(relay).account.signUp({ username: "WasNew", password: PASSWORD })).username, "WasNew");
  await assert.rejects(client(relay).account.signUp({ username: "WasNew", password: PASSWORD }), {
    code: "username_taken",
  });
});

test("a call outlives a crash of the server", async () => {
  const api = await guest(server);
  const [id, contact] = [await battle(api, await guest(server)), []];
  api.on("online", (isOnline) => contact.push(isOnline));
  const restart = await server.crash();
  const firing = api.games.fire(id, "A-1");
  await until(() => contact.length > 0);
  await restart();
  assert.equal((await firing).shot.result, "hit");
  assert.deepEqual(contact, [false, true]);
});

test("a shot that hangs is sent again", async (context) => {
  const [relay, api] = await behindRelay(context);
  const id = await battle(api, await guest(server));
  relay.hold(/shots$/, 1);
  assert.equal((await api.games.fire(id, "A-1")).shot.result, "hit");
  assert.equal(relay.seen(/shots$/).length, 2);
});

test("a shot that hangs again is sent anew without waiting for the end of its longer time-out", async (context) => {
  const [relay, api] = await behindRelay(context);
  const id = await battle(api, await guest(server));
  let wasOpen;
  relay.on(/shots$/, ({ pass }) => {
    wasOpen ??= relay.seen(/shots$/)[1].isOpen;
    return pass();
  });
  relay.hold(/shots$/, 2);
  assert.equal((await api.games.fire(id, "A-1")).shot.result, "hit");
  assert.ok(wasOpen);
});

test("the back-off of a shot stays under a second, however long the network is down", async (context) => {
  const [relay, api] = await behindRelay(context);
  const id = await battle(api, await guest(server));
  const timers = context.mock.method(globalThis, "setTimeout");
  relay.on(/shots$/, drop, 5);
  await api.games.fire(id, "A-1");
  // Only a back-off has jitter, and so a fraction.
  const pauses = timers.mock.calls.map((call) => call.arguments[1]).filter((delay) => delay % 1 > 0);
  assert.deepEqual(
    pauses.map((pause) => pause < 1000),
    [true, true, true, true, true],
  );
});

test("a reading that is always cut off fails, however patient the client", async (context) => {
  const [relay, api] = await behindRelay(context, { patience: Number.POSITIVE_INFINITY });
  relay.on(/me$/, cutOff, 3);
  await assert.rejects(api.account.read(), Unreachable);
});

test("a 429 is retried with back-off, and no sooner than it asks", async (context) => {
  const [relay, api] = await behindRelay(context);
  relay.on(/me$/, answer(429), 3);
  await api.account.read();
  assert.deepEqual(
    gaps(relay.seen(/me$/)).map((gap, index) => gap >= 240 * 2 ** index),
    [true, true, true],
  );

  relay.on(/leaderboard/, answer(429, { "retry-after": "1" }), 1);
  await api.people.leaderboard();
  assert.ok(gaps(relay.seen(/leaderboard/))[0] >= 1000);

  relay.on(/opponents/, answer(429, { "retry-after": "600" }));
  await assert.rejects(api.people.recentOpponents(), { code: "rate_limited", retryAfter: 600 });
  assert.equal(relay.seen(/opponents/).length, 1);
});

test("the back-off doubles up to a limit, and clients that failed together spread out", () => {
  for (const [index, least] of [250, 500, 1000, 2000, 4000, 4000].entries()) {
    const waits = Array.from({ length: 200 }, () => backOff(index + 1) / least);
    const [shortest, longest] = [Math.min(...waits), Math.max(...waits)];
    assert.ok(shortest >= 1 && longest <= 1.5 && longest - shortest > 0.25, `${least}: ${shortest} to ${longest}`);
  }
});

test("a request whose head came too late is sent again", async (context) => {
  const [relay, api] = await behindRelay(context);
  relay.on(/me$/, answer(408), 1);
  assert.equal((await api.account.read()).id, api.player.id);
  assert.equal(relay.seen(/me$/).length, 2);

  const hasty = client(relay, { storage: api.storage, patience: 1 });
  relay.on(/me$/, answer(408));
  await assert.rejects(hasty.account.read(), Unreachable);
});

test("a proxy's pages are no answers, and a 500 gets three tries", async (context) => {
  const [relay, api] = await behindRelay(context);
  relay.on(/me$/, answer(200, { "content-type": "text/html" }, "<h1>Hotel Wi-Fi</h1>"), 1);
  relay.on(/me$/, answer(200), 1);
  relay.on(/me$/, answer(502, { "content-type": "text/html" }, "<h1>Bad gateway</h1>"), 1);
  assert.equal((await api.account.read()).id, api.player.id);

  relay.on(/leaderboard/, answer(500));
  await assert.rejects(api.people.leaderboard(), { name: "Refused", status: 500 });
  assert.equal(relay.seen(/leaderboard/).length, 3);
});

test("a call ends when its patience does, or when it is cancelled", async (context) => {
  const [relay, api] = await behindRelay(context, { patience: 1000 });
  relay.on(/me$/, drop);
  await assert.rejects(api.account.read(), Unreachable);

  relay.hold(/leaderboard/);
  const wish = new AbortController();
  const reading = api.people.leaderboard({ signal: wish.signal });
  await until(() => relay.seen(/leaderboard/).length > 0);
  wish.abort();
  await assert.rejects(reading, Cancelled);
  await assert.rejects(api.games.create({ bot: "easy" }, { signal: wish.signal }), Cancelled);
  assert.deepEqual(relay.seen(/POST \/v1\/games/), []);
});

test("a refusal is typed, and in the client's language", async () => {
  const api = await guest({ url: ` ${server.url}/v1/ ` }, { language: "es" });
  const { id } = await api.games.create({ bot: "easy" });
  const error = await api.games.place(id, { ships: plan("A-1:4 B-1:3") }).catch((error) => error);
  assert.ok(error instanceof Refused);
  assert.deepEqual([error.status, ...error.violations.map(({ code }) => code)], [422, "touching", "wrong_fleet"]);
  assert.match(error.message, /flota|barco/);
});

test("the clock is the server's, however wrong the device's is", async (context) => {
  const [relay, api] = await behindRelay(context);
  for (const hours of [5, -5]) {
    const date = new Date(Date.now() + hours * 3_600_000);
    relay.on(/rules/, answer(200, { date: date.toUTCString() }, "{}"), 1);
    await api.request("GET", "/rules");
    assert.equal(Math.round((api.now() - Date.now()) / 3_600_000), hours);
  }
});
