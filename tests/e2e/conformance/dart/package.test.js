// The Dart package as a new user meets it.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { serverForFile } from "../../harness/server.js";
import { ROOT, run, scratchForFile } from "./programs.js";

const server = serverForFile();
const scratch = scratchForFile();
const [repository, app] = [join(scratch, "repository"), join(scratch, "app")];

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const blocksOf = (language) =>
  [...read("sdk/dart/README.md").matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);
const [game, ...recipes] = blocksOf("dart");
const dart = (...values) => run("dart", values, { cwd: app, env: { ...process.env, PUB_CACHE: join(scratch, "pub") } });

// A repository of its own holds what the working tree would commit, so that an edit is tested before its commit.
before(async () => {
  const files = await run("git", ["ls-files", "--cached", "--others", "--exclude-standard", "sdk/dart"], { cwd: ROOT });
  for (const file of files.trim().split("\n")) cpSync(join(ROOT, file), join(repository, file));
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  for (const step of [["init"], ["add", "."], [...author, "commit", "--message", "The package"]])
    await run("git", step, { cwd: repository });

  mkdirSync(join(app, "bin"), { recursive: true });
  const dependencies = blocksOf("yaml")[0].replace("path/to/hiddenfleet", `file://${repository}`);
  writeFileSync(join(app, "pubspec.yaml"), `name: app\nenvironment:\n  sdk: ^3.8.0\n${dependencies}`);
  await dart("pub", "get");
});

test("installed from a git URL, it plays the README's game, and as the same guest the next time", async () => {
  writeFileSync(join(app, "bin/play.dart"), game);
  const guests = new Set();
  for (let start = 0; start < 2; start++) {
    assert.match(await dart("run", "bin/play.dart", server.url), /^Winner: (you|opponent), after \d+ shots$/m);
    guests.add(JSON.parse(readFileSync(join(app, "saves/hiddenfleet.json"), "utf8")).session.player.id);
  }
  assert.equal(guests.size, 1);
  assert.equal(read("sdk/dart/example/play.dart"), game);
});

test("the README's recipes pass the analyzer", async () => {
  assert.ok(recipes.length > 0);
  writeFileSync(join(app, "recipes.dart"), ["import 'package:hiddenfleet/hiddenfleet.dart';", ...recipes].join("\n"));
  assert.match(await dart("analyze", "recipes.dart"), /No issues found/);
});

test("every route of the document has a call", () => {
  const code = read("sdk/dart/lib/src/api/routes.dart");
  const calls = [...code.matchAll(/Call\(\s*'(\w+)',\s*'([^']+)'/g)].map(([, method, path]) => `${method} ${path}`);
  const routes = Object.entries(JSON.parse(read("openapi/openapi.json")).paths).flatMap(([path, operations]) =>
    Object.keys(operations).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const shapes = (lines) => lines.map((line) => line.replace(/\$?{.*?}/g, "*")).sort();
  assert.deepEqual(shapes(calls), shapes(routes));
});
