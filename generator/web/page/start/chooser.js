// Choosing an activity, a layout and a theme from pictures of the user's own cards. It needs chooser.css.

import { element, fill, setText, show } from "../dom.js";
import { oneAtATime } from "../timing.js";
import { messageOf, sentence } from "../words.js";
import { fan } from "./fan.js";

/**
 * @typedef {"activity" | "template" | "theme"} Kind Each is also the deck's key for it.
 * @typedef {{name: string, title: string, about: string, pictures: string[], problem: string}} Example
 * @typedef {{chosen: string[], examples: Example[]}} Choices
 * @typedef {object} Source
 * @property {(kind: Kind) => Promise<Choices>} ask For an open deck, this is the answer of `chooser/${kind}`.
 * @property {(kind: Kind, name: string) => unknown} pick Keeps the choice, with commas between several activities. It may give a promise.
 */

const NO_ACTIVITY = "none";
/** @type {[Kind, string][]} */
const HEADINGS = [["activity", "What to make"], ["template", "Layout"], ["theme", "Theme"]];

/**
 * Put its `box` on the page, and call `refresh` at first and whenever the cards change. It refreshes itself after a pick.
 * @param {Source} source
 */
export function makeChooser(source) {
  /** @type {Source["pick"]} */
  const pick = async (kind, name) => {
    for (const group of groups) group.outdate();
    await source.pick(kind, name);
    await refresh();
  };
  const groups = HEADINGS.map(([kind, heading]) => makeGroup(kind, heading, { ask: source.ask, pick }));
  const refresh = () => Promise.all(groups.map((group) => group.refresh()));
  return { box: element("div", { class: "chooser" }, groups.map((group) => group.box)), refresh };
}

/**
 * @param {Kind} kind
 * @param {string} heading
 * @param {Source} source
 */
function makeGroup(kind, heading, source) {
  const status = element("p", { class: "aside" }, "Drawing your cards…");
  const list = element("div", { class: "examples" });
  const several = element("input", { type: "checkbox", onchange: allowSeveral });
  const severalTick = element("label", { class: "several", hidden: true }, several, "Make more than one from these cards");
  const box = element("fieldset", { class: `choose-${kind}` }, element("legend", {}, heading), status, list,
    kind === "activity" && severalTick);
  /** @type {Map<string, ReturnType<typeof makeTile>>} They stay on the page, so that no click or focus is lost. */
  const tiles = new Map();
  let version = 0;
  /** @type {string[]} It is ahead of the server, so that quick clicks add up. */
  let picked = [];

  /** @param {string[]} names */
  function pick(names) {
    picked = names.length > 0 ? names : [NO_ACTIVITY];
    showPicked();
    return source.pick(kind, picked.join(", "));
  }

  /** @param {string} name Plain cards cannot be one of several. */
  function toggle(name) {
    if (!several.checked || name === NO_ACTIVITY) return pick([name]);
    const others = picked.filter((each) => each !== name && each !== NO_ACTIVITY);
    return pick(picked.includes(name) ? others : [...others, name]);
  }

  function allowSeveral() {
    if (picked.length > 1) pick(picked.slice(0, 1));
    else showPicked();
  }

  function showPicked() {
    const shown = several.checked ? picked : picked.slice(0, 1);
    for (const [name, { input }] of tiles) {
      input.type = several.checked ? "checkbox" : "radio";
      input.checked = shown.includes(name);
    }
  }

  /** @param {Choices} choices */
  function draw({ chosen, examples }) {
    box.hidden = examples.length === 0;
    const drawn = examples.map((example) => {
      const tile = tiles.get(example.name) ?? makeTile(kind, () => toggle(example.name));
      tiles.set(example.name, tile);
      tile.draw(example, chosen.includes(example.name));
      return tile.box;
    });
    picked = chosen;
    severalTick.hidden = false;
    several.checked ||= kind === "activity" && chosen.length > 1;
    showPicked();
    show(list, examples.map((example) => example.name), () => drawn);
    const titles = examples.filter((example) => chosen.includes(example.name)).map((example) => example.title);
    setText(status, titles.length > 1 && !several.checked ? `This deck has several now: ${titles.join(", ")}.` : "");
  }

  const load = oneAtATime(async () => {
    const asked = version;
    try {
      const choices = await source.ask(kind);
      if (asked === version) draw(choices);
    } catch (error) {
      setText(status, `The pictures could not be drawn. ${messageOf(error)}`);
    }
    if (asked === version) box.removeAttribute("aria-busy");
  });

  function outdate() {
    version += 1;
    box.setAttribute("aria-busy", "true");
  }

  function refresh() {
    outdate();
    return load();
  }

  return { box, outdate, refresh };
}

/**
 * @param {Kind} kind
 * @param {() => unknown} onchange
 */
function makeTile(kind, onchange) {
  const input = element("input", { type: "radio", name: `choose-${kind}`, onchange });
  const picture = element("span", { class: "example-picture" });
  const words = element("span", { class: "example-words" });
  const box = element("label", { class: "example" }, input, picture, words);

  /**
   * @param {Example} example
   * @param {boolean} isChosen
   */
  function draw({ name, title, about, pictures, problem }, isChosen) {
    input.value = name;
    input.disabled = pictures.length === 0 && !isChosen;
    show(picture, pictures, () => [pictures.length > 0 ? fan(pictures) : "Not with these cards"]);
    const remark = problem ? element("span", { class: "why-not" }, sentence(problem)) : element("span", { class: "aside" }, about);
    fill(words, element("b", {}, title), " ", remark);
  }

  return { box, input, draw };
}
