// Accounts, sessions and safety.

import assert from "node:assert/strict";
import { test } from "node:test";
import { unknownCells } from "../../../sdk/src/index.js";
import {
  button,
  cell,
  fire,
  follow,
  heading,
  inspect,
  PHONE,
  press,
  shows,
  stage,
  submit,
} from "../harness/browser.js";
import { battle, client, guest, member, PASSWORD, until } from "../harness/players.js";
import { answer } from "../harness/relay.js";
import { expired } from "../harness/server.js";

const { server, visit } = stage();

async function elsewhere(username, password = PASSWORD) {
  const api = client(server);
  await api.account.logIn({ username, password });
  return api;
}

test("a guest signs up, changes name and password, and comes back with a recovery code", async (context) => {
  const me = await guest(server);
  await me.games.create({ bot: "easy" });
  const page = await visit(context, "/", { as: me });
  await follow(page, "Log in");
  await submit(page, "Sign up", { Username: "Marina", Password: "short" });
  await shows(page, "A password needs 8");
  await inspect(page, "enter");
  await submit(page, "Sign up", { Password: PASSWORD });
  await shows(page, "Easy bot");
  await press(page, "I have kept it");

  await follow(page, "Marina");
  await submit(page, "Save profile", { "Display name": "<b>Mar</b> ⚓" });
  await page.getByRole("link", { name: "<b>Mar</b> ⚓" }).waitFor();
  const changed = { Username: "Marisol", "Current password": PASSWORD, "New password, if you want one": "otra flota" };
  await submit(page, "Save changes", changed);
  await shows(page, "Your other devices have been logged out");
  const voided = await page.getByLabel("Your new code").inputValue();
  await submit(page, "Make a new code", { Password: "otra flota" });
  await until(async () => (await page.getByLabel("Your new code").inputValue()) !== voided);
  const code = await page.getByLabel("Your new code").inputValue();
  await inspect(page, "account");
  await press(page, "Log out");

  await follow(page, "Log in");
  await follow(page, "Forgot your password?");
  await heading(page, "Recover");
  await inspect(page, "recover");
  await submit(page, "Recover your account", { Username: "marisol", "Recovery code": code, "New password": PASSWORD });
  await press(page, "I have kept it");
  await shows(page, "Easy bot");
  assert.equal((await elsewhere("Marisol")).player.id, me.player.id);
});

test("another device is logged out, the data downloaded, and the account deleted", async (context) => {
  const [me, other] = [await member(server, "Leaver"), await elsewhere("Leaver")];
  const page = await visit(context, "/account", { as: me });
  await press(page, "Log out there");
  await button(page, "Log out there").waitFor({ state: "detached" });
  await assert.rejects(other.account.read(), { name: "NoSession" });

  const stranger = await visit(context, "/delete");
  await heading(stranger, "Log in to delete your account");
  await inspect(stranger, "delete-logged-out");
  await submit(stranger, "Log in", { Username: "Leaver", Password: PASSWORD });
  await heading(stranger, "Delete the account Leaver");
  await inspect(stranger, "delete");
  // Firefox tells its driver of no download that a page makes itself.
  await stranger.evaluate(() => {
    URL.createObjectURL = (file) => {
      window.file = file;
      return "about:blank";
    };
    HTMLAnchorElement.prototype.click = async function () {
      window.saved = [this.download, JSON.parse(await window.file.text()).player.username];
    };
  });
  await press(stranger, "Download my data");
  assert.deepEqual(await until(() => stranger.evaluate(() => window.saved)), ["hiddenfleet.json", "Leaver"]);
  await press(stranger, "Delete my account");
  await press(stranger, "Delete for good");
  await heading(stranger, "Your account is deleted");
  await assert.rejects(elsewhere("Leaver"), { code: "invalid_credentials" });
});

test("an opponent is reported, blocked and unblocked", async (context) => {
  const [me, rival] = [await guest(server), await member(server, "Pest")];
  const id = await battle(me, rival);
  const page = await visit(context, `/game/${id}`, { as: me });
  await follow(page, "Opponent");
  await page.getByLabel("What is wrong?").selectOption("cheating");
  await press(page, "Send the report");
  await shows(page, "Your report has been sent");
  const [report] = (await server.admin("GET", "/reports")).items;
  assert.deepEqual([report.reason, report.game_id], ["cheating", id]);

  await press(page, "Block this player");
  await press(page.getByRole("dialog"), "Block");
  await shows(page, "You have blocked Pest");
  await page.go("/account");
  await press(page, "Unblock");
  await shows(page, "You have blocked nobody");
});

test("a session that ends in a battle leads to logging in, and the battle goes on", async (context) => {
  const [me, rival] = [await member(server, "Fighter"), await guest(server)];
  const page = await visit(context, `/game/${await battle(me, rival)}`, { as: me });
  await fire(page, "A-1");
  const release = page.relay.hold(/refresh/);
  await me.account.logOut();
  await cell(page, "enemy", "A-2").click();
  release();
  await heading(page, "You have been logged out");
  await inspect(page, "ended");
  await page.reload();
  await submit(page, "Log in", { Username: "Fighter", Password: PASSWORD });
  await fire(page, "A-2");
  assert.deepEqual(page.relay.seen(/POST \/v1\/guests/), []);
});

test("a game's link that is opened while logged out leads to logging in", async (context) => {
  const id = await battle(await member(server, "Linked"), await guest(server));
  const page = await visit(context, `/game/${id}`);
  await submit(page, "Log in", { Username: "Linked", Password: PASSWORD });
  await heading(page, "Your turn");
  assert.deepEqual(page.relay.seen(/POST \/v1\/guests/), []);
});

