/**
 * A controller that is also aborted by `signal`. Abort it when it is done with.
 * @param {AbortSignal} [signal]
 */
export function within(signal?: AbortSignal): AbortController;
/**
 * Like `within`, and also aborted when a browser says that the network is back.
 * @param {AbortSignal} [signal]
 */
export function untilOnline(signal?: AbortSignal): AbortController;
/**
 * Stops waiting for work that others may share, and leaves it running.
 * @template T
 * @param {Promise<T>} work
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export function unless<T>(work: Promise<T>, signal?: AbortSignal): Promise<T>;
/**
 * Ends early, and quietly, if `signal` is aborted.
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 * @param {{isBackground?: boolean}} [options] A pause in the background keeps no Node.js process alive.
 * @returns {Promise<void>}
 */
export function pause(milliseconds: number, signal?: AbortSignal, { isBackground }?: {
    isBackground?: boolean;
}): Promise<void>;
export function backOff(failures: number): number;
