// Why a change to a setting is not saved, with the buttons that settle it.

import { button, element } from "../dom.js";
import { keepMine, throwAway } from "./edits.js";
import { textOf } from "./inputs.js";

/** @import { Edit } from "./edits.js" */
/** @import { Setting } from "./types.js" */

/**
 * @param {Edit} edit
 * @param {Pick<Setting, "value" | "menu">} [saved] Left out if the setting is not on the screen.
 */
export function setbackView(edit, saved) {
  if (!edit.setback) return null;
  const start = saved ? "Not saved." : `Not saved: ${edit.label}, “${textOf(edit.value)}”.`;
  if (edit.setback !== "clash") {
    return element("div", { class: "problem error" },
      element("p", {}, `${start} ${edit.setback.refusal}`), button("Throw my change away", () => throwAway(edit)));
  }
  const theirs = saved?.value && typeof saved.value === "string" ? ` to “${new Map(saved.menu).get(saved.value) ?? saved.value}”` : "";
  return element("div", { class: "problem warning" },
    element("p", {}, `${start} Someone else has just changed this${theirs}.`),
    button("Use theirs", () => throwAway(edit)), button("Keep mine", () => keepMine(edit)));
}
