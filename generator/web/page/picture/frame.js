// The whole picture, with a frame around the part that prints. The frame can be dragged, or moved with the arrow keys.

import { element } from "../dom.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Part As shares of the picture's width and height. */

const KEY_STEP = 0.02;
const ARROWS = new Map([["ArrowLeft", [-1, 0]], ["ArrowRight", [1, 0]], ["ArrowUp", [0, -1]], ["ArrowDown", [0, 1]]]);

/**
 * The part of this size whose middle is as near to that of `part` as the picture's edges allow.
 * @param {Part} part
 * @returns {Part}
 */
export function fitted(part, width = part.width, height = part.height) {
  /** @type {(middle: number, length: number) => number} */
  const start = (middle, length) => Math.max(Math.min(middle - length / 2, 1 - length), 0);
  const x = start(part.x + part.width / 2, width);
  const y = start(part.y + part.height / 2, height);
  return { x, y, width: Math.min(width, 1), height: Math.min(height, 1) };
}

export class CropFrame {
  /** @type {Part} */
  part = { x: 0, y: 0, width: 1, height: 1 };
  /** @type {{part: Part, x: number, y: number} | null} Where the frame and the pointer were when the drag began. */
  drag = null;
  picture = element("img", { alt: "The whole picture", draggable: "false" });
  frame = element("div", {
    class: "crop-frame",
    tabindex: 0,
    role: "application",
    "aria-label": "The part that prints. Move it with the arrow keys",
    onkeydown: (event) => this.pressed(event),
  });

  box = element("div", {
    class: "crop",
    onpointerdown: (event) => this.grabbed(event),
    onpointermove: (event) => this.dragged(event),
    onlostpointercapture: () => this.dropped(),
  }, this.picture, this.frame);

  /** @param {() => void} moved */
  constructor(moved) {
    this.moved = moved;
  }

  /** @param {Part} part */
  show(part) {
    this.part = part;
    const [left, top, width, height] = [part.x, part.y, part.width, part.height].map((share) => `${share * 100}%`);
    Object.assign(this.frame.style, { left, top, width, height });
  }

  /** @param {PointerEvent} event */
  grabbed(event) {
    if (event.button || this.frame.hidden) return;
    this.box.setPointerCapture(event.pointerId);
    this.drag = { part: this.part, x: event.clientX, y: event.clientY };
  }

  /** @param {PointerEvent} event */
  dragged({ clientX, clientY }) {
    if (!this.drag) return;
    const { part, x, y } = this.drag;
    this.show(fitted({ ...part, x: part.x + (clientX - x) / this.box.clientWidth, y: part.y + (clientY - y) / this.box.clientHeight }));
  }

  dropped() {
    const hasMoved = this.drag && this.drag.part !== this.part;
    this.drag = null;
    if (hasMoved) this.moved();
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    const step = ARROWS.get(event.key);
    if (!step) return;
    event.preventDefault();
    const [across, down] = step;
    this.show(fitted({ ...this.part, x: this.part.x + across * KEY_STEP, y: this.part.y + down * KEY_STEP }));
    this.moved();
  }
}
