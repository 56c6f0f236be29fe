// Taking one's data away, and deleting it.

import { api } from "../../api.js";
import { absence, deleteAccount } from "../../state/presence.js";
import { button, confirmed } from "../../ui/controls.js";
import { box, card, el, fill, link, poster } from "../../ui/dom.js";
import { words } from "../../words.js";

async function download() {
  const file = new Blob([JSON.stringify(await api.account.export(), null, 2)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  el("a", { href, download: "hiddenfleet.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function dataCard() {
  const t = words();
  return card(
    t.yourData,
    el("p", {}, t.dataHelp),
    box("row", button(t.download, download), link(t.deleteAccount, "/delete")),
  );
}

/** @type {import("../../main.js").Screen} The page that app stores ask for. */
export async function deletion(root, signal) {
  const t = words();
  const { username } = await api.account.read({ signal });
  const remove = async () => {
    if (!(await confirmed(t.confirmDelete(username), t.deleteForGood))) return;
    await deleteAccount();
    location.replace("#/deleted");
  };
  const actions = box("row", button(t.download, download), button(t.deleteAccount, remove, "danger"));
  fill(root, poster(t.deleteTitle(username), el("p", {}, t.deleteHelp), actions));
}

/** @type {import("../../main.js").Screen} What came of a deletion that this tab has just asked for. */
export async function deleted(root) {
  const [t, why] = [words(), absence()];
  if (why === "deleted") fill(root, poster(t.deleted, link(t.home, "/")));
  else if (why === "perhapsDeleted")
    fill(
      root,
      poster(t.perhapsDeleted, el("p", {}, t.perhapsDeletedHelp), link(t.logIn, "/account", "button primary")),
    );
  else location.replace("#/");
}
