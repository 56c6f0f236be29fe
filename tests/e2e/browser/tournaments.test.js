// Tournaments on a phone: a cup for friends, a round's game, the bracket, the table and an arena.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  cell,
  cellsWith,
  clickInPlace,
  copied,
  fire,
  follow,
  heading,
  inspect,
  outOfSight,
  PHONE,
  press,
  shows,
  stage,
} from "../harness/browser.js";
import { expire, fireAll, guest, member, SHIPS, until } from "../harness/players.js";
import { forge } from "../harness/relay.js";
import { gameIn, runningArena, schedule, startedCup } from "../harness/tournaments.js";

const { server, visit } = stage();
const guests = (count) => Promise.all(Array.from({ length: count }, () => guest(server)));
const confirm = (page, name) => press(page.getByRole("dialog"), name);

test("a visitor makes a cup, another enters by its link, and each reaches the game in one tap", async (context) => {
  const maker = await visit(context, "/new-cup", { viewport: PHONE });
  await maker.getByLabel("Quick").check();
  await maker.getByLabel("Time for each round").selectOption("1 hour");
  await inspect(maker, "new-cup");
  await press(maker, "Make the cup");
  await shows(maker, "Knockout · Quick · 1 hour a round · 1 player");
  assert.ok(await button(maker, "Start the cup").isDisabled());
  const path = new URL(await copied(maker)).hash.slice(1);
  await inspect(maker, "cup-open");

  const friend = await visit(context, path, { viewport: PHONE });
  await press(friend, "Enter");
  await shows(friend, "You have entered.");
  await friend.go("/");
  await shows(maker, "2 players");
  await press(maker, "Start the cup");
  await confirm(maker, "Start the cup");
  await follow(maker, "Your game");
  await heading(maker, "Sink them all");
  await button(maker, "Keep them out").waitFor();
  await shows(friend, "A round has begun");
  await inspect(friend, "home-tournament");
  await follow(friend, "Your game");
  await heading(friend, "Sink them all");

  const late = await visit(context, path, { as: await guest(server) });
  await heading(late, "This cup takes no more players");
});

test("a friend reads an invitation, enters and withdraws, and the maker cancels", async (context) => {
  const [ana, me] = [await member(server, "Ana"), await guest(server)];
  const { id, invite_code } = await ana.tournaments.create({ format: "swiss" });
  const page = await visit(context, `/cup/${invite_code}`, { as: me, viewport: PHONE });
  await heading(page, "Ana invites you to a cup");
  await inspect(page, "cup-invitation");
  await press(page, "Enter");
  await press(page, "Withdraw");
  await confirm(page, "Withdraw");
  await shows(page, "You have entered no tournament yet.");
  await page.go(`/tournament/${id}`);
  await heading(page, "This tournament is private");

  const maker = await visit(context, `/tournament/${id}`, { as: ana });
  await press(maker, "Cancel the cup");
  await confirm(maker, "Cancel the cup");
  await shows(maker, "Cancelled");
  assert.equal((await ana.tournaments.get(id)).status, "cancelled");
});

test("a visitor finds a public tournament, whose name stays text, and enters", async (context) => {
  const name = "<img src=x> Copa del Almirante de la Mar Océana";
  await schedule(server, 2 * 86_400, { name, repeat: "weekly" });
  await schedule(server, 3600, { name: "Members' Swiss", format: "swiss", accounts_only: true });
  const page = await visit(context, "/", { viewport: PHONE });
  await press(page, "Browse");
  await follow(page, "Members' Swiss");
  await shows(page, "for players who have signed up");
  assert.equal(await button(page, "Enter").count(), 0);
  await follow(page, "All tournaments");
  await follow(page, name);
  await heading(page, name);
  await press(page, "Enter");
  await shows(page, "Your next game gets a random fleet");
  await inspect(page, "tournament-open");
  await page.goBack();
  await page.locator(".badge", { hasText: "Entered" }).first().waitFor();
  await inspect(page, "tournaments");
  assert.equal(await page.locator("main img").count(), 0);
});

