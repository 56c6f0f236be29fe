// Several tabs of one browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, follow, heading, IS_FIREFOX, press, shows, stage, submit } from "../harness/browser.js";
import { battle, client, expire, guest, member, PASSWORD, until } from "../harness/players.js";

const { server, visit } = stage();

const newGuests = (page) => page.relay.seen(/POST \/v1\/guests/);

test("a game has the rules that its screen shows, whatever another tab has chosen", async (context) => {
  const page = await visit(context, "/", { as: await guest(server) });
  await heading(page, "Find them");
  const other = await page.newTab("/leaderboard");
  await other.getByLabel("Five ships").check();
  await until(() => page.evaluate(() => localStorage.rules === "five_ships"));
  await press(page, "Make an invite link");
  const code = (await page.getByLabel("Invite link").inputValue()).split("/").at(-1);
  assert.equal((await client(server).games.invite(code)).rules, "classic");
});

test("saving in one tab does not undo a rename in another", async (context) => {
  const page = await visit(context, "/account", { as: await member(server, "Before") });
  const other = await page.newTab("/account");
  await heading(other, "Before");
  await submit(page, "Save changes", { Username: "After", "Current password": PASSWORD });
  await submit(page, "Save profile", { "Display name": "Mar" });
  await heading(other, "Mar");
  assert.equal(await other.getByLabel("Username", { exact: true }).inputValue(), "After");

  await other.getByLabel("Who may challenge you").selectOption("nobody");
  await press(other, "Save profile");
  await shows(other, "Saved.");
  assert.equal(page.relay.seen(/profile$/).at(-1).body, '{"challenges":"nobody"}');
  await submit(other, "Save changes", { "Current password": PASSWORD, "New password, if you want one": "otra flota" });
  await shows(other, "Your other devices have been logged out");
  const player = await client(server).account.logIn({ username: "After", password: "otra flota" });
  assert.deepEqual([player.display_name, player.challenges], ["Mar", "nobody"]);
});

test("a guest who signs up in one tab is offered no second account in another", async (context) => {
  const page = await visit(context, "/account", { as: await guest(server) });
  const other = await page.newTab("/account");
  await button(other, "Sign up").waitFor();
  await submit(page, "Sign up", { Username: "Single", Password: PASSWORD });
  await heading(other, "Single");
  assert.equal(await button(other, "Sign up").count(), 0);
});

for (const [kind, make] of Object.entries({
  "an account": () => member(server, "Banned"),
  "a guest": () => guest(server),
})) {
  test(`each tab tells ${kind} of its suspension, and never that it resigned`, async (context) => {
    const me = await make();
    const page = await visit(context, `/game/${await battle(me, await guest(server))}`, { as: me });
    const other = await page.newTab("/");
    await shows(other, "Your turn");
    await heading(page, "Your turn");
    await page.evaluate(() => {
      const note = () => (window.saidResigned ||= document.body.textContent.includes("You resigned"));
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    });
    await server.admin("POST", `/players/${me.player.id}/suspend`);
    for (const tab of [page, other]) await shows(tab, "This account is suspended");
    await follow(other, "Leaderboard");
    await heading(other, "Leaderboard");
    await shows(other, "This account is suspended");
    assert.deepEqual([await page.evaluate(() => window.saidResigned), newGuests(page)], [false, []]);
  });
}

for (const [language, logIn, fields, told] of [
  ["en", "Log in", ["Username", "Password"], /suspended until March 2, \d{4}\D+8:30\sAM/],
  ["es", "Entrar", ["Usuario", "Contraseña"], /suspendida hasta el 2 de marzo de \d{4}\D+8:30/],
]) {
  test(`a suspension's end is told in local time, also at a log-in, in ${language}`, async (context) => {
    const me = await member(server, `Benched_${language}`);
    const until = `${new Date().getFullYear() + 1}-03-01T23:30:00Z`;
    await server.admin("POST", `/players/${me.player.id}/suspend`, { reason: "Rude", until });
    await expire(me);
    const page = await visit(context, "/account", { as: me, settings: { language }, timezoneId: "Asia/Tokyo" });
    await heading(page, told);
    await page.reload();
    await heading(page, told);
    await submit(page, logIn, { [fields[0]]: `Benched_${language}`, [fields[1]]: PASSWORD });
    await page.locator("form").getByText(told).waitFor();
  });
}

test("an account whose suspension has run out is asked to log in", async (context) => {
  const settings = { "session:ended": JSON.stringify({ until: "2020-01-01T00:00:00Z" }) };
  await heading(await visit(context, "/account", { settings }), "Log in to go on.");
});

test("a log-out is told in the other tabs, which make no guest", async (context) => {
  const page = await visit(context, "/account", { as: await member(server, "Leaving") });
  const [board, home] = [await page.newTab("/leaderboard"), await page.newTab("/")];
  await heading(board, "Leaderboard");
  await shows(home, "Your games");
  await press(page, "Log out");
  for (const tab of [board, home]) await shows(tab, "You logged out in another tab");
  await board.reload();
  await shows(board, "Play a rated game");
  assert.deepEqual(newGuests(page), []);
});

test("a tab that never lets go of the Web Lock stops no other", {
  skip: IS_FIREFOX && "plain HTTP has no Web Locks",
}, async (context) => {
  const me = await member(server, "Patient");
  await expire(me);
  const frozen = await visit(context, "/settings");
  await frozen.goto(`${frozen.origin}/blank`);
  const freeze = (session) =>
    new Promise((granted) => {
      localStorage.session = session;
      navigator.locks.request("session", () => new Promise(() => granted()));
    });
  await frozen.evaluate(freeze, JSON.stringify(await me.session()));
  await heading(await frozen.newTab("/account"), "Patient");
});
