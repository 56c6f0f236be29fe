// A player who is alone gets a game, and one who is not is led to the others.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fire, heading, inspect, PHONE, press, shows, stage } from "../harness/browser.js";
import { guest } from "../harness/players.js";

const { server, visit } = stage();

test("Play now gives a first visitor a battle on an empty server, and says that it is a bot", async (context) => {
  const page = await visit(context, "/", { viewport: PHONE });
  await press(page, "Play now");
  await shows(page, "If nobody comes, you play a bot in");
  await shows(page, "Nobody came, so this is a bot.");
  await inspect(page, "stand-in");
  await press(page, "Ready");
  await shows(page, "Easy bot");
  await fire(page, "A-1");
});

test("the home screen leads to the queue in which somebody waits", async (context) => {
  const rival = await guest(server);
  const { id } = await rival.games.findMatch({ rules: "quick", turn_seconds: 86_400 });
  const page = await visit(context, "/", { as: await guest(server), viewport: PHONE });
  const queue = page.getByRole("button", { name: /^1 waiting: Quick/ });
  await queue.waitFor();
  await inspect(page, "queues");
  await queue.click();
  await heading(page, "Place your fleet");
  assert.equal((await rival.games.get(id)).status, "placing");
});

test("Play now replaces a live search that has no bot", async (context) => {
  const me = await guest(server);
  const earlier = await me.games.findMatch({ turn_seconds: 30 });
  const page = await visit(context, "/", { as: me });
  await press(page, "Play now");
  await shows(page, "Nobody came, so this is a bot.");
  assert.equal((await me.games.get(earlier.id)).status, "cancelled");
});
