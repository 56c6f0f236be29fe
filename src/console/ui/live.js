// Keeps a part of the screen up to date without disturbing the reader.

import { el, fill } from "../../web/ui/dom.js";
import { exactMoment, words } from "../words.js";
import { explain } from "./notices.js";

const REFRESH_MS = 5000;

/**
 * Replaces only what differs, so that the focus, a selection and a screen reader's place stay where they are.
 * Elements that are kept keep their listeners, so those must not depend on what was drawn.
 * @param {Node} shown
 * @param {Node[]} fresh Its children as they should be.
 */
export function patch(shown, fresh) {
  const old = [...shown.childNodes];
  for (const extra of old.slice(fresh.length)) extra.remove();
  for (const [index, node] of fresh.entries()) {
    if (!old[index]) shown.appendChild(node);
    else if (old[index].cloneNode().isEqualNode(node.cloneNode())) patch(old[index], [...node.childNodes]);
    else old[index].replaceWith(node);
  }
}

/** @param {Element | null} focused If it was a link in a row that has since moved, the focus goes with it. */
function followMovedLink(focused) {
  if (!(focused instanceof HTMLAnchorElement) || focused.isConnected || document.activeElement !== document.body)
    return;
  [...document.links].find(({ href }) => href === focused.href)?.focus({ preventScroll: true });
}

/**
 * Runs `refresh` again and again while the tab is in sight, one run at a time.
 * @param {AbortSignal} signal
 * @param {() => Promise<unknown>} refresh
 * @returns {HTMLElement} Says so when what is shown is out of date.
 */
export function keepFresh(signal, refresh) {
  const warning = el("p", { class: "bad problem", role: "status" });
  let freshAt = new Date();
  const run = async () => {
    if (signal.aborted) return;
    try {
      if (!document.hidden) {
        const focused = document.activeElement;
        await refresh();
        followMovedLink(focused);
        freshAt = new Date();
        fill(warning);
      }
    } catch (error) {
      patch(warning, [new Text(`${words().shownAsOf(exactMoment(freshAt))} ${explain(error)}`)]);
    }
    setTimeout(run, REFRESH_MS);
  };
  setTimeout(run, REFRESH_MS);
  return warning;
}
