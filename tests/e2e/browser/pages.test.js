// The documentation's page, another site's page, and the client's own files.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { en } from "../../../src/web/words/en.js";
import { es } from "../../../src/web/words/es.js";
import { PHONE, stage } from "../harness/browser.js";
import { battle, guest, meet, member } from "../harness/players.js";

const { server, visit } = stage();

test("the examples on the documentation's page run as they stand", async (context) => {
  const [me, rival] = [await guest(server), await member(server, "Ana")];
  const [placing, playing] = [await meet(me, rival), await battle(me, rival)];
  const page = await visit(context, "/", { viewport: PHONE });
  await page.goto(`${page.origin}/docs`);
  assert.equal(await page.title(), "HiddenFleet API");
  await page.getByRole("button", { name: "Authorize", exact: true }).click();
  const [dialog, { access_token }] = [page.locator(".auth-container").first(), await me.session()];
  await dialog.locator("input").pressSequentially(access_token);
  await dialog.locator("input").press("Enter");
  await dialog.getByText("Authorized").waitFor();
  await page.locator(".close-modal").click();

  for (const [method, path, id] of [
    ["post", "/v1/games"],
    ["get", "/v1/games"],
    ["post", "/v1/fleets/check"],
    ["post", "/v1/matchmaking"],
    ["put", "/v1/games/{id}/fleet", placing],
    ["post", "/v1/games/{id}/shots", playing],
    ["get", "/v1/leaderboard"],
    ["put", "/v1/me/profile"],
    ["post", "/v1/reports"],
    ["post", "/v1/sessions"],
  ]) {
    const operation = page.locator(`.opblock-${method}`, { has: page.locator(`[data-path="${path}"]`) });
    await operation.locator(".opblock-summary-control").click();
    if (id) await operation.getByPlaceholder("id", { exact: true }).pressSequentially(id);
    await operation.getByRole("button", { name: "Execute" }).click();
    const answer = await operation.locator(".live-responses-table .response").textContent();
    assert.match(answer, /^20[01]/, `${method} ${path}`);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    const { x, width: shown } = await operation.locator(".live-responses-table").boundingBox();
    assert.ok(width <= PHONE.width && x + shown <= PHONE.width, `${method} ${path} is cut off`);
    await operation.locator(".opblock-summary-control").click();
  }
});

test("another site's page imports the SDK with no build step", async (context) => {
  const [page, host] = [await visit(context), await visit(context)];
  await page.goto(`${page.origin}/blank`);
  const status = await page.evaluate(async (url) => {
    const api = new (await import(`${url}/sdk/index.js`)).HiddenFleet(url);
    await api.account.playAsGuest();
    return (await api.games.create({ bot: "easy" })).status;
  }, host.origin);
  assert.equal(status, "placing");
});

/** Each text by its path. */
const texts = (words, path = "") =>
  typeof words === "object"
    ? Object.entries(words).flatMap(([key, value]) => texts(value, `${path}.${key}`))
    : [[path, typeof words === "function" ? words("Ana", "Ben", "Cleo") : words]];

test("both languages have the same texts, with no terms of the API", () => {
  const paths = (words) =>
    texts(words)
      .map(([path]) => path)
      .sort();
  assert.deepEqual(paths(es), paths(en));
  assert.deepEqual(
    [...texts(en), ...texts(es)].filter(([, text]) =>
      /`|\w_|_\w|\b(API|token|commitment|JSON|undefined)\b/i.test(text),
    ),
    [],
  );
});

test("the styles use nothing that iOS 16 lacks", () => {
  const folder = new URL("../../../src/web/styles/", import.meta.url);
  for (const name of readdirSync(folder)) {
    const tooNew =
      /light-dark\(|color-mix\(|subgrid|@starting-style|@scope|(?<!gradient)\(from |\d(r?lh)\b|^\s+&|\(\w+ *[<>]/m;
    assert.doesNotMatch(readFileSync(new URL(name, folder), "utf8"), tooNew, name);
  }
});
