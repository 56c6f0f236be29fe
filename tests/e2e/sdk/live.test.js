// Live games and lists, by stream and by polling.

import assert from "node:assert/strict";
import { test } from "node:test";
import { RULE_SETS, randomFleet } from "../../../sdk/src/index.js";
import {
  battle,
  client,
  during,
  expire,
  FLEETS,
  fireAll,
  guest,
  meet,
  SHIPS,
  until,
  WATER,
} from "../harness/players.js";
import { answer, Relay } from "../harness/relay.js";
import { serverForFile } from "../harness/server.js";

const server = serverForFile();

/** Keeps what a live game tells, and each time that its shots disagreed with its state. */
function record(live) {
  const told = { shots: live.shots.map(({ number }) => number), versions: [], faults: [] };
  live.on("shot", ({ number }) => told.shots.push(number));
  live.on("change", ({ version, shot_count, you }) => {
    told.versions.push(version);
    if (live.shots.length !== shot_count || !you.ships) told.faults.push(version);
  });
  return told;
}

for (const streams of [true, false]) {
  const means = streams ? "a stream" : "polling";

  test(`by ${means}, each shot comes once and in order, over a cut, a crash and an expired token`, async (context) => {
    const [relay, rival] = [await Relay.to(server, context), await guest(server)];
    const api = await guest(relay, { streams, pollEvery: 100 });
    const id = await battle(rival, api);
    const live = await api.games.watch(id, during(context));
    const told = record(live);
    const caughtUp = async () => {
      const { version } = await rival.games.get(id);
      await until(() => live.game.version === version);
    };

    await fireAll(rival, id, SHIPS.slice(0, 3));
    await caughtUp();
    const mend = relay.cut();
    await fireAll(rival, id, [...SHIPS.slice(3, 9), ...WATER.slice(0, 4)]);
    await expire(api);
    mend();
    await caughtUp();
    await (await server.crash())();
    await Promise.all([fireAll(api, id, WATER.slice(0, 4)), fireAll(rival, id, SHIPS.slice(9))]);
    await until(() => live.game.status === "finished");

    const { items } = await api.request("GET", `/games/${id}/shots`);
    const history = (shots) => shots.map(({ number, by, at, result }) => [number, by, at, result]);
    assert.deepEqual(history(live.shots), history(items));
    assert.deepEqual(
      told.shots,
      items.map(({ number }) => number),
    );
    assert.deepEqual(
      told.versions,
      told.versions.toSorted((one, other) => one - other),
    );
    assert.deepEqual(told.faults, []);
    assert.deepEqual(live.game, await api.games.get(id));
    assert.equal(relay.seen(/events/).length > 0, streams);
  });

  test(`by ${means}, a list gains, orders and loses games over a cut`, async (context) => {
    const [relay, rival] = [await Relay.to(server, context), await guest(server)];
    const api = await guest(relay, { streams, pollEvery: 100, rules: ["classic"] });
    const [leaving, waiting] = [await battle(api, rival), await battle(rival, api)];
    const [open, finished] = [
      await api.games.watchList("open", during(context)),
      await api.games.watchList("finished", during(context)),
    ];
    const ids = (list) => `${list.games.map(({ id }) => id)}`;
    assert.equal(ids(open), `${[leaving, waiting]}`);

    const mend = relay.cut();
    await rival.games.resign(leaving);
    await rival.games.create({ opponent: api.player.id, rules: "quick" });
    const challenge = await rival.games.create({ opponent: api.player.id });
    mend();
    await until(() => ids(open) === `${[challenge.id, waiting]}` && ids(finished) === leaving);
  });
}

