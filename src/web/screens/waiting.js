// A game that waits for somebody, or that was cancelled.

import { call } from "../api.js";
import { announce, button, el, field, fill, report } from "../dom.js";
import { duration, words } from "../words.js";
import { clock, opponentName } from "./parts.js";

/** @type {import("./game.js").Stage} */
export async function waiting(table) {
  const t = words();
  const { id, origin, turn_seconds, rated } = table.game;
  const ask = (/** @type {string} */ action) => () => call("POST", `/games/${id}/${action}`).then(table.receive);
  const timeLeft = el(
    "p",
    {},
    `${t.timeLeft}: `,
    clock(() => table.game.deadline, table.signal),
  );

  const isLiveSearch = () => origin === "matchmaking" && turn_seconds === 30 && table.game.status === "waiting";
  const key = sessionStorage.getItem(`key:${id}`);
  const renew = () =>
    key && isLiveSearch() && call("POST", "/matchmaking", { turn_seconds, rated }, key).then(table.receive, report);
  const timer = setInterval(renew, 20_000);
  table.signal.addEventListener("abort", () => clearInterval(timer));

  let shownTitle = "";
  function draw() {
    const { game } = table;
    const name = opponentName(game);
    const isOffer = game.action === "accept";
    const title = isOffer
      ? t.challengedBy(name)
      : game.opponent
        ? t.waitingFor(name)
        : game.invite_code
          ? t.shareLink
          : t.searching;
    if (title === shownTitle) return;
    shownTitle = title;
    announce(title);
    const answers = isOffer
      ? [button(t.accept, ask("accept"), "primary"), button(t.decline, ask("decline"))]
      : [button(t.cancel, ask("resign"), "quiet")];
    const notice = el(
      "div",
      { class: "card notice" },
      el("div", { class: "sonar" }),
      el("h1", {}, title),
      game.invite_code && inviteLink(game.invite_code),
      el("p", {}, `${t.clock}: ${duration(turn_seconds)}`),
      isLiveSearch() ? undefined : timeLeft,
      !isOffer && turn_seconds > 30 && el("p", { class: "hint" }, t.mayLeave),
      el("div", { class: "row" }, ...answers),
    );
    fill(table.root, notice);
  }
  draw();
  return () =>
    table.game.action === "place" || !["waiting", "placing"].includes(table.game.status) ? undefined : draw();
}

/** @param {string} code */
function inviteLink(code) {
  const t = words();
  const input = el("input", { readonly: true, value: `${location.origin}${location.pathname}#/invite/${code}` });
  const copy = async () => {
    input.select();
    await navigator.clipboard.writeText(input.value);
    copyButton.textContent = t.copied;
  };
  const copyButton = button(t.copy, copy, "primary");
  // The clipboard is missing on plain HTTP.
  return el("div", { class: "row" }, field(t.inviteLink, input), navigator.clipboard && copyButton);
}

/** @type {import("./game.js").Stage} */
export async function cancelled({ root, game }) {
  const t = words();
  const reason = el("p", {}, t.cancelReasons[game.cancel_reason ?? ""]);
  fill(root, el("div", { class: "card notice" }, el("h1", {}, t.cancelled), reason, el("a", { href: "#/" }, t.home)));
  announce(t.cancelled);
  return undefined;
}
