// A real browser: Chromium on loopback, or with BROWSER=firefox, Firefox over plain HTTP on another name for it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before } from "node:test";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";
import { answer, Relay } from "./relay.js";
import { serverForFile } from "./server.js";

export const IS_FIREFOX = process.env.BROWSER === "firefox";
export const HOST = IS_FIREFOX ? "fleet.test" : "127.0.0.1";

export const [PHONE, DESKTOP] = [
  { width: 360, height: 640 },
  { width: 1200, height: 800 },
];

const found = (program) =>
  execFileSync("sh", ["-c", `command -v ${program}`])
    .toString()
    .trim();

/** Both ask for reduced motion, unless a page's own setting overrules it. Firefox saves files in `downloadsPath`. */
export function launch(downloadsPath) {
  if (!IS_FIREFOX) {
    return chromium.launch({ executablePath: process.env.CHROMIUM ?? found("chromium"), args: ["--no-proxy-server"] });
  }
  // From 1.65 on, playwright-core sends a command that Debian's Firefox does not know.
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? found("firefox-esr"),
    downloadsPath,
    firefoxUserPrefs: { "network.dns.localDomains": HOST, "network.proxy.type": 0, "ui.prefersReducedMotion": 1 },
  });
}

/** Takes away what iOS 16 lacks, so that every test shows that the client does without. */
function asOnAnOldPhone() {
  const lacking = [
    [AbortSignal, "any"],
    [Promise, "withResolvers"],
    [Object, "groupBy"],
    [Map, "groupBy"],
    [URL, "canParse"],
    [Array, "fromAsync"],
    [ReadableStream.prototype, Symbol.asyncIterator],
    ...["union", "intersection", "difference"].map((name) => [Set.prototype, name]),
  ];
  for (const [owner, name] of lacking) delete owner[name];
}

/** A server and a browser for the tests of the calling file. */
export function stage(flags) {
  const server = serverForFile(flags);
  let browser;
  before(async () => {
    browser = await launch();
  });
  after(() => browser.close());

  /**
   * Opens `path` in a profile of its own, behind `page.relay`. It is logged in as the client `as`, and has these
   * `settings`. `script` runs before each page's own. `page.newTab(path)` opens another tab.
   * An error that no code catches, or that the client logs, fails the test.
   */
  async function visit(test, path = "/", { as, settings, script, viewport = DESKTOP, ...options } = {}) {
    const relay = await Relay.to(server, test);
    const media = IS_FIREFOX ? {} : { reducedMotion: "reduce" };
    const profile = await browser.newContext({ locale: "en-GB", viewport, ...media, ...options });
    await profile.addInitScript(asOnAnOldPhone);
    const [errors, origin] = [[], relay.url.replace("127.0.0.1", HOST)];
    profile.setDefaultTimeout(60_000);
    const open = async (address) => {
      const tab = await profile.newPage();
      tab.on("pageerror", (error) => errors.push(error.stack));
      tab.on("console", (message) => {
        const isOfNetwork = message.text().startsWith("Failed to load resource");
        if (message.type() === "error" && !isOfNetwork) errors.push(message.text());
      });
      await tab.goto(origin + address);
      const go = (to) => tab.evaluate((to) => void location.assign(`#${to}`), to);
      return Object.assign(tab, { relay, origin, go, newTab: (to = "/") => open(`/#${to}`) });
    };
    test.after(async () => {
      const faults = [...errors];
      await profile.close();
      assert.deepEqual(faults, []);
    });

    relay.on(/blank|favicon.ico/, answer(200, { "content-type": "text/html" }));
    const page = await open("/blank");
    const stored = { lesson: "done", ...settings, ...(as && { session: JSON.stringify(await as.session()) }) };
    await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
    if (script) await profile.addInitScript(script);
    await page.goto(`${origin}/#${path}`);
    return page;
  }
  return { server, visit };
}

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const press = (within, name) => button(within, name).click();
export const follow = (within, name) => within.getByRole("link", { name }).first().click();
export const heading = (page, name) => page.getByRole("heading", { name, level: 1 }).waitFor();
export const shows = (page, text) => page.locator("main, #notice").getByText(text).first().waitFor();
export const cell = (page, board, name) => page.locator(`.${board} [data-cell="${name}"]`);
export const cellsWith = (page, board, mark) =>
  page.locator(`.${board} [data-cell]${mark}`).evaluateAll((cells) => cells.map(({ dataset }) => dataset.cell));

