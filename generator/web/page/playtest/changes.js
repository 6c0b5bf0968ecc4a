// Draws what has changed since the playtest before. The words come from playtest/changes.py.

import { element } from "../dom.js";
import { dateAndTime } from "../words.js";
import { aside, panel, sentences } from "./panels.js";

/**
 * @typedef {object} Since
 * @property {number} time Of the playtest before, in seconds.
 * @property {string[]} edits
 * @property {Effect[]} effects
 * @property {string[]} the_rest
 * @property {string[]} new_findings
 * @property {string[]} gone_findings
 */
/** @typedef {{words: string, before: string, after: string}} Effect */

const FIRST = "There is no earlier playtest with these players to compare with. Change some cards and run it again, and you will see what that did.";

/** @param {Since | null} since */
export function changesPanel(since) {
  if (!since) return element("p", { id: "changes", class: "notice note" }, FIRST);
  const box = panel("What your changes did",
    aside(`Since the playtest of ${dateAndTime(since.time)}:`),
    element("ul", { class: "edits" }, since.edits.map((words) => element("li", { dir: "auto" }, words))),
    since.effects.length > 0 && effectsTable(since.effects),
    since.gone_findings.map((words) => element("p", { class: "problem good", dir: "auto" }, words)),
    since.new_findings.map((words) => element("p", { class: "problem warning", dir: "auto" }, words)),
    sentences(since.the_rest));
  box.id = "changes";
  return box;
}

/** @param {Effect[]} effects */
function effectsTable(effects) {
  const titles = ["What that did", "Before", "Now"].map((title) => element("th", { scope: "col" }, title));
  const rows = effects.map(({ words, before, after }) =>
    element("tr", {}, element("th", { scope: "row", dir: "auto" }, words), element("td", {}, before), element("td", {}, after)));
  return element("table", {}, element("thead", {}, element("tr", {}, titles)), element("tbody", {}, rows));
}
