// The console's games and tournaments.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, follow, heading, press, shows } from "../harness/browser.js";
import {
  cardOf,
  confirm,
  consoleStage,
  fact,
  inspect,
  loaded,
  openSection,
  plain,
  rowsOf,
  search,
} from "../harness/console.js";
import { battle, FLEETS, member, until } from "../harness/players.js";
import { loseAnswer } from "../harness/relay.js";
import { gameIn, schedule, startedCup } from "../harness/tournaments.js";

const { server, visit } = consoleStage();

const members = (...names) => Promise.all(names.map((name) => member(server, name)));
const deadlineOf = async (id) => Date.parse((await server.admin("GET", `/games/${id}`)).deadline);

/** A board's rows, with a letter for each mark. */
const gridOf = (page, seat) =>
  page
    .locator(".board")
    .nth(seat)
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll("td")].map(({ classList }) => classList[0]?.[0] ?? ".").join("")),
    );

test("a game of each rule set is seen as a spectator sees it, and follows the play", async (context) => {
  const [ana, ben] = await members("Ana", "Ben");
  const page = await visit(context, "/games");
  for (const [rules, expected] of Object.entries({
    classic: ["ssssw.....", "wwwww.....", "h.........", ...Array(4).fill(".........."), ".......m.."],
    five_ships: ["hhhh......", "..........", "h.........", ...Array(4).fill(".........."), ".......m.."],
    quick: ["ssssw...", "wwwww...", "h.......", ...Array(4).fill("........"), ".......m"],
  })) {
    const id = await battle(ana, ben, { rules });
    await openSection(page, "Games");
    await search(page, id);
    await follow(page.locator("main"), "against");
    await shows(page, "No shot has been fired.");
    for (const [count, at] of ["A-1", "A-2", "A-3", "A-4", "C-1", "H-8"].entries()) {
      await ana.games.fire(id, at);
      if (rules === "five_ships" && at !== "H-8") await ben.games.fire(id, `J-${count + 1}`);
    }
    await page.locator('[data-cell="H-8"].miss.latest').waitFor();
    const grid = await gridOf(page, 1);
    assert.deepEqual([grid.length, ...grid.slice(0, 8)], [expected[0].length, ...expected], rules);
    assert.equal(plain(await fact(page, "How it stands").textContent()), "Ben is to shoot");
    assert.deepEqual((await rowsOf(page, "Shots")).at(-1).slice(1, 4), ["Ana", "H-8", "Miss"]);
    if (rules === "classic") await inspect(page, "game");
    await ben.games.resign(id);
  }
  await shows(page, "won by resignation");
  assert.equal(await button(page, "Give more time").count(), 0);
  await openSection(page, "Games");
  await inspect(page, "games");
  await search(page, "no such tag");
  await shows(page, "No game has that id or tag.");
});

test("a bot goes by its level, and is no player to open", async (context) => {
  const [solo] = await members("Solo");
  const { id } = await solo.games.create({ bot: "hard" });
  await solo.games.place(id, { ships: FLEETS.classic });
  const page = await visit(context, `/games/${id}`);
  await heading(page, /Solo.* against Hard bot/);
  assert.equal(await cardOf(page, "Boards").getByRole("link").count(), 1);
  await press(page, "Give more time");
  await confirm(page, "Move the deadline");
  await openSection(page, "Audit");
  await loaded(page);
  assert.equal(await page.getByText("A deleted player").count(), 0);
});

test("a player is given more time, but never less, nor once the turn has passed", async (context) => {
  const [cleo, dan] = await members("Cleo", "Dan");
  const id = await battle(cleo, dan);
  const before = await deadlineOf(id);
  const page = await visit(context, `/games/${id}`, { key: server.ownerKey });
  const dialog = page.getByRole("dialog");
  await press(page, "Give more time");
  await page.getByLabel("Extra time").selectOption("Until a date");
  await page.getByLabel("New deadline").fill(new Date(before - 3_600_000).toISOString().slice(0, 16));
  await press(dialog, "Move the deadline");
  await dialog.getByText("Choose a time after the present deadline.").waitFor();
  await inspect(page, "more-time");
  await page.getByLabel("Extra time").selectOption({ label: "3 days" });
  await confirm(page, "Move the deadline");
  assert.equal((await deadlineOf(id)) - before, 3 * 86_400_000);

  await press(page, "Give more time");
  await cleo.games.fire(id, "H-8");
  await press(dialog, "Move the deadline");
  await dialog.getByText("The game has moved on").waitFor();
  assert.equal(page.relay.seen(/PUT/).length, 1);
});

const START = new Date(Date.now() + 7 * 86_400_000).toISOString().slice(0, 16);

async function fillIn(page, terms) {
  await page.go("/tournaments");
  await follow(page, "Schedule a tournament");
  for (const [label, value] of Object.entries({ Starts: START, ...terms })) {
    const control = page.getByLabel(label, { exact: true }).locator("visible=true");
    if (value === true) await control.check();
    else if (value.label) await control.selectOption(value);
    else {
      // In Firefox, `fill` adds to a number that is there.
      await control.clear();
      await control.fill(value);
    }
  }
}

