// A cup for friends: making one, and where its link leads.

import { api, Refused, rulesOf } from "../../api.js";
import { start } from "../../state/lobby.js";
import { ensurePlayer } from "../../state/presence.js";
import { button, choices, field, form, select } from "../../ui/controls.js";
import { box, el, fill, hint, link, poster } from "../../ui/dom.js";
import { duration, shownName, words } from "../../words.js";
import { rulesChoice } from "../terms.js";
import { termsOf } from "./facts.js";

/** @typedef {"knockout" | "swiss"} Format */

const ROUND_SECONDS = [600, 3600, 86_400, 259_200, 604_800];

/** @type {import("../../main.js").Screen} */
export async function newCup(root) {
  const t = words().tournaments;
  root.classList.toggle("first-visit", !api.player && !api.hasSessionEnded);
  /** @type {Format} */
  let format = "knockout";
  const [aboutFormat, aboutRules] = [hint(t.about[format]), hint("")];
  const options = /** @type {[Format, string][]} */ ([
    ["knockout", t.formats.knockout],
    ["swiss", t.formats.swiss],
  ]);
  const formats = choices(t.format, options, format, (chosen) => {
    format = chosen;
    fill(aboutFormat, t.about[chosen]);
  });
  const rules = rulesChoice((rules) => fill(aboutRules, words().ruleSets[rules]?.about));
  const times = select(
    "time",
    ROUND_SECONDS.map((seconds) => [seconds, duration(seconds)]),
    86_400,
  );
  const make = () =>
    start(async () => {
      const { id } = await api.tournaments.create({ format, rules: rules.value, round_seconds: Number(times.value) });
      return `/tournament/${id}`;
    });
  const send = el("button", { class: "primary" }, t.make);
  const terms = form(make, formats, aboutFormat, rules.element, aboutRules, field(t.roundTime, times), send);
  fill(root, box("card offer", el("h1", {}, t.makeCup), el("p", {}, t.cupHelp), terms));
}

/** @param {{id: string}} cup It replaces this address, or Back would only lead here and forward again. */
const open = ({ id }) => location.replace(`#/tournament/${id}`);

/**
 * @param {string} invite_code
 * @param {AbortSignal} signal
 */
async function findCup(invite_code, signal) {
  // With an empty code, the list would have every tournament.
  if (!invite_code) return undefined;
  try {
    return (await api.tournaments.list({ invite_code, signal })).items.at(0);
  } catch (error) {
    if (!(error instanceof Refused && error.code === "not_found")) throw error;
  }
}

/** @type {import("../../main.js").Screen} */
export async function cupInvitation(root, signal, invite_code) {
  const t = words().tournaments;
  // Only a player can read a cup, so a visitor learns its terms by entering, and can withdraw.
  const isVisitor = !(await api.account.restore()) && !api.hasSessionEnded;
  root.classList.toggle("first-visit", isVisitor);

  /** Gives the cup if it can be entered, and otherwise leads on. */
  const look = async () => {
    const cup = await findCup(invite_code, signal);
    if (cup && (cup.you || cup.maker?.id === api.player?.id)) open(cup);
    else if (cup?.status !== "open")
      fill(root, poster(t.cupClosed, el("p", {}, t.cupClosedHelp), link(t.makeCup, "/new-cup", "button primary")));
    else if (!rulesOf(cup)) fill(root, poster(t.unknownRules, link(words().home, "/")));
    else return cup;
  };
  const known = isVisitor ? undefined : await look();
  if (!isVisitor && !known) return;

  const enter = async () => {
    await ensurePlayer();
    const cup = known ?? (await look());
    if (cup) open(await api.tournaments.enter(cup.id, { invite_code, signal }));
  };
  const logIn = api.player?.guest !== false && link(words().logInInstead, "/account");
  fill(
    root,
    poster(
      known?.maker ? t.invitedBy(shownName(known.maker)) : t.invited,
      box("sonar"),
      known && el("p", {}, termsOf(known)),
      hint(t.oneVisit),
      box("row", button(t.enter, enter, "primary"), logIn),
    ),
  );
}
