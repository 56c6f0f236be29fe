// Where a player is signed in, and whether pushes reach them.

import { card, el, fill, hint } from "../../../web/ui/dom.js";
import { read, testPush } from "../../api.js";
import { isolated } from "../../names.js";
import { form, submitButton } from "../../ui/forms.js";
import { pagedTable } from "../../ui/paged.js";
import { badge } from "../../ui/parts.js";
import { moment, wordFor, words } from "../../words.js";

/** @typedef {import("../../api.js").Schemas} Schemas */

/** @type {(service: string, cause: string) => boolean} Each service has its own way to say so. */
const isDeviceGone = (service, cause) => (service === "web" ? /^(404|410)\b/ : /^410\b|UNREGISTERED/).test(cause);

/** @param {string} platform Any text that the player's app sent. */
const platformName = (platform) =>
  new Map(Object.entries(words().devices.platforms)).get(platform) ?? isolated(platform);

/** @param {Schemas["AdminSession"]} session */
function cells({ push, created_at, refreshed_at }) {
  const t = words().devices;
  return [
    push ? platformName(push.platform) : t.unknown,
    push ? wordFor(t.services, push.service) : t.noPushes,
    moment(created_at),
    moment(refreshed_at),
  ];
}

/** @param {Schemas["PushResult"]} result */
function resultLine({ service, accepted, cause = "" }) {
  const t = words().devices;
  const verdict = accepted ? badge(t.accepted, "good") : badge(t.refused, "bad");
  const why = isDeviceGone(service, cause) ? t.deviceGone : `${t.serviceFailed} ${t.cause(cause)}`;
  return el("li", {}, verdict, " ", wordFor(t.services, service), " ", !accepted && hint(why));
}

/** @type {(player: Schemas["AdminPlayer"], signal: AbortSignal, onPushed: () => void) => HTMLElement} */
export function devicesCard({ id }, signal, onPushed) {
  const t = words().devices;
  const list = pagedTable({
    label: t.title,
    headings: [t.device, t.pushes, t.signedIn, t.lastUsed],
    page: (cursor) => read("AdminSessionList", `/players/${id}/sessions`, signal, { cursor }),
    cells,
    empty: t.none,
    signal,
  });
  const results = el("div", { class: "results", role: "status" });
  const send = async () => {
    fill(results, hint(t.sending));
    const { items } = await testPush(id).finally(() => fill(results));
    if (items.length) fill(results, el("ul", {}, ...items.map(resultLine)), hint(t.aboutResults));
    else fill(results, el("p", {}, t.nowhereToSend));
    onPushed();
    await list.refresh();
  };
  return card(t.title, list.node, form([], [submitButton(t.test, "")], send), results);
}