test("a tournament of each format is scheduled with its terms", async (context) => {
  const page = await visit(context);
  for (const [typed, expected] of [
    [
      { Name: "Cup", "Time for each round": "2", "Most players": "64", "Keep guests out": true },
      { format: "knockout", round_seconds: 172_800, max_players: 64, accounts_only: true, repeat: undefined },
    ],
    [
      { Name: "League", Format: { label: "Swiss" }, "Number of rounds": "5", Held: { label: "Every week" } },
      { format: "swiss", rounds: 5, round_seconds: 86_400, repeat: "weekly", starts_at: `${START}:00Z` },
    ],
    [
      {
        Name: "Brawl",
        Format: { label: "Arena" },
        "Length of the arena": "45",
        Unit: { label: "Minutes" },
        Rules: { label: "Quick" },
      },
      { format: "arena", duration_seconds: 2700, rules: "quick" },
    ],
  ]) {
    await fillIn(page, typed);
    if (expected.format === "swiss") await inspect(page, "schedule");
    await press(page, "Schedule it");
    await heading(page, typed.Name);
    const made = await server.admin("GET", page.url().split("#")[1]);
    assert.deepEqual(Object.fromEntries(Object.keys(expected).map((term) => [term, made[term]])), expected);
  }
  await openSection(page, "Tournaments");
  const listed = (await rowsOf(page, "Tournaments")).map((row) => row.slice(0, 3).join(", "));
  assert.deepEqual(listed, [
    "Brawl, Taking entries, Arena",
    "League, Taking entries, Swiss",
    "Cup, Taking entries, Knockout",
  ]);
  await inspect(page, "tournaments");
});

test("a refusal names a field by its label, and a lost answer makes no second tournament", async (context) => {
  const page = await visit(context);
  await fillIn(page, { Name: "   " });
  await press(page, "Schedule it");
  await page.getByRole("alert").getByText("“Name”").waitFor();
  assert.equal(await page.locator(":focus").getAttribute("aria-invalid"), "true");

  await page.getByLabel("Name").fill("Only once");
  const mend = page.relay.on(/POST/, loseAnswer);
  await press(page, "Schedule it");
  await shows(page, "The server did not answer.");
  mend();
  await page.getByLabel("Name").fill("Only once!");
  await press(page, "Schedule it");
  await shows(page, "Your earlier attempt did schedule it");
  await page.getByLabel("Name").fill("Only once");
  await press(page, "Schedule it");
  await heading(page, "Only once");
  const { items } = await server.admin("GET", "/tournaments");
  assert.equal(items.filter(({ name }) => name.startsWith("Only once")).length, 1);
});

test("standings and pairings follow a tournament, whose games share their deadline", async (context) => {
  const players = await members("Eva", "Finn", "Gus");
  const { id } = await startedCup(players, { round_seconds: 3600 });
  const page = await visit(context, `/tournaments/${id}`);
  await heading(page, /Private tournament of .*Eva/);
  const results = async () => (await rowsOf(page, "Pairings")).map(([, , result]) => result).sort();
  await until(async () => (await results()).length === 2);
  assert.deepEqual(await results(), ["Goes on without playing", "No result yet"]);

  const [game] = (await server.admin("GET", `/games?tag=${id}`)).items;
  const [winner, loser] = game.players.map(({ id }) => players.find(({ player }) => player.id === id));
  await cardOf(page, "Games").getByRole("link").focus();
  await loser.games.resign(await gameIn(loser, id));
  await until(async () => (await results()).length === 3);
  assert.ok((await results()).includes(`${winner.player.username} won`));
  await cardOf(page, "Standings").getByText("Out").waitFor();
  assert.deepEqual((await rowsOf(page, "Standings"))[2].slice(1), [`${loser.player.username} Out`, "0"]);
  await until(async () => (await rowsOf(page, "Games")).length === 2);
  await page.locator(`:focus[href="#/games/${game.id}"]`).waitFor();
  await inspect(page, "tournament");
  await page.getByLabel("Round", { exact: true }).selectOption("Round 2");
  assert.deepEqual(await results(), ["No result yet"]);

  await cardOf(page, "Games").locator("tr", { hasText: "In battle" }).getByRole("link").click();
  await shows(page, "share one deadline");
  assert.equal(await button(page, "Give more time").count(), 0);
});

test("a tournament is cancelled only after a warning, and the audit names it", async (context) => {
  const { id } = await schedule(server, 3600, { name: "Rained Off", repeat: "daily" });
  const page = await visit(context, `/tournaments/${id}`);
  await press(page, "Cancel the tournament");
  await page.getByText("This cannot be undone. It also ends the series.").waitFor();
  await press(page, "Go back");
  assert.deepEqual(page.relay.seen(/POST/), []);
  await press(page, "Cancel the tournament");
  await confirm(page, "Yes, cancel it");
  assert.equal((await server.admin("GET", `/tournaments/${id}`)).status, "cancelled");
  assert.equal(await button(page, "Cancel the tournament").count(), 0);

  await page.go("/tournaments?status=cancelled");
  await heading(page, "Tournaments");
  assert.deepEqual(
    (await rowsOf(page, "Tournaments")).map(([name]) => name),
    ["Rained Off"],
  );
  await openSection(page, "Audit");
  assert.deepEqual((await rowsOf(page, "Audit"))[0].slice(1), ["Marta", "Cancelled a tournament", "Rained Off"]);
  await page.getByRole("link", { name: "Done by staff" }).click();
  await page.locator("[aria-current]", { hasText: "Done by staff" }).waitFor();
  assert.deepEqual([...new Set((await rowsOf(page, "Audit")).map(([, who]) => who))], ["Marta", "Olga"]);
});
