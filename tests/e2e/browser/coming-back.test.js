// A player who comes back is told what has happened, and nothing that has stopped being true.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  cellsWith,
  fire,
  follow,
  heading,
  inspect,
  misfits,
  outOfSight,
  PHONE,
  press,
  shows,
  stage,
} from "../harness/browser.js";
import { battle, FLEETS, fireAll, guest, meet, member, SHIPS, until, WATER } from "../harness/players.js";

const { server, visit } = stage();

const notice = (page) => page.locator("#notice").textContent();

test("games that ended meanwhile are on the home screen until they are opened or dismissed", async (context) => {
  const [me, ben] = [await guest(server), await member(server, "Ben")];
  await me.games.resign(await battle(me, ben));
  await me.games.cancel((await me.games.create()).id);
  await ben.games.resign(await battle(me, ben));
  await ben.games.decline((await me.games.create({ opponent: "Ben" })).id);
  const page = await visit(context, "/", { as: me, viewport: PHONE });
  const news = page.locator(".news li");
  await shows(page, "Against Ben. The challenge was declined.");
  assert.deepEqual([await news.count(), await outOfSight(page, ".news")], [2, []]);
  await inspect(page, "news");
  await follow(page, "Ben resigned.");
  await heading(page, "Victory");
  await page.goBack();
  await until(async () => (await news.count()) === 1);
  await press(page, "Got it");
  await page.reload();
  await ben.games.resign(await battle(me, ben));
  await news.getByText("Ben resigned.").waitFor();
  assert.equal(await news.count(), 1);
});

test("an end is told on any screen, and a call to act goes when it no longer holds", async (context) => {
  const [me, cleo] = [await guest(server), await member(server, "Cleo")];
  const id = await battle(cleo, me);
  await cleo.games.create({ opponent: me.player.id });
  const page = await visit(context, "/settings", { as: me });
  await until(async () => (await page.title()).includes("(1)"));
  await cleo.games.fire(id, WATER[0]);
  await shows(page, "Your turn against Cleo");
  await me.games.fire(id, WATER[0]);
  await until(async () => (await page.title()).includes("(1)"));
  assert.equal(await notice(page), "");

  const challenge = await cleo.games.create({ opponent: me.player.id });
  await shows(page, "Cleo challenges you");
  await cleo.games.cancel(challenge.id);
  await shows(page, "Against Cleo. A player left before the battle.");
  await cleo.games.resign(id);
  await shows(page, "Cleo resigned.");
});

for (const [language, told] of Object.entries({ en: "8 shots, 3 hit, 2 sunk", es: "8 tiros, 3 aciertos, 2 a pique" })) {
  test(`all the shots that came meanwhile are told, whole on a phone, in ${language}`, async (context) => {
    const [me, rival] = [await guest(server), await guest(server)];
    await rival.account.changeProfile({ display_name: "Almirante Maximiliano de la Vega" });
    const id = await battle(me, rival);
    await fireAll(me, id, WATER.slice(0, 5));
    await fireAll(rival, id, [WATER[0], "C-10", WATER[1], "E-10", WATER[2], WATER[3], "A-1", WATER[4]]);
    const page = await visit(context, `/game/${id}`, { as: me, viewport: PHONE, settings: { language } });
    await shows(page, told);
    await inspect(page, `salvo-${language}`);
    const parts = [".scoreboard", ".advice", ".legend", ".own .sea"];
    assert.deepEqual(await outOfSight(page, ...parts), []);
    await fire(page, WATER[5]);
    await page.locator(".scoreboard", { hasText: WATER[5] }).waitFor();
    await fireAll(me, id, SHIPS);
    await page.reload();
    await heading(page, /found them all|hallados/);
    await inspect(page, `all-found-${language}`);
    assert.deepEqual(await outOfSight(page, ...parts), []);
  });
}

test("a reload on a new device does not tell the whole game again", async (context) => {
  const [me, rival] = [await guest(server), await guest(server)];
  const id = await battle(rival, me);
  for (const cell of WATER.slice(0, 4)) for (const player of [rival, me]) await player.games.fire(id, cell);
  const page = await visit(context, `/game/${id}`, { as: me });
  await heading(page, "Keep firing");
  await page.reload();
  await heading(page, "Keep firing");
  assert.equal((await cellsWith(page, "own", ".miss")).length, 4);
  assert.match(await page.locator(".scoreboard p").textContent(), /^You: /);
});

