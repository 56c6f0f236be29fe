// Logging in, signing up and recovering an account.

import { api } from "../../api.js";
import { inTab } from "../../storage.js";
import { button, form, textField, toggle } from "../../ui/controls.js";
import { box, card, el, fill, hint, link } from "../../ui/dom.js";
import { words } from "../../words.js";
import { retryButton, whyAbsent } from "../absence.js";
import { formerGuestsCard, leavingGuest } from "./guests.js";
import { showAfterRecovery, showFirstCode } from "./ways-in.js";

/** The links that a new guest can still follow. Any other page was the last player's. */
const OPEN_TO_GUESTS = /^#\/(invite|cup|tournament)/;

/**
 * A new one can be shown, since a slip in it would lock the player out.
 * @param {string} label
 * @param {string} name
 * @param {"new" | "current"} kind
 */
export function passwordField(label, name, kind) {
  const attributes = { type: "password", autocomplete: `${kind}-password`, spellcheck: "false", autocorrect: "off" };
  const element = textField(label, name, attributes);
  const show = (/** @type {boolean} */ isOn) => element.control?.setAttribute("type", isOn ? "text" : "password");
  return kind === "new" ? el("div", {}, element, toggle(words().showPassword, {}, show)) : element;
}

export const usernameField = () => textField(words().username, "username", { autocomplete: "username" });

/** Where this stands in for a screen that needs a player, that screen follows by itself. */
function goBack() {
  if (/^#\/(account|recover)/.test(location.hash)) location.replace(`#${inTab.get("back") ?? "/"}`);
}

/** @type {import("../../main.js").Screen} */
export async function enter(root) {
  const [t, player] = [words(), api.player];
  const logIn = form(
    ({ username, password }) => leavingGuest(() => api.account.logIn({ username, password }).then(goBack)),
    usernameField(),
    passwordField(t.password, "password", "current"),
    box("row apart", el("button", { class: "primary" }, t.logIn), link(t.forgotPassword, "/recover", "button quiet")),
  );
  const signUp = form(
    async ({ username, password }) => {
      // If another tab has signed up or logged in unnoticed, this screen is about to give way.
      if ((await api.account.restore())?.guest === false) return;
      const player = await api.account.signUp({ username, password });
      goBack();
      await showFirstCode(player, password);
    },
    usernameField(),
    passwordField(t.password, "password", "new"),
    hint(player ? t.signUpKeeps : t.signUpHelp),
    el("button", { class: "primary" }, t.signUp),
  );
  // A store's listing links to this page, for a player who has come only to delete their account.
  if (!player && location.hash.startsWith("#/delete")) {
    const [why, help] = [whyAbsent(), [el("p", {}, t.deleteHelp), hint(t.deleteGuest)]];
    fill(root, el("h1", {}, t.logInToDelete), why && el("p", {}, why), ...help, box("cards", card(t.logIn, logIn)));
    return;
  }
  const asGuest = () =>
    api.account.playAsGuest().then(() => location.replace(OPEN_TO_GUESTS.test(location.hash) ? location.hash : "#/"));
  fill(
    root,
    el("h1", {}, whyAbsent() ?? (player ? t.account : t.logInFirst)),
    retryButton(),
    player && el("p", {}, t.guestName(player.username)),
    box("cards", card(t.logIn, logIn), card(t.signUp, signUp), await formerGuestsCard()),
    !player && button(t.playAsNewGuest, asGuest, "quiet"),
  );
}

/** @type {import("../../main.js").Screen} */
export async function recover(root) {
  const t = words();
  const recovery = form(
    ({ username, recovery_code, password }) =>
      leavingGuest(() =>
        api.account.recover({ username, recovery_code, password }).then(showAfterRecovery).then(goBack),
      ),
    el("p", {}, t.recoverHelp),
    usernameField(),
    textField(t.recoveryCode, "recovery_code"),
    passwordField(t.newPassword, "password", "new"),
    el("button", { class: "primary" }, t.recover),
  );
  fill(root, el("h1", {}, t.recover), box("cards", box("card", recovery)));
}
