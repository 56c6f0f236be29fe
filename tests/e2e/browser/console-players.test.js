// The console's players, reports and audit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, follow, heading, press, shows } from "../harness/browser.js";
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
  search,
  textsOf,
} from "../harness/console.js";
import { battle, client, guest, member, PASSWORD, until } from "../harness/players.js";
import { pushService } from "../harness/push-service.js";

const service = await pushService();
const { server, visit } = consoleStage(service.flags);

const read = ({ player }) => server.admin("GET", `/players/${player.id}`);
const pageOf = (context, { player }, options) => visit(context, `/players/${player.id}`, options);

test("open reports come oldest first, lead to the player and the game, and are resolved in two clicks", async (context) => {
  const page = await visit(context, "/reports");
  await shows(page, "No report is waiting.");
  const [judge, first, second] = [
    await member(server, "Judge"),
    await member(server, "First"),
    await member(server, "Second"),
  ];
  const game_id = await battle(judge, first);
  await judge.people.report({ player: "First", reason: "cheating", note: "Never misses.", game_id });
  await judge.people.report({ player: second.player.id, reason: "name" });
  await openSection(page, "Reports");
  await shows(page, "Never misses.");
  const queue = () => textsOf(page.locator(".report > :first-child"));
  assert.deepEqual(await queue(), ["First Cheating", "Second Offensive name"]);
  await inspect(page, "reports");
  await follow(page, "See the game");
  await heading(page, /Judge.* against .*First/);
  await page.goBack();

  await button(page, "Resolve").first().click();
  await confirm(page, "Yes, resolve it");
  assert.deepEqual(await queue(), ["Second Offensive name"]);
  assert.equal(plain(await page.locator(":focus").textContent()), "Second");
  await press(page, "Resolve");
  await confirm(page, "Yes, resolve it");
  await shows(page, "No report is waiting.");
  await follow(page, "Resolved");
  await shows(page, "Resolved on");
  assert.deepEqual(await queue(), ["Second Offensive name", "First Cheating"]);
});

test("a player is found by any word of a name, a former name, an id or the team's id", async (context) => {
  const grace = await member(server, "gomalley");
  await grace.account.changeProfile({ display_name: "Gráinne the Queen" });
  await server.admin("POST", `/players/${grace.player.id}/rename`, { username: "pirate_grace" });
  const { player } = await server.admin("POST", "/sessions", { external_id: "crm|42 & co" });
  const page = await visit(context, "/players");
  const found = async (text) => {
    await search(page, text);
    return (await rowsOf(page, "Players found")).map(([name]) => name);
  };
  for (const text of ["queen", "GRAIN", "pirate_grace", "gomalley", grace.player.id]) {
    assert.deepEqual(await found(text), ["Gráinne the Queen pirate_grace"], text);
  }
  assert.deepEqual(await found("crm|42 & co"), [player.username]);
  assert.deepEqual(await found("x".repeat(200)), []);
  await shows(page, "No player matches");
});

test("a long list comes a page at a time, with nobody twice", async (context) => {
  for (let count = 0; count < 23; count++) {
    await (await guest(server)).account.changeProfile({ display_name: `Deckhand ${count}` });
  }
  const page = await visit(context, "/players?q=deckhand");
  assert.equal((await rowsOf(page, "Players found")).length, 20);
  await inspect(page, "players");
  await press(page, "Show more");
  const names = (await rowsOf(page, "Players found")).map(([name]) => name);
  assert.deepEqual([names.length, new Set(names).size, await button(page, "Show more").count()], [23, 23, 0]);
  assert.ok(names[20].startsWith(plain(await page.locator(":focus").textContent())));
});

test("a player is renamed as typed or to a made-up name, and a refusal keeps the dialog", async (context) => {
  const [rude] = [await member(server, "Rude"), await member(server, "Taken")];
  await rude.account.changeProfile({ display_name: "Very Rude" });
  const page = await pageOf(context, rude);
  const [dialog, username] = [page.getByRole("dialog"), page.getByLabel("Username", { exact: true })];
  await press(page, "Rename");
  await press(dialog, "Rename");
  await dialog.getByText("Change one of the names").waitFor();
  await username.fill("Taken");
  await press(dialog, "Rename");
  const refusal = await server.call(server.ownerKey, "POST", `/players/${rude.player.id}/rename`, {
    username: "Taken",
  });
  await dialog.getByText((await refusal.json()).detail).waitFor();
  await inspect(page, "rename");

  await username.fill("Polite");
  await page.getByLabel("Display name", { exact: true }).fill("");
  await confirm(page, "Rename");
  await heading(page, "Polite");
  assert.equal((await read(rude)).display_name, undefined);

  await press(page, "Rename");
  await page.getByLabel("Make up a username").check();
  await confirm(page, "Rename");
  const madeUp = (await read(rude)).username;
  assert.notEqual(madeUp, "Polite");
  await heading(page, madeUp);
});