test("a guest who has games is warned before logging in, and can go back to them", async (context) => {
  const me = await guest(server);
  await Promise.all([me.games.create({ bot: "easy", rules: "quick" }), member(server, "Other")]);
  const page = await visit(context, "/account", { as: me });
  await submit(page, "Log in", { Username: "Other", Password: PASSWORD });
  await shows(page, "do not move to that account");
  await press(page, "Go back");
  await page.locator("form[aria-busy]").waitFor({ state: "detached" });
  assert.deepEqual(page.relay.seen(/POST \/v1\/sessions$/), []);
  await press(page, "Log in");
  await press(page, "Log in anyway");
  await follow(page, "Other");
  await button(page, "Resume").waitFor();
  await inspect(page, "former-guests");
  await press(page, "Resume");
  await shows(page, "Easy bot");
});

async function finishDaily(player) {
  let daily = await player.daily.get();
  while (!daily.done) ({ daily } = await player.daily.fire(daily.day, unknownCells(daily)[0]));
}

for (const [what, username, earn] of [
  ["a cup", "Maker", (me) => me.tournaments.create({ format: "knockout" })],
  ["a request for friendship", "Asker", (me) => me.friends.add("Asker")],
  ["a daily streak", "Regular", finishDaily],
]) {
  test(`a guest who has only ${what} is warned at a log-in, and kept on the device`, async (context) => {
    const [me] = [await guest(server), await member(server, username)];
    await earn(me);
    const page = await visit(context, "/account", { as: me });
    await submit(page, "Log in", { Username: username, Password: PASSWORD });
    await press(page, "Log in anyway");
    await follow(page, username);
    await button(page, "Resume").waitFor();
  });
}

test("two tabs go on after their token has expired, and log out together", async (context) => {
  const me = await member(server, "Tabby");
  const page = await visit(context, "/", { as: me });
  const tabs = [page, await page.newTab()];
  const session = await me.session();
  const stale = JSON.stringify({ ...session, access_token: expired(session.access_token) });
  const release = page.relay.hold(/refresh/);
  await page.evaluate((stale) => localStorage.setItem("session", stale), stale);
  await until(() => tabs[1].evaluate((stale) => localStorage.session === stale, stale));
  await Promise.all(tabs.map((tab) => tab.evaluate(() => void location.assign("#/account"))));
  // With Web Locks, one tab waits for the other's refresh for a while. Plain HTTP has none.
  const isWaiting = () => page.evaluate(async () => (await navigator.locks?.query())?.pending.length > 0);
  await until(async () => page.relay.seen(/refresh/).length > 1 || (await isWaiting()));
  await until(() => page.relay.seen(/refresh/).length > 0);
  release();
  for (const tab of tabs) await heading(tab, "Tabby");

  await press(tabs[1], "Log out");
  await heading(page, "You logged out in another tab");
});

test("a second report keeps its note", async (context) => {
  const { id } = (await guest(server)).player;
  const page = await visit(context, `/player/${id}`, { as: await guest(server) });
  for (const note of ["", "Again, and worse"]) {
    await submit(page, "Send the report", { "Tell us more, if you like": note });
    await shows(page, "Your report has been sent");
  }
  const { items } = await server.admin("GET", `/reports?player_id=${id}`);
  assert.deepEqual(
    items.map(({ note }) => note),
    ["Again, and worse"],
  );
});

test("a recovery code shows whole on a phone", async (context) => {
  const page = await visit(context, "/account", { as: await member(server, "Narrow"), viewport: PHONE });
  await submit(page, "Make a new code", { Password: PASSWORD });
  assert.equal(await page.getByLabel("Your new code").evaluate((code) => code.scrollWidth - code.clientWidth), 0);
});

test("a new password and a recovery each show the code that replaces the old one", async (context) => {
  const page = await visit(context, "/account", { as: await member(server, "Coder") });
  const shown = () => page.getByLabel("Your new code").inputValue();
  await submit(page, "Make a new code", { Password: PASSWORD });
  const first = await shown();
  await submit(page, "Save changes", { "Current password": PASSWORD, "New password, if you want one": "otra flota" });
  await shows(page, "Your other devices have been logged out");
  const second = await shown();
  assert.notEqual(second, first);

  await press(page, "Log out");
  await page.go("/recover");
  await submit(page, "Recover your account", { Username: "Coder", "Recovery code": second, "New password": PASSWORD });
  const recovery_code = await shown();
  await inspect(page, "recovered");
  await client(server).account.recover({ username: "Coder", recovery_code, password: PASSWORD });
});

test("a guest whom the server refuses for a while is told so, and comes back", async (context) => {
  const me = await guest(server);
  await me.games.create({ bot: "easy" });
  const page = await visit(context, "/settings", { as: me });
  const refusal = JSON.stringify({ status: 401, code: "unauthorized" });
  const mend = page.relay.on(/\/v1\//, answer(401, { "content-type": "application/problem+json" }, refusal));
  await page.go("/");
  await page.reload();
  await shows(page, "does not recognise you just now");
  await inspect(page, "refused");
  mend();
  await press(page, "Try again");
  await shows(page, "Easy bot");
  assert.deepEqual(page.relay.seen(/POST \/v1\/guests/), []);
});

test("an emptied display name is removed", async (context) => {
  const me = await member(server, "Plain");
  await me.account.changeProfile({ display_name: "Mar" });
  const page = await visit(context, "/account", { as: me });
  await submit(page, "Save profile", { "Display name": "" });
  await until(async () => (await me.account.read()).display_name === undefined);
});
