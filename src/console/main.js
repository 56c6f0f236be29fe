// Shows the screen that the address names, to someone whose key allows it.

import { el, fill, link, poster, redraw } from "../web/ui/dom.js";
import { Refused, whoHolds } from "./api.js";
import { drawHeader } from "./header.js";
import { heldKey } from "./key.js";
import { allows, route } from "./routes.js";
import { signInScreen } from "./screens/sign-in.js";
import { clearNotice, failure } from "./ui/notices.js";
import { language, words } from "./words.js";

const main = document.querySelector("main") ?? el("main");
const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** Aborted when the screen is left, so that no late answer is drawn over the next one. */
let visit = new AbortController();
/** @type {import("./api.js").Schemas["KeyHolder"] | undefined} */
let holder;

/** @param {string} message */
const deadEnd = (message) => poster(message, link(words().backToToday, "/today"));

/** @param {AbortSignal} signal */
async function screen(signal) {
  const key = heldKey();
  if (!key) {
    holder = undefined;
    clearNotice();
    drawHeader();
    return signInScreen();
  }
  holder ??= await whoHolds(key, signal);
  const { section, draw, id, query } = route(location.hash);
  drawHeader(holder, section);
  if (!section || !draw) return deadEnd(words().nothingHere);
  if (!allows(holder, section)) return deadEnd(words().beyondRole);
  return draw({ id, query, signal });
}

/** @param {unknown} error */
function failedScreen(error) {
  if (error instanceof Refused && error.status === 404) return deadEnd(words().nothingHere);
  return poster(words().couldNotLoad, failure(error, redraw));
}

async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  document.documentElement.lang = language();
  fill(main, el("p", { class: "hint loading", role: "status" }, words().loading));
  const content = await screen(signal).catch((error) => !signal.aborted && failedScreen(error));
  if (signal.aborted) return;
  fill(main, content);
  const heading = main.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  document.title = `${heading?.textContent} · ${words().product}`;
  const first = main.querySelector("[data-first]") ?? heading;
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
}

function applyTheme() {
  document.documentElement.dataset.theme = darkScheme.matches ? "dark" : "light";
}

darkScheme.addEventListener("change", applyTheme);
addEventListener("hashchange", show);
// A page that the Back button restores may have been signed out of since.
addEventListener("pageshow", ({ persisted }) => persisted && show());
applyTheme();
show();
