// Showing a new recovery code, and the providers that a new password has unlinked.

import { api } from "../../api.js";
import { button, copyable } from "../../ui/controls.js";
import { box, el, hint } from "../../ui/dom.js";
import { words } from "../../words.js";

/** @typedef {Pick<import("../../api.js").Secured, "recovery_code" | "link_again">} News */

/** @param {News} news */
export function newWaysIn({ recovery_code, link_again }) {
  const t = words();
  return [
    ...(recovery_code ? [copyable(t.yourRecoveryCode, recovery_code, "code"), hint(t.keepCode)] : []),
    ...(link_again ? [el("p", {}, t.linkAgain(link_again.join(", ")))] : []),
  ];
}

/**
 * Logging in changes the screen, so this lies over whichever comes next. It closes if the player leaves.
 * @param {import("../../api.js").Secured} player
 */
export function showAfterRecovery(player) {
  const [t, parts] = [words(), newWaysIn(player)];
  if (parts.length === 0) return;
  const done = box(
    "row",
    button(t.codeKept, () => dialog.close()),
  );
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", { "aria-label": t.recovered }, box("stack", el("h2", {}, t.recovered), ...parts), done);
  const stop = api.on("player", (present) => present?.id !== player.id && dialog.close());
  dialog.addEventListener("close", () => {
    stop();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
}
