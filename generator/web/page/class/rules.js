// The assignment's further rules: each is a check, shown as a sentence made of menus.

import { button, element } from "../dom.js";
import { labelled, menu } from "./dialogs.js";

/** @import { Rule } from "./types.js" */
/** @typedef {{what: string, name: string, sign: string, number: string}} Sentence */

const FORMULA = "formula";
/** @type {Record<string, string>} */
const COUNTED = {
  "deck.designs": "Different cards",
  type: "Cards of the type",
  name: "Cards called",
  "deck.max_players": "Most players",
  "deck.min_players": "Fewest players",
  [FORMULA]: "My own formula",
};
/** @type {Record<string, string>} */
const SIGNS = { ">=": "at least", "<=": "at most", "==": "exactly" };
const SIMPLE = /^(?:(deck\.(?:designs|max_players|min_players))|count\((type=)?"([^"\\]*)"\)) ([<>=]=) (\d+)$/;

/** @param {string} what */
const needsName = (what) => what === "type" || what === "name";

/**
 * @param {string} check
 * @returns {Sentence | null}
 */
function sentenceOf(check) {
  const found = SIMPLE.exec(check);
  if (!found) return null;
  const [, fact, byType, name = "", sign, number] = found;
  const counted = byType ? "type" : "name";
  return { what: fact ?? counted, name, sign, number };
}

/** @param {Sentence} sentence */
function checkOf({ what, name, sign, number }) {
  const key = what === "type" ? "type=" : "";
  const counted = needsName(what) ? `count(${key}${JSON.stringify(name.trim())})` : what;
  return `${counted} ${sign} ${number}`;
}

/** @param {Rule} rule */
export function ruleInWords({ check, why }) {
  const said = sentenceOf(check);
  if (!said) return why || check;
  return `${`${COUNTED[said.what]} ${said.name}`.trim()}: ${SIGNS[said.sign]} ${said.number}`;
}

/**
 * The rule's row in the form, and a way to read it.
 * @param {Rule} rule
 * @param {() => void} onRemove
 */
export function ruleRow(rule, onRemove) {
  const said = sentenceOf(rule.check);
  const what = menu(COUNTED, said?.what ?? FORMULA);
  const name = element("input", { value: said?.name, required: true, dir: "auto" });
  const sign = menu(SIGNS, said?.sign);
  const number = element("input", { type: "number", min: 0, value: said?.number, required: true });
  const formula = element("input", { value: rule.check, required: true, spellcheck: "false" });
  const why = element("input", { value: rule.why, dir: "auto" });
  const remove = () => {
    row.remove();
    onRemove();
  };
  const row = element("li", { class: "rule" },
    element("div", { class: "row" },
      labelled("Count", what), labelled("Name", name), labelled("Must be", sign), labelled("Number", number), labelled("Formula", formula)),
    element("div", { class: "row" }, labelled("Why (students see this)", why), button("Remove", remove, { "aria-label": "Remove this rule" })));

  const showParts = () => {
    const isFormula = what.value === FORMULA;
    use(name, needsName(what.value));
    use(sign, !isFormula);
    use(number, !isFormula);
    use(formula, isFormula);
  };
  what.onchange = showParts;
  showParts();

  /** @returns {Rule} */
  const read = () => {
    const sentence = { what: what.value, name: name.value, sign: sign.value, number: String(number.valueAsNumber) };
    return { check: what.value === FORMULA ? formula.value : checkOf(sentence), why: why.value };
  };
  return { row, read };
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {boolean} isUsed
 */
function use(control, isUsed) {
  control.disabled = !isUsed; // so that the browser does not ask for it
  control.parentElement?.toggleAttribute("hidden", !isUsed);
}
