// Signing up, logging in and logging out.

import { call, keepSession, send, session } from "../api.js";
import { button, card, el, field, fill, form, go } from "../dom.js";
import { percent, words } from "../words.js";

/** @type {import("../main.js").Screen} */
export async function account(root) {
  const [t, player] = [words(), session()?.player];
  if (player && !player.guest) return profile(root, player.username);

  // A guest keeps its games by taking a name.
  const signUp = (/** @type {object} */ credentials) => call("PUT", "/me/credentials", credentials);
  const logIn = (/** @type {object} */ credentials) => send("POST", "/sessions", credentials);
  const cards = [
    credentialsCard(t.logIn, t.logInHelp, "current-password", logIn),
    credentialsCard(t.signUp, t.signUpHelp, "new-password", signUp),
  ];
  fill(
    root,
    el("h1", {}, t.account),
    player && el("p", {}, t.guestName(player.username)),
    el("div", { class: "cards" }, ...cards),
  );
}

/**
 * @param {string} title
 * @param {string} help
 * @param {string} autocomplete
 * @param {(credentials: object) => Promise<import("../api.js").Schemas["Session"]>} enter
 */
function credentialsCard(title, help, autocomplete, enter) {
  const t = words();
  const submit = async (/** @type {object} */ credentials) => {
    keepSession(await enter(credentials));
    go("/");
  };
  const fields = [
    field(
      t.username,
      el("input", { name: "username", required: true, autocomplete: "username", autocapitalize: "none" }),
    ),
    field(t.password, el("input", { name: "password", required: true, type: "password", autocomplete })),
  ];
  return card(
    title,
    form(submit, ...fields, el("p", { class: "hint" }, help), el("button", { class: "primary" }, title)),
  );
}

/**
 * @param {HTMLElement} root
 * @param {string} username
 */
async function profile(root, username) {
  const t = words();
  /** @type {import("../api.js").Schemas["Profile"]} */
  const { rating, wins, losses, accuracy } = await call("GET", `/players/${encodeURIComponent(username)}`);
  const logOut = async () => {
    await call("DELETE", "/sessions/current");
    keepSession(null);
    go("/");
  };
  const figures = `${t.rating}: ${rating} · ${t.record}: ${wins}–${losses} · ${t.accuracy}: ${percent(accuracy)}`;
  fill(
    root,
    el("div", { class: "card notice" }, el("h1", {}, username), el("p", {}, figures), button(t.logOut, logOut)),
  );
}
