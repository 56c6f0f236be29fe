// The check of a finished game.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { test } from "node:test";
import { sha256 } from "../../../sdk/src/fair/sha256.js";
import { cellsOf, checkRecord, RULE_SETS, unknownCells } from "../../../sdk/src/index.js";
import { FORGERIES, PLAUSIBLE } from "../harness/forgeries.js";
import { battle, client, FLEETS, fireAll, guest, meet, newStorage, plan, until, WATER } from "../harness/players.js";
import { forge, Relay } from "../harness/relay.js";
import { serverForFile } from "../harness/server.js";

const server = serverForFile();

/** A game that `api` sees from its start, and wins. */
async function won(api, rules = "classic") {
  const rival = await guest(server);
  const id = await battle(api, rival, { rules });
  await fireAll(api, id, ["H-7", ...FLEETS[rules].flatMap(cellsOf)]);
  const returns = ["A-1", "A-2", "H-8"];
  while ((await rival.games.get(id)).status === "playing") {
    await rival.games.fire(id, returns.shift() ?? unknownCells(await rival.games.get(id)).at(-1));
  }
  return id;
}

const verifies = (record) =>
  spawnSync(process.env.HIDDENFLEET_BIN, ["verify", "-"], { input: JSON.stringify(record) }).status === 0;

test("SHA-256 agrees with OpenSSL's at every length around a block's", () => {
  for (let length = 0; length < 200; length++) {
    const text = "hiddenfleet:#.".repeat(15).slice(0, length);
    assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
  }
});

test("every forgery is caught", async (context) => {
  const relay = await Relay.to(server, context);
  const api = await guest(relay);
  const id = await won(api);
  assert.equal((await api.games.check(id)).verdict, "fair");
  for (const [name, change] of Object.entries(FORGERIES)) {
    relay.on(/record/, forge(change), 1);
    const { verdict, record } = await api.games.check(id);
    assert.equal(verdict, "unfair", name);
    assert.equal(checkRecord(record).verdict, name in PLAUSIBLE ? "unwitnessed" : "unfair", name);
  }
});

const LIES = {
  "a hit as a miss": ["A-1", { result: "miss" }],
  "a miss as a hit": [WATER[0], { result: "hit" }],
  "a sinking as a hit": ["C-10", { result: "hit", ship: undefined, water: [] }],
  "a hit as a sinking": ["A-9", { result: "sunk", ship: { cells: ["A-9"] } }],
};

for (const isPlayed of [true, false]) {
  test(`a false result of a shot ahead is caught, if the shot is ${isPlayed ? "" : "never "}played`, async (context) => {
    const [relay, rival] = [await Relay.to(server, context), await guest(server)];
    const api = await guest(relay);
    for (const [name, [at, lie]] of Object.entries({ ...LIES, "the truth": ["C-10", {}] })) {
      const id = await battle(rival, api);
      await api.games.get(id);
      const tell = (answer) => [answer, answer.game.ahead.shots[0]].map((shot) => Object.assign(shot, lie));
      relay.on(/ahead/, forge(tell), 1);
      await api.games.fireAhead(id, at);
      if (isPlayed) await rival.games.fire(id, WATER[0]);
      await rival.games.resign(id);
      const { cause } = await api.games.check(id);
      assert.equal(cause, name in LIES ? `cell ${at} is not as this device saw it` : undefined, name);
    }
  });
}

const OTHER_FLEET = plan("A-1:4 C-1:3 E-1:3 G-1:2 I-1:2 A-9:2 C-10:1 E-10:1 G-10:1 J-10:1");

for (const where of ["this device", "another device"]) {
  test(`a fleet that is replaced on ${where} before the battle is fair`, async () => {
    const [api, rival, other] = [await guest(server), await guest(server), client(server)];
    await other.account.useSession(await api.session());
    const id = await meet(api, rival);
    await api.games.place(id, { ships: FLEETS.classic });
    await (where === "this device" ? api : other).games.place(id, { ships: OTHER_FLEET });
    await rival.games.place(id, { auto: true });
    await api.games.get(id);
    await rival.games.resign(id);
    const { verdict, cause } = await api.games.check(id);
    assert.deepEqual([verdict, cause], ["fair", undefined]);
  });
}

test("two fleets that are shown under one seal are caught", async (context) => {
  const [relay, rival] = [await Relay.to(server, context), await guest(server)];
  const api = await guest(relay);
  const id = await meet(api, rival);
  const showAsAsked = ({ you }) => Object.assign(you, { ships: FLEETS.classic });
  relay.on(/fleet/, forge(showAsAsked), 1);
  await api.games.place(id, { ships: OTHER_FLEET });
  await rival.games.place(id, { auto: true });
  await rival.games.resign(id);
  assert.match((await api.games.check(id)).cause, /^your fleet .* changed during the game$/);
});

test("the first bots played the classic rules alone", async () => {
  const api = await guest(server);
  const { id } = await api.games.create({ bot: "easy", rules: "quick", first_shot: "you" });
  await api.games.place(id, { auto: true });
  await api.games.resign(id);
  const { verdict, record } = await api.games.check(id);
  const older = { ...record, bot: { ...record.bot, version: 1 } };
  assert.deepEqual([verdict, checkRecord(older).verdict, verifies(older)], ["fair", "unfair", false]);
});

