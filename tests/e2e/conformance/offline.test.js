// What an SDK knows without asking: the server's time, and its verdict on a fleet.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt, RULE_SETS, randomFleet } from "../../../sdk/src/index.js";
import { guest } from "../harness/players.js";
import { seeded } from "../harness/seeded.js";
import { serverForFile } from "../harness/server.js";
import { App } from "./app.js";

const server = serverForFile();

const codesAndCells = (violations) => violations.map(({ code, cells }) => ({ code, cells }));

const verdictOf = (api, rules, ships) =>
  api.request("POST", "/fleets/check", { body: { rules, ships } }).then(
    () => [],
    (error) => codesAndCells(error.violations),
  );

test("the clock is the server's, on a device that is hours ahead or behind", async (context) => {
  const app = await App.asGuest(server, context);
  for (const seconds of [3 * 3600, -8 * 3600]) {
    await app.do("shift_clock", { seconds });
    const before = Date.now();
    await app.do("me");
    const { now } = await app.do("state");
    // A `Date` header is in whole seconds, and the answer took time to arrive.
    const slack = 2000 + (Date.now() - before);
    assert.ok(Math.abs(now - Date.now()) <= slack, `${now - Date.now()} ms off`);
  }
});

for (const rules of Object.values(RULE_SETS)) {
  test(`${rules.name} fleets are judged offline as the server judges them`, async (context) => {
    const [app, api] = [await App.start(server, context), await guest(server)];
    const [random, met] = [seeded(15), new Set()];
    const below = (bound) => Math.floor(random() * bound);
    const spoil = [
      (ship) => ({ ...ship, at: cellAt(below(rules.side), below(rules.side)) }),
      (ship) => ({ ...ship, direction: ship.direction === "vertical" ? "horizontal" : "vertical" }),
      (ship) => ({ ...ship, size: rules.sizes[below(rules.sizes.length)] }),
      () => [],
    ];
    for (let round = 0; round < 200; round++) {
      const ships = randomFleet(rules, random).flatMap((ship) => (below(8) ? ship : spoil[below(spoil.length)](ship)));
      const served = await verdictOf(api, rules.name, ships);
      const judged = await app.do("check_fleet", { rules: rules.name, ships });
      assert.deepEqual(codesAndCells(judged), served, JSON.stringify(ships));
      met.add(served[0]?.code);
    }
    assert.equal(met.size, rules.shipsMayTouch ? 4 : 5, "legal fleets and every violation were met");
    assert.deepEqual(app.relay.requests, []);
  });

  test(`random ${rules.name} fleets differ, and the server takes them`, async (context) => {
    const [app, api, drawn] = [await App.start(server, context), await guest(server), new Set()];
    for (let round = 0; round < 10; round++) {
      const fleet = await app.do("random_fleet", { rules: rules.name });
      const ships = fleet.map(({ at, size, direction }) => ({ at, size, direction }));
      await api.request("POST", "/fleets/check", { body: { rules: rules.name, ships } });
      drawn.add(JSON.stringify(ships));
    }
    assert.equal(drawn.size, 10);
    assert.deepEqual(app.relay.requests, []);
  });
}
