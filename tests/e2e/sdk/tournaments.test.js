// Tournaments: taking part, a round's game, and apps that know nothing of them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { unknownCells } from "../../../sdk/src/index.js";
import { battle, during, FLEETS, fireAll, guest, SHIPS, until, WATER } from "../harness/players.js";
import { loseAnswer, Relay } from "../harness/relay.js";
import { serverForFile } from "../harness/server.js";
import { gameIn, runningArena, schedule, startedCup } from "../harness/tournaments.js";

const server = serverForFile();
const entrant = (where = server) => guest(where, { tournaments: true });
const idsOf = (items) => items.map(({ id }) => id);

test("a cup is made once through a lost answer, found by its code, and cancelled by its maker alone", async (context) => {
  const relay = await Relay.to(server, context);
  const [ana, ben] = [await entrant(relay), await entrant()];
  relay.on(/POST \/v1\/tournaments$/, loseAnswer, 1);
  const { id, invite_code } = await ana.tournaments.create({ format: "swiss" });
  assert.deepEqual(idsOf((await ana.tournaments.list({ entered: true })).items), [id]);

  await assert.rejects(ben.tournaments.get(id), { code: "not_found" });
  assert.deepEqual(idsOf((await ben.tournaments.list({ invite_code })).items), [id]);
  assert.equal((await ben.tournaments.get(id, { invite_code })).you, undefined);
  assert.equal(
    (await ben.tournaments.enter(id, { invite_code, fleet: { ships: FLEETS.classic } })).you.has_fleet,
    true,
  );
  assert.equal((await ben.tournaments.enter(id, { fleet: { auto: true } })).you.has_fleet, false);
  await assert.rejects(ben.tournaments.cancel(id), { code: "forbidden" });
  await ben.tournaments.withdraw(id);
  const { status, player_count } = await ana.tournaments.cancel(id);
  assert.deepEqual([status, player_count], ["cancelled", 1]);
});

test("each player makes one visit a round, and a live tournament follows to the winner", async (context) => {
  const players = [await entrant(), await entrant(), await entrant(), await entrant()];
  const { id } = await startedCup(players);
  const live = await players[0].tournaments.watch(id, during(context));
  const rounds = new Set([live.tournament.round]);
  live.on("change", ({ round }) => rounds.add(round));
  const visit = async (player) => {
    let game = await player.games.get(await gameIn(player, id));
    while (game.action === "shoot") ({ game } = await player.games.fireAhead(game.id, unknownCells(game)[0]));
  };
  for (const player of players) await visit(player);
  await until(() => live.tournament.round === 2);
  const [final] = (await players[0].tournaments.pairings(id, { round: 2 })).items;
  for (const player of players) if (idsOf(final.players).includes(player.player.id)) await visit(player);

  const winner = await until(() => live.tournament.winner);
  assert.deepEqual([...rounds], [1, 2]);
  const top = await players[0].tournaments.standings(id, { limit: 1 });
  const rest = await players[0].tournaments.standings(id, { cursor: top.next_cursor });
  assert.equal(top.items[0].player.id, winner.id);
  assert.deepEqual(
    [...top.items, ...rest.items].map(({ score }) => score),
    [2, 1, 0, 0],
  );
});

test("a round's live game needs shots until all is sunk, whoever is on turn, and is checked as fair", async (context) => {
  const players = [await entrant(), await entrant()];
  const id = await gameIn(players[0], (await startedCup(players)).id);
  const [first, second] = (await players[0].games.get(id)).your_turn ? players : players.toReversed();
  const [live, list] = [
    await second.games.watch(id, during(context)),
    await second.games.watchList("open", during(context)),
  ];
  const { finish_by } = live.game;
  assert.deepEqual([live.game.action, live.game.your_turn, live.game.deadline], ["shoot", false, finish_by]);

  await fireAll(second, id, SHIPS.slice(0, -1));
  assert.equal(live.game.action, "shoot");
  await fireAll(second, id, SHIPS.slice(-1));
  assert.deepEqual([live.game.action, list.games[0].action, live.game.finish_by], [undefined, undefined, finish_by]);
  await first.games.fireAhead(id, WATER[0]);
  assert.equal((await until(() => live.game.outcome)).winner, "you");
  assert.equal(live.shots.length, SHIPS.length + 1);
  assert.equal((await second.games.check(id)).verdict, "fair");
});

