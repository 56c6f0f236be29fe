// The terms of a new public tournament.

import { box, el, fill, go, link } from "../../../web/ui/dom.js";
import { Refused, scheduleTournament } from "../../api.js";
import { tournamentName } from "../../names.js";
import { field, form, futureField, onlyWhen, select, submitButton, toggle } from "../../ui/forms.js";
import { Mistake, notify } from "../../ui/notices.js";
import { screen, titleRow } from "../../ui/parts.js";
import { DAY, HOUR, MINUTE, words } from "../../words.js";

/** @typedef {import("../../api.js").Schemas["TournamentRequest"]} Terms */

const MOST_DAYS_AHEAD = 366;
const LONGEST = 14 * DAY;

/** `randomUUID` is missing over plain HTTP, which is usual inside a VPN. */
const newIdempotencyKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {HTMLInputElement} input */
const numberIn = ({ value }) => (value ? Number(value) : undefined);

/** @type {(label: string, name: string, usualUnit: number) => {node: HTMLElement, seconds: () => number}} */
function lengthField(label, name, usualUnit) {
  const t = words().scheduling;
  const count = el("input", { type: "number", name, min: 1, value: 1, required: true });
  /** @type {[number, string][]} */
  const units = [
    [MINUTE, t.minutes],
    [HOUR, t.hours],
    [DAY, t.days],
  ];
  const unit = select(`${name}_unit`, units, usualUnit);
  const seconds = () => {
    const length = Number(count.value) * Number(unit.value);
    if (length > LONGEST) throw new Mistake(t.tooLong, name);
    return length;
  };
  return { node: box("pair", field(label, count), field(t.unit, unit)), seconds };
}

/** The format, and the terms that depend on it. */
function formatFields() {
  const [t, labels] = [words().scheduling, words().tournaments];
  const format = select("format", Object.entries(labels.formats));
  const chosen = () => /** @type {Terms["format"]} */ (format.value);
  const formatField = field(labels.format, format, t.aboutFormats[chosen()]);
  format.addEventListener("change", () => fill(formatField.lastElementChild ?? el("p"), t.aboutFormats[chosen()]));
  const round = lengthField(labels.roundLength, "round_seconds", DAY);
  const arena = lengthField(labels.length, "duration_seconds", HOUR);
  const rounds = el("input", { type: "number", name: "rounds", min: 1, max: 30 });
  return {
    nodes: [
      formatField,
      onlyWhen(format, () => chosen() !== "arena", round.node),
      onlyWhen(format, () => chosen() === "swiss", field(labels.rounds, rounds, t.roundsHelp)),
      onlyWhen(format, () => chosen() === "arena", arena.node),
    ],
    terms: () => ({
      format: chosen(),
      ...(chosen() === "arena" ? { duration_seconds: arena.seconds() } : { round_seconds: round.seconds() }),
      ...(chosen() === "swiss" && { rounds: numberIn(rounds) }),
    }),
  };
}

/** @type {import("../../routes.js").Screen} */
export function scheduleScreen({ signal }) {
  const [t, labels] = [words().scheduling, words().tournaments];
  const name = el("input", { name: "name", required: true, maxlength: 80 });
  const start = futureField(labels.starts, "starts_at", MOST_DAYS_AHEAD);
  const format = formatFields();
  const rules = select("rules", Object.entries(words().ruleSets));
  const mostPlayers = el("input", { type: "number", name: "max_players", min: 2, max: 10_000 });
  const repeat = select("repeat", [["", labels.once], ...Object.entries(labels.repeats)]);
  const accountsOnly = el("input", { type: "checkbox" });
  // One key for the whole form: however often it is sent, there is one tournament.
  const idempotencyKey = newIdempotencyKey();

  const schedule = async () => {
    const terms = {
      name: name.value.trim(),
      starts_at: start.value(),
      ...format.terms(),
      rules: rules.value,
      max_players: numberIn(mostPlayers),
      accounts_only: accountsOnly.checked,
      repeat: /** @type {Terms["repeat"]} */ (repeat.value || undefined),
    };
    const made = await scheduleTournament(terms, idempotencyKey).catch((error) => {
      throw error instanceof Refused && error.code === "idempotency_key_reused" ? new Mistake(t.alreadyMade) : error;
    });
    notify(t.done(tournamentName(made)));
    if (!signal.aborted) go(`/tournaments/${made.id}`);
  };

  const fields = [
    box("pair", field(labels.name, name, t.nameHelp), start.node),
    ...format.nodes,
    box("pair", field(words().games.rules, rules, t.rulesHelp), field(labels.mostPlayers, mostPlayers, t.mostHelp)),
    field(labels.repeat, repeat, t.repeatHelp),
    toggle(t.accountsOnly, accountsOnly),
  ];
  const buttons = [submitButton(t.action), link(words().goBack, "/tournaments")];
  return screen(titleRow(labels.schedule), box("card narrow", form(fields, buttons, schedule)));
}
