// Stands between a client and the server, as a network that can fail or lie.

import { once } from "node:events";
import { createServer, request as send } from "node:http";
import { buffer, json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";

export class Relay {
  /** Every request so far, with its `line`, `headers`, `body`, time, `isOpen` and, once it is answered, `status`. */
  requests = [];
  #faults = [];
  #server;
  #listener = createServer((request, response) => this.#serve(request, response).catch(() => response.destroy()));

  /** It closes when the test ends. */
  static async to(server, context) {
    const relay = new Relay();
    relay.#server = server;
    await once(relay.#listener.listen(0, "127.0.0.1"), "listening");
    relay.url = `http://127.0.0.1:${relay.#listener.address().port}`;
    context.after(() => relay.#listener.close().closeAllConnections());
    return relay;
  }

  /**
   * Has `fault` handle the requests whose line, such as `GET /v1/me`, matches: so many times, or until the
   * returned function is called.
   */
  on(pattern, fault, times = Number.POSITIVE_INFINITY) {
    const entry = { pattern, fault, times };
    this.#faults.unshift(entry);
    return () => Object.assign(entry, { times: 0 });
  }

  /** Keeps the requests that match until the returned function is called. */
  hold(pattern, times) {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    const mend = this.on(pattern, ({ pass }) => released.then(pass), times);
    return () => release(mend());
  }

  /** Breaks every connection, and those to come until the returned function is called. */
  cut() {
    this.#listener.closeAllConnections();
    return this.on(/./, drop);
  }

  /** Breaks every connection, and leads to another server from now on. */
  leadTo(server) {
    this.#server = server;
    this.#listener.closeAllConnections();
  }

  seen(pattern) {
    return this.requests.filter(({ line }) => pattern.test(line));
  }

  async #serve(request, response) {
    const { method, url, headers } = request;
    const at = Date.now();
    const body = await buffer(request);
    const noted = { line: `${method} ${url}`, headers, body: `${body}`, at, isOpen: true };
    response.on("close", () => Object.assign(noted, { isOpen: false }));
    this.requests.push(noted);
    const ask = () =>
      new Promise((resolve, reject) =>
        send(this.#server.url + url, { method, headers, agent: false }, resolve)
          .on("error", reject)
          .end(body),
      );
    const pass = async () => {
      const answer = await ask();
      noted.status = answer.statusCode;
      await pipeline(answer, response.writeHead(answer.statusCode, { ...answer.headers, connection: "keep-alive" }));
    };
    const entry = this.#faults.find(({ pattern, times }) => times > 0 && pattern.test(noted.line));
    if (!entry) return pass();
    entry.times--;
    await entry.fault({ ask, pass, response, headers });
  }
}

/** The request never arrives. */
export const drop = ({ response }) => response.destroy();

/** The request is carried out, and its answer never arrives. */
export const loseAnswer = ({ ask, response }) => ask().then(() => response.destroy());

export const answer =
  (status, headers = {}, text = "") =>
  ({ response }) =>
    response.writeHead(status, headers).end(text);

/** Only the first half of the answer's JSON arrives. */
export async function cutOff({ ask, response }) {
  const whole = await buffer(await ask());
  response.writeHead(200, { "content-type": "application/json" }).end(whole.subarray(0, whole.length / 2));
}

/** Changes an answer's JSON in place. */
export const forge =
  (change) =>
  async ({ ask, response }) => {
    const real = await ask();
    const body = await json(real);
    change(body);
    response.writeHead(real.statusCode, { "content-type": "application/json" }).end(JSON.stringify(body));
  };
