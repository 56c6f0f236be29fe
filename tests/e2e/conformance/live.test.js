// What an app follows catches up after any gap, with each shot once and in order.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FLEETS, fireAll, guest, member, PASSWORD, SHIPS, until, WATER } from "../harness/players.js";
import { answer } from "../harness/relay.js";
import { serverForFile } from "../harness/server.js";
import { gameIn, startedCup } from "../harness/tournaments.js";
import { App, battleOf } from "./app.js";
import { expireToken, REFRESH, STREAM, streamsThatCanDie, untilStreaming } from "./faults.js";

const server = serverForFile();

/** An app that follows a battle and its list, and has missed once, so that it is the rival's turn. */
async function followedBattle(app) {
  const { game, rival } = await battleOf(app, server);
  const [live, list] = [await app.watch("watch_game", { game }), await app.watch("watch_list")];
  await app.do("fire", { game, at: WATER[0] });
  await live.reaches(({ shots }) => shots.length === 1);
  return { game, rival, live, list };
}

/** Waits until the game and the list have these shots of the rival's, and checks all that was told on the way. */
async function assertCaughtUp({ live, list }, cells) {
  const played = [WATER[0], ...cells];
  const { game } = await live.reaches(({ shots }) => shots.length === played.length);
  assert.deepEqual(
    live.told("shot").map(({ number, at }) => [number, at]),
    played.map((at, index) => [index + 1, at]),
  );
  let shotsTold = 0;
  for (const { event, value } of live.events()) {
    if (event === "shot") shotsTold++;
    else assert.deepEqual([value.game.shot_count, value.shots.length], [shotsTold, shotsTold]);
  }
  const sunk = FLEETS.classic.filter(({ at }) => game.you.ships.find((ship) => ship.at === at).sunk);
  assert.deepEqual(sunk, FLEETS.classic.slice(0, 1), "the rival has sunk the first ship");
  await list.reaches((games) => games.some(({ id, shot_count }) => id === game.id && shot_count === played.length));
}

const FIVE_HITS = SHIPS.slice(0, 5);

test("a game and the list are followed on a stream, to the game's end", async (context) => {
  const app = await App.asGuest(server, context);
  const followed = await followedBattle(app);
  const { game, rival, live, list } = followed;
  await untilStreaming(app.relay);
  // With every reading held back, only the stream can bring this shot.
  const release = app.relay.hold(/^GET \/v1\/games(?!.*events)/);
  await rival.games.fire(game, SHIPS[0]);
  await list.reaches(([first]) => first.shot_count === 2);
  release();
  await fireAll(rival, game, FIVE_HITS.slice(1));
  await assertCaughtUp(followed, FIVE_HITS);
  await rival.games.resign(game);
  await live.reaches(({ game }) => game.outcome?.winner === "you");
  await list.reaches((games) => games.length === 0);
});

test("a game that is joined late has its history, and only later shots are told", async (context) => {
  const app = await App.asGuest(server, context);
  const { game } = await battleOf(app, server);
  for (const at of SHIPS.slice(0, 3)) await app.do("fire", { game, at });
  const live = await app.watch("watch_game", { game });
  assert.deepEqual(
    live.told("change")[0].shots.map(({ at }) => at),
    SHIPS.slice(0, 3),
  );
  await app.do("fire", { game, at: WATER[0] });
  await live.reaches(({ shots }) => shots.length === 4);
  assert.deepEqual(
    live.told("shot").map(({ number }) => number),
    [4],
  );
  // No event tells of a shot ahead, so its answer must reach the watch.
  await app.do("fire_ahead", { game, at: SHIPS[3] });
  await live.reaches(({ game }) => game.ahead?.shots.length === 1);
});

