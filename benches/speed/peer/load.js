// Plays whole games against the peer over bare sockets, which is lighter than its own client.
// It prints a line when the warm-up is over, and then the latencies in microseconds as JSON.

const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");
const { io } = require("socket.io-client");

// With an interval of 0 seconds between a game's shots, it plays flat out.
const [port, games, interval, warmUp, seconds] = process.argv.slice(2, 7).map(Number);
const fleets = process.argv.slice(7);
const url = `http://127.0.0.1:${port}`;
const pick = (list) => list[Math.floor(Math.random() * list.length)];
let latencies = [];

async function lobby(path, body) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  return (await fetch(`${url}/games/battleship/${path}`, request)).json();
}

async function startOne() {
  const setupData = [pick(fleets), pick(fleets)];
  const { matchID } = await lobby("create", { numPlayers: 2, setupData });
  const players = [];
  // Both join first: the peer saves a connection and a join by overwriting the same record, and can lose the join.
  for (const playerID of ["0", "1"]) {
    const { playerCredentials: credentials } = await lobby(`${matchID}/join`, { playerID, playerName: playerID });
    players.push({ playerID, credentials });
  }
  let state;
  for (const player of players) {
    player.socket = io(`${url}/battleship`, { transports: ["websocket"], forceNew: true });
    player.socket.emit("sync", matchID, player.playerID, player.credentials, 2);
    state = (await once(player.socket, "sync", { signal: AbortSignal.timeout(60_000) }))[1].state;
  }
  return { setupData, matchID, players, state };
}

async function play({ setupData, matchID, players, state }) {
  let due = performance.now() + Math.random() * interval * 1000;
  while (!state.ctx.gameover) {
    if (interval > 0) await sleep(Math.max(0, due - performance.now()));
    due += interval * 1000;
    const { socket, playerID, credentials } = players[state.ctx.currentPlayer];
    const target = 1 - playerID;
    const cell = pick([...state.G.charts[target]].flatMap((symbol, cell) => (symbol === "." ? cell : [])));
    const [sent, seen] = [performance.now(), state._stateID];
    socket.emit(
      "update",
      { type: "MAKE_MOVE", payload: { type: "fire", args: [cell], playerID, credentials } },
      seen,
      matchID,
      playerID,
    );
    while (state._stateID <= seen) {
      const [, next] = await once(socket, "update");
      if (next._stateID > seen) state = next;
    }
    if ((state.G.charts[target][cell] === "o") !== (setupData[target][cell] === ".")) throw new Error("a wrong result");
    latencies.push(Math.round((performance.now() - sent) * 1000));
  }
  for (const { socket } of players) socket.close();
}

async function playOn(first) {
  for (let game = first; ; game = await startOne()) await play(game);
}

async function measure() {
  // One after the other, since a thousand at once would overload the peer.
  const started = [];
  while (started.length < games) started.push(await startOne());
  for (const game of started) playOn(game);
  await sleep(warmUp * 1000);
  latencies = [];
  console.log("warm");
  await sleep(seconds * 1000);
  process.stdout.write(`${JSON.stringify(latencies)}\n`, () => process.exit());
}

measure();
