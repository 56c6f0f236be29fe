// Deleting an account: the page says so only when it is true.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fire, follow, heading, inspect, press, shows, stage, submit } from "../harness/browser.js";
import { battle, client, guest, meet, member, PASSWORD, until } from "../harness/players.js";
import { drop } from "../harness/relay.js";

const { server, visit } = stage();

async function confirmDeletion(page) {
  await page.go("/delete");
  await press(page, "Delete my account");
  await press(page, "Delete for good");
}

async function deleted(context, username) {
  const page = await visit(context, "/", { as: await member(server, username) });
  await confirmDeletion(page);
  await heading(page, "Your account is deleted");
  return page;
}

test("nothing of a deleted account stays in the browser", async (context) => {
  const [me, rival] = [await member(server, "Traceless"), await guest(server)];
  const [placing, playing] = [await meet(me, rival), await battle(me, rival)];
  const page = await visit(context, `/game/${placing}`, { as: me });
  await heading(page, "Place your fleet");
  await page.go(`/game/${playing}`);
  await fire(page, "A-1");
  await confirmDeletion(page);
  await heading(page, "Your account is deleted");
  const stored = await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
  assert.doesNotMatch(stored, new RegExp([me.player.id, "Traceless", placing, playing].join("|")));
});

test("going back in the history never says that a living account is deleted", async (context) => {
  const page = await deleted(context, "First");
  await follow(page, "Log in");
  await submit(page, "Sign up", { Username: "Second", Password: PASSWORD });
  await follow(page, "Second");
  await press(page, "Log out");
  await page.getByRole("link", { name: "Log in" }).waitFor();
  await heading(page, "Find them");
  for (const _ of [1, 2, 3]) {
    await page.evaluate(() =>
      new Promise((resolve) => {
        addEventListener("hashchange", resolve, { once: true });
        history.back();
      }).then(() => {}),
    );
    assert.doesNotMatch(await page.locator("h1").textContent(), /deleted/);
  }
});

test("a deletion that never arrived is not announced when the session is ended elsewhere", async (context) => {
  const [me, elsewhere] = [await member(server, "Survivor"), client(server)];
  await elsewhere.account.logIn({ username: "Survivor", password: PASSWORD });
  const page = await visit(context, "/", { as: me });
  const mend = page.relay.on(/DELETE/, drop);
  await confirmDeletion(page);
  await shows(page, "No connection");
  await until(() => page.relay.seen(/DELETE/).length > 1);
  await me.account.logOut();
  mend();
  await heading(page, /deleted|could not confirm/);
  assert.match(await page.locator("h1").textContent(), /could not confirm/);
  await inspect(page, "unconfirmed");
  assert.equal((await elsewhere.account.read()).username, "Survivor");
});

test("logging in after a deletion leads home", async (context) => {
  const [page] = [await deleted(context, "Gone"), await member(server, "Staying")];
  await follow(page, "Log in");
  await submit(page, "Log in", { Username: "Staying", Password: PASSWORD });
  await heading(page, /Find them|Delete the account/);
  assert.match(await page.locator("h1").textContent(), /Find them/);
});
