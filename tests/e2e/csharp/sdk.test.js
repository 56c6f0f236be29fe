// The tests in `tests`, which cover what the conformance suite does not, under each runtime.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serverForFile } from "../harness/server.js";
import { RUNTIMES, run } from "./programs.js";

const { CSHARP_TESTS } = process.env;
assert.ok(CSHARP_TESTS, "Set CSHARP_TESTS to the built Tests.dll, as `tests/e2e/run csharp_tests` does.");
const names = (await run("dotnet", [CSHARP_TESTS])).split("\n");
const server = serverForFile();

for (const runtime of RUNTIMES) {
  for (const name of names) {
    const sentence = name.replace(/\B[A-Z]/g, " $&").toLowerCase();
    test(`${runtime}: ${sentence}`, () => run(runtime, [CSHARP_TESTS, name, server.url], { timeout: 120_000 }));
  }
}