test("after a cut, the game has the shots that it missed, and the list what began and ended", async (context) => {
  const app = await App.asGuest(server, context);
  const doomed = await battleOf(app, server);
  const followed = await followedBattle(app);
  const { game, rival, list } = followed;
  await untilStreaming(app.relay);
  const mend = app.relay.cut();
  await fireAll(rival, game, FIVE_HITS);
  await doomed.rival.games.resign(doomed.game);
  const challenge = await (await guest(server)).games.create({ opponent: app.player.id });
  const streams = app.relay.seen(STREAM).length;
  mend();
  await assertCaughtUp(followed, FIVE_HITS);
  await list.reaches((games) => `${games.map(({ id }) => id).sort()}` === `${[game, challenge.id].sort()}`);
  await until(() => app.relay.seen(STREAM).some(({ status }, index) => index >= streams && status === 200));
});

test("a shot and a watch outlast a crash of the server", async (context) => {
  const app = await App.asGuest(server, context);
  const followed = await followedBattle(app);
  const other = await battleOf(app, server);
  const startAgain = await server.crash();
  const fired = app.do("fire", { game: other.game, at: SHIPS[0] });
  await until(() => app.relay.seen(new RegExp(`^POST .*${other.game}/shots`)).length > 0);
  await startAgain();
  assert.equal((await fired).shot.result, "hit");
  await fireAll(followed.rival, followed.game, FIVE_HITS);
  await assertCaughtUp(followed, FIVE_HITS);
});

test("an app that slept for an hour catches up, though its stream died in silence", async (context) => {
  const app = await App.asGuest(server, context);
  const killStreams = streamsThatCanDie(app.relay);
  const followed = await followedBattle(app);
  await untilStreaming(app.relay);
  // A reading that is still to come would catch up by luck.
  await until(() => Date.now() - app.relay.requests.at(-1).at > 1000);
  await app.sleep(3600, async () => {
    killStreams();
    expireToken(app);
    await fireAll(followed.rival, followed.game, FIVE_HITS);
  });
  const wokeAt = Date.now();
  await assertCaughtUp(followed, FIVE_HITS);
  assert.ok(Date.now() - wokeAt < 15_000, "it did not wait for the dead stream to time out");
  assert.equal(app.relay.seen(REFRESH).length, 1);
});

test("where no stream can be had, the game and the list are polled", async (context) => {
  const app = await App.asGuest(server, context);
  app.relay.on(STREAM, answer(502));
  const followed = await followedBattle(app);
  await fireAll(followed.rival, followed.game, FIVE_HITS);
  await assertCaughtUp(followed, FIVE_HITS);
  // Stopped first, since its readings would tell the list too.
  await followed.live.stop();
  await followed.rival.games.resign(followed.game);
  await followed.list.reaches((games) => games.length === 0);
});

test("a tournament is followed across a cut, to its end", async (context) => {
  const [app, maker] = [await App.start(server, context), await guest(server)];
  // The protocol has no command to enter, so the app's player does that from another device.
  const elsewhere = await member(server, "Ana");
  await app.do("log_in", { username: "Ana", password: PASSWORD });
  const { id } = await startedCup([maker, elsewhere]);
  const game = await gameIn(maker, id);
  const live = await app.watch("watch_tournament", { tournament: id });
  await live.reaches(({ status, you }) => status === "running" && you.game_id === game);
  const mend = app.relay.cut();
  await maker.games.resign(game);
  await until(async () => (await maker.tournaments.get(id)).status === "finished");
  mend();
  assert.equal((await live.reaches(({ status }) => status === "finished")).winner.id, elsewhere.player.id);
});

test("a watch that is stopped tells nothing more, and the last one closes the stream", async (context) => {
  const app = await App.asGuest(server, context);
  const { game, rival, live, list } = await followedBattle(app);
  await untilStreaming(app.relay);
  await live.stop();
  await rival.games.fire(game, SHIPS[0]);
  await list.reaches(([first]) => first.shot_count === 2);
  await list.stop();
  await until(() => app.relay.seen(STREAM).every(({ isOpen }) => !isOpen));
  assert.equal(live.told("shot").length, 1);
});
