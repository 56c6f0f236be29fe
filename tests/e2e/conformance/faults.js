// What the scenarios have a relay do, besides the harness's own faults.

import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { until } from "../harness/players.js";
import { expired } from "../harness/server.js";

export const STREAM = /^GET \S*\/events/;
export const REFRESH = /^POST \/v1\/sessions\/refresh/;

/** The server takes the app's access token for one that has run out, until the app has asked for another. */
export function expireToken(app) {
  const { relay } = app;
  const refreshes = relay.seen(REFRESH).length;
  const mend = relay.on(/^(?!POST \/v1\/sessions\/refresh)/, ({ headers, pass }) => {
    if (relay.seen(REFRESH).length > refreshes) mend();
    else if (headers.authorization) headers.authorization = `Bearer ${expired(headers.authorization.slice(7))}`;
    return pass();
  });
}

/** Passes a stream on message by message, each as `change` rewrites it. */
export const rewriteStream =
  (change) =>
  async ({ ask, response }) => {
    const real = await ask();
    response.writeHead(real.statusCode, real.headers).flushHeaders();
    async function* rewritten(pieces) {
      let unfinished = "";
      for await (const piece of pieces) {
        const messages = (unfinished + piece).split("\n\n");
        unfinished = messages.pop();
        for (const message of messages) yield* change(`${message}\n\n`);
      }
    }
    await pipeline(real.setEncoding("utf8"), rewritten, response);
  };

/** Passes an answer on with its JSON, if it has any, as `change` gives it back. */
export const rewriteJson =
  (change) =>
  async ({ ask, response }) => {
    const real = await ask();
    const body = await text(real);
    const { "content-length": _length, "transfer-encoding": _encoding, ...headers } = real.headers;
    response.writeHead(real.statusCode, headers).end(body && JSON.stringify(change(JSON.parse(body))));
  };

/** Gives the function after which the streams that are open then stay open, and carry nothing more. */
export function streamsThatCanDie(relay) {
  let deaths = 0;
  relay.on(STREAM, (exchange) => {
    const deathsBefore = deaths;
    return rewriteStream((message) => (deaths === deathsBefore ? [message] : []))(exchange);
  });
  return () => deaths++;
}

export const untilStreaming = (relay) => until(() => relay.seen(STREAM).some(({ isOpen }) => isOpen));
