// Draws a scatter chart. Its ticks and dots come with their places, from 0 to 1.

import { shape } from "../dom.js";

/**
 * @typedef {{along: number, label: string}} Tick
 * @typedef {{x: number, y: number, cards: number, is_outlier: boolean, name: string}} Dot
 * @typedef {{title: string, note: string, x_ticks: Tick[], y_ticks: Tick[], x_label: string, y_label: string, dots: Dot[]}} Scatter
 */

const SIZE = { width: 400, height: 280 };
const PLOT = { top: 28, right: 380, bottom: 238 };
const DIGIT_WIDTH = 7;
const GAP = 8;

/**
 * Outliers are squares and the rest are dots, so nothing depends on colour.
 * @param {Scatter} chart
 */
export function scatterChart({ title, x_ticks, y_ticks, x_label, y_label, dots }) {
  const left = DIGIT_WIDTH * Math.max(...y_ticks.map(({ label }) => label.length)) + 2 * GAP;
  /** @param {number} along */
  const across = (along) => left + along * (PLOT.right - left);
  /** @param {number} along */
  const up = (along) => PLOT.bottom - along * (PLOT.bottom - PLOT.top);
  /** @type {(text: string, x: number, y: number, anchor: string) => SVGElement} */
  const words = (text, x, y, anchor) => shape("text", { x, y, "text-anchor": anchor, "dominant-baseline": "middle" }, text);

  /** @param {Dot} dot */
  function mark({ x, y, cards, is_outlier, name }) {
    const r = cards > 1 || is_outlier ? 5.5 : 4;
    if (!is_outlier) return [shape("circle", { cx: across(x), cy: up(y), r })];
    const square = shape("rect", { x: across(x) - r, y: up(y) - r, width: 2 * r, height: 2 * r });
    return [square, x < 0.5 ? words(name, across(x) + GAP, up(y), "start") : words(name, across(x) - GAP, up(y), "end")];
  }

  return shape("svg", { class: "scatter", viewBox: `0 0 ${SIZE.width} ${SIZE.height}`, role: "img", "aria-label": title },
    ...y_ticks.flatMap(({ along, label }) => [
      shape("line", { x1: left, x2: PLOT.right, y1: up(along), y2: up(along) }),
      words(label, left - GAP, up(along), "end")]),
    ...x_ticks.flatMap(({ along, label }) => [
      shape("line", { x1: across(along), x2: across(along), y1: PLOT.top, y2: PLOT.bottom }),
      words(label, across(along), PLOT.bottom + 2 * GAP, "middle")]),
    words(y_label, 0, GAP, "start"),
    words(x_label, across(0.5), SIZE.height - GAP, "middle"),
    ...dots.flatMap(mark));
}