test("a suspension ends at a time typed in the reader's zone, or never, and can be lifted", async (context) => {
  const bonny = await member(server, "Bonny");
  const page = await pageOf(context, bonny, { timezoneId: "Asia/Tokyo" });
  const year = new Date().getFullYear() + 2;
  await press(page, "Suspend");
  await page.getByLabel("Reason").fill("Stalling");
  await page.getByLabel("For how long").selectOption("Until a date");
  await page.getByText("In your time zone, Asia/Tokyo.").waitFor();
  await page.getByLabel("Ends").fill("2020-01-01T09:00");
  await press(page.getByRole("dialog"), "Suspend");
  await page.getByText("Choose a time in the future").waitFor();
  await page.getByLabel("Ends").fill(`${year}-03-01T09:00`);
  await confirm(page, "Suspend");
  await shows(page, new RegExp(`Suspended until 1 Mar ${year}, 0?9:00 GMT\\+9`));
  assert.equal((await read(bonny)).suspended_until, `${year}-03-01T00:00:00Z`);

  await press(page, "Change the suspension");
  await page.getByLabel("Reason").fill("Stalling again");
  await confirm(page, "Suspend");
  await shows(page, "Stalling again");
  assert.equal((await read(bonny)).suspended_until, `${year}-03-01T00:00:00Z`);

  await press(page, "Change the suspension");
  await page.getByLabel("Reason").fill("Threats");
  await page.getByLabel("For how long").selectOption("Until someone lifts it");
  await confirm(page, "Suspend");
  assert.equal((await read(bonny)).suspended_until, undefined);

  await press(page, "Lift the suspension");
  await confirm(page, "Lift the suspension");
  assert.equal((await read(bonny)).suspended, false);
  const history = (await rowsOf(page, "Audit")).map(([, , what]) => what);
  assert.deepEqual(history.slice(0, 2), ["Lifted the suspension", "Suspended until someone lifts itThreats"]);
});

test("a change is sent once, however often its button is pressed", async (context) => {
  const page = await pageOf(context, await member(server, "Twice"));
  await press(page, "Suspend");
  await page.getByLabel("Reason").fill("Once is enough");
  const release = page.relay.hold(/POST/);
  await button(page.getByRole("dialog"), "Suspend").click({ clickCount: 3 });
  await until(() => page.relay.seen(/POST/).length);
  release();
  await shows(page, "The history below says");
  assert.equal(page.relay.seen(/POST/).length, 1);
});

test("a test push gives each device's result", async (context) => {
  const phone = await member(server, "Listener");
  const page = await pageOf(context, phone);
  await press(page, "Send a test push");
  await shows(page, "none of this player's devices is set up for pushes");

  const { public_key } = await (await fetch(`${server.url}/v1/push-key`)).json();
  const [working, lapsed] = [await service.subscribe(public_key), await service.subscribe(public_key)];
  service.peer.expireSubscription(lapsed.clientHash);
  const laptop = client(server);
  await laptop.account.logIn({ username: "Listener", password: PASSWORD });
  for (const [device, { endpoint, keys }] of [
    [phone, working],
    [laptop, lapsed],
  ]) {
    await device.account.setDevice({ service: "web", platform: "web", push_token: endpoint, keys });
  }
  await page.reload();
  await cardOf(page, "Devices").waitFor();
  const devices = (await rowsOf(page, "Devices")).map((row) => row.slice(0, 2).join(": "));
  assert.deepEqual(devices, ["Browser: Through the browser", "Browser: Through the browser"]);
  await press(page, "Send a test push");
  await shows(page, "One line for each device");
  const [accepted, refused] = (await textsOf(page.locator(".results li"))).sort();
  assert.equal(accepted, "Accepted Through the browser");
  assert.match(refused, /^Not accepted Through the browser The app was removed/);
  assert.equal(service.received(working).length, 1);
  await cardOf(page, "History").getByText("Sent a test push").first().waitFor();
  await inspect(page, "test-push");
});

test("players' text is shown as text", async (context) => {
  const [name, note] = [
    "<img src=x onerror=alert(1)>",
    `</blockquote><script>alert(1)</script>\u202e${"w".repeat(300)}`,
  ];
  const [villain, witness] = [await member(server, "W".repeat(20)), await member(server, "Witness")];
  await villain.account.changeProfile({ display_name: name });
  await villain.account.setDevice({ platform: "<b>__proto__</b>", push_token: "a-token" });
  const game_id = await battle(villain, witness);
  await witness.people.report({ player: villain.player.id, reason: "other", note, game_id });
  const page = await pageOf(context, villain);
  const showsAsText = async (...texts) => {
    for (const text of texts) await shows(page, text);
    await loaded(page);
    assert.equal(await page.locator("main :is(img, script, iframe), dialog img").count(), 0);
  };
  await showsAsText(name, "<script>alert(1)</script>", "<b>__proto__</b>");
  assert.equal(plain(await fact(page, "Display name").textContent()), name);
  await inspect(page, "hostile");
  await press(page, "Suspend");
  await page.getByLabel("Reason").fill("<iframe src=/>");
  await confirm(page, "Suspend");
  await openSection(page, "Audit");
  await showsAsText(name, "<iframe src=/>");
  await inspect(page, "hostile-audit");
  await openSection(page, "Reports");
  await showsAsText(name, "<script>alert(1)</script>");
  await follow(page, "See the game");
  await heading(page, "against");
  await showsAsText(name);
});

test("the audit still reads once a player is deleted", async (context) => {
  const { player } = await member(server, "Gone");
  await server.admin("DELETE", `/players/${player.id}`);
  const page = await visit(context, "/audit");
  assert.deepEqual((await rowsOf(page, "Audit"))[0].slice(1), ["Olga", "Deleted the player", "A deleted player"]);
});
