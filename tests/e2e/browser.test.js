// The web client, used as people use it.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { inspect, launch, Server, visitor } from "./harness.js";

const server = new Server();
let browser;
before(async () => {
  await server.start();
  browser = await launch();
});
after(async () => {
  await browser.close();
  await server.remove();
});

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const heading = (page, name) => page.getByRole("heading", { name, level: 1 }).waitFor();
const cell = (page, name) => page.locator(`.placing [aria-label="${name}"], .placing [aria-label^="${name},"]`);
const shipCells = (page, board) =>
  page
    .locator(`${board} [role=gridcell].ship`)
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(",")[0]));

/** Fires once it is the page's turn, and waits until the shot has landed. */
async function fire(page, name) {
  await page.locator(`.enemy.active [aria-label="${name}"]`).click();
  await page.locator(`.enemy [aria-label^="${name},"]`).waitFor();
}

/** Presses Tab until the control with this text has the focus. */
async function tabTo(page, text) {
  await page.getByText(text, { exact: true }).waitFor();
  while ((await page.evaluate(() => document.activeElement.textContent)) !== text) await page.keyboard.press("Tab");
}

test("two browsers play a whole game through a link, a reload and a server restart", async () => {
  const [ana, ben] = [await visitor(browser, server), await visitor(browser, server, { locale: "es-ES" })];
  await inspect(ana, "home");
  await press(ana, "Make an invite link");
  const link = await ana.getByLabel("Invite link").inputValue();
  await inspect(ana, "waiting");
  await ben.goto(link);
  await heading(ben, "te invita");
  await inspect(ben, "invite");
  await press(ben, "Aceptar");
  await press(ben, "Listo");
  await press(ana, "Ready");
  for (const page of [ana, ben]) await page.locator(".own").waitFor();

  const [first, second] = (await ana.locator(".enemy.active").count()) ? [ana, ben] : [ben, ana];
  const [targets, returns] = [await shipCells(second, ".own"), await shipCells(first, ".own")];
  const water = (ships) =>
    [..."ABCDEFGHIJ"].flatMap((row) => [`${row}-2`, `${row}-6`]).filter((name) => !ships.includes(name));
  for (const turn of [0, 1, 2, 3]) {
    await fire(first, water(targets)[turn * 2]);
    for (const name of turn === 3 ? returns.slice(0, 6) : []) await fire(second, name);
    await fire(
      second,
      turn === 3
        ? await second
            .locator('.enemy [class=""]')
            .evaluateAll(
              (cells, ships) => cells.map((cell) => cell.ariaLabel).findLast((name) => !ships.includes(name)),
              returns,
            )
        : water(returns)[turn],
    );
  }
  for (const name of targets.slice(0, 7)) await fire(first, name);
  await inspect(first, "battle");
  await first.reload();
  await fire(first, targets[7]);

  server.mayBeDown = true;
  await server.stop("SIGKILL");
  await Promise.all([fire(first, targets[8]), server.start()]);
  for (const name of targets.slice(9)) await fire(first, name);

  await heading(first, /Victor/);
  await heading(second, /Defeat|Derrota/);
  await ana.getByText("Checked in this browser").waitFor();
  await ben.getByText("Comprobado en este navegador").waitFor();
  assert.equal(await second.locator(".enemy .hull").count(), 10);
  await ana.getByLabel("Show the chances").check();
  await ana.getByRole("slider").fill("7");
  await ana.locator('[role=gridcell][aria-label$="%"]').first().waitFor();
  await ana.getByRole("columnheader", { name: "Luck" }).waitFor();
  await inspect(ana, "review");

  await press(ana, "Rematch");
  await ben.getByText("te reta").first().waitFor();
  await press(ben, "Revancha");
  await heading(ana, "Place your fleet");
  server.mayBeDown = false;
  assert.deepEqual([...ana.errors, ...ben.errors], []);
});

test("a bot is played to the end by keyboard alone, and every shot is announced", async () => {
  const page = await visitor(browser, server);
  for (const control of ["Medium", "Ready"]) {
    await tabTo(page, control);
    await page.keyboard.press("Enter");
  }
  const ended = page.getByRole("heading", { name: /Victory|Defeat/ });
  for (let index = 0; index < 100; index++) {
    await page.locator(".enemy.active").or(ended).waitFor();
    if (await ended.count()) break;
    const name = await page.evaluate(() => document.activeElement.ariaLabel);
    if (!name.includes(",")) {
      await page.keyboard.press("Enter");
      await page.getByRole("log").getByText(`You: ${name},`).waitFor({ state: "attached" });
    }
    for (const key of index % 10 === 9 ? ["ArrowDown", "Home"] : ["ArrowRight"]) await page.keyboard.press(key);
  }
  await page.getByText("Checked in this browser").waitFor();
  assert.deepEqual(page.errors, []);

  await page.evaluate(() => localStorage.setItem(`commitment:${location.hash.split("/")[2]}`, "0".repeat(64)));
  await page.reload();
  await page.getByText("does not match its seal").waitFor();
});