/** Clicks where the element is. In Firefox, Playwright's own click first scrolls it to the middle of the window. */
export async function clickInPlace(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  await locator.page().mouse.click(x + width / 2, y + height / 2);
}

/** Fires once the page allows it, and waits until the result shows. */
export async function fire(page, name) {
  await cell(page, "enemy.active", name).click();
  await page.locator(`.enemy [data-cell="${name}"]:is(.miss, .hit, .sunk), .outcome`).first().waitFor();
}

/** Fills the form that has the button `action`, by its fields' labels, and sends it. */
export async function submit(page, action, fields) {
  const form = page.locator("form", { has: button(page, action) });
  for (const [label, text] of Object.entries(fields)) await form.getByLabel(label, { exact: true }).fill(text);
  await press(form, action);
}

/** What sticks out of the window, is cut short, or is too small for a finger. */
export function misfits(page) {
  return page.evaluate(() => {
    const width = document.documentElement.clientWidth;
    const faults = document.documentElement.scrollWidth > width ? ["the page scrolls sideways"] : [];
    for (const element of document.querySelectorAll("a, button, input, select, textarea, .clock, .sea")) {
      const target = element.type === "checkbox" ? element.closest("label") : element;
      const box = target.getBoundingClientRect();
      const isSmall = !element.matches(".clock") && Math.min(box.width, box.height) < 43.5;
      const isCut = element.matches("button, .code input") && element.scrollWidth > element.clientWidth + 1;
      if (box.width > 0 && (box.left < 0 || box.right > width + 0.5 || isSmall || isCut))
        faults.push(element.outerHTML.slice(0, 120));
    }
    for (const line of document.querySelectorAll(".scoreboard > *, .legend li, .advice, .help")) {
      if (line.scrollWidth > line.clientWidth + 1) faults.push(`cut short: ${line.textContent}`);
    }
    return faults;
  });
}

/** Those of these parts that are hidden, or cannot be seen whole without scrolling. */
export const outOfSight = (page, ...selectors) =>
  page.evaluate(
    (selectors) =>
      selectors.filter((selector) => {
        const { top, bottom, height } = document.querySelector(selector).getBoundingClientRect();
        return height === 0 || top < 0 || bottom > innerHeight + 0.5;
      }),
    selectors,
  );

/** Presses Copy, and gives what the clipboard was handed. */
export async function copied(page, label = "Copy") {
  await page.evaluate(() => {
    if (navigator.clipboard) navigator.clipboard.writeText = async (copied) => Object.assign(window, { copied });
    addEventListener("copy", ({ target }) => {
      window.copied = target.value.slice(target.selectionStart, target.selectionEnd);
    });
  });
  await press(page, label);
  await button(page, "Copied").waitFor();
  return page.evaluate(() => window.copied);
}

export async function cancelGame(page) {
  await press(page, "Cancel the game");
  await press(page, "Yes, cancel it");
}

/** Checks a screen on phones and a desktop, light and dark. SCREENSHOTS names a directory to save it in. */
export async function inspect(page, name) {
  const before = page.viewportSize();
  await page
    .getByText(/^(One moment|Un momento)/)
    .first()
    .waitFor({ state: "detached" });
  await page.evaluate(`${axe.source}; 0`);
  for (const [viewport, theme] of [
    [{ width: 320, height: 568 }, "light"],
    [PHONE, "dark"],
    [DESKTOP, "light"],
    ...(process.env.SCREENSHOTS ? [[DESKTOP, "dark"]] : []),
  ]) {
    const where = `${name}-${viewport.width}-${theme}`;
    await page.setViewportSize(viewport);
    await page.evaluate((theme) => document.documentElement.setAttribute("data-theme", theme), theme);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${where}.png`, fullPage: true, caret: "initial" });
    assert.deepEqual(await misfits(page), [], where);
    if (viewport.width === 320) continue;
    const faults = await page.evaluate(async () =>
      (await axe.run({ preload: false, resultTypes: ["violations"] })).violations.map(
        ({ id, nodes }) => `${id}: ${nodes[0].html}`,
      ),
    );
    assert.deepEqual(faults, [], where);
  }
  await page.setViewportSize(before);
}
