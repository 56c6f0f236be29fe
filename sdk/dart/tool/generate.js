// Writes lib/src/api from the OpenAPI document. Run it as `tests/e2e/run types_dart`, which also formats the files.

import { readFileSync, writeFileSync } from "node:fs";
import { models } from "./models.js";
import { routes } from "./routes.js";

const HEADER = "// Generated from openapi/openapi.json by `tests/e2e/run types_dart`. Do not edit.";

const document = JSON.parse(readFileSync(new URL("../../../openapi/openapi.json", import.meta.url), "utf8"));
for (const [name, code] of Object.entries({ models: await models(document), routes: routes(document) }))
  writeFileSync(new URL(`../lib/src/api/${name}.dart`, import.meta.url), `${HEADER}\n\n${code}\n`);
