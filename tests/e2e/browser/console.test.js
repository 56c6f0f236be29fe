// The console's keys, roles, policy, languages and failures.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { en } from "../../../src/console/words/en.js";
import { es } from "../../../src/console/words/es.js";
import { button, follow, heading, IS_FIREFOX, press, shows } from "../harness/browser.js";
import {
  cardOf,
  confirm,
  consoleStage,
  fact,
  inspect,
  loaded,
  openSection,
  plain,
  rowsOf,
  StaffedServer,
  search,
  textsOf,
  typeKey,
} from "../harness/console.js";
import { battle, member, until } from "../harness/players.js";
import { answer, drop } from "../harness/relay.js";

// With the usual rate limits, which a person at the console must never meet.
const { server, keys, visit } = consoleStage([]);

const stored = (page) =>
  page.evaluate(() => ({ tab: Object.values(sessionStorage), device: localStorage.length, cookies: document.cookie }));

async function reported(username, note) {
  const [accused, reporter] = [await member(server, username), await member(server, `Foe_of_${username}`)];
  const game_id = await battle(accused, reporter);
  const { id } = await reporter.people.report({ player: accused.player.id, reason: "harassment", note, game_id });
  return { playerId: accused.player.id, gameId: game_id, reportId: id };
}

test("support finds a reported player, reads the report, suspends them for a day, and is named in the audit", async (context) => {
  const { playerId, gameId } = await reported("Blackbeard", "He insults me after every shot.");
  const page = await visit(context);
  await openSection(page, "Players");
  await search(page, "black");
  // The reporter's name ends in the same word, so that is found too.
  await page
    .locator("main")
    .getByRole("link", { name: /^\W?Blackbeard/ })
    .click();
  await cardOf(page, "Reports about this player").getByText("He insults me after every shot.").waitFor();
  await inspect(page, "player");

  await press(page, "Suspend");
  await page.getByRole("dialog").getByText("resign every game").waitFor();
  await page.getByLabel("Reason").fill("Insults, reported twice");
  await page.getByLabel("For how long").selectOption({ label: "1 day" });
  await inspect(page, "suspend");
  await confirm(page, "Suspend");
  await shows(page, "Suspended until");
  const { suspended_until } = await server.admin("GET", `/players/${playerId}`);
  assert.ok(Math.abs(Date.parse(suspended_until) - Date.now() - 86_400_000) < 300_000, suspended_until);
  assert.equal((await server.admin("GET", `/games/${gameId}`)).reason, "resigned");
  await inspect(page, "suspended");

  await openSection(page, "Audit");
  const [[, who, what, whom], ...earlier] = await rowsOf(page, "Audit");
  assert.deepEqual([who, whom], ["Marta", "Blackbeard"]);
  assert.match(what, /^Suspended until .+ UTCInsults, reported twice$/);
  assert.deepEqual(earlier[0].slice(1), ["The command line", "Made a staff key", "Iker"]);
  await inspect(page, "audit");
});

test("an analyst is offered figures alone, and the API refuses the rest", async (context) => {
  const { playerId, gameId, reportId } = await reported("Kidd");
  const page = await visit(context, "/", { key: keys.analyst });
  assert.deepEqual(await textsOf(page.locator("header nav a")), ["Today", "Figures"]);
  await openSection(page, "Figures");
  for (const path of [`/players/${playerId}`, "/reports", `/games/${gameId}`, "/tournaments/new", "/audit"]) {
    await page.go(path);
    await heading(page, "Your key does not open this screen.");
    assert.equal(await page.locator("main button").count(), 0);
    await follow(page, "Go to Today");
    await heading(page, "Today");
  }
  assert.deepEqual(page.relay.seen(/v1\/(?!me|today|stats|retention|plot)/), []);

  for (const [method, path] of [
    ["GET", "/players?q=kidd"],
    ["GET", `/reports/${reportId}`],
    ["POST", `/players/${playerId}/suspend`],
    ["GET", "/audit"],
  ]) {
    assert.equal((await server.call(keys.analyst, method, path)).status, 403, path);
  }
  assert.equal((await server.admin("GET", `/players/${playerId}`)).suspended, false);
});

test("a key is checked, kept for its tab alone, and forgotten on signing out", async (context) => {
  const page = await visit(context, "/reports", { key: null });
  for (const wrong of ["not-a-key", "ключ"]) {
    await typeKey(page, wrong);
    await shows(page, "The server does not know that key.");
  }
  assert.deepEqual((await stored(page)).tab, []);
  await inspect(page, "sign-in");

  await typeKey(page, ` ${keys.support} `);
  await heading(page, "Reports");
  await page.reload();
  await page.locator("header").getByText("Marta").waitFor();
  assert.deepEqual(await stored(page), { tab: [keys.support], device: 0, cookies: "" });
  const places = [page.url(), await page.content(), ...page.relay.requests.map(({ line }) => line)];
  assert.ok(places.every((place) => !place.includes(keys.support)));
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await heading(otherTab, "Sign in to the console");
  await otherTab.close();

  await press(page, "Sign out");
  await shows(page, "You have signed out.");
  assert.deepEqual((await stored(page)).tab, []);
  assert.equal(await page.locator("header nav").count(), 0);
});

test("a key that is removed leads back to signing in, also when it was the server's last", async (context) => {
  const lonely = new StaffedServer();
  await lonely.start();
  context.after(() => lonely.remove());
  for (const at of [server, lonely]) {
    const page = await visit(context, "/", { at, key: await at.staff("add", "Leaver", "--role", "support") });
    await heading(page, "Today");
    await at.staff("remove", "Leaver");
    await shows(page, "Your key no longer works.");
    assert.deepEqual((await stored(page)).tab, []);
  }
});

