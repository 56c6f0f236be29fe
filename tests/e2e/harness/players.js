// Players who use the SDK, with fleets that the tests know.

import { setTimeout as sleep } from "node:timers/promises";
import { cellsOf, HiddenFleet } from "../../../sdk/src/index.js";
import { expired } from "./server.js";

export const PASSWORD = "una flota invencible";

/** From such as `A-1:4 C-1:3`, all lying across. */
export const plan = (text) =>
  text
    .split(" ")
    .map((ship) => ({ at: ship.split(":")[0], size: Number(ship.split(":")[1]), direction: "horizontal" }));

export const FLEETS = {
  classic: plan("A-1:4 C-1:3 E-1:3 G-1:2 I-1:2 A-9:2 C-10:1 E-10:1 G-10:1 I-10:1"),
  five_ships: plan("A-1:5 A-6:4 C-1:3 C-4:3 E-1:2"),
  quick: plan("A-1:4 A-6:3 C-1:3 C-5:3 E-1:2 E-4:2 G-1:2"),
};
export const SHIPS = FLEETS.classic.flatMap(cellsOf);
/** In the classic fleet: cells that no sinking marks. */
export const WATER = [..."CDEFGHIJ"].flatMap((row) => [`${row}-6`, `${row}-7`, `${row}-8`]);

/** As slow as React Native's. It throws whenever `refuses(method, key, value)` is true. */
export function newStorage(refuses = () => false) {
  const items = new Map();
  const guarded = (method, work) => async (key, value) => {
    if (refuses(method, key, value)) throw new Error(`The storage refuses ${method}.`);
    return work(key, value);
  };
  return {
    items,
    getItem: guarded("getItem", (key) => items.get(key) ?? null),
    setItem: guarded("setItem", (key, value) => items.set(key, value)),
    removeItem: guarded("removeItem", (key) => items.delete(key)),
  };
}

/** A client of a server or a relay, whose `storage` and `session()` the test can reach. */
export function client({ url }, { storage = newStorage(), ...options } = {}) {
  const api = new HiddenFleet(url, { storage, prefix: "", ...options });
  return Object.assign(api, { storage, session: async () => JSON.parse(await storage.getItem("session")) });
}

/** Makes a client's stored access token one that has run out. */
export async function expire(api, changes) {
  const session = await api.session();
  const stale = { ...session, access_token: expired(session.access_token), ...changes };
  await api.storage.setItem("session", JSON.stringify(stale));
}

export async function guest(where, options) {
  const api = client(where, options);
  await api.account.playAsGuest();
  return api;
}

export async function member(where, username, options) {
  const api = client(where, options);
  await api.account.signUp({ username, password: PASSWORD });
  return api;
}

/** Gives the id of a game in which neither has placed, and `first` is to shoot first. */
export async function meet(first, second, { rules = "classic", turn_seconds = 86_400 } = {}) {
  const { id } = await first.games.create({ opponent: second.player.id, first_shot: "you", rules, turn_seconds });
  await second.games.accept(id, { rules });
  return id;
}

/** The same, once both have placed the known fleet. */
export async function battle(first, second, terms = {}) {
  const id = await meet(first, second, terms);
  for (const player of [second, first]) await player.games.place(id, { ships: FLEETS[terms.rules ?? "classic"] });
  return id;
}

export async function fireAll(api, id, cells) {
  for (const cell of cells) await api.games.fireAhead(id, cell);
}

/** Gives the first true value of `look`. */
export async function until(look) {
  for (const giveUpAt = Date.now() + 60_000; Date.now() < giveUpAt; await sleep(20)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`never true: ${look}`);
}

/** Options with a signal that is aborted when the test ends. */
export function during(context) {
  const life = new AbortController();
  context.after(() => life.abort());
  return { signal: life.signal };
}
