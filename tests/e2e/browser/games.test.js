// Whole games, as people play them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf } from "../../../sdk/src/index.js";
import {
  cell,
  cellsWith,
  fire,
  follow,
  heading,
  IS_FIREFOX,
  inspect,
  press,
  shows,
  stage,
} from "../harness/browser.js";
import { battle, FLEETS, fireAll, guest, SHIPS, until, WATER } from "../harness/players.js";

const { server, visit } = stage();

test("two browsers play a whole game through a link, a reload and a crash of the server", async (context) => {
  const [ana, ben] = [await visit(context), await visit(context, "/", { locale: "es-ES" })];
  assert.equal(await ana.evaluate(() => isSecureContext), !IS_FIREFOX);
  await inspect(ana, "home");
  await press(ana, "Make an invite link");
  const link = await ana.getByLabel("Invite link").inputValue();
  await inspect(ana, "waiting");
  await ben.goto(link.replace(ana.origin, ben.origin));
  await heading(ben, "te invita");
  await inspect(ben, "invite");
  await press(ben, "Aceptar");
  await press(ben, "Listo");
  await press(ana, "Ready");
  for (const page of [ana, ben]) await page.locator(".battle").waitFor();

  const [targets, returns] = [await cellsWith(ben, "own", ".ship"), await cellsWith(ana, "own", ".ship")];
  const water = (ships) => WATER.filter((name) => !ships.includes(name));
  for (const turn of [0, 1, 2]) {
    await fire(ana, water(targets)[turn * 3]);
    await fire(ben, water(returns)[turn * 3]);
  }
  for (const name of returns.slice(0, 6)) await fire(ben, name);
  // Whoever began, this miss leaves the rest of the game to Ana.
  await fire(
    ben,
    (await cellsWith(ben, "enemy", '[class=""]')).findLast((name) => !returns.includes(name)),
  );
  for (const name of targets.slice(0, 7)) await fire(ana, name);
  await ana.reload();
  await fire(ana, targets[7]);
  await inspect(ana, "battle");

  const restart = await server.crash();
  await cell(ana, "enemy", targets[8]).click();
  await shows(ana, "No connection");
  await restart();
  for (const name of targets.slice(9)) await fire(ana, name);
  await ana.getByText("No connection").waitFor({ state: "detached" });

  await heading(ana, "Victory");
  await heading(ben, "Derrota");
  for (const page of [ana, ben]) await page.locator(".verdict.fair").waitFor();
  await inspect(ben, "defeat");

  await press(ana, "Rematch");
  await shows(ben, "revancha");
  await press(ben, "Revancha");
  await heading(ana, "Place your fleet");
});

test("a bot is played to the end by keyboard alone, and every shot is announced", async (context) => {
  const page = await visit(context, "/", { settings: { rules: "quick" } });
  for (const control of ["Medium", "Ready"]) {
    await page.getByText(control, { exact: true }).waitFor();
    while ((await page.evaluate(() => document.activeElement.textContent)) !== control)
      await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  }
  await page.locator(".battle").waitFor();
  await page.keyboard.press("Tab");
  for (let index = 0; ; index++) {
    await page.locator(".enemy.active, .outcome").waitFor();
    if (await page.locator(".outcome").count()) break;
    const name = await page.evaluate(() => document.activeElement.getAttribute("aria-label"));
    if (!name.includes(",")) {
      await page.keyboard.press("Enter");
      await page.getByRole("log").getByText(`You: ${name},`).waitFor({ state: "attached" });
    }
    for (const key of index % 8 === 7 ? ["ArrowDown", "Home"] : ["ArrowRight"]) await page.keyboard.press(key);
  }
  await page.getByRole("log").getByText("Fair play, checked").waitFor({ state: "attached" });
});

test("a slow game is fired ahead in one visit, and its end is there at the next", async (context) => {
  const [me, rival] = [await guest(server), await guest(server)];
  const id = await battle(rival, me);
  const page = await visit(context, `/game/${id}`, { as: me });
  await heading(page, "Keep firing");
  for (const name of [...WATER.slice(0, 2), ...SHIPS.slice(0, 5)]) await cell(page, "enemy", name).click();
  await shows(page, "Shots fired ahead: 7");
  assert.equal((await cellsWith(page, "enemy", ".ahead")).length, 7);
  await inspect(page, "ahead");
  for (const name of SHIPS.slice(5)) await cell(page, "enemy", name).click();
  await heading(page, "You found them all");
  await page.go("/");

  await fireAll(rival, id, WATER.slice(0, 3));
  await page.go(`/game/${id}`);
  await heading(page, "Victory");
  await page.locator(".verdict.fair").waitFor();
});

test("five ships that touch are played, shared, and shared no longer", async (context) => {
  const [page, rival] = [await visit(context), await guest(server)];
  await page.getByLabel("Five ships").check();
  await press(page, "Make an invite link");
  const code = (await page.getByLabel("Invite link").inputValue()).split("/").at(-1);
  const { id } = await rival.games.acceptInvite(code, { rules: "five_ships" });
  await rival.games.place(id, { ships: FLEETS.five_ships });
  await press(page, "Ready");
  for (const name of FLEETS.five_ships.flatMap(cellsOf).slice(1, 9)) await fire(page, name);
  assert.deepEqual(await cellsWith(page, "enemy", ".sunk"), ["A-6", "A-7", "A-8", "A-9"]);
  assert.deepEqual(await cellsWith(page, "enemy", ".hit"), ["A-2", "A-3", "A-4", "A-5"]);
  await fireAll(rival, id, WATER.slice(0, 9));
  await until(async () => (await page.locator(".own .miss, .own .hit, .own .sunk").count()) >= 8);
  await inspect(page, "five-ships");
  await rival.games.resign(id);

  await page.locator(".verdict.fair").waitFor();
  await press(page, "Share this game");
  const friend = await visit(context, (await page.getByLabel("Link to the game").inputValue()).split("#")[1]);
  await heading(friend, "beat");
  await inspect(friend, "shared");
  await press(page, "Stop sharing");
  await shows(page, "no longer works");
  await friend.reload();
  await follow(friend, "Start a game of your own");
  await heading(friend, "Find them");
  assert.deepEqual(friend.relay.seen(/POST \/v1\/guests/), []);
});
