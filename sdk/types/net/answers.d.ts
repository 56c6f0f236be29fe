/**
 * Throws if a success is not JSON.
 * @param {Response} response
 * @param {string} method
 * @returns {Promise<Answer>}
 */
export function readAnswer(response: Response, method: string): Promise<Answer>;
/**
 * @param {Answer | Unreachable} answer
 * @param {boolean} afterLoss An earlier attempt may have been carried out.
 * @returns {Failure | undefined}
 */
export function failureOf(answer: Answer | Unreachable, afterLoss: boolean): Failure | undefined;
export type Answer = {
    status: number;
    body: any;
    headers: Headers;
};
export type Failure = {
    error: Refused | Unreachable;
    /**
     * The seconds that the server asked to wait.
     */
    hold: number;
    /**
     * Nothing came from the server.
     */
    isSilence?: boolean | undefined;
    /**
     * Silence, or word that the server is down.
     */
    isLost?: boolean | undefined;
    /**
     * The server's own: a 500, or a reading whose answer is cut off.
     */
    isFault?: boolean | undefined;
    /**
     * It is likely to be over soon.
     */
    mayPass?: boolean | undefined;
};
import { Unreachable } from "./errors.js";
import { Refused } from "./errors.js";
