// The same rules on boardgame.io with bgio-postgres. Its state is two short strings a side, undo is
// off, and the fleets come with the match, which saves it the two moves of placing.

const { PostgresStore } = require("bgio-postgres");
const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

const NEIGHBOURS = Array.from({ length: 100 }, (_, cell) =>
  [...Array(100).keys()].filter(
    (other) => Math.abs((other % 10) - (cell % 10)) < 2 && Math.abs(Math.floor(other / 10) - Math.floor(cell / 10)) < 2,
  ),
);

function fire({ G, playerID, events }, cell) {
  const target = 1 - playerID;
  const [fleet, chart] = [G.secret[target], [...G.charts[target]]];
  if (chart[cell] !== ".") return INVALID_MOVE;
  if (fleet[cell] === "#") {
    chart[cell] = "x";
    const ship = new Set([cell]);
    for (const part of ship) for (const other of NEIGHBOURS[part]) if (fleet[other] === "#") ship.add(other);
    if ([...ship].every((part) => chart[part] === "x")) {
      for (const other of [...ship].flatMap((part) => NEIGHBOURS[part])) {
        if (ship.has(other)) chart[other] = "X";
        else if (chart[other] === ".") chart[other] = "~";
      }
    }
  } else {
    chart[cell] = "o";
    events.endTurn();
  }
  G.charts[target] = chart.join("");
}

const battleship = {
  name: "battleship",
  disableUndo: true,
  setup: (_, fleets) => ({ secret: fleets, charts: [".".repeat(100), ".".repeat(100)] }),
  playerView: ({ G, playerID }) => ({ charts: G.charts, own: G.secret[playerID] }),
  moves: { fire: { move: fire, client: false } },
  endIf: ({ G, ctx }) =>
    G.charts[1 - ctx.currentPlayer].split("X").length > 20 ? { winner: ctx.currentPlayer } : undefined,
};

const [host, username, database, port] = process.argv.slice(2);
const db = new PostgresStore({ host, username, database, logging: false, pool: { max: 16 } });
Server({ games: [battleship], db, origins: [Origins.LOCALHOST] }).run(Number(port), () => console.log("ready"));
