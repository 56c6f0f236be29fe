// Reads what came back from one attempt, and judges whether another is worth making.

import { Refused, Unreachable } from "./errors.js";

/** @typedef {{status: number, body: any, headers: Headers}} Answer */

/**
 * @typedef {object} Failure
 * @property {Refused | Unreachable} error
 * @property {number} hold The seconds that the server asked to wait.
 * @property {boolean} [isSilence] Nothing came from the server.
 * @property {boolean} [isLost] Silence, or word that the server is down.
 * @property {boolean} [isFault] The server's own: a 500, or a reading whose answer is cut off.
 * @property {boolean} [mayPass] It is likely to be over soon.
 */

/** A longer `Retry-After`, in seconds, is for the player to hear of. */
const LONGEST_HOLD = 10;

class CutOff extends Error {}

/**
 * Throws if a success is not JSON.
 * @param {Response} response
 * @param {string} method
 * @returns {Promise<Answer>}
 */
export async function readAnswer(response, method) {
  const { status, headers } = response;
  const type = headers.get("Content-Type") ?? "";
  try {
    const text = await response.text();
    const isJson = status < 300 ? status !== 204 : text && type.includes("json");
    return { status, headers, body: isJson ? JSON.parse(text) : undefined };
  } catch (cause) {
    // A page, such as a hotel's login, counts as no answer. A change is retried until its outcome is known.
    const isCutOff = method === "GET" && status < 300 && !type.includes("html");
    throw isCutOff ? new CutOff("The answer is cut off.", { cause }) : cause;
  }
}

/**
 * @param {Answer | Unreachable} answer
 * @param {boolean} afterLoss An earlier attempt may have been carried out.
 * @returns {Failure | undefined}
 */
export function failureOf(answer, afterLoss) {
  if (answer instanceof Unreachable) {
    if (answer.cause instanceof CutOff) return { error: answer, hold: 0, isFault: true };
    return { error: answer, hold: 0, isSilence: true, isLost: true, mayPass: true };
  }
  const { status, body } = answer;
  if (status < 400) return undefined;
  const asked = retryAfter(answer);
  const hold = asked ?? 0;
  if (status > 500 || status === 408)
    return { error: new Unreachable(body ?? status), hold, isLost: status > 500, mayPass: true };
  const detail = `HTTP ${status}`;
  const proxys = { status, code: status === 429 ? "rate_limited" : "unexpected", title: detail, detail };
  const error = new Refused(body?.code ? body : proxys, { retryAfter: asked, afterLoss });
  return { error, hold, isFault: status === 500, mayPass: status === 429 && hold <= LONGEST_HOLD && !error.reason };
}

/**
 * In seconds. A proxy may give a date.
 * @param {Answer} answer
 */
function retryAfter({ headers }) {
  const text = headers.get("Retry-After") ?? "";
  const now = Date.parse(headers.get("Date") ?? "") || Date.now();
  const seconds = /^\d+$/.test(text) ? Number(text) : (Date.parse(text) - now) / 1000;
  return seconds >= 0 ? seconds : undefined;
}
