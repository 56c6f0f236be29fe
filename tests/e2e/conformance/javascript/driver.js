// The JavaScript SDK's driver for the conformance suite.

import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import * as sdk from "../../../../sdk/src/index.js";

const say = (message) => console.log(JSON.stringify(message));

// The SDK reads the wall clock only here.
const realNow = Date.now;
let clockShift = 0;
Date.now = () => realNow() + clockShift;

function storageIn(directory) {
  const fileOf = (key, obstacle) => {
    if (existsSync(join(directory, obstacle))) throw new Error(`The storage is ${obstacle}.`);
    return join(directory, encodeURIComponent(key));
  };
  return {
    getItem: async (key) => {
      const file = fileOf(key, "unreadable");
      return existsSync(file) ? readFileSync(file, "utf8") : null;
    },
    setItem: async (key, value) => writeFileSync(fileOf(key, "unwritable"), value),
    removeItem: async (key) => rmSync(fileOf(key, "unwritable"), { force: true }),
  };
}

let api;
const watches = new Map();

function follow(watch, live, state) {
  const tell = () => say({ watch, event: "change", value: state() });
  watches.set(watch, live);
  live.on("shot", (value) => say({ watch, event: "shot", value }));
  live.on("change", tell);
  tell();
}

const commands = {
  open({ url, storage, patience_ms }) {
    api = new sdk.HiddenFleet(url, { storage: storageIn(storage), patience: patience_ms });
    api.on("ended", () => say({ event: "ended" }));
  },
  shift_clock({ seconds }) {
    clockShift += seconds * 1000;
  },
  state: () => ({ is_session_saved: api.isSessionSaved, now: api.now() }),
  restore: () => api.account.restore(),
  play_as_guest: () => api.account.playAsGuest({ new: false }),
  log_in: ({ username, password }) => api.account.logIn({ username, password }),
  log_out: () => api.account.logOut(),
  former_guests: () => api.account.formerGuests(),
  resume_guest: ({ player }) => api.account.resumeGuest(player),
  me: () => api.account.read(),
  create_game: ({ body }) => api.games.create(body),
  get_game: ({ game }) => api.games.get(game),
  place: ({ game, body }) => api.games.place(game, body),
  fire: ({ game, at }) => api.games.fire(game, at),
  fire_ahead: ({ game, at }) => api.games.fireAhead(game, at),
  async watch_game({ id, game }) {
    const live = await api.games.watch(game);
    follow(id, live, () => ({ game: live.game, shots: live.shots }));
  },
  async watch_list({ id }) {
    const live = await api.games.watchList();
    follow(id, live, () => live.games);
  },
  async watch_tournament({ id, tournament }) {
    const live = await api.tournaments.watch(tournament);
    follow(id, live, () => live.tournament);
  },
  stop: ({ watch }) => watches.get(watch).stop(),
  check_fleet: ({ rules, ships }) => sdk.checkFleet(sdk.RULE_SETS[rules], ships),
  random_fleet: ({ rules }) => sdk.randomFleet(sdk.RULE_SETS[rules]),
};

function described(error) {
  if (error instanceof sdk.Refused) return { kind: "refused", status: error.status, code: error.code };
  if (error instanceof sdk.Unreachable) return { kind: "unreachable" };
  if (error instanceof sdk.NoSession) return { kind: "no_session" };
  return { kind: "other", message: error.stack };
}

createInterface({ input: process.stdin })
  .on("line", async (line) => {
    const command = JSON.parse(line);
    try {
      say({ id: command.id, value: await commands[command.do](command) });
    } catch (error) {
      say({ id: command.id, error: described(error) });
    }
  })
  .on("close", () => process.exit());
