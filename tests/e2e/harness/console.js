// The console in a real browser, on a server whose only keys are those of its staff.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { after, before } from "node:test";
import { promisify } from "node:util";
import axe from "axe-core";
import { DESKTOP, follow, HOST, heading, IS_FIREFOX, launch, PHONE, press } from "./browser.js";
import { until } from "./players.js";
import { Relay } from "./relay.js";
import { Server } from "./server.js";

export class StaffedServer extends Server {
  adminKey = "";

  /** The console must work without the web client, whose styles it borrows. */
  start(...flags) {
    return super.start("--web-client", "off", ...flags);
  }

  /** Runs `hiddenfleet staff`, and gives what it prints. */
  async staff(...words) {
    const run = promisify(execFile);
    return (await run(process.env.HIDDENFLEET_BIN, ["staff", ...words, "--data-dir", this.dataDir])).stdout.trim();
  }
}

function logViolations() {
  addEventListener("securitypolicyviolation", (event) =>
    console.error(`${event.violatedDirective} refused ${event.blockedURI}`),
  );
}

/** A server and a browser for the tests of the calling file. `keys.support` is Marta's, and `keys.analyst` Iker's. */
export function consoleStage(flags = ["--rate-limit", "off"]) {
  const [server, keys] = [new StaffedServer(), {}];
  const downloads = mkdtempSync("/tmp/hiddenfleet-downloads-");
  let browser;
  before(async () => {
    await server.start(...flags);
    server.ownerKey = await server.staff("add", "Olga", "--role", "owner");
    keys.support = await server.staff("add", "Marta", "--role", "support");
    keys.analyst = await server.staff("add", "Iker", "--role", "analyst");
    browser = await launch(downloads);
  });
  after(() => Promise.all([browser?.close(), server.remove()]));
  after(() => rmSync(downloads, { recursive: true }));

  /**
   * Opens `path` in a profile of its own, behind `page.relay`, and signs in unless `key` is null. The test fails on
   * an error in the page, a breach of its security policy, or a request that leaves `/admin`.
   */
  async function visit(test, path = "/", { key = keys.support, at = server, ...options } = {}) {
    const relay = await Relay.to(at, test);
    const origin = relay.url.replace("127.0.0.1", HOST);
    const profile = await browser.newContext({ locale: "en-GB", timezoneId: "UTC", viewport: DESKTOP, ...options });
    profile.setDefaultTimeout(60_000);
    await profile.addInitScript(logViolations);
    const [page, faults] = [await profile.newPage(), []];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => {
      if (message.type() === "error" && !message.text().startsWith("Failed to load")) faults.push(message.text());
    });
    page.on("request", (request) => {
      const isOurs = [`${origin}/admin/`, `blob:${origin}/`].some((start) => request.url().startsWith(start));
      if (!isOurs) faults.push(`left /admin: ${request.url()}`);
    });
    test.after(async () => {
      const found = [...faults];
      await profile.close();
      assert.deepEqual(found, []);
    });
    await page.goto(`${origin}/admin/#${path}`);
    if (key) {
      await typeKey(page, key);
      await page.locator("header nav").waitFor();
    }
    const go = (to) => page.evaluate((to) => void location.assign(`#${to}`), to);
    return Object.assign(page, { relay, origin, go });
  }

  /** Follows a link, and gives the name and the lines of the file that the browser saves. */
  async function download(page, link) {
    if (!IS_FIREFOX) page.once("download", (file) => file.saveAs(`${downloads}/${file.suggestedFilename()}`));
    await follow(page, link);
    const isWhole = (name) => name.endsWith(".csv") && readFileSync(`${downloads}/${name}`, "utf8").endsWith("\n");
    const name = await until(() => readdirSync(downloads).find(isWhole));
    const lines = readFileSync(`${downloads}/${name}`, "utf8").split("\r\n");
    rmSync(`${downloads}/${name}`);
    return { name, lines };
  }
  return { server, keys, visit, download };
}

export async function typeKey(page, key) {
  await page.locator("input[type=password]").fill(key);
  await page.keyboard.press("Enter");
}

/** The page wraps players' text in marks that keep its direction to itself. */
export const plain = (text) =>
  text
    .replace(/[\u2068\u2069]/g, "")
    .replace(/\s+/g, " ")
    .trim();

export const textsOf = async (locator) => (await locator.allTextContents()).map(plain);

export const cardOf = (page, title) =>
  page.locator("section", { has: page.getByRole("heading", { name: title, level: 2, exact: true }) });

/** The value beside a label, in a list of facts or in a tile. */
export const fact = (within, label) => within.locator(`dt:text-is("${label}") + dd`);

export const loaded = (page) => page.waitForFunction(() => !document.querySelector(".loading"));

/** The texts of a table's cells, once it has loaded. */
export async function rowsOf(page, label) {
  await loaded(page);
  const rows = page.locator(`table[aria-label="${label}"] tbody tr`);
  const cells = await rows.evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  return cells.map((row) => row.map(plain));
}

export async function openSection(page, name) {
  await page.locator("header").getByRole("link", { name }).click();
  await heading(page, name);
}

export async function search(page, text) {
  const asked = await page.getByRole("searchbox").elementHandle();
  await asked.fill(text);
  await asked.press("Enter");
  await page.waitForFunction((input) => !input.isConnected, asked);
  await loaded(page);
}

/** Presses a dialog's button, and waits until the change is made and the screen is drawn. */
export async function confirm(page, action) {
  await press(page.getByRole("dialog"), action);
  await page.locator("dialog").waitFor({ state: "detached" });
  await loaded(page);
}

/** Checks a screen with axe on a phone and a desktop, light and dark. SCREENSHOTS names a directory to save it in. */
export async function inspect(page, name) {
  await loaded(page);
  await page.evaluate(`${axe.source}; 0`);
  for (const [viewport, theme] of [
    [PHONE, "dark"],
    [DESKTOP, "light"],
  ]) {
    const where = `console-${name}-${viewport.width}-${theme}`;
    await page.setViewportSize(viewport);
    await page.evaluate((theme) => document.documentElement.setAttribute("data-theme", theme), theme);
    const faults = await page.evaluate(async () => {
      const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
      const { scrollWidth, clientWidth } = document.documentElement;
      const misfits = scrollWidth > clientWidth ? ["the page scrolls sideways"] : [];
      return [...misfits, ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)];
    });
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${where}.png`, fullPage: true, caret: "initial" });
    assert.deepEqual(faults, [], where);
  }
}
