// The Dart SDK, compiled to JavaScript, in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { guest, until } from "../../harness/players.js";
import { answer, loseAnswer, Relay } from "../../harness/relay.js";
import { serverForFile } from "../../harness/server.js";
import { STREAM } from "../faults.js";
import { HERE, run, scratchForFile } from "./programs.js";

const server = serverForFile();
const script = join(scratchForFile(), "page.js");

test("a page of another origin plays, hears the stream, and has its guest after a reload", async (context) => {
  await run("dart", ["compile", "js", "-O2", "--output", script, join(HERE, "page.dart")]);
  const [site, relay] = [await Relay.to(server, context), await Relay.to(server, context)];
  site.on(/./, answer(200, { "content-type": "text/html" }, '<script src="/page.js"></script>'));
  site.on(/page\.js/, answer(200, { "content-type": "text/javascript" }, readFileSync(script)));
  relay.on(/^POST \S+\/shots/, loseAnswer, 3);

  const executablePath = process.env.CHROMIUM ?? (await run("sh", ["-c", "command -v chromium"])).trim();
  const browser = await chromium.launch({ executablePath, args: ["--no-proxy-server"] });
  context.after(() => browser.close());
  const [page, printed, errors] = [await browser.newPage(), [], []];
  page.on("console", (message) => message.type() === "log" && printed.push(message.text()));
  page.on("pageerror", (error) => errors.push(error));
  const nextLine = () => until(() => (errors.length > 0 ? Promise.reject(errors[0]) : printed.shift()));

  await page.goto(`${site.url}/?server=${relay.url}`);
  const { player, told, played } = JSON.parse(await nextLine());
  assert.equal(told, played);

  // With the readings that follow held back, only the stream can bring the challenge.
  await until(() => relay.seen(/^GET \/v1\/games\?/).some(({ status, isOpen }) => status === 200 && !isOpen));
  const release = relay.hold(/^GET \/v1\/games/);
  await (await guest(server)).games.create({ opponent: player });
  assert.equal(await nextLine(), "Challenged");
  await until(() => relay.seen(STREAM).every(({ isOpen }) => !isOpen));
  release();

  await page.reload();
  assert.equal(JSON.parse(await nextLine()).player, player);
});
