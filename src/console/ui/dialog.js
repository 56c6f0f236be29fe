// Asks before a change is made.

import { el } from "../../web/ui/dom.js";
import { words } from "../words.js";
import { form, submitButton } from "./forms.js";
import { notify } from "./notices.js";
import { button } from "./parts.js";

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} consequence
 * @property {import("./forms.js").Child[]} [fields]
 * @property {string} action The label of the button that makes the change.
 * @property {boolean} [isDangerous]
 * @property {() => Promise<string>} change Gives the words that say it is done. If it fails, the dialog stays.
 * @property {() => void} after Called once it is done, unless the screen was left.
 */

/** @type {(signal: AbortSignal, question: Question) => void} */
export function ask(signal, { title, consequence, fields = [], action, isDangerous, change, after }) {
  const dialog = el("dialog", { "aria-labelledby": "question", "aria-describedby": "consequence" });
  const dismiss = () => {
    dialog.close();
    dialog.remove();
    signal.removeEventListener("abort", dismiss);
  };
  const buttons = [button(words().goBack, dismiss), submitButton(action, isDangerous ? "danger" : "primary")];
  dialog.append(
    el("h2", { id: "question" }, title),
    el("p", { id: "consequence" }, consequence),
    form(fields, buttons, async () => {
      const done = await change();
      dismiss();
      notify(done);
      if (!signal.aborted) after();
    }),
  );
  dialog.addEventListener("close", dismiss);
  signal.addEventListener("abort", dismiss);
  document.body.append(dialog);
  dialog.showModal();
}
