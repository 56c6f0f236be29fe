// The header, and which screen the address asks for.

import { connection, session } from "./api.js";
import { button, el, fill, notify } from "./dom.js";
import { followPlayer } from "./events.js";
import { account } from "./screens/account.js";
import { game } from "./screens/game.js";
import { home } from "./screens/home.js";
import { invite } from "./screens/invite.js";
import { leaderboard } from "./screens/leaderboard.js";
import { language, words } from "./words.js";

/**
 * A screen fills `root`, and stops all that it started when `signal` is aborted.
 * @typedef {(root: HTMLElement, signal: AbortSignal, argument: string) => Promise<void>} Screen
 */

/** @type {Map<string, Screen>} */
const SCREENS = new Map(Object.entries({ account, game, invite, leaderboard }));

let shown = new AbortController();

async function route() {
  shown.abort();
  shown = new AbortController();
  const [, name, argument = ""] = location.hash.split("/");
  const [main, root] = [document.querySelector("main"), el("div", { class: "screen" })];
  main?.replaceChildren(root);
  main?.focus({ preventScroll: true });
  scrollTo(0, 0);
  notify("");
  drawHeader();
  try {
    await (SCREENS.get(name) ?? home)(root, shown.signal, encodeURIComponent(argument));
  } catch (error) {
    const message = error instanceof Error ? error.message : `${error}`;
    fill(root, el("div", { class: "card notice" }, el("h1", {}, message), el("a", { href: "#/" }, words().home)));
  }
}

function drawHeader() {
  const [t, player, page] = [words(), session()?.player, document.documentElement];
  page.lang = language();
  page.dataset.theme =
    localStorage.getItem("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  const switchTheme = () => {
    page.dataset.theme = page.dataset.theme === "dark" ? "light" : "dark";
    localStorage.setItem("theme", page.dataset.theme);
  };
  const switchLanguage = () => {
    localStorage.setItem("language", language() === "es" ? "en" : "es");
    route();
  };
  const themeButton = button("", switchTheme, "theme");
  const languageButton = button(t.otherLanguage, switchLanguage, "language");
  themeButton.ariaLabel = t.theme;

  document
    .querySelector("header")
    ?.replaceChildren(
      el(
        "a",
        { class: "brand", href: "#/" },
        el("img", { src: "web/icon.svg", alt: "" }),
        el("span", {}, "HiddenFleet"),
      ),
      el(
        "nav",
        {},
        el("a", { href: "#/leaderboard" }, t.leaderboard),
        el("a", { href: "#/account" }, player && !player.guest ? player.username : t.logIn),
        languageButton,
        themeButton,
      ),
    );
}

let offline = false;
connection.addEventListener("offline", () => {
  offline = true;
  notify(words().offline);
});
connection.addEventListener("online", () => {
  if (offline) notify("");
  offline = false;
});
connection.addEventListener("session", () => {
  drawHeader();
  followPlayer();
});
addEventListener("hashchange", route);
connection.addEventListener("ended", () => notify(words().sessionEnded));
addEventListener("storage", ({ key, oldValue, newValue }) => {
  const playerOf = (/** @type {string | null} */ stored) => JSON.parse(stored ?? "null")?.player.id;
  if (key !== "session" || playerOf(oldValue) === playerOf(newValue)) return;
  followPlayer();
  route();
});
// A phone that wakes up may hold a stream that died in silence.
addEventListener("online", followPlayer);
document.addEventListener("visibilitychange", followPlayer);
followPlayer();
route();
