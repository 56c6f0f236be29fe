// node play.js URL FILE SHOTS: checks that the game noted in FILE is as it was left, or begins one, and
// fires until it has SHOTS shots. The twentieth wins.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { battle, client, guest, newStorage, SHIPS, until } from "../harness/players.js";

const [url, file, shots] = process.argv.slice(2);
const wanted = Number(shots);

async function begin() {
  const first = await guest({ url });
  return { id: await battle(first, await guest({ url })), session: await first.session(), fired: 0 };
}

const isReady = () =>
  fetch(`${url}/readyz`).then(
    (answer) => answer.ok,
    () => false,
  );
await until(isReady);

const { id, session, fired } = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : await begin();
const storage = newStorage();
await storage.setItem("session", JSON.stringify(session));
const player = client({ url }, { storage });

assert.equal((await player.games.get(id)).shot_count, fired);
for (const cell of SHIPS.slice(fired, wanted)) await player.games.fire(id, cell);
const game = await player.games.get(id);
assert.equal(game.shot_count, wanted);
assert.deepEqual(game.outcome, wanted === SHIPS.length ? { winner: "you", reason: "all_sunk" } : undefined);

writeFileSync(file, JSON.stringify({ id, session: await player.session(), fired: wanted }));
console.log(`Found ${fired} shots, and left ${wanted}: ${game.status}`);
