// What the Dart SDK's watches outlast beyond the conformance suite, through the suite's driver.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SHIPS, until } from "../../harness/players.js";
import { serverForFile } from "../../harness/server.js";
import { App, battleOf } from "../app.js";
import { STREAM, streamsThatCanDie } from "../faults.js";

const server = serverForFile();

test("a game and the list start over when the server is restored to an earlier state", async (context) => {
  const app = await App.asGuest(server, context);
  const { game } = await battleOf(app, server);
  await app.do("fire", { game, at: SHIPS[0] });
  const restore = await server.snapshot();
  const [live, list] = [await app.watch("watch_game", { game }), await app.watch("watch_list")];
  for (const at of SHIPS.slice(1, 3)) await app.do("fire", { game, at });
  await app.do("create_game", { body: { bot: "easy" } });
  await live.reaches(({ shots }) => shots.length === 3);
  await list.reaches((games) => games.length === 2);

  await restore();
  await live.reaches(({ shots }) => shots.length === 1);
  await list.reaches((games) => games.length === 1 && games[0].shot_count === 1);
  await app.do("fire", { game, at: SHIPS[5] });
  const { shots } = await live.reaches(({ shots }) => shots.length === 2);
  assert.deepEqual(
    shots.map(({ at }) => at),
    [SHIPS[0], SHIPS[5]],
  );
});

test("a stream that goes silent, and one that is never answered, are dropped and opened again", async (context) => {
  const [silenced, unanswered] = [await App.asGuest(server, context), await App.asGuest(server, context)];
  const killStreams = streamsThatCanDie(silenced.relay);
  unanswered.relay.on(STREAM, () => {}, 1);
  for (const app of [silenced, unanswered]) await app.watch("watch_list");
  await until(() => silenced.relay.seen(STREAM).length > 0);
  killStreams();
  for (const { relay } of [silenced, unanswered]) {
    await until(() => relay.seen(STREAM).length > 1);
    assert.equal(relay.seen(STREAM)[0].isOpen, false);
  }
});