test("shots that were fired since the last visit land one by one", async (context) => {
  const [me, rival] = [await guest(server), await guest(server)];
  const id = await battle(me, rival);
  await fireAll(me, id, WATER.slice(0, 3));
  const page = await visit(context, `/game/${id}`, { as: me });
  await heading(page, "Keep firing");
  await page.go("/settings");
  await heading(page, "Settings");
  await fireAll(rival, id, WATER.slice(0, 3));
  await page.go(`/game/${id}`);
  await shows(page, "3 shots, 0 hit");
  const announced = await page.locator("#announcer").textContent();
  for (const cell of WATER.slice(0, 3)) assert.ok(announced.includes(`: ${cell}, Miss`), cell);
  assert.equal((await cellsWith(page, "own", ".miss")).length, 3);
});

test("whoever has found every ship is told who wins a tie, in each tab", async (context) => {
  for (const [isFirst, told] of [
    [true, "You win unless they need fewer turns"],
    [false, "you win only if they need more turns"],
  ]) {
    const [me, rival] = [await guest(server), await guest(server)];
    const id = await (isFirst ? battle(me, rival) : battle(rival, me));
    await fireAll(me, id, [WATER[0], ...SHIPS.slice(1)]);
    const page = await visit(context, `/game/${id}`, { as: me });
    const other = await page.newTab(`/game/${id}`);
    await heading(other, "Keep firing");
    await fire(page, SHIPS[0]);
    for (const tab of [page, other]) await shows(tab, told);
  }
});

test("the clock says whose it is, and only one's own turns red", async (context) => {
  const [me, rival] = [await guest(server), await guest(server)];
  const id = await battle(rival, me);
  const page = await visit(context, `/game/${id}`, { as: me });
  const nearlyOut = async (owner) => {
    await server.admin("PUT", `/games/${id}/deadline`, { deadline: new Date(Date.now() + 9000).toISOString() });
    await page.locator(".timer", { hasText: new RegExp(`${owner} time0:0`) }).waitFor();
    return page.locator(".clock.urgent").count();
  };
  assert.equal(await nearlyOut("Their"), 0);
  await rival.games.fire(id, WATER[0]);
  assert.equal(await nearlyOut("Your"), 1);
});

test("a declined challenge leads to blocking its sender, whose page then says so", async (context) => {
  const [me, pest] = [await guest(server), await member(server, "Pest")];
  const page = await visit(context, `/game/${(await pest.games.create({ opponent: me.player.id })).id}`, { as: me });
  await press(page, "Decline");
  await heading(page, "cancelled");
  await follow(page, "Block or report them");
  await press(page, "Block this player");
  await press(page.getByRole("dialog"), "Block");
  await shows(page, "You have blocked Pest.");
  await page.reload();
  await shows(page, "You have blocked Pest.");
  assert.deepEqual([await button(page, "Challenge").count(), await button(page, "Block this player").count()], [0, 0]);
  await inspect(page, "blocked");
  await press(page, "Unblock");
  await button(page, "Challenge").waitFor();
});

test("the instructions for placing and Ready are in sight on a phone, in both languages", async (context) => {
  const [me, rival] = [await guest(server), await guest(server)];
  await rival.account.changeProfile({ display_name: "Almirante Maximiliano de la Vega" });
  const id = await meet(me, rival);
  await rival.games.place(id, { ships: FLEETS.classic });
  for (const language of ["en", "es"]) {
    const page = await visit(context, `/game/${id}`, { as: me, viewport: PHONE, settings: { language } });
    await page.locator(".help").waitFor();
    assert.deepEqual([await outOfSight(page, ".help", ".tools > .primary"), await misfits(page)], [[], []]);
    await inspect(page, `placing-${language}`);
  }
});

test("no rematch is offered with an opponent whom the player has blocked", async (context) => {
  const [me, pest] = [await guest(server), await member(server, "Bully")];
  const id = await battle(me, pest);
  await pest.games.resign(id);
  await me.people.block(pest.player.id);
  const page = await visit(context, `/game/${id}`, { as: me });
  await shows(page, "You have blocked Bully.");
  assert.equal(await button(page, "Rematch").count(), 0);
});
