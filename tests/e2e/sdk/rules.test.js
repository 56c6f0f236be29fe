// The rules on the device are the server's. The conformance suite compares their verdicts on fleets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf, checkFleet, RULE_SETS, randomFleet } from "../../../sdk/src/index.js";
import { guest } from "../harness/players.js";
import { seeded } from "../harness/seeded.js";
import { serverForFile } from "../harness/server.js";

const server = serverForFile();

test("the rule sets are the server's", async () => {
  const { items } = await (await guest(server)).request("GET", "/rule-sets");
  const served = items.map((rules) => ({
    name: rules.name,
    side: rules.rows.length,
    sizes: rules.fleet.flatMap(({ size, count }) => Array(count).fill(size)),
    shipsMayTouch: rules.ships_may_touch,
    hitKeepsTurn: rules.hit_keeps_turn,
    sinkingMarksWater: rules.sinking_marks_water,
  }));
  assert.deepEqual(Object.values(RULE_SETS), served);
});

test("random fleets are legal, and cover each cell as often as all legal fleets do", () => {
  const random = seeded(15);
  for (const [rules, shares] of [
    [RULE_SETS.five_ships, { "A-1": 0.08, "B-2": 0.1426, "E-5": 0.2136 }],
    [RULE_SETS.classic, { "A-1": 0.2363, "B-2": 0.1477, "C-1": 0.2564 }],
  ]) {
    const fleets = Array.from({ length: 2000 }, () => randomFleet(rules, random));
    assert.ok(fleets.every((fleet) => checkFleet(rules, fleet).length === 0));
    const covered = fleets.flat().flatMap(cellsOf);
    for (const [cell, exact] of Object.entries(shares)) {
      const share = covered.filter((name) => name === cell).length / fleets.length;
      assert.ok(Math.abs(share - exact) < 0.025, `${rules.name} ${cell}: ${share}`);
    }
  }
});
