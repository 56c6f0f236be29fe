// Forms about the player, whom another tab or device can change while the form is open.

import { api } from "../../api.js";

/** @typedef {import("../../api.js").Schemas["Player"]} Player */

/**
 * Keeps each named field at the player's present value, until the player edits it.
 * @param {HTMLFormElement} form
 * @param {("username" | "display_name" | "challenges")[]} names
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export function followPlayer(form, names, player, signal) {
  const fields = names.map((name) => ({
    name,
    control: /** @type {HTMLInputElement | HTMLSelectElement} */ (form.elements.namedItem(name)),
    /** The value that the player has not edited. */
    given: "",
  }));
  /** @type {(player: Player, which: typeof fields) => void} */
  const show = (player, which) => {
    for (const field of which) field.given = field.control.value = player[field.name] ?? "";
  };
  const edited = () => fields.filter(({ control, given }) => control.value !== given);
  const unedited = () => fields.filter(({ control, given }) => control.value === given);
  show(player, fields);
  api.on("player", (changed) => changed && show(changed, unedited()), { signal });
  return {
    /**
     * Sends the edited fields alone.
     * @template {Player} Saved
     * @param {(changes: Record<string, string>) => Promise<Saved>} send
     */
    async save(send) {
      const sent = edited().map((field) => ({ field, value: field.control.value }));
      const saved = await send(Object.fromEntries(sent.map(({ field, value }) => [field.name, value.trim()])));
      // What was typed meanwhile stays.
      for (const { field, value } of sent) if (field.control.value === value) show(saved, [field]);
      return saved;
    },
  };
}
