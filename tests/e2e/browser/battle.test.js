// The battle screen, on small screens and bad networks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { unknownCells } from "../../../sdk/src/index.js";
import { button, cell, cellsWith, fire, heading, PHONE, press, shows, stage } from "../harness/browser.js";
import { battle, FLEETS, fireAll, guest, member, SHIPS, until, WATER } from "../harness/players.js";
import { answer, drop } from "../harness/relay.js";

const { server, visit } = stage();

async function inBattle(context, options) {
  const [me, rival] = [await guest(server), await guest(server)];
  const id = await battle(me, rival, { turn_seconds: 600 });
  const page = await visit(context, `/game/${id}`, { as: me, ...options });
  await heading(page, "Your turn");
  return { page, me, rival, id };
}

async function againstBot(bot) {
  const me = await guest(server);
  const { id } = await me.games.create({ bot, turn_seconds: 600 });
  return { me, game: await me.games.place(id, { ships: FLEETS.classic }) };
}

/** From now on, `window.film` gains what the page shows each time that it changes. */
const film = (page) =>
  page.evaluate(() => {
    const text = (selector) => document.querySelector(selector)?.textContent;
    const note = () =>
      window.film.push({
        at: performance.now(),
        title: text("h1"),
        clock: text(".clock"),
        place: JSON.stringify(document.querySelector(".battle .enemy .sea")?.getBoundingClientRect()),
        landed: document.querySelectorAll(".battle .own :is(.miss, .hit, .sunk)").length,
        sunk: document.querySelectorAll(".battle .own .sunk").length,
        animations: document.getAnimations().length,
      });
    window.film = [];
    note();
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });

const frames = (page) => page.evaluate(() => window.film);

test("on a phone, the board stays where it is while a bot fires", async (context) => {
  const { me, game } = await againstBot("medium");
  const page = await visit(context, `/game/${game.id}`, { as: me, viewport: PHONE, settings: { language: "es" } });
  await page.locator(".enemy.active").waitFor();
  await film(page);
  await until(async () => {
    await fire(page, unknownCells(await me.games.get(game.id))[0]);
    await page.locator(".enemy.active").waitFor();
    return new Set((await frames(page)).map(({ landed }) => landed)).size > 2;
  });
  const seen = await frames(page);
  assert.ok(new Set(seen.map(({ title }) => title)).size > 1);
  assert.equal(new Set(seen.map(({ place }) => place)).size, 1);
});

