// What Cardpress made of the list: the first cards, one line about them, any problems, and the controls to read it otherwise.

import { element, fill, setText, show } from "../dom.js";
import { plural, sentence } from "../words.js";
import { readingControls } from "./columns.js";
import { draft } from "./draft.js";

/**
 * @typedef {{severity: string, message: string, hint: string, detail: string, line: number | null, cell: string}} Problem
 * @typedef {object} Understood
 * @property {string} title
 * @property {string[]} understood
 * @property {string[][]} cards The pictures of the first cards' sides.
 * @property {number} count
 * @property {Problem[]} problems
 * @property {number} errors
 * @property {number} warnings
 * @property {number} more_problems
 * @property {boolean} readable Whether a deck can be made with nothing lost.
 * @property {import("./columns.js").Table | null} table
 * @property {import("./columns.js").Menu[]} menus
 */

const OPEN_PROBLEMS = 3;
const SIDES = ["front", "back"];

export function understoodPanel() {
  const summary = element("p", { id: "list-summary", role: "status" });
  const cards = element("ul", { class: "first-cards" });
  const problems = element("div", { class: "list-problems", "aria-live": "polite", tabindex: -1 });
  const controls = element("div", { class: "list-controls" });
  const box = element("div", { class: "understood" }, element("h3", {}, "Your cards"), summary, cards, controls, problems);

  /** @param {Understood} found */
  function draw(found) {
    const inShort = found.count > 0 ? plural(found.count, "card") : "No cards yet";
    setText(summary, (found.understood.length > 0 ? found.understood : [inShort]).map(sentence).join(" "));
    const more = found.count - found.cards.length;
    fill(cards, found.cards.map(cardView), more > 0 && element("li", { class: "aside" }, `and ${more.toLocaleString("en")} more`));
    show(problems, [found.problems, found.more_problems], () => problemList(found.problems, found.more_problems));
    const focused = controls.contains(document.activeElement) ? document.activeElement?.id : "";
    const { uses, reading } = draft().plan;
    show(controls, [found.table, found.menus, uses, reading], () => readingControls(found.table, found.menus));
    if (focused) document.getElementById(focused)?.focus();
  }

  return { box, problems, draw };
}

/**
 * @param {string[]} sides
 * @param {number} index
 */
const cardView = (sides, index) =>
  element("li", {}, sides.map((src, side) => element("img", { src, alt: `Card ${index + 1}, ${SIDES[side]}` })));

/**
 * @param {Problem[]} problems
 * @param {number} unsent
 */
function problemList(problems, unsent) {
  const views = problems.map(problemView);
  const folded = views.slice(OPEN_PROBLEMS);
  const rest = element("details", {}, element("summary", {}, `${folded.length + unsent} more`), folded,
    unsent > 0 && element("p", { class: "aside" }, `Fix these to see the other ${unsent}.`));
  return [views.slice(0, OPEN_PROBLEMS), folded.length > 0 && rest];
}

/** @param {Problem} problem */
function problemView({ severity, message, hint, detail, line, cell }) {
  const isInFile = draft().file !== null;
  const place = isInFile && cell ? `Cell ${cell}` : line && `Line ${line}`;
  return element("p", { class: `list-problem ${severity}` },
    place ? element("b", {}, `${place}: `) : null,
    [message, hint].filter(Boolean).map(sentence).join(" "),
    detail && element("span", { class: "list-detail" }, detail));
}
