// What the Dart SDK does beyond the conformance suite. The stories are in stories.dart.

import assert from "node:assert/strict";
import { join } from "node:path";
import { before, test } from "node:test";
import { serverForFile } from "../../harness/server.js";
import { HERE, run, scratchForFile } from "./programs.js";

const server = serverForFile();
const stories = join(scratchForFile(), "stories.dill");
before(() => run("dart", ["compile", "kernel", "--output", stories, join(HERE, "stories.dart")]));

const story = async (name) => JSON.parse(await run("dart", [stories, name, server.url]));

test("a new password whose answer is lost leaves the player logged in, with a recovery code that works", async () => {
  assert.deepEqual(await story("lost passwords"), { isSamePlayer: true, isGuest: false, storesCode: false, ends: 0 });
});

test("logging out ends the watches and keeps a guest, and deleting it leaves nothing", async () => {
  assert.deepEqual(await story("leaving"), { afterLogOut: "NoSession", isResumed: true, left: [] });
});

test("when a storage is unlocked, its guest goes on, and one that was made meanwhile is kept", async () => {
  assert.deepEqual(await story("unlocked storage"), { player: "old", former: ["new"] });
});

test("a log-in that was made while the storage was locked holds, and the stored guest is kept", async () => {
  assert.deepEqual(await story("locked log-in"), { player: "Cleo", keepsGuest: true });
});

test("a storage that is wiped under a running app gets its guest again", async () => {
  assert.deepEqual(await story("wiped storage"), [true, true]);
});

test("the guest that the package's first version stored is still read", async () => {
  assert.equal(await story("old item"), "old");
});

test("two calls of playAsGuest at once make one guest", async () => {
  assert.equal(await story("two at once"), 1);
});

test("a list of all rules hears the stream, and an event that overtakes a game's first reading counts", async () => {
  assert.equal(await story("overtaken reading"), "cancelled");
});

test("a watch outlasts a new password whose answer is slow", async () => {
  assert.deepEqual(await story("watched password"), { meanwhile: "NoSession", games: 1 });
});

test("bad input gives a clear error", async () => {
  assert.deepEqual(await story("bad input"), {
    address: "ArgumentError",
    dots: "ArgumentError",
    cell: "FormatException",
    storage: "UnsupportedError",
    watch: "not_found",
    nobody: "NoSession",
    closed: "Unreachable",
  });
});

test("the typed calls carry paths, queries, headers, bodies and streams", async () => {
  assert.deepEqual(await story("routes"), {
    readAgain: [1, 304],
    reaction: true,
    watched: 1,
    events: ["joined", "ready", "started", "shot", "finished"],
    heatMap: 10,
    daily: "B-2",
    data: "nivel ñ",
    stale: "stale",
    name: "Añil",
    won: "you",
    exported: 1,
    rules: [true, true, true],
  });
});
