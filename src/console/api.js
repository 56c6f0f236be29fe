// The admin API.

import { partOf } from "../web/ui/dom.js";
import { forgetKey, heldKey } from "./key.js";
import { language } from "./words.js";

/** @typedef {import("../../tests/e2e/generated/admin.js").components["schemas"]} Schemas */
/** @typedef {Record<string, string | number | boolean | undefined>} Query */
/** @typedef {{query?: Query, body?: object, headers?: Record<string, string>, signal?: AbortSignal, key?: string}} Call */

const PATIENCE_MS = 30_000;

/** No answer came from the API, so a change may or may not have been made. */
export class Unreachable extends Error {}

export class KeyRefused extends Error {}

export class Refused extends Error {
  /** @param {Schemas["Problem"]} problem */
  constructor({ status, code, detail, field }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.field = field;
  }
}

/** @param {string} text */
export const isId = (text) => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text);

/**
 * For `catch`: what is not there is `undefined`.
 * @param {unknown} error
 */
export function ifMissing(error) {
  if (error instanceof Refused && (error.status === 404 || error.code === "unknown_player")) return undefined;
  throw error;
}

/** @type {(method: string, path: string, call: Call) => Promise<{status: number, answer: any}>} */
async function exchange(method, path, { query = {}, body, headers, signal, key }) {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
  const attempt = signal ? partOf(signal) : new AbortController();
  const timer = setTimeout(() => attempt.abort(), PATIENCE_MS);
  try {
    const response = await fetch(`v1${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`, {
      method,
      headers: {
        authorization: `Bearer ${key}`,
        "accept-language": language(),
        ...(body && { "content-type": "application/json" }),
        ...headers,
      },
      body: JSON.stringify(body),
      cache: "no-store",
      signal: attempt.signal,
    });
    return { status: response.status, answer: await response.json() };
  } catch (cause) {
    throw new Unreachable(path, { cause });
  } finally {
    clearTimeout(timer);
    attempt.abort();
  }
}

/** @type {(method: string, path: string, call?: Call) => Promise<any>} */
async function request(method, path, call = {}) {
  const key = call.key ?? heldKey();
  if (!key) throw new KeyRefused();
  const { status, answer } = await exchange(method, path, { ...call, key });
  if (status < 300) return answer;
  // Once a server's last key is removed, all of its admin API answers 404.
  if (status === 401 || (status === 404 && path === "/me")) {
    if (key === heldKey()) forgetKey("keyVoid");
    throw new KeyRefused();
  }
  if (status === 404 && answer?.code === "not_found") await whoHolds(key, call.signal);
  throw answer?.detail ? new Refused(answer) : new Unreachable(path);
}

/** @type {(key: string, signal?: AbortSignal) => Promise<Schemas["KeyHolder"]>} */
export const whoHolds = (key, signal) => request("GET", "/me", { key, signal });

/**
 * @template {keyof Schemas} Name
 * @param {Name} _schema Gives the answer its type.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {Query} [query]
 * @returns {Promise<Schemas[Name]>}
 */
export const read = (_schema, path, signal, query) => request("GET", path, { query, signal });

// A change takes no signal: leaving its screen must not leave its outcome unknown.

/** @type {(id: string, body: Schemas["RenameRequest"]) => Promise<Schemas["AdminPlayer"]>} */
export const rename = (id, body) => request("POST", `/players/${id}/rename`, { body });

/** @type {(id: string, body: Schemas["SuspendRequest"]) => Promise<Schemas["AdminPlayer"]>} */
export const suspend = (id, body) => request("POST", `/players/${id}/suspend`, { body });

/** @type {(id: string) => Promise<Schemas["AdminPlayer"]>} */
export const unsuspend = (id) => request("POST", `/players/${id}/unsuspend`);

/** @type {(id: string) => Promise<Schemas["PushResultList"]>} */
export const testPush = (id) => request("POST", `/players/${id}/test-push`);

/** @type {(id: string) => Promise<Schemas["Report"]>} */
export const resolveReport = (id) => request("POST", `/reports/${id}/resolve`);

/** @type {(id: string, body: Schemas["DeadlineChange"]) => Promise<Schemas["AdminGame"]>} */
export const moveDeadline = (id, body) => request("PUT", `/games/${id}/deadline`, { body });

/** @type {(body: Schemas["TournamentRequest"], idempotencyKey: string) => Promise<Schemas["Tournament"]>} */
export const scheduleTournament = (body, idempotencyKey) =>
  request("POST", "/tournaments", { body, headers: { "idempotency-key": idempotencyKey } });

/** @type {(id: string) => Promise<Schemas["Tournament"]>} */
export const cancelTournament = (id) => request("POST", `/tournaments/${id}/cancel`);