test("a placed fleet serves for the next game, and can be taken back before it", async (context) => {
  const [me, rival] = await guests(2);
  const { id, invite_code } = await me.tournaments.create({ format: "knockout" });
  await rival.tournaments.enter(id, { invite_code });
  const page = await visit(context, `/tournament/${id}`, { as: me, viewport: PHONE });
  await follow(page, "Place a fleet");
  await press(page, "Ready");
  await press(page, "Use a random one");
  await follow(page, "Place a fleet");
  await heading(page, "Your next fleet");
  await inspect(page, "tournament-fleet");
  const placed = await cellsWith(page, "placing", ".ship");
  await press(page, "Ready");
  await shows(page, "Your fleet is placed.");
  await me.tournaments.start(id);
  const { you } = await me.games.get(await gameIn(me, id));
  assert.deepEqual(you.ships.flatMap(({ cells }) => cells).sort(), placed.sort());
});

for (const [language, sink, done, wayBack, waits, back, champion] of [
  ["en", "Sink them all", "You are done", "Tournament", "You are done.", "Back to the tournament", "the champion"],
  ["es", "Húndelos todos", "Has terminado", "Torneo", "Has terminado.", "Volver al torneo", "Has ganado el torneo"],
]) {
  test(`a round is fired to its end in one visit, and leads back to the cup, in ${language}`, async (context) => {
    const players = await guests(2);
    const { id } = await startedCup(players);
    const game = await gameIn(players[0], id);
    const [rival, me] = (await players[0].games.get(game)).your_turn ? players : players.toReversed();
    const page = await visit(context, `/game/${game}`, { as: me, viewport: PHONE, settings: { language } });
    await heading(page, sink);
    await inspect(page, `round-${language}`);
    for (const name of SHIPS) await clickInPlace(cell(page, "enemy", name));
    await heading(page, done);
    await inspect(page, `round-done-${language}`);
    assert.deepEqual(await outOfSight(page, ".scoreboard", ".enemy .sea", ".advice", ".aside .primary"), []);
    await page.getByRole("link", { name: wayBack, exact: true }).click();
    await shows(page, waits);

    await page.goBack();
    await heading(page, done);
    await rival.games.resign(game);
    await page.getByRole("link", { name: back }).waitFor();
    assert.equal(await page.getByRole("button", { name: /Rematch|Revancha/ }).count(), 0);
    await follow(page, back);
    await shows(page, champion);
    await inspect(page, `champion-${language}`);
  });
}

test("a bracket shows byes and winners round by round, with links to watch", async (context) => {
  const players = await guests(7);
  await players[1].account.changeProfile({ display_name: "<b>Almirante</b> Maximiliano" });
  const { id } = await startedCup(players);
  const page = await visit(context, `/tournament/${id}`, { as: players[0], viewport: PHONE });
  await shows(page, "Bye: no opponent");
  await shows(page, "You have no game to play now.");
  await shows(page, "<b>Almirante</b>");
  assert.deepEqual([await page.locator(".fork").count(), await page.locator(".match").count()], [2, 4]);
  await players[6].tournaments.withdraw(id);
  await page.locator(".contender.won", { hasText: "Almirante" }).waitFor();
  await inspect(page, "bracket");

  for (const player of players.slice(4, 6)) await player.tournaments.withdraw(id);
  await page.getByRole("heading", { name: "Semi-finals" }).waitFor();
  await press(page, "Previous round");
  await page.getByRole("heading", { name: "Quarter-finals" }).waitFor();
  await press(page, "Next round");
  await follow(page, /Watch.*Almirante/);
  await heading(page, "is firing");
  await inspect(page, "watching-a-round");
  await follow(page, "Back to the tournament");
  await page.getByRole("heading", { name: "Semi-finals" }).waitFor();
});

test("a Swiss table finds the player, and withdrawing is confirmed as a forfeit", async (context) => {
  const players = await guests(22);
  const [me, { id }] = [players.at(-1), await startedCup(players, { format: "swiss" })];
  const game = await gameIn(me, id);
  const page = await visit(context, `/tournament/${id}`, { as: me, viewport: PHONE });
  await shows(page, "If you lose on time without a single shot, you are out.");
  await press(page, "Find me");
  await page.locator(".entry.self").waitFor();
  await press(page, "Withdraw");
  await shows(page, "It is a forfeit");
  await confirm(page, "Withdraw");
  await shows(page, "You are out of this tournament.");
  assert.equal((await me.games.get(game)).outcome.winner, "opponent");
  await press(page, "To the top");
  await page.locator(".entry", { hasText: "1 pt" }).waitFor();
  await press(page, "Show more");
  await page.locator(".entry.self", { hasText: "Out" }).waitFor();
  await inspect(page, "swiss");
  await page.getByLabel("Games").check();
  await page.locator(".contender.self.lost").waitFor();
  assert.equal(await page.locator(".match").count(), 11);
});

