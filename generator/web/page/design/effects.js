// The control for what a card does in a playtest. Its words come from the game, so a new game needs nothing here.

import { button, element } from "../dom.js";
import { forms } from "./forms.js";
import { adder, labelled, line, listOf, menuBox, partsOf, removeButton, textBox, textOf } from "./inputs.js";

/** @import { Control, EffectWord, Menu, Parts, Save, Tree } from "./types.js" */

/** @type {Record<string, (word: EffectWord) => Tree>} A new effect's value, by what its word takes. */
const FIRST_VALUES = {
  amount: () => "1",
  word: () => "food",
  switch: () => "yes",
  menu: ({ options }) => options[0],
  effects: () => [],
  branches: ({ options }) => Object.fromEntries(options.map((name) => [name, []])),
  choices: () => ({ "choice 1": [], "choice 2": [] }),
};

const gameWords = () => forms?.words ?? {};
/** @param {string} name */
const inWords = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ").replace(/\b(hp|int)\b/, (short) => short.toUpperCase());
/** @param {string} name */
const firstValue = (name) => FIRST_VALUES[gameWords()[name].takes](gameWords()[name]);

/** @type {Control} */
export const effectsControl = ({ value }, save) => effectList(value, save);

/**
 * @param {Tree | undefined} value One group of effects, or a list of them.
 * @param {Save} save
 * @returns {HTMLElement[]}
 */
function effectList(value, save) {
  const groups = listOf(value);
  const isOneGroup = Boolean(value) && !Array.isArray(value);
  const views = groups.map((group, index) => groupView(partsOf(group), (changed, isTyping) => {
    if (!textOf(changed)) return save(groups.toSpliced(index, 1));
    save(isOneGroup ? changed : groups, isTyping);
  }));
  /** @type {Menu} */
  const verbs = Object.entries(gameWords()).filter(([, word]) => !word.beside.length).map(([name]) => [name, inWords(name)]);
  return [...views, adder("Add an effect", verbs, (name) => save([...groups, { [name]: firstValue(name) }]))];
}

/**
 * @param {Parts} group Verbs, and the details that go beside them.
 * @param {Save} save
 */
function groupView(group, save) {
  const words = gameWords();
  /** @param {string} name */
  const hasVerb = (name) => words[name]?.beside.some((verb) => verb in group);
  /** @param {string} name */
  const remove = (name) => {
    delete group[name];
    for (const detail of Object.keys(group)) if (words[detail]?.beside.length && !hasVerb(detail)) delete group[detail];
    save(group);
  };
  /** @type {(name: string) => Save} */
  const saver = (name) => (value, isTyping) => save(Object.assign(group, { [name]: value }), isTyping);
  const details = Object.keys(words).filter((name) => hasVerb(name) && !(name in group));
  return element("div", { class: "design-item" },
    Object.keys(group).flatMap((name) => wordView(name, group[name], saver(name), removeButton(inWords(name), () => remove(name)))),
    details.length > 0 && line(details.map((name) => button(`+ ${inWords(name)}`, () => saver(name)(firstValue(name))))));
}

/**
 * @param {string} name
 * @param {Tree} value
 * @param {Save} save
 * @param {HTMLElement} remove
 */
function wordView(name, value, save, remove) {
  const { takes, options, meaning } = gameWords()[name] ?? { takes: "", options: [], meaning: "These rules don't have this effect." };
  const label = inWords(name);
  const about = element("p", { class: "aside" }, takes === "amount" ? `${meaning} Type a number, or a field's name.` : meaning);
  const heading = line(element("p", { class: "design-sentence" }, label), remove);
  if (takes === "effects") return [heading, about, ...effectList(value, save)];
  if (takes === "branches" || takes === "choices") return [heading, about, ...branches(partsOf(value), options, save)];
  const choices = takes === "switch" ? ["yes", "no"] : options;
  const box = choices.length
    ? menuBox(choices.map((each) => [each, each]), textOf(value), save)
    : textBox(value, (typed) => save(typed, true), { readonly: !takes });
  return [line(labelled(label, box), remove), about];
}

/**
 * @param {Parts} chosen
 * @param {string[]} names Empty if the person may add more.
 * @param {Save} save
 */
function branches(chosen, names, save) {
  const views = (names.length ? names : Object.keys(chosen)).map((name) => element("div", { class: "design-item" },
    element("p", { class: "design-sentence" }, inWords(name)),
    effectList(chosen[name], (value, isTyping) => save(Object.assign(chosen, { [name]: value }), isTyping))));
  const another = () => save({ [`choice ${views.length + 1}`]: [], ...chosen });
  return names.length ? views : [...views, line(button("+ Add a choice", another))];
}