test("polling sends the ETag, and takes over from a stream that is refused", async (context) => {
  const [relay, rival] = [await Relay.to(server, context), await guest(server)];
  const api = await guest(relay, { pollEvery: 50 });
  const id = await battle(rival, api);
  relay.on(/events/, answer(502));
  const live = await api.games.watch(id, during(context));
  const list = await api.games.watchList("open", during(context));
  for (const route of [/games\//, /games\?/]) await until(() => relay.seen(route).some(({ status }) => status === 304));
  await rival.games.fire(id, "A-1");
  await until(() => [live.game, list.games[0]].every(({ last_shot }) => last_shot?.at === "A-1"));
});

test("a shot's answer brings its replies, with no reading", async (context) => {
  const [relay, rival] = [await Relay.to(server, context), await guest(server)];
  const api = await guest(relay);
  const id = await battle(api, rival);
  await fireAll(rival, id, ["A-1", "A-2", WATER[0]]);
  const live = await api.games.watch(id, during(context));
  relay.hold(/GET/);
  await api.games.fire(id, WATER[0]);
  assert.deepEqual([live.shots.length, live.game.your_turn], [4, true]);
});

test("all that is watched shares one stream, which needs no reading for a plain move", async (context) => {
  const [relay, rival] = [await Relay.to(server, context), await guest(server)];
  const api = await guest(relay, { pollEvery: 3_600_000 });
  const id = await battle(rival, api);
  const [live, list] = [await api.games.watch(id, during(context)), await api.games.watchList("open", during(context))];
  const arrives = async (at) => {
    await rival.games.fire(id, at);
    await until(() => [live.game, ...list.games].every(({ last_shot }) => last_shot?.at === at));
  };
  await until(() => relay.seen(/events/)[0]?.status);
  for (const at of SHIPS.slice(0, 4)) await arrives(at);
  const before = relay.requests.length;
  for (const at of SHIPS.slice(4, 10)) await arrives(at);
  assert.deepEqual([relay.requests.slice(before), relay.seen(/events/).length], [[], 1]);
});

test("an answer that comes late does not turn a game back", async (context) => {
  const [relay, rival] = [await Relay.to(server, context), await guest(server)];
  const api = await guest(relay);
  const id = await meet(api, rival);
  const [live, list] = [await api.games.watch(id, during(context)), await api.games.watchList("open", during(context))];
  const late = async ({ ask, response }) => {
    const real = await ask();
    await rival.games.cancel(id);
    await until(() => live.game.status === "cancelled");
    real.pipe(response.writeHead(real.statusCode, real.headers));
  };
  relay.on(/fleet/, late, 1);
  await api.games.place(id, { ships: FLEETS.classic });
  assert.deepEqual([live.game.status, list.games], ["cancelled", []]);
});

test("a fleet that was placed on another device reaches a live game", async (context) => {
  const [api, elsewhere] = [await guest(server), client(server)];
  await elsewhere.account.useSession(await api.session());
  const { id } = await api.games.create({ bot: "easy" });
  const live = await api.games.watch(id, during(context));
  const { you } = await elsewhere.games.place(id, { auto: true });
  await until(() => live.game.you.ready);
  assert.deepEqual(live.game.you.ships, you.ships);
});

for (const streams of [true, false]) {
  test(`by ${streams ? "a stream" : "polling"}, a fleet that is replaced elsewhere reaches a live game`, async (context) => {
    const [api, elsewhere] = [await guest(server, { streams, pollEvery: 100 }), client(server)];
    await elsewhere.account.useSession(await api.session());
    const id = await meet(api, await guest(server));
    await api.games.place(id, { auto: true });
    const live = await api.games.watch(id, during(context));
    // The first may come with the reading that a new stream causes.
    for (let count = 0; count < 5; count++) {
      const { you } = await elsewhere.games.place(id, { ships: randomFleet(RULE_SETS.classic) });
      await until(() => live.game.you.commitment === you.commitment);
      assert.deepEqual(live.game.you.ships, you.ships);
    }
  });
}

test("a tab that is out of sight polls, and opens a stream when it is shown", async (context) => {
  const [relay, rival] = [await Relay.to(server, context), await guest(server)];
  const api = await guest(relay, { pollEvery: 50 });
  const id = await battle(rival, api);
  globalThis.document = Object.assign(new EventTarget(), { hidden: true });
  context.after(() => delete globalThis.document);
  const live = await api.games.watch(id, during(context));
  await rival.games.fire(id, "A-1");
  await until(() => live.game.last_shot);
  assert.deepEqual(relay.seen(/events/), []);
  Object.assign(globalThis.document, { hidden: false }).dispatchEvent(new Event("visibilitychange"));
  await until(() => relay.seen(/events/)[0]?.status === 200);
});

test("a list of ended games grows by pages", async (context) => {
  const api = await guest(server);
  for (let count = 0; count < 23; count++) await api.games.cancel((await api.games.create()).id);
  const list = await api.games.watchList("cancelled", during(context));
  assert.deepEqual([list.games.length, list.hasMore], [20, true]);
  await list.more();
  assert.deepEqual([list.games.length, list.hasMore], [23, false]);
});

test("both players get the same rematch, whatever was withdrawn before", async () => {
  const [ana, ben] = [await guest(server), await guest(server)];
  const id = await battle(ana, ben);
  await ana.games.resign(id);
  for (const player of [ana, ben]) await player.games.cancel((await player.games.rematch(id)).id);
  const [one, other] = await Promise.all([ana.games.rematch(id), ben.games.rematch(id)]);
  assert.equal(one.id, other.id);
  assert.equal((await ana.games.get(one.id)).status, "placing");
});

test("a list holds the games of every rule set by default", async (context) => {
  const api = await guest(server);
  const { id } = await api.games.create({ rules: "quick" });
  const list = await api.games.watchList("open", during(context));
  assert.deepEqual(
    list.games.map((game) => game.id),
    [id],
  );
});

test("a list never shows the games of the next player on the device", async (context) => {
  const api = await guest(server);
  const first = await api.games.create();
  const list = await api.games.watchList("open", during(context));
  await api.account.playAsGuest();
  await api.games.create();
  assert.deepEqual(
    list.games.map(({ id }) => id),
    [first.id],
  );
});

test("a wait that was matched unseen is not cancelled", async () => {
  const [api, rival] = [await guest(server), await guest(server)];
  const { id, version } = await api.games.findMatch();
  await rival.games.findMatch();
  await assert.rejects(api.games.cancel(id, { expected_version: version }), { code: "stale" });
  assert.equal((await rival.games.get(id)).status, "placing");
});

test("live games and lists start over when the server is restored to an earlier state", async (context) => {
  const rival = await guest(server);
  const players = [await guest(server), await guest(server, { streams: false, pollEvery: 100 })];
  const ids = [await battle(rival, players[0]), await battle(rival, players[1])];
  for (const id of ids) await rival.games.fire(id, "A-1");
  const restore = await server.snapshot();
  const watchers = [];
  for (const [index, api] of players.entries()) {
    await fireAll(rival, ids[index], ["A-2", "A-3", "A-4"]);
    await api.games.create();
    const live = await api.games.watch(ids[index], during(context));
    const watcher = { live, list: await api.games.watchList("open", during(context)), resets: 0 };
    live.on("reset", () => watcher.resets++);
    watchers.push(watcher);
  }

  await restore();
  for (const { live, list } of watchers) {
    await until(() => live.shots.length === 1 && `${list.games.map(({ shot_count }) => shot_count)}` === "1");
    await rival.games.fire(live.game.id, "C-1");
    await until(() => `${live.shots.map(({ at }) => at)}` === "A-1,C-1" && list.games[0].last_shot.at === "C-1");
  }
  assert.deepEqual(
    watchers.map(({ resets }) => resets),
    [1, 1],
  );
});
