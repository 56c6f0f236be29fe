// The browser's storage: the SDK's default, and one that is full or blocked.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fire, press, shows, stage } from "../harness/browser.js";
import { battle, guest } from "../harness/players.js";

const { server, visit } = stage();

/** Loads an empty page, and gives the guests of two clients that are made as the README's is. */
async function guestsOfNewPage(page, { url = page.origin, options } = {}) {
  await page.goto(`${page.origin}/blank`);
  return page.evaluate(
    async ([url, options]) => {
      let asks = 0;
      Object.defineProperty(navigator, "storage", { value: { persist: async () => asks++ } });
      const { HiddenFleet } = await import(`${url}/sdk/index.js`);
      const play = async () => (await new HiddenFleet(url).account.playAsGuest(options)).id;
      return { first: await play(), second: await play(), asks };
    },
    [url, options],
  );
}

test("by default a page's first client keeps its guest over a reload, and asks the browser to keep it", async (context) => {
  const page = await visit(context);
  const [before, after] = [await guestsOfNewPage(page), await guestsOfNewPage(page)];
  assert.deepEqual([after.first, before.asks], [before.first, 1]);
  assert.equal(new Set([before.first, before.second, after.second]).size, 3);
  assert.notEqual((await guestsOfNewPage(page, { options: { new: true } })).first, before.first);
});

test("by default a server is never sent the tokens of another", async (context) => {
  const [page, other] = [await visit(context), await visit(context)];
  const { first } = await guestsOfNewPage(page);
  await guestsOfNewPage(page, { url: other.origin });
  assert.deepEqual(other.relay.seen(/\/v1\/(me|sessions)/), []);
  assert.equal((await guestsOfNewPage(page)).first, first);
});

function fillStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException("The storage is full.", "QuotaExceededError");
  };
}

function blockStorage() {
  const get = () => {
    throw new DOMException("The storage is blocked.", "SecurityError");
  };
  for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get });
}

for (const [name, script] of Object.entries({ full: fillStorage, blocked: blockStorage })) {
  test(`a visitor whose storage is ${name} plays, and is told that a guest will not last`, async (context) => {
    const page = await visit(context, "/", { script });
    await page.getByLabel("Quick").check();
    await press(page, "Easy");
    await press(page, "Ready");
    await fire(page, "A-1");
    await page.go("/");
    await shows(page, "This browser is not saving your place");
    assert.ok((await guestsOfNewPage(page)).first);
  });
}

test("a stored session opens in a storage that is full", async (context) => {
  const me = await guest(server);
  const page = await visit(context, `/game/${await battle(me, await guest(server))}`, { as: me, script: fillStorage });
  await fire(page, "A-1");
});