const DISGUISES = {
  "its id in capitals": (game) => Object.assign(game, { id: game.id.toUpperCase() }),
  "another game's id": (game) => Object.assign(game, { id: randomUUID() }),
  "another player's id": (game) => Object.assign(game.you.player, { id: randomUUID() }),
};

for (const [name, disguise] of Object.entries(DISGUISES)) {
  test(`a false result is caught in an answer that has ${name}`, async (context) => {
    const [relay, rival] = [await Relay.to(server, context), await guest(server)];
    const api = await guest(relay);
    const lies = [
      [(answer) => disguise(answer.game) && Object.assign(answer.shot, { result: "miss" }), "fire"],
      [(game) => disguise(game) && game.opponent.grid.splice(0, 1, "o........."), "get"],
    ];
    for (const [lie, call] of lies) {
      const id = await battle(api, rival);
      relay.on(/games/, forge(lie), 1);
      await api.games[call](id, ...(call === "fire" ? ["A-1"] : []));
      await rival.games.resign(id);
      assert.equal((await api.games.check(id)).verdict, "unfair", call);
    }
  });
}

test("a seal that comes after a shot proves nothing, even beside an empty grid", async (context) => {
  const [relay, rival] = [await Relay.to(server, context), await guest(server)];
  const api = await guest(relay);
  const withhold = (answer) => delete (answer.game ?? answer).opponent.commitment;
  const mend = relay.on(/fleet|shots/, forge(withhold));
  const id = await battle(api, rival);
  await api.games.fire(id, "A-1");
  mend();
  const wipe = ({ opponent }) => opponent.grid.fill("..........");
  relay.on(/games/, forge(wipe), 1);
  await api.games.get(id);
  await rival.games.resign(id);
  assert.equal((await api.games.check(id)).verdict, "unwitnessed");
});

test("a player who fires without having looked at the battle still sees the seal first", async () => {
  const [api, rival] = [await guest(server), await guest(server)];
  const id = await battle(rival, api);
  await api.games.fireAhead(id, "A-1");
  await rival.games.resign(id);
  assert.equal((await api.games.check(id)).verdict, "fair");
});

test("a game that could not be checked in full is not called fair", async () => {
  const api = await guest(server);
  const id = await won(api);
  const elsewhere = client(server, { storage: newStorage() });
  await elsewhere.account.useSession(await api.session());
  const { verdict, record } = await elsewhere.games.check(id);
  assert.equal(verdict, "unwitnessed");
  for (const rules of ["hexagons", "constructor"]) assert.equal(checkRecord({ ...record, rules }).verdict, "unchecked");
});

const OTHER = { you: "opponent", opponent: "you", miss: "hit", hit: "sunk", sunk: "miss", all_sunk: "timeout" };

/** Copies of a value, each with one part changed or taken out. */
function* spoilt(value, path) {
  if (/fired_at|player|deadline|version|your_turn|\.sunk|direction/.test(path)) return;
  if (path.endsWith(".kind")) yield [path, value === "cruiser" ? "frigate" : "cruiser"];
  else if (typeof value === "number") yield [path, value + 1];
  else if (typeof value === "string")
    yield [path, OTHER[value] ?? value.replace(/[\d#.]/, (mark) => (mark === "1" ? "2" : "1"))];
  else if (typeof value === "object") {
    if (value.length > 0) yield [`${path} cut short`, value.slice(0, -1)];
    // Of a long list, the first few and the last.
    const keys = Object.keys(value).filter(
      (key, index, all) => !Array.isArray(value) || key < (path === ".shots" ? 7 : 1) || index === all.length - 1,
    );
    for (const key of keys) {
      for (const [where, part] of spoilt(value[key], `${path}.${key}`)) {
        yield [where, Object.assign(structuredClone(value), { [key]: part })];
      }
    }
  }
}

for (const rules of Object.keys(RULE_SETS)) {
  test(`a ${rules} record that verify refuses is unfair`, async () => {
    const api = await guest(server);
    const { verdict, record } = await api.games.check(await won(api, rules));
    assert.deepEqual([verdict, verifies(record)], ["fair", true]);
    const copies = [...spoilt(record, "")];
    assert.ok(copies.length > 50);
    const passed = copies.filter(([, copy]) => checkRecord(copy).verdict !== "unfair");
    assert.deepEqual(
      passed.filter(([, copy]) => !verifies(copy)).map(([where]) => where),
      [],
    );
  });
}

test("a bot that steps in is held to the commitment that the wait showed, and a person is not", async (context) => {
  const relay = await Relay.to(server, context);
  const verdictAfter = async (bot_after_seconds, somebodyComes) => {
    const api = await guest(relay);
    const { id } = await api.games.findMatch({ bot_after_seconds });
    await api.games.place(id, { auto: true });
    await somebodyComes?.(id);
    await until(async () => (await api.games.get(id)).status === "playing");
    await api.games.resign(id);
    return (await api.games.check(id)).verdict;
  };
  const person = async (id) => {
    const rival = await guest(server);
    const [{ waiting, ...terms }] = (await rival.games.queues()).items;
    assert.deepEqual([waiting, (await rival.games.findMatch(terms)).id], [1, id]);
    await rival.games.place(id, { auto: true });
  };
  assert.deepEqual([await verdictAfter(1), await verdictAfter(600, person)], ["fair", "fair"]);

  const another = (body) => {
    if (body.bot_commitment) body.bot_commitment = "0".repeat(64);
  };
  relay.on(/matchmaking|games/, forge(another));
  assert.equal(await verdictAfter(1), "unfair");
});
