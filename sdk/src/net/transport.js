// Sends a request until it gets a clear answer. Every request of the API is safe to send again.

import { failureOf, readAnswer } from "./answers.js";
import { Cancelled, NoSession, Unreachable } from "./errors.js";
import { backOff, pause, unless, untilOnline, within } from "./waiting.js";

/** A fault of the server's own seldom passes. */
const MOST_FAULTS = 3;
/** While a move waits, its clock is running. So the back-off stops growing after so many failures. */
const HURRIED_FAILURES = 2;

/**
 * @typedef {object} Request
 * @property {string} method
 * @property {string} path
 * @property {Record<string, string | number | boolean | undefined>} [query]
 * @property {object} [body]
 * @property {Record<string, string>} [headers]
 * @property {() => Promise<Record<string, string>>} [prepare] Runs before each attempt, and gives more headers.
 * @property {number} [timeout] Milliseconds for the first attempt. It doubles twice.
 * @property {number} [patience] In place of the client's.
 * @property {boolean} [isMove]
 * @property {AbortSignal} [signal]
 */

/** @typedef {import("./answers.js").Answer} Answer */

/** An `Idempotency-Key`. It need only differ from the same player's others. */
export const newKey = () => [Date.now(), Math.random(), Math.random()].map((part) => part.toString(36)).join("-");

export class Transport {
  #clockOffset = 0;
  /** The moves that have no answer yet. */
  #moves = 0;
  /** @type {Set<AbortController>} The pauses of those who wait for the network. */
  #resting = new Set();
  #settings;

  /**
   * @param {object} settings
   * @param {string} settings.url
   * @param {typeof fetch} settings.fetch
   * @param {number} settings.patience
   * @param {() => string | undefined} settings.language
   * @param {(isOnline: boolean) => void} settings.onContact
   */
  constructor(settings) {
    this.#settings = settings;
  }

  now() {
    return Date.now() + this.#clockOffset;
  }

  /**
   * One attempt, whose body is left to the caller.
   * @param {Request} request
   */
  open({ method, path, query = {}, body, headers, signal }) {
    const { url, fetch, language } = this.#settings;
    const given = Object.entries(query).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}=${encodeURIComponent(value)}`,
    );
    const tongue = language();
    return fetch(`${url}/v1${path}${given.length > 0 ? "?" : ""}${given.join("&")}`, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(tongue && { "Accept-Language": tongue }),
        ...headers,
      },
      signal,
    });
  }

  /**
   * @param {Request} request
   * @returns {Promise<Answer>}
   */
  async send(request) {
    if (!request.isMove) return this.#retry(request);
    this.#moves++;
    // The move may need a refresh that is in a long pause.
    for (const rest of this.#resting) rest.abort();
    return this.#retry(request).finally(() => this.#moves--);
  }

  /**
   * A pause that ends as soon as a browser says that the network is back, or a move is made.
   * @param {number} milliseconds
   * @param {AbortSignal} [signal]
   * @param {Parameters<typeof pause>[2]} [options]
   */
  async rest(milliseconds, signal, options) {
    const rest = untilOnline(signal);
    this.#resting.add(rest);
    await pause(milliseconds, rest.signal, options);
    this.#resting.delete(rest);
    rest.abort();
  }

  /**
   * @param {Request} request
   * @returns {Promise<Answer>}
   */
  async #retry(request) {
    const { prepare = async () => ({}), timeout = 8000, patience = this.#settings.patience, signal } = request;
    const giveUpAt = Date.now() + patience;
    let [afterLoss, faults] = [false, 0];
    for (let attempt = 1; ; attempt++) {
      const prepared = await unless(prepare(), signal).catch((error) => {
        if (error instanceof NoSession) error.afterLoss ||= afterLoss;
        throw error;
      });
      const headers = { ...request.headers, ...prepared };
      // What was sent while the network was down will get no answer, so it is sent again when that is back.
      const connection = untilOnline(signal);
      const limit = timeout * Math.min(2 ** (attempt - 1), 4);
      const answer = await this.#attemptEvery(request.isMove ? timeout : limit, limit, {
        ...request,
        headers,
        signal: connection.signal,
      }).catch((cause) => new Unreachable(cause));
      const isBackOnline = connection.signal.aborted;
      connection.abort();
      if (signal?.aborted) throw new Cancelled();
      const failure = failureOf(answer, afterLoss);
      this.#settings.onContact(!failure?.isLost);
      if (!failure) return /** @type {Answer} */ (answer);

      const { error, isSilence, isLost, isFault, mayPass, hold } = failure;
      const isHurried = isSilence ? this.#moves > 0 : isLost && request.isMove;
      const wait = hold * 1000 + backOff(isHurried ? Math.min(attempt, HURRIED_FAILURES) : attempt);
      if (!(isFault ? ++faults < MOST_FAULTS : mayPass) || Date.now() + wait > giveUpAt) throw error;
      if (isLost || isFault) afterLoss = true;
      if (!isSilence) await pause(wait, signal);
      else if (!isBackOnline) await this.rest(wait, signal);
    }
  }

  /**
   * Gives the first answer to copies of a request, which leave at intervals until `limit`. So a slow network has all
   * that time to answer, and a move that went into a dead connection does not wait it out.
   * @param {number} interval
   * @param {number} limit
   * @param {Request} request
   */
  #attemptEvery(interval, limit, request) {
    const copies = [this.#attempt(request, limit)];
    for (let start = interval; start < limit; start += interval) {
      const send = () => (request.signal?.aborted ? copies[0] : this.#attempt(request, limit - start));
      copies.push(pause(start, request.signal).then(send));
    }
    return Promise.race(copies);
  }

  /**
   * @param {Request} request
   * @param {number} timeout
   * @returns {Promise<Answer>}
   */
  async #attempt(request, timeout) {
    const [attempt, sentAt] = [within(request.signal), Date.now()];
    const timer = setTimeout(() => attempt.abort(), timeout);
    try {
      const response = await this.open({ ...request, signal: attempt.signal });
      this.#setClock(Date.parse(response.headers.get("Date") ?? ""), sentAt);
      return await readAnswer(response, request.method);
    } finally {
      clearTimeout(timer);
      attempt.abort();
    }
  }

  /**
   * A `Date` is in whole seconds and up to half a second stale. The clock moves only as far as that demands.
   * @param {number} date
   * @param {number} sentAt
   */
  #setClock(date, sentAt) {
    if (date) this.#clockOffset = Math.min(Math.max(this.#clockOffset, date - Date.now()), date + 1500 - sentAt);
  }
}
