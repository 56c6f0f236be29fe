// Writes all that is generated in the C# package. With `--check` it writes nothing, and fails if anything is stale.

import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { calls } from "./calls.js";
import { metas, visiblePaths } from "./metas.js";
import { models } from "./models.js";

const root = fileURLToPath(new URL("../../../../", import.meta.url));
const directory = `${root}sdk/csharp/`;
const document = JSON.parse(readFileSync(`${root}openapi/openapi.json`, "utf8"));

/** A `text` that is undefined removes the file. */
function settle(path, text) {
  const file = directory + path;
  if (text === (existsSync(file) ? readFileSync(file, "utf8") : undefined)) return;
  if (process.argv.includes("--check")) {
    console.error(`sdk/csharp/${path} is out of date. Run: tests/e2e/run types_csharp`);
    process.exitCode = 1;
  } else if (text === undefined) rmSync(file);
  else writeFileSync(file, text);
}

settle("Runtime/Api/Models.g.cs", await models(document));
settle("Runtime/Api/Calls.g.cs", calls(document));
const needed = metas(directory);
const present = visiblePaths(directory).filter((path) => path.endsWith(".meta"));
for (const path of new Set([...needed.keys(), ...present])) settle(path, needed.get(path));
