// The web client's page in WebKit, as a test uses it.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { DESKTOP, misfits, PHONE } from "../harness/browser.js";
import { until } from "../harness/players.js";
import { answer, Relay } from "../harness/relay.js";
import { serverForFile } from "../harness/server.js";
import { Driver } from "./driver.js";

export const PHONE_ON_ITS_SIDE = { width: 667, height: 375 };

const SCREENS = [
  [{ width: 320, height: 568 }, "light"],
  [PHONE, "dark"],
  [PHONE_ON_ITS_SIDE, "light"],
  [DESKTOP, "light"],
  // A screenshot holds only what the window shows.
  ...(process.env.SCREENSHOTS ? [[{ width: 375, height: 1500 }, "light"]] : []),
];

/** Runs in the page: the first element in sight that matches and has the text. */
function find({ selector, text }) {
  const isShown = (element) => element.getClientRects().length > 0 && getComputedStyle(element).visibility !== "hidden";
  const matches = [...document.querySelectorAll(selector)];
  return matches.find((element) => element.textContent.includes(text) && isShown(element) && !element.disabled);
}

class Page {
  #driver;
  #viewport;

  constructor(driver, relay) {
    this.#driver = driver;
    this.relay = relay;
  }

  evaluate(script, argument = null) {
    return this.#driver.send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args: [argument] });
  }

  open(address) {
    return this.#driver.send("POST", "/url", { url: this.relay.url + address });
  }

  reload() {
    return this.#driver.send("POST", "/refresh", {});
  }

  async resize({ width, height }) {
    const toolbar = await this.evaluate(() => outerHeight - innerHeight);
    await this.#driver.send("POST", "/window/rect", { width, height: height + toolbar });
    await until(async () => (await this.evaluate(() => `${innerWidth}x${innerHeight}`)) === `${width}x${height}`);
    this.#viewport = { width, height };
  }

  async waitFor(selector, text = "") {
    try {
      return await until(() => this.evaluate(find, { selector, text }));
    } catch (cause) {
      const shown = await this.evaluate(() => document.body.textContent.replace(/\s+/g, " "));
      throw new Error(`No ${selector} with "${text}" in: ${shown}`, { cause });
    }
  }

  heading(text) {
    return this.waitFor("h1", text);
  }

  shows(text) {
    return this.waitFor("main, #notice", text);
  }

  /** It tries again if the element is drawn anew, or covered, at that moment. */
  click(selector, text) {
    return until(async () => {
      const [id] = Object.values(await this.waitFor(selector, text));
      try {
        await this.#driver.send("POST", `/element/${id}/click`, {});
        return true;
      } catch (error) {
        if (!["stale element reference", "element click intercepted"].includes(error.code)) throw error;
      }
    });
  }

  press(name) {
    return this.click("button, a", name);
  }

  async drag(from, to) {
    const moveTo = async (selector) => ({ type: "pointerMove", origin: await this.waitFor(selector), x: 0, y: 0 });
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const actions = [await moveTo(from), down, await moveTo(to), up];
    await this.#driver.send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Fires once the page allows it, and waits until the result shows. */
  async fire(name) {
    await this.click(`.enemy.active [data-cell="${name}"]`);
    await this.waitFor(`.enemy [data-cell="${name}"]:is(.miss, .hit, .sunk), .outcome`);
  }

  cellsWith(board, mark) {
    const names = (selector) => [...document.querySelectorAll(selector)].map(({ dataset }) => dataset.cell);
    return this.evaluate(names, `.${board} [data-cell]${mark}`);
  }

  /** Checks the layout on phones, upright and on their side, and on a desktop. SCREENSHOTS names a directory to save it in. */
  async inspect(name) {
    const before = this.#viewport;
    await until(() => this.evaluate(() => !/One moment|Un momento/.test(document.body.textContent)));
    // A splash at the board's edge reaches past it while it lasts.
    await until(() =>
      this.evaluate(() =>
        document.getAnimations().every((it) => it.playState !== "running" || it.effect.getTiming().iterations > 1),
      ),
    );
    for (const [viewport, theme] of SCREENS) {
      const where = `webkit-${name}-${viewport.width}-${theme}`;
      await this.resize(viewport);
      await this.evaluate((theme) => document.documentElement.setAttribute("data-theme", theme), theme);
      if (process.env.SCREENSHOTS) await this.#saveScreenshot(`${process.env.SCREENSHOTS}/${where}.png`);
      assert.deepEqual([...(await misfits(this)), ...(await this.evaluate(crookedBoards))], [], where);
    }
    await this.resize(before);
  }

  /** The driver waits for the next paint, which a page at rest never makes. So something invisible keeps changing. */
  async #saveScreenshot(path) {
    await this.evaluate(() => {
      const tint = { backgroundColor: ["#00000000", "#00000002"] };
      window.repainting = document.querySelector("main").animate(tint, { duration: 200, iterations: Infinity });
    });
    writeFileSync(path, await this.#driver.send("GET", "/screenshot"), "base64");
    await this.evaluate(() => window.repainting.cancel());
  }
}

/** Runs in the page. A board's size comes from `aspect-ratio` in a grid, on which engines differ. */
function crookedBoards() {
  return [...document.querySelectorAll(".sea, .sea > [role=grid], .hulls, [data-cell]")].flatMap((element) => {
    const { width, height } = element.getBoundingClientRect();
    return Math.abs(width - height) > 1 ? `${element.dataset.cell ?? element.className}: ${width}x${height}` : [];
  });
}

/** Runs in the page, before its own scripts. */
function reportErrors() {
  const report = (error) => navigator.sendBeacon("/error", `${error}\n${error?.stack ?? ""}`);
  addEventListener("error", ({ error, message }) => report(error ?? message));
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => report(violatedDirective));
  console.error = report;
}

/** WebDriver cannot read the console, so the page gets one more script. Gives a function that lists the errors. */
function collectErrors(relay, server) {
  relay.on(/^GET \/$/, async ({ response }) => {
    const page = await fetch(server.url);
    const headers = ["content-type", "content-security-policy"].map((name) => [name, page.headers.get(name)]);
    const html = (await page.text()).replace("<script", '<script src="/errors.js"></script><script');
    response.writeHead(page.status, Object.fromEntries(headers)).end(html);
  });
  relay.on(/^GET \/errors.js$/, answer(200, { "content-type": "text/javascript" }, `(${reportErrors})()`));
  relay.on(/^POST \/error$/, answer(204));
  return () => relay.seen(/^POST \/error$/).map(({ body }) => body);
}

/** A server for the tests of the calling file. */
export function stage(flags) {
  const server = serverForFile(flags);

  /**
   * Opens `path` in a browser of its own, behind `page.relay`. It is logged in as the client `as`, and has these
   * `settings`. An error that no code catches, or that the client logs, fails the test.
   */
  async function visit(test, path = "/", { as, settings, env } = {}) {
    const [driver, relay] = [new Driver(), await Relay.to(server, test)];
    const errors = collectErrors(relay, server);
    test.after(async () => {
      await driver.stop();
      assert.deepEqual(errors(), []);
    });
    await driver.start(env);
    const page = new Page(driver, relay);
    relay.on(/blank|favicon.ico/, answer(200, { "content-type": "text/html" }));
    await page.open("/blank");
    await page.resize(PHONE);
    const session = as && { session: JSON.stringify(await as.session()) };
    const stored = { lesson: "done", language: "en", ...settings, ...session };
    await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
    await page.open(`/#${path}`);
    return page;
  }
  return { server, visit };
}
