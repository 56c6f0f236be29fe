// The package as a user gets it: cloned from a git URL, outside the checkout, and used as its README says.

import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { serverForFile } from "../harness/server.js";
import { visiblePaths } from "./generate/metas.js";
import { RUNTIMES, run } from "./programs.js";

const here = fileURLToPath(new URL(".", import.meta.url));
const checkout = join(here, "../../..");
const home = mkdtempSync(join(tmpdir(), "hiddenfleet-csharp-"));
const [origin, installed, built] = ["origin", "clone/sdk/csharp", "built"].map((path) => join(home, path));
const server = serverForFile();

const read = (...path) => readFileSync(join(...path), "utf8");
const WINNER = /^Winner: (you|opponent), after \d+ shots\n$/;

/** The README's first example is a program, and its second a class. The others are statements. */
function writeApp(directory) {
  const examples = [...read(installed, "README.md").matchAll(/```csharp\n(.*?)```/gs)].map(([, code]) => code);
  const [game, behaviour, ...recipes] = examples;
  const methods = recipes.map((code, index) => `async Task Recipe${index}() {\n${code}}`);
  mkdirSync(directory);
  writeFileSync(join(directory, "Play.cs"), game);
  writeFileSync(join(directory, "Behaviour.cs"), behaviour);
  writeFileSync(join(directory, "Recipes.cs"), read(here, "recipes.cs.txt").replace("// RECIPES", methods.join("\n")));
  writeFileSync(
    join(directory, "Play.csproj"),
    `<Project Sdk="Microsoft.NET.Sdk">
      <PropertyGroup>
        <OutputType>Exe</OutputType>
        <TargetFramework>netstandard2.1</TargetFramework>
        <LangVersion>9.0</LangVersion>
      </PropertyGroup>
      <ItemGroup><ProjectReference Include="${installed}/DotNet~/HiddenFleet.csproj" /></ItemGroup>
    </Project>`,
  );
}

before(async () => {
  // From the working tree, so that changes count before they are committed, and with its rules of what git ignores.
  for (const path of ["sdk/csharp", ".gitignore"])
    cpSync(join(checkout, path), join(origin, path), { recursive: true });
  const git = (...args) =>
    run("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], { cwd: origin });
  await git("init");
  await git("add", ".");
  await git("commit", "--message", "The package");
  await git("clone", `file://${origin}`, join(home, "clone"));
  writeApp(join(home, "app"));
  await run("dotnet", ["build", "--disable-build-servers", "-warnaserror", "--output", built], {
    cwd: join(home, "app"),
  });
  cpSync(join(here, "runtimeconfig.json"), join(built, "Play.runtimeconfig.json"));
});
after(() => rmSync(home, { recursive: true }));

for (const runtime of RUNTIMES) {
  test(`${runtime}: the README's game is played twice by the same guest`, async () => {
    const cwd = mkdtempSync(join(home, "device-"));
    const play = async () => {
      assert.match(await run(runtime, [join(built, "Play.dll"), server.url], { cwd }), WINNER);
      return JSON.parse(read(cwd, "hiddenfleet.json")).session.player.id;
    };
    assert.equal(await play(), await play());
  });
}

test("the game is played after Mono's linker has stripped all that it does not call", async () => {
  const stripped = join(home, "stripped");
  await run("monolinker", ["-a", "Play.dll", "-c", "skip", "-u", "link", "-d", built, "-out", stripped], {
    cwd: built,
  });
  const library = read(stripped, "HiddenFleet.dll");
  assert.ok(library.includes("PlaceFleetAsync") && !library.includes("ListStandingsAsync"));
  assert.match(await run("mono", [join(stripped, "Play.dll"), server.url], { cwd: stripped }), WINNER);
});

test("the library uses no reflection or made code, which IL2CPP lacks, and never leaves its context", () => {
  const names = read(built, "HiddenFleet.dll").split("\0");
  assert.ok(names.includes("System.Net.Http"));
  const unwanted =
    /^(Activator|Get(Method|Propert|Field|Member|Constructor)\w*|MakeGeneric\w+|ConfigureAwait|Thread(Pool)?|Timer)$/;
  const unwantedSpaces =
    /^System\.(Reflection\.Emit|Linq\.Expressions|Dynamic|Runtime\.Serialization)|^Microsoft\.CSharp/;
  assert.deepEqual(
    names.filter((name) => unwanted.test(name) || unwantedSpaces.test(name)),
    [],
  );
});

test("all that Unity imports has a .meta with an id of its own", () => {
  const assets = visiblePaths(installed).filter((path) => !path.endsWith(".meta"));
  assert.ok(assets.includes("Runtime/HiddenFleet.asmdef") && assets.includes("Runtime/Api/Models.g.cs"));
  const lacking = assets.filter((path) => !existsSync(join(installed, `${path}.meta`)));
  assert.deepEqual(lacking, []);
  const ids = assets.map((path) => read(installed, `${path}.meta`).match(/^guid: ([0-9a-f]{32})$/m)[1]);
  assert.equal(new Set(ids).size, assets.length);
});

test("the package has the version of the JavaScript one", () => {
  const versionIn = (directory) => JSON.parse(read(directory, "package.json")).version;
  assert.equal(versionIn(installed), versionIn(join(checkout, "sdk")));
});
