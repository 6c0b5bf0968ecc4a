// Owns the options that the deck offers, and those that were chosen here. The deck decides the rest.

/** @import { Control, Panel } from "./types.js" */

import { LiveResult } from "../results.js";
import { ask, attempt, redraw } from "../server.js";
import { oneAtATime } from "../timing.js";

/** @type {Panel | null} */
export let panel = null;

/** @type {Map<string, string>} */
let remembered = new Map();
/**
 * Cards that join printed ones take their options from the mark. What is changed for them is not remembered.
 * @type {Map<string, string> | null}
 */
let forReprint = null;

const offer = new LiveResult((/** @type {Panel} */ answer) => {
  if (!panel) remembered = new Map(Object.entries(answer.remembered));
  panel = answer;
});

const remember = oneAtATime(() => attempt(() => ask("print/choices", { choices: Object.fromEntries(remembered) })));

let stockChanges = 0;

export const loadPanel = () => offer.want(`print/panel?stock_changes=${stockChanges}`);

/** Why the options may not be those of the deck as it is now, or "". */
export const panelDoubt = () => offer.doubt();

/** @param {boolean} matches Whether the cards must match those that are marked as printed. */
export function matchMarked(matches) {
  if (!panel || matches === Boolean(forReprint)) return;
  const recorded = panel.controls.filter((control) => control.recorded).map((control) => control.name);
  forReprint = matches ? new Map([...remembered].filter(([name]) => !recorded.includes(name))) : null;
}

/** Those that the deck still offers. */
export function chosen() {
  const offered = panel?.controls.map((control) => control.name) ?? [];
  return new Map([...(forReprint ?? remembered)].filter(([name]) => offered.includes(name)));
}

/**
 * @param {Control} control
 * @param {string} value
 */
export function choose({ name, rivals }, value) {
  const choices = forReprint ?? remembered;
  if (value && value !== "false") rivals.forEach((rival) => choices.delete(rival));
  choices.set(name, value);
  if (!forReprint) remember();
  redraw();
}

/**
 * For when the teacher's own sheets have changed.
 * @param {string | null} name The one to print on now, or null to leave that as it is.
 */
export function chooseStock(name) {
  stockChanges += 1;
  const control = panel?.controls.find((each) => each.name === "stock");
  if (control && name !== null) choose(control, name);
}
