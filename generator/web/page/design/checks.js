// The control for checks. One that compares two things is built from menus; any other is shown and kept.

import { button, element } from "../dom.js";
import { sentence } from "../words.js";
import { labelled, line, listOf, menuBox, partsOf, removeButton, textBox, textOf } from "./inputs.js";

/** @import { Control, Menu, Save, Tree } from "./types.js" */

/** @typedef {{left: string, comparison: string, right: string, number: string}} Comparing */

/** @type {Menu} */
const COMPARISONS = [["==", "exactly"], [">=", "at least"], ["<=", "at most"], [">", "more than"], ["<", "less than"], ["!=", "not"]];
/** @type {Menu} With # for the number that goes with them. */
const NUMBERS = [["#", "a number"], ["# * players", "a number for each player"], ["players", "the number of players"]];

/** @type {Control} */
export function checksControl({ value, menu }, save) {
  const checks = listOf(value);
  const rows = checks.map((check, index) => {
    /** @type {Save} */
    const replace = (changed, isTyping) => {
      checks[index] = changed;
      save(checks, isTyping);
    };
    return checkView(check, menu, replace, () => save(checks.toSpliced(index, 1)));
  });
  return [...rows, line(button("+ Add a check", () => save([...checks, { check: `${menu[0][0]} >= 1` }])))];
}

/**
 * @param {Tree} check
 * @param {Menu} things
 * @param {Save} save
 * @param {() => void} remove
 */
function checkView(check, things, save, remove) {
  const parts = typeof check === "string" ? { check } : partsOf(check);
  const comparing = read(textOf(parts.check), things);
  const words = element("p", { class: "design-sentence" },
    comparing ? inWords(comparing, things) : ["Written by hand: ", element("code", {}, textOf(parts.check))]);
  /**
   * @param {Comparing} changed
   * @param {boolean} [isTyping]
   */
  const compare = (changed, isTyping) => {
    words.textContent = inWords(changed, things);
    parts.check = `${changed.left} ${changed.comparison} ${changed.right.replace(/^#/, changed.number)}`;
    save(typeof check === "string" && !parts.why ? parts.check : parts, isTyping);
  };
  const why = textBox(parts.why, (typed) => save(Object.assign(parts, { why: typed }), true));
  return element("div", { class: "design-item" },
    line(words, removeButton("this check", remove)),
    comparing ? menus(comparing, things, compare) : element("p", { class: "aside" }, "It still counts. To change it, open Files."),
    labelled("Why it matters", why));
}

/**
 * @param {Comparing} comparing
 * @param {Menu} things
 * @param {(changed: Comparing, isTyping?: boolean) => void} save
 */
function menus(comparing, things, save) {
  /** @param {keyof Comparing} part */
  const setter = (part) => (/** @type {string} */ value) => save(Object.assign(comparing, { [part]: value }), part === "number");
  /** @param {string} typed */
  const setNumber = (typed) => /^\d+$/.test(typed) && setter("number")(String(Number(typed)));
  return line(
    menuBox(things, comparing.left, setter("left"), { "aria-label": "What to count" }),
    menuBox(COMPARISONS, comparing.comparison, setter("comparison"), { "aria-label": "Must be", class: "design-short" }),
    menuBox([...NUMBERS, ...things], comparing.right, setter("right"), { "aria-label": "Compared with" }),
    comparing.right.startsWith("#") && textBox(comparing.number, setNumber, { type: "number", min: 0, "aria-label": "Number", class: "design-short" }));
}

/**
 * @param {string} expression
 * @param {Menu} things
 * @returns {Comparing | null} Null if the menus cannot say it.
 */
function read(expression, things) {
  const left = things.find(([thing]) => expression.startsWith(`${thing} `))?.[0];
  const match = left && /^ (==|>=|<=|!=|>|<) (.+)$/.exec(expression.slice(left.length));
  if (!match) return null;
  const [, comparison, other] = match;
  const right = other.replace(/^\d+/, "#");
  const isOffered = [...NUMBERS, ...things].some(([thing]) => thing === right);
  return isOffered ? { left, comparison, right, number: /^\d+/.exec(other)?.[0] ?? "1" } : null;
}

/**
 * @param {Comparing} comparing
 * @param {Menu} things
 */
function inWords({ left, comparison, right, number }, things) {
  const words = new Map([...things, ...COMPARISONS, ...NUMBERS, ["#", number], ["# * players", `${number} for each player`]]);
  const must = comparison === "!=" ? "must not be" : `must be ${words.get(comparison)}`;
  return sentence(`${words.get(left)} ${must} ${words.get(right)}`);
}
