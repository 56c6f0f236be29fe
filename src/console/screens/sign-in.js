// Asks for a key, and keeps it once the server knows it.

import { box, el } from "../../web/ui/dom.js";
import { KeyRefused, whoHolds } from "../api.js";
import { keepKey, lastEnding } from "../key.js";
import { field, form, submitButton } from "../ui/forms.js";
import { words } from "../words.js";

export function signInScreen() {
  const [t, ending] = [words().signIn, lastEnding()];
  // It has no name, so no browser can put it into an address.
  const input = el("input", { type: "password", required: true, autocomplete: "off", "data-first": true });
  const signIn = async () => {
    const key = input.value.trim();
    // No header can carry other characters.
    if (!/^[ -~]+$/.test(key)) throw new KeyRefused();
    await whoHolds(key);
    keepKey(key);
  };
  return box(
    "card poster",
    el("h1", {}, t.title),
    ending && el("p", { role: "alert", class: ending === "keyVoid" && "bad" }, t[ending]),
    form([field(t.key, input, t.help)], [submitButton(t.action)], signIn),
  );
}
