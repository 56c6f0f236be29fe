// One run of an app: the driver that `DRIVER` names, spoken to as README.md says.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { FLEETS, guest, until } from "../harness/players.js";
import { Relay } from "../harness/relay.js";

const { DRIVER } = process.env;
if (!DRIVER) throw new Error("Set DRIVER to the command that starts a driver: see tests/e2e/conformance/README.md.");

/** Milliseconds after which a driver is taken to hang. */
const LONGEST_COMMAND = 90_000;

/** Drivers may write an absent value as `null`. */
const withoutNulls = (_, value) => value ?? undefined;

export class App {
  /** Every event of every run so far. */
  events = [];
  #pending = new Map();
  #lastId = 0;
  #storage = mkdtempSync(join(tmpdir(), "hiddenfleet-storage-"));
  #patience;
  #process;
  #exited;

  /** An app on a new device, behind its own `relay`. It is closed when the test ends. */
  static async start(server, context, { patience = 60_000 } = {}) {
    const app = new App();
    context.after(async () => {
      await app.#kill();
      rmSync(app.#storage, { recursive: true });
    });
    app.relay = await Relay.to(server, context);
    app.#patience = patience;
    await app.#launch();
    return app;
  }

  /** The same, once it is the guest `player`. */
  static async asGuest(server, context, options) {
    const app = await App.start(server, context, options);
    app.player = await app.do("play_as_guest");
    return app;
  }

  /** Gives the command's value, or throws its error. */
  do(command, values) {
    const id = ++this.#lastId;
    this.#process.stdin.write(`${JSON.stringify({ id, do: command, ...values })}\n`);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`The driver never answered ${command}.`)), LONGEST_COMMAND);
      this.#pending.set(id, ({ value, error }) => {
        clearTimeout(timer);
        if (error) reject(Object.assign(new Error(`${command}: ${JSON.stringify(error)}`), error));
        else resolve(value);
      });
    });
  }

  /** Begins a watch. `reaches` gives its latest `change`, once that is one for which `isAwaited` is true. */
  async watch(command, values) {
    const begun = this.do(command, values);
    const watch = this.#lastId;
    await begun;
    const events = () => this.events.filter((told) => told.watch === watch);
    const told = (name) => events().flatMap(({ event, value }) => (event === name ? [value] : []));
    const reaches = async (isAwaited) => {
      await until(() => isAwaited(told("change").at(-1))).catch((cause) => {
        throw new Error(`Never ${isAwaited}. The last change: ${JSON.stringify(told("change").at(-1))}`, { cause });
      });
      return told("change").at(-1);
    };
    return { events, told, reaches, stop: () => this.do("stop", { watch }) };
  }

  /** Kills the app, and starts it again on the same storage. */
  async restart() {
    await this.#kill();
    await this.#launch();
  }

  /** Freezes the app while `meanwhile` runs. It wakes to a clock that is so many seconds on. */
  async sleep(seconds, meanwhile) {
    process.kill(-this.#process.pid, "SIGSTOP");
    await meanwhile();
    const shifted = this.do("shift_clock", { seconds });
    process.kill(-this.#process.pid, "SIGCONT");
    await shifted;
  }

  /** Makes the storage `unreadable`, `unwritable` or both, until the returned function is called. */
  breakStorage(...ways) {
    for (const way of ways) writeFileSync(join(this.#storage, way), "");
    return () => {
      for (const way of ways) rmSync(join(this.#storage, way));
    };
  }

  async #launch() {
    // In a group of its own, so that a signal reaches the driver as well as its shell.
    this.#process = spawn(DRIVER, { shell: true, detached: true, stdio: ["pipe", "pipe", "inherit"] });
    // The driver's exit says more than the broken pipe does.
    this.#process.stdin.on("error", () => {});
    this.#exited = once(this.#process, "close").then(([status, signal]) => {
      const error = { kind: "other", message: `The driver ended with ${signal ?? status}.` };
      for (const settle of this.#pending.values()) settle({ error });
      this.#pending.clear();
    });
    createInterface({ input: this.#process.stdout }).on("line", (line) => {
      const message = JSON.parse(line, withoutNulls);
      if (message.event) return this.events.push(message);
      this.#pending.get(message.id)(message);
      this.#pending.delete(message.id);
    });
    await this.do("open", { url: this.relay.url, storage: this.#storage, patience_ms: this.#patience });
  }

  async #kill() {
    if (this.#process.exitCode === null && this.#process.signalCode === null)
      process.kill(-this.#process.pid, "SIGKILL");
    await this.#exited;
  }
}

/** A battle in which the app shoots first. Its `rival` reaches the server directly, and both have the known fleet. */
export async function battleOf(app, server) {
  const rival = await guest(server);
  const body = { opponent: rival.player.id, first_shot: "you", turn_seconds: 86_400 };
  const { id } = await app.do("create_game", { body });
  await rival.games.accept(id);
  await rival.games.place(id, { ships: FLEETS.classic });
  await app.do("place", { game: id, body: { ships: FLEETS.classic } });
  return { game: id, rival };
}
