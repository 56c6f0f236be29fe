// A plot that the server draws to the width that it is shown at.

import { box, el, fill, partOf, svg } from "../../../web/ui/dom.js";
import { read } from "../../api.js";
import { failure } from "../../ui/notices.js";
import { wordFor, words } from "../../words.js";

const [NARROWEST, WIDEST] = [240, 2000];
/** Dragging a window's edge should not ask for a plot at each pixel. */
const RESIZE_PAUSE_MS = 200;

/** @param {import("../../api.js").Schemas["PlotLine"]} line */
function legendEntry({ field, color }) {
  const swatch = svg("rect", { width: "100%", height: "100%", fill: color });
  return el("li", {}, svg("svg", { "aria-hidden": "true" }, swatch), wordFor(words().figures.fields, field));
}

/**
 * @param {"players" | "games" | "retention"} of
 * @param {import("./range.js").Range} range
 * @param {string} alt
 * @param {AbortSignal} signal
 */
export function plot(of, range, alt, signal) {
  const frame = box("plot", el("p", { class: "hint loading" }, words().loading));
  const image = el("img", { alt });
  let [drawing, drawnWidth, timer] = [partOf(signal), 0, 0];

  async function draw() {
    drawing.abort();
    drawing = partOf(signal);
    const { signal: attempt } = drawing;
    try {
      const answer = await read("Plot", "/plot", attempt, { of, width: drawnWidth, ...range });
      if (attempt.aborted) return;
      URL.revokeObjectURL(image.src);
      // In an image, an SVG can run nothing and load nothing.
      image.src = URL.createObjectURL(new Blob([answer.svg], { type: "image/svg+xml" }));
      fill(frame, el("ul", { class: "legend" }, ...answer.lines.map(legendEntry)), image);
    } catch (error) {
      if (!attempt.aborted) fill(frame, failure(error, draw));
    }
  }

  const observer = new ResizeObserver(() => {
    const width = Math.min(Math.max(frame.clientWidth, NARROWEST), WIDEST);
    if (!frame.clientWidth || width === drawnWidth) return;
    clearTimeout(timer);
    timer = setTimeout(draw, drawnWidth ? RESIZE_PAUSE_MS : 0);
    drawnWidth = width;
  });
  observer.observe(frame);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    URL.revokeObjectURL(image.src);
  });
  return frame;
}
