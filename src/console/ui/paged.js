// Lists that come a page at a time.

import { box, el, fill, hint } from "../../web/ui/dom.js";
import { words } from "../words.js";
import { patch } from "./live.js";
import { failure } from "./notices.js";
import { button } from "./parts.js";
import { table, tableRow } from "./table.js";

/**
 * @template Item
 * @typedef {object} Source
 * @property {(cursor?: string) => Promise<{items: Item[], next_cursor?: string}>} page
 * @property {string} empty What to say when there is nothing.
 * @property {AbortSignal} signal
 */

/** @template Item */
export class PagedList {
  #source;
  #frame;
  #body;
  #draw;
  #foot = el("div", { class: "foot", tabindex: -1 });
  /** @type {string | undefined} */
  #cursor;
  #pageCount = 0;
  #isLoading = false;

  /**
   * @param {Source<Item>} source
   * @param {{frame: HTMLElement, body: HTMLElement, draw: (item: Item) => HTMLElement}} layout The items go into
   * `body`, which is `frame` or lies in it.
   */
  constructor(source, { frame, body, draw }) {
    this.#source = source;
    this.#frame = frame;
    this.#body = body;
    this.#draw = draw;
    frame.hidden = true;
    this.node = box("paged", frame, this.#foot);
    this.#loadMore();
  }

  /** Loads the pages that are shown anew. */
  async refresh() {
    if (this.#isLoading) return;
    const [pageCount, items] = [this.#pageCount, /** @type {Item[]} */ ([])];
    let [cursor, loaded] = [/** @type {string | undefined} */ (undefined), 0];
    do {
      const page = await this.#source.page(cursor);
      items.push(...page.items);
      cursor = page.next_cursor;
    } while (++loaded < pageCount && cursor);
    if (this.#isLoading || pageCount !== this.#pageCount) return;
    patch(this.#body, items.map(this.#draw));
    [this.#cursor, this.#pageCount] = [cursor, loaded];
    this.#settle();
  }

  /** @param {HTMLElement} item The focus goes on to the next one. */
  remove(item) {
    this.#focus(item.nextElementSibling ?? item.previousElementSibling);
    item.remove();
    if (this.#cursor && !this.#body.firstChild) this.#loadMore();
    else this.#settle();
  }

  async #loadMore() {
    if (this.#isLoading) return;
    this.#isLoading = true;
    if (this.#foot.contains(document.activeElement)) this.#focus(null);
    fill(this.#foot, el("p", { class: "hint loading" }, words().loading));
    try {
      const { items, next_cursor } = await this.#source.page(this.#cursor);
      const drawn = items.map(this.#draw);
      this.#body.append(...drawn);
      this.#cursor = next_cursor;
      this.#pageCount++;
      this.#settle();
      if (document.activeElement === this.#foot) this.#focus(drawn[0]);
    } catch (error) {
      const retry = () => this.#loadMore();
      if (!this.#source.signal.aborted) fill(this.#foot, failure(error, retry));
    } finally {
      this.#isLoading = false;
    }
  }

  #settle() {
    const isEmpty = !this.#body.firstChild;
    this.#frame.hidden = isEmpty;
    const more = button(words().more, () => this.#loadMore());
    patch(this.#foot, this.#cursor ? [more] : isEmpty ? [hint(this.#source.empty)] : []);
  }

  /** @param {Element | null | undefined} item */
  #focus(item) {
    const target = item?.querySelector("a, button") ?? this.#foot;
    if (target instanceof HTMLElement) target.focus();
  }
}

/**
 * @template Item
 * @param {Source<Item> & {label: string, headings: string[], cells: (item: Item) => import("./table.js").Child[], kind?: string}} list
 */
export function pagedTable({ label, headings, cells, kind = "stacks", ...source }) {
  const body = el("tbody");
  const draw = (/** @type {Item} */ item) => tableRow(headings, cells(item));
  return new PagedList(source, { frame: table(label, headings, body, kind), body, draw });
}