test("another page cannot frame the console", async (context) => {
  const page = await visit(context, "/", { key: null });
  const site = createServer((_, response) =>
    response
      .writeHead(200, { "content-type": "text/html" })
      .end(`<iframe src="${page.origin}/admin/?framed"></iframe>`),
  );
  await once(site.listen(0, "127.0.0.1"), "listening");
  context.after(() => site.close().closeAllConnections());
  await heading(page, "Sign in to the console");
  const loads = page.relay.seen(/main\.js/).length;
  const framer = await page.context().newPage();
  await framer.goto(`http://${new URL(page.origin).hostname}:${site.address().port}/`);
  await until(() => page.relay.seen(/framed/)[0]?.status === 200);
  assert.equal(page.relay.seen(/main\.js/).length, loads);
});

test("a report is resolved and a player suspended by keyboard alone", async (context) => {
  const { playerId, reportId } = await reported("Anne", "By keys.");
  const page = await visit(context, "/", { key: null });
  const focused = async () => plain(await page.evaluate(() => document.activeElement.textContent));
  const activate = async (name, key = "Tab") => {
    for (let presses = 0; (await focused()) !== name; presses++) {
      assert.ok(presses < 40, `${name} cannot be reached`);
      await page.keyboard.press(key);
    }
    await page.keyboard.press("Enter");
  };
  const arriveAt = async (title) => {
    await heading(page, title);
    await loaded(page);
    assert.equal(await focused(), title);
  };
  await heading(page, "Sign in to the console");
  await page.keyboard.type(`${keys.support}\n`);
  await arriveAt("Today");
  await activate("Reports", "Shift+Tab");
  await arriveAt("Reports");
  await activate("Anne");
  await arriveAt("Anne");

  await activate("Resolve");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.equal(await focused(), "Resolve");
  await activate("Resolve");
  await activate("Yes, resolve it");
  await until(async () => (await focused()).startsWith("Resolved on"));
  assert.equal((await server.admin("GET", `/reports/${reportId}`)).resolved, true);

  await activate("Suspend", "Shift+Tab");
  await page.keyboard.type("Typed, never clicked");
  await activate("Suspend");
  await shows(page, "Suspended until");
  assert.equal((await server.admin("GET", `/players/${playerId}`)).suspended, true);
});

test("a Spanish browser gets Spanish, refusals included, and can switch", async (context) => {
  const { playerId } = await reported("Morgan");
  const page = await visit(context, `/players/${playerId}`, { locale: "es-ES" });
  await press(page, "Cambiar el nombre");
  await page.getByLabel("Nombre de usuario", { exact: true }).fill("Foe_of_Morgan");
  await press(page.getByRole("dialog"), "Cambiar el nombre");
  await page
    .getByRole("alert")
    .getByText(/nombre/)
    .waitFor();
  await press(page, "Volver");
  assert.equal(await page.locator("html").getAttribute("lang"), "es");
  await inspect(page, "spanish-player");
  await openSection(page, "Hoy");
  await inspect(page, "spanish-today");

  await press(page, "English");
  await heading(page, "Today");
  await page.reload();
  await heading(page, "Today");
  assert.equal(await page.title(), "Today · HiddenFleet console");
});

test("the theme follows the device's", { skip: IS_FIREFOX && "its scheme cannot be emulated" }, async (context) => {
  const page = await visit(context, "/", { key: null, colorScheme: "dark" });
  await page.locator("html[data-theme=dark]").waitFor();
  await page.emulateMedia({ colorScheme: "light" });
  await page.locator("html[data-theme=light]").waitFor();
});

test("every phrase is in both languages, and uses all that it is given", () => {
  const shape = (phrase) => {
    if (typeof phrase === "function") return phrase("<1>", "<2>", "<3>").match(/<\d>/g).sort();
    if (typeof phrase === "string") return phrase.length > 0;
    return Object.fromEntries(Object.entries(phrase).map(([name, inner]) => [name, shape(inner)]));
  };
  assert.deepEqual(shape(es), shape(en));
});

test("a late answer is not drawn over the next screen", async (context) => {
  const { playerId } = await reported("Slowpoke");
  const page = await visit(context, "/games");
  const release = page.relay.hold(new RegExp(`players/${playerId}$`));
  await page.go(`/players/${playerId}`);
  const asked = await until(() => page.relay.seen(new RegExp(`players/${playerId}$`))[0]);
  await shows(page, "Loading…");
  await openSection(page, "Tournaments");
  release();
  await until(() => asked.status);
  await shows(page, "There are no tournaments here.");
  assert.deepEqual(await textsOf(page.locator("h1")), ["Tournaments"]);
});

test("a failure is explained and can be retried, and what does not exist is said not to", async (context) => {
  const page = await visit(context, "/games");
  const mend = page.relay.on(/v1\/today/, answer(502, { "content-type": "text/html" }, "<h1>Bad Gateway</h1>"));
  await page.go("/today");
  await shows(page, "The server did not answer.");
  await inspect(page, "failure");
  mend();
  await press(page, "Try again");
  await fact(page, "Players online").waitFor();

  const reconnect = page.relay.on(/v1\/audit/, drop);
  await openSection(page, "Audit");
  await button(page, "Try again").waitFor();
  reconnect();
  await press(page, "Try again");
  await shows(page, "Made a staff key");

  for (const path of ["/players/01890000-0000-7000-8000-000000000001", "/players/../me", "/nowhere"]) {
    await page.go(path);
    await heading(page, "There is nothing here.");
    await openSection(page, "Games");
  }
});
