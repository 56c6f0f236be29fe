// Keeps taps that were meant for the last screen away from the next one's controls.

/** Milliseconds without a tap, after which the player has surely seen the new screen. */
const QUIET = 1200;

/**
 * Hides the controls in `element` until the tapping has stopped.
 * @param {HTMLElement} element
 */
export function settle(element) {
  const listening = new AbortController();
  const end = () => {
    element.classList.remove("settling");
    listening.abort();
  };
  let timer = setTimeout(end, QUIET);
  const prolong = () => {
    clearTimeout(timer);
    timer = setTimeout(end, QUIET);
  };
  element.classList.add("settling");
  addEventListener("pointerdown", prolong, { signal: listening.signal, capture: true });
}
