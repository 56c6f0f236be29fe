// WebKitGTK's own small browser, driven through W3C WebDriver. It needs a display, which the step gets from Xvfb.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { until } from "../harness/players.js";

/** With the usual padding, the browser's toolbar keeps its window wider than a phone. */
const SLIM_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border-width: 0; font-size: 4px }";

/** Drawing without a GPU's emulation is much quicker, and there is no desktop to ask for accessibility. */
const HEADLESS = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" };

async function freePort() {
  const listener = createServer();
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** One browser, with a profile of its own. */
export class Driver {
  #home = mkdtempSync("/tmp/hiddenfleet-webkit-");
  #process;
  #url;

  /** @param env Variables for the browser, such as `TZ`. */
  async start(env) {
    const [port, home] = [await freePort(), this.#home];
    mkdirSync(`${home}/gtk-3.0`);
    writeFileSync(`${home}/gtk-3.0/gtk.css`, SLIM_TOOLBAR);
    const folders = { XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
    this.#process = spawn("WebKitWebDriver", [`--port=${port}`], {
      env: { ...process.env, ...HEADLESS, ...folders, ...env },
      stdio: "ignore",
    });
    this.#url = `http://127.0.0.1:${port}`;
    await until(() => this.send("GET", "/status").catch(() => false));
    const capabilities = { alwaysMatch: { proxy: { proxyType: "direct" } } };
    const { sessionId } = await this.send("POST", "/session", { capabilities });
    this.#url += `/session/${sessionId}`;
  }

  async stop() {
    try {
      await this.send("DELETE", "");
    } finally {
      this.#process.kill();
      await once(this.#process, "exit");
      rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
    }
  }

  /** Sends a command of the session. An error has WebDriver's name for it as its `code`. */
  async send(method, path, body) {
    const signal = AbortSignal.timeout(90_000);
    const answer = await fetch(this.#url + path, { method, body: JSON.stringify(body), signal }).catch((cause) => {
      throw new Error(`${method} ${path}: no answer`, { cause });
    });
    const { value } = await answer.json();
    if (answer.ok) return value;
    throw Object.assign(new Error(`${method} ${path}: ${value.error}: ${value.message}`), { code: value.error });
  }
}
