// One setting on the page: its control, and why it is not saved, if it isn't.

import { element, fill, show } from "../dom.js";
import { CONTROLS } from "./controls.js";
import { change, edits, idOf } from "./edits.js";
import { setbackView } from "./setback.js";

/** @import { Save, Setting } from "./types.js" */

const FOCUSABLE = "input, select, textarea, button";

export class SettingRow {
  #controls = element("div", { class: "design-controls" });
  #setback = element("div", { class: "design-setback", role: "alert" });
  /** @type {Setting | null} As the controls show it. */
  #shown = null;
  #mustDraw = true;
  box = element("div", { class: "design-setting" }, this.#controls, this.#setback);

  /** @param {Setting} saved */
  draw(saved) {
    const edit = edits.get(idOf(saved));
    const setting = { ...saved, value: edit?.value ?? saved.value };
    const isDifferent = JSON.stringify(setting) !== JSON.stringify(this.#shown);
    if (this.#mustDraw || (isDifferent && !this.#isTypedIn())) this.#drawControls(setting);
    this.box.dataset.control = setting.control;
    this.box.toggleAttribute("data-chosen", Boolean(setting.value));
    show(this.#setback, [edit?.setback && edit, saved.value], () => [edit && setbackView(edit, saved)]);
  }

  #isTypedIn() {
    return this.#controls.querySelector("textarea:focus, input:not([type=checkbox], [type=radio]):focus") !== null;
  }

  /** @param {Setting} setting */
  #drawControls(setting) {
    this.#shown = setting;
    this.#mustDraw = false;
    /** @type {Save} */
    const save = (value, isTyping = false) => {
      const seen = this.#shown ?? setting;
      this.#shown = { ...seen, value: structuredClone(value) };
      this.#mustDraw = !isTyping;
      change(seen, this.#shown.value, isTyping);
    };
    // A new item takes the place of its Add button, and a second Enter must not remove it.
    const stops = document.activeElement?.matches(".danger") ? FOCUSABLE : `:is(${FOCUSABLE}):not(.danger)`;
    const place = [...this.#controls.querySelectorAll(stops)].findIndex((each) => each === document.activeElement);
    const note = setting.note && element("p", { class: "aside" }, setting.note);
    fill(this.#controls, CONTROLS[setting.control](structuredClone(setting), save), note);
    const now = [...this.#controls.querySelectorAll(stops)].slice(0, place + 1).findLast((each) => each.checkVisibility());
    if (now instanceof HTMLElement) now.focus({ preventScroll: true });
  }
}