test("an arena renews a wait, goes from one game to the next, and keeps its games open to spectators", async (context) => {
  const [me, rival] = await guests(2);
  const id = await runningArena(server, [me, rival]);
  const page = await visit(context, `/tournament/${id}`, { as: me, viewport: PHONE });
  await press(page, "Next game");
  await heading(page, "Looking for an opponent");
  await page.reload();
  await until(() => page.relay.seen(/\/next/)[1]?.status === 200);
  assert.deepEqual(page.relay.seen(/matchmaking/), []);
  const game = await rival.tournaments.next(id);
  await shows(page, "Anyone can watch");
  assert.equal(await button(page, "Keep them out").count(), 0);
  await fire(page, SHIPS[0]);
  await fireAll(rival, game.id, ["J-8"]);
  await fireAll(me, game.id, SHIPS.slice(1));
  await heading(page, "Victory");
  await button(page, "Next game").waitFor();
  await inspect(page, "arena-victory");
  await press(page, "Next game");
  await press(page, "Cancel the game");
  await confirm(page, "Yes, cancel it");
  await follow(page, "Back to the tournament");
  await shows(page, "You are number 1, with 1 point.");
  await inspect(page, "arena");
});

test("a player who is elsewhere is told that the round's time is running out", async (context) => {
  const [me, rival] = await guests(2);
  const page = await visit(context, "/settings", { as: me });
  await until(() => page.relay.seen(/me\/events/)[0]?.status);
  const game = await gameIn(me, (await startedCup([me, rival], { round_seconds: 15 })).id);
  await shows(page, "You still have ships to sink.");
  assert.equal(await page.locator("#notice a").getAttribute("href"), `#/game/${game}`);
});

test("a length of time is not rounded up", async (context) => {
  await schedule(server, 3600, { round_seconds: 36 * 3600 });
  await schedule(server, 3600, { format: "arena", duration_seconds: 90 * 60 });
  const page = await visit(context, "/tournaments", { as: await guest(server) });
  await shows(page, "Knockout · Classic · 1 day 12 hours a round");
  await shows(page, "Arena · Classic · 1 hour 30 minutes");
});

test("a cup's link that has lost its code invites to no other tournament", async (context) => {
  await schedule(server, 3600);
  await heading(await visit(context, "/cup/", { as: await guest(server) }), "This cup takes no more players");
});

test("a player whose session has ended follows a cup's link as a new guest", async (context) => {
  const [maker, me] = [await member(server, "Dora"), await member(server, "Gone")];
  const { invite_code } = await maker.tournaments.create({ format: "knockout" });
  await expire(me, { refresh_token: "ended" });
  const page = await visit(context, `/cup/${invite_code}`, { as: me });
  await press(page, "Play as a new guest");
  await heading(page, "Dora invites you to a cup");
});

test("a tab that has missed the end of its wait in an arena starts no other", async (context) => {
  const [me, rival] = await guests(2);
  const id = await runningArena(server, [me, rival]);
  const page = await visit(context, `/tournament/${id}`, { as: me });
  await press(page, "Next game");
  await heading(page, "Looking for an opponent");
  await page.go("/settings");
  const wait = await me.games.get(await gameIn(me, id));
  await me.games.cancel(wait.id);
  const stillWaiting = forge((list) => list.items.push(wait));
  page.relay.on(/GET \/v1\/games\?open/, stillWaiting, 1);
  const asked = page.relay.seen(/\/next/).length;
  await page.reload();
  await page.go(`/game/${wait.id}`);
  await button(page, "Next game").waitFor();
  assert.equal(page.relay.seen(/\/next/).length, asked);
  assert.equal((await me.tournaments.get(id)).you.game_id, undefined);
});

test("a player who enters a large arena late can find their row", async (context) => {
  const [me, ...others] = await guests(21);
  const page = await visit(context, `/tournament/${await runningArena(server, others)}`, { as: me });
  await press(page, "Enter");
  await press(page, "Find me");
  await page.locator(".entry.self").waitFor();
});
