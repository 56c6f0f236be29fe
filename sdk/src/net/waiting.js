// Waiting that can be cancelled, without `AbortSignal.any` or `AbortSignal.timeout`, which older phones lack.

import { Cancelled } from "./errors.js";

/**
 * A controller that is also aborted by `signal`. Abort it when it is done with.
 * @param {AbortSignal} [signal]
 */
export function within(signal) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  controller.signal.addEventListener("abort", () => signal?.removeEventListener("abort", abort));
  return controller;
}

/**
 * Like `within`, and also aborted when a browser says that the network is back.
 * @param {AbortSignal} [signal]
 */
export function untilOnline(signal) {
  const controller = within(signal);
  const abort = () => controller.abort();
  if (!controller.signal.aborted) globalThis.addEventListener?.("online", abort);
  controller.signal.addEventListener("abort", () => globalThis.removeEventListener?.("online", abort));
  return controller;
}

/**
 * Stops waiting for work that others may share, and leaves it running.
 * @template T
 * @param {Promise<T>} work
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export function unless(work, signal) {
  return new Promise((resolve, reject) => {
    const cancel = () => reject(new Cancelled());
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", cancel));
  });
}

/**
 * Ends early, and quietly, if `signal` is aborted.
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 * @param {{isBackground?: boolean}} [options] A pause in the background keeps no Node.js process alive.
 * @returns {Promise<void>}
 */
export function pause(milliseconds, signal, { isBackground = false } = {}) {
  const controller = within(signal);
  if (controller.signal.aborted) return Promise.resolve();
  const timer = setTimeout(() => controller.abort(), milliseconds);
  if (isBackground) /** @type {{unref?: () => void}} */ (/** @type {unknown} */ (timer)).unref?.();
  return new Promise((resolve) => controller.signal.addEventListener("abort", () => resolve(clearTimeout(timer))));
}

/**
 * In milliseconds. The jitter keeps clients that failed together from returning together.
 * @param {number} failures So far, from 1.
 */
export const backOff = (failures) => Math.min(250 * 2 ** (failures - 1), 4000) * (1 + Math.random() / 2);
