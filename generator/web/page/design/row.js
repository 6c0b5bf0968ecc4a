// One setting on the page: its control, and why it is not saved, if it isn't.

import { button, element, fill, show } from "../dom.js";
import { CONTROLS } from "./controls.js";
import { change, edits, idOf, keepMine, throwAway } from "./edits.js";
import { textOf } from "./inputs.js";

/** @import { Edit } from "./edits.js" */
/** @import { Save, Setting } from "./types.js" */

const FOCUSABLE = "input, select, textarea, button";

export class SettingRow {
  #controls = element("div", { class: "design-controls" });
  #setback = element("div", { role: "alert" });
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

/**
 * @param {Edit} edit
 * @param {Setting} [saved] Left out if the setting is not on the screen.
 */
export function setbackView(edit, saved) {
  if (!edit.setback) return null;
  const start = saved ? "Not saved." : `Not saved: ${edit.label}, “${textOf(edit.value)}”.`;
  if (edit.setback !== "clash") {
    return element("div", { class: "problem error" },
      element("p", {}, `${start} ${edit.setback.refusal}`), button("Throw my change away", () => throwAway(edit)));
  }
  const theirs = typeof saved?.value === "string" ? ` to “${new Map(saved.menu).get(saved.value) ?? saved.value}”` : "";
  return element("div", { class: "problem warning" },
    element("p", {}, `${start} Someone else has just changed this${theirs}.`),
    button("Use theirs", () => throwAway(edit)), button("Keep mine", () => keepMine(edit)));
}
