// The sections, who is signed in, and the choice of language.

import { box, el, fill, link, redraw } from "../web/ui/dom.js";
import { forgetKey } from "./key.js";
import { allows, SECTIONS } from "./routes.js";
import { button } from "./ui/parts.js";
import { chooseLanguage, language, wordFor, words } from "./words.js";

/** @typedef {import("./api.js").Schemas["KeyHolder"]} KeyHolder */
/** @typedef {import("./routes.js").Section} Section */

function languageButton() {
  const [other, name] = language() === "es" ? ["en", "English"] : ["es", "Español"];
  const switchOver = () => {
    chooseLanguage(other);
    redraw();
  };
  return Object.assign(button(name, switchOver, "quiet"), { lang: other });
}

/** @type {(holder: KeyHolder, current?: Section) => HTMLElement} */
function navigation(holder, current) {
  const links = SECTIONS.filter((section) => allows(holder, section)).map((section) => {
    const anchor = link(words().sections[section.name], `/${section.name}`, "section");
    if (section === current) anchor.setAttribute("aria-current", "page");
    // A link to where one already is would do nothing, and a person expects fresh data.
    anchor.addEventListener("click", () => anchor.hash === location.hash && redraw());
    return anchor;
  });
  return el("nav", { "aria-label": words().navigation }, ...links);
}

/** @type {(holder?: KeyHolder, current?: Section) => void} */
export function drawHeader(holder, current) {
  const t = words();
  fill(
    document.querySelector("header") ?? el("header"),
    el("p", { class: "brand" }, el("img", { src: "web/icon.svg", alt: "", width: 32, height: 32 }), "HiddenFleet"),
    holder && navigation(holder, current),
    box(
      "holder",
      holder &&
        el("p", {}, el("b", {}, holder.name ?? t.adminKey), " ", el("small", {}, wordFor(t.roles, holder.role))),
      languageButton(),
      holder && button(t.signOut, () => forgetKey("signedOut"), "quiet"),
    ),
  );
}