test("ships are dragged, tapped and turned, and the server's violations light up", async () => {
  const page = await visitor(browser, server);
  const ships = "A-1:4 C-1:3 E-1:3 G-1:2 I-1:2 A-9:2 C-10:1 E-10:1 G-10:1 I-10:1"
    .split(" ")
    .map((ship) => ship.split(":"));
  const json = { ships: ships.map(([at, size]) => ({ at, size: Number(size), direction: "horizontal" })) };
  await page.route("**/fleets/random", (route) => route.fulfill({ json }));
  await press(page, "Hard");
  await cell(page, "C-2").dragTo(cell(page, "B-6"));
  await page.locator('[aria-label="A-4, Breaks the rules"]').waitFor();
  assert.ok(await page.getByRole("button", { name: "Ready" }).isDisabled());
  await inspect(page, "placing");

  await cell(page, "D-6").click();
  await cell(page, "D-6").click();
  await page.getByText("This fleet is legal.").waitFor();
  await press(page, "Ready");
  await page.locator('.own [aria-label^="F-6, "]').waitFor();
  assert.deepEqual(
    page.errors.filter((error) => !error.includes("status of 422")),
    [],
  );
});

test("players sign up, challenge, are matched, resign and appear on the leaderboard", async () => {
  const [ana, ben] = [await visitor(browser, server), await visitor(browser, server)];
  async function enter(page, action, name) {
    await page.getByRole("link", { name: "Log in" }).click();
    const form = page.locator("form", { has: page.getByRole("button", { name: action }) });
    await form.getByLabel("Username").fill(name);
    await form.getByLabel("Password").fill("una flota invencible");
    if (action === "Log in") await inspect(page, "account");
    await press(form, action);
    await page.getByRole("link", { name }).waitFor();
  }
  await enter(ana, "Sign up", "Muñoz");
  await enter(ben, "Sign up", "Ben");
  await ben.getByRole("link", { name: "Ben" }).click();
  await press(ben, "Log out");
  await enter(ben, "Log in", "Ben");

  for (const page of [ana, ben]) {
    await page.getByLabel("Rated").check();
    await press(page, "Search");
  }
  for (const page of [ana, ben]) await press(page, "Ready");
  await press(ben, "Resign");
  await ana.getByText("Rating: +162").waitFor();

  await ben.goto(`${server.url}/#/`);
  await ana.goto(`${server.url}/#/`);
  await ana.getByLabel("Or their username").fill("ben");
  await press(ana, "Challenge");
  await ben.locator(".games li:first-child", { hasText: "Challenges you" }).waitFor();
  await inspect(ben, "games");
  await ben.getByText("Challenges you").click();
  await press(ben, "Decline");
  await ana.getByText("The challenge was declined.").waitFor();
  await inspect(ana, "cancelled");
  assert.deepEqual([...ana.errors, ...ben.errors], []);

  await ana.evaluate(() =>
    localStorage.setItem("session", JSON.stringify({ ...JSON.parse(localStorage.session), access_token: "spent" })),
  );
  await ana.getByRole("link", { name: "Leaderboard" }).click();
  await ana.getByRole("cell", { name: "1. Muñoz" }).waitFor();
  await inspect(ana, "leaderboard");
});

test("a fleet being arranged outlives a reload, and a battle outlives a 429", async () => {
  const page = await visitor(browser, server, { reducedMotion: "no-preference", hasTouch: true });
  await press(page, "Easy");
  await cell(page, "A-1").waitFor();
  const arranged = await shipCells(page, ".placing");
  await page.reload();
  await cell(page, "A-1").waitFor();
  assert.deepEqual(await shipCells(page, ".placing"), arranged);

  await page.route("**/shots", (route) => route.fulfill({ status: 429, headers: { "Retry-After": "1" } }), {
    times: 1,
  });
  await press(page, "Ready");
  await page.locator('.enemy.active [aria-label="A-1"]').tap();
  await page.locator('.enemy [aria-label^="A-1,"]').waitFor();
});