test("a player with ships to find is warned of the deadline", async (context) => {
  const [me, rival] = [await entrant(), await entrant()];
  const list = await me.games.watchList("open", during(context));
  const warnings = [];
  me.on("deadline_near", (event) => warnings.push(event));
  await startedCup([me, rival], { round_seconds: 10 });
  const { id, finish_by } = await until(() => list.games[0]);
  assert.deepEqual(await until(() => warnings[0]), { game_id: id, deadline: finish_by });
});

test("an app that does not ask meets no tournament's game, but can follow one that it names", async (context) => {
  const relay = await Relay.to(server, context);
  const [me, rival] = [await guest(relay), await entrant()];
  const list = await me.games.watchList("open", during(context));
  const id = await gameIn(rival, (await startedCup([rival, me])).id);
  const plain = await battle(rival, me);
  await until(() => list.games[0]?.status === "playing");
  assert.deepEqual([idsOf(list.games), idsOf((await me.games.list()).items)], [[plain], [plain]]);
  assert.deepEqual(relay.seen(/tournaments=/), []);

  const live = await me.games.watch(id, during(context));
  await until(() => relay.seen(/me\/events.*tournaments=true/)[0]?.status);
  await rival.games.resign(id);
  assert.equal((await until(() => live.game.outcome)).winner, "you");
  assert.deepEqual(idsOf(list.games), [plain]);
  assert.deepEqual(idsOf((await me.games.list()).items), [plain]);
});

test("an arena gives a wait and then a game, and withdrawing forfeits it", async (context) => {
  const [me, rival] = [await entrant(), await entrant()];
  const id = await runningArena(server, [me, rival]);
  const list = await me.games.watchList("open", during(context));
  const wait = await me.tournaments.next(id);
  assert.deepEqual([wait.status, idsOf(list.games)], ["waiting", [wait.id]]);
  assert.equal((await me.tournaments.next(id)).id, wait.id);
  const game = await rival.tournaments.next(id);
  assert.deepEqual([game.id, game.status, game.finish_by], [wait.id, "playing", undefined]);
  await rival.tournaments.withdraw(id);
  await until(() => list.games.length === 0);
  assert.equal((await me.games.get(game.id)).outcome.winner, "you");
  await assert.rejects(rival.tournaments.next(id), { code: "not_entered" });
});

test("public tournaments are listed by status, a page at a time", async () => {
  const [me, older, newer] = [await entrant(), await schedule(server, 3600), await schedule(server, 3600)];
  const first = await me.tournaments.list({ status: "open", limit: 1 });
  const second = await me.tournaments.list({ status: "open", cursor: first.next_cursor });
  assert.deepEqual(idsOf([...first.items, ...second.items]), [newer.id, older.id]);
});

test("a live tournament lets go of the stream when it has ended", async (context) => {
  const relay = await Relay.to(server, context);
  const [me, rival] = [await entrant(relay), await entrant()];
  const { id } = await startedCup([me, rival]);
  const live = await me.tournaments.watch(id, during(context));
  const stream = await until(() => relay.seen(/me\/events/).find(({ status }) => status));
  await rival.tournaments.withdraw(id);
  await until(() => live.tournament.winner);
  await until(() => !stream.isOpen);
});

test("a cancelled tournament is followed until the player's last game has ended", async (context) => {
  const [me, rival] = [await entrant(), await entrant()];
  const id = await runningArena(server, [me, rival]);
  await me.tournaments.next(id);
  const game = await rival.tournaments.next(id);
  await server.admin("POST", `/tournaments/${id}/cancel`);
  const live = await me.tournaments.watch(id, during(context));
  assert.deepEqual([live.tournament.status, live.tournament.you.game_id], ["cancelled", game.id]);
  await rival.games.resign(game.id);
  await until(() => !live.tournament.you.game_id);
});

test("an entry that is sent again has the same key, so that its fleet serves once", async (context) => {
  const relay = await Relay.to(server, context);
  const ana = await entrant(relay);
  const { id } = await ana.tournaments.create({ format: "swiss" });
  relay.on(/PUT .*entry$/, loseAnswer, 1);
  await ana.tournaments.enter(id, { fleet: { auto: true } });
  const [first, retry] = relay.seen(/PUT .*entry$/).map(({ headers }) => headers["idempotency-key"]);
  assert.ok(first && first === retry);
});