test("both boards and the clock are in view on a phone, either way up, whatever the name", async (context) => {
  const [me, rival] = [await guest(server), await member(server, "W".repeat(20))];
  const page = await visit(context, `/game/${await battle(rival, me)}`, { as: me });
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [390, 664],
    [740, 360],
    [768, 1024],
    [1200, 800],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [".enemy .sea", ".own .sea", ".clock"]) {
      const box = await page.locator(part).boundingBox();
      const isInView = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
      assert.ok(isInView, `${part} at ${width}×${height}: ${JSON.stringify(box)}`);
    }
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/fit-${width}.png`, caret: "initial" });
  }
});

test("a shot that hangs is marked on its cell and sent again, as is one that meets a 429", async (context) => {
  const { page } = await inBattle(context);
  const release = page.relay.hold(/POST .*shots/);
  await cell(page, "enemy", "A-1").click();
  await until(() => page.relay.seen(/POST .*shots/).length > 1);
  await page.locator('.enemy [data-cell="A-1"].aim').waitFor();
  release();
  await page.locator('.enemy [data-cell="A-1"].hit').waitFor();

  page.relay.on(/POST .*shots/, answer(429), 1);
  await fire(page, "A-2");
});

test("a defeat by a bot shows its last shots, with time to read and no motion, and then the outcome", async (context) => {
  let [me, game] = [];
  // Up to a position in which the bot has one ship left to find.
  while (game?.status !== "playing") {
    ({ me, game } = await againstBot("hard"));
    while (game.your_turn && game.you.ships.filter(({ sunk }) => !sunk).length > 1)
      ({ game } = await me.games.fire(game.id, unknownCells(game)[0]));
    if (game.opponent.afloat.length < 4) game = undefined;
  }
  const page = await visit(context, `/game/${game.id}`, { as: me });
  await page.locator(".enemy.active").waitFor();
  while (game.your_turn) {
    await page.locator(".enemy.active").waitFor();
    await film(page);
    await fire(page, unknownCells(game)[0]);
    game = await me.games.get(game.id);
  }
  await heading(page, "Defeat");

  const seen = await frames(page);
  const ending = seen.slice(seen.findIndex(({ title }) => title !== "Your turn"));
  const [lastShot, outcome] = [ending.find(({ sunk }) => sunk === 20), ending.find(({ title }) => title === "Defeat")];
  assert.deepEqual(
    ending.filter(({ title, clock, animations }) => title === "Your turn" || clock === "0:00" || animations > 0),
    [],
  );
  // Timers are never early, so a slow machine cannot fail these.
  assert.ok(lastShot.at - ending[0].at >= 500 && outcome.at - lastShot.at >= 1000);
});

/** Counts the sounds and notes the vibrations that the page asks for. */
const listen = (page) =>
  page.evaluate(() => {
    window.felt = { sounds: 0, vibrations: [], bursts: [] };
    navigator.vibrate = (pattern) => window.felt.vibrations.push(`${pattern}`);
    // A machine with no speaker never starts one.
    Object.defineProperty(BaseAudioContext.prototype, "state", { value: "running" });
    for (const source of [AudioScheduledSourceNode, AudioBufferSourceNode])
      source.prototype.start = () => window.felt.sounds++;
    AudioScheduledSourceNode.prototype.stop = () => {};
    const note = ({ addedNodes: [node] }) => node?.matches?.(".burst") && window.felt.bursts.push(node.className);
    new MutationObserver((changes) => changes.forEach(note)).observe(document.body, { subtree: true, childList: true });
  });

const felt = (page) => page.evaluate(() => window.felt);

test("a hit, a sinking and a victory each look, sound and feel their own way, until switched off", async (context) => {
  const { page, rival, id } = await inBattle(context, { settings: { motion: "on" } });
  await listen(page);
  for (const name of ["A-9", "A-10", WATER[0]]) await fire(page, name);
  const loud = await felt(page);
  assert.deepEqual(loud.bursts.slice(-3), ["burst of-hit", "burst of-sunk", "burst of-miss"]);
  assert.ok(loud.sounds > 0 && new Set(loud.vibrations).size === 2);

  await page.go("/settings");
  for (const name of ["Motion", "Sound", "Vibration"]) await page.getByLabel(name).uncheck();
  await page.go(`/game/${id}`);
  for (const name of SHIPS.slice(0, 4)) await fire(page, name);
  assert.deepEqual(await felt(page), loud);

  await page.evaluate(() => void Object.assign(localStorage, { sound: "on", vibration: "on" }));
  await rival.games.resign(id);
  await heading(page, "Victory");
  assert.equal(new Set((await felt(page)).vibrations).size, 3);
});

test("resigning asks first", async (context) => {
  const { page, me, id } = await inBattle(context);
  await press(page, "Resign");
  await press(page, "Go back");
  await fire(page, "A-1");
  assert.equal((await me.games.get(id)).status, "playing");
  await press(page, "Resign");
  await press(page.getByRole("dialog"), "Resign");
  await shows(page, "You resigned");
});

test("the tab's title and a notice tell of a turn that has come elsewhere", async (context) => {
  const { page, rival, id } = await inBattle(context);
  await fire(page, WATER[0]);
  await until(async () => (await page.title()) === "HiddenFleet");
  await page.go("/settings");
  await fireAll(rival, id, [WATER[0]]);
  await until(async () => (await page.title()) === "(1) Your turn · HiddenFleet");
  await page.locator("#notice").getByRole("link").click();
  await button(page, "Resign").waitFor();
});

test("a shot that was tapped offline leaves when the network is back, with no timer's help", async (context) => {
  const { page } = await inBattle(context);
  await page.evaluate(() => {
    window.setTimeout = () => 0;
  });
  const mend = page.relay.on(/POST .*shots/, drop);
  await cell(page, "enemy", "A-1").click();
  await shows(page, "No connection");
  mend();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await until(() => page.relay.seen(/POST .*shots/).some(({ status }) => status === 200));
});

test("taps that go on while the opponent resigns press nothing on the outcome", async (context) => {
  const { page, rival, id } = await inBattle(context, { viewport: PHONE });
  // In the page, so that a slow machine puts no pause between the taps.
  const pressed = page.evaluate(async () => {
    const sea = document.querySelector(".enemy .sea").getBoundingClientRect();
    const found = new Set();
    for (let left = 20; left > 0; left -= document.querySelector(".outcome") ? 1 : 0) {
      document.body.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      for (let x = sea.left; x < sea.right; x += 20)
        for (let y = sea.top; y < sea.bottom; y += 20)
          found.add(document.elementFromPoint(x, y)?.closest("main :is(a, button, input):not(.battle *)")?.textContent);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return [...found].filter((label) => label !== undefined);
  });
  await rival.games.resign(id);
  assert.deepEqual(await pressed, []);
  await heading(page, "Victory");
  await press(page, "Rematch");
  await heading(page, "Waiting for");
});

test("a battle starts over when the server is restored to an earlier state", async (context) => {
  const { page } = await inBattle(context);
  const restore = await server.snapshot();
  for (const name of ["A-1", "A-2"]) await fire(page, name);
  await restore();
  await until(async () => (await page.locator(".enemy .hit[data-cell]").count()) === 0);
  await fire(page, "A-2");
  assert.deepEqual(await cellsWith(page, "enemy", ".hit"), ["A-2"]);
});
