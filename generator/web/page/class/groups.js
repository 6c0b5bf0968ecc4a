// Each group as a picture with its state.

import { arrange } from "../arrange.js";
import { $, button, element, setText, show } from "../dom.js";
import { plural, sentence, verdictOf } from "../words.js";
import { readyGroups, watch } from "./classroom.js";
import { askToReplaceCode, showCode } from "./codes.js";
import { askToRemove } from "./removing.js";

/** @import { Classroom, Group, Unreadable } from "./types.js" */

/** @param {HTMLElement} list */
export function mountGroups(list) {
  watch((room) => {
    drawTiles(list, room);
    $("no-groups").hidden = room.groups.length > 0;
    $("codes-tick").hidden = !room.sharing.on || !room.groups.length;
    const others = room.passed_over.join(", ");
    setText($("passed-over"), others && `Also in this class's folder, but not read as cards: ${others}`);
    setText($("summary"), summaryOf(room));
  });
}

/** @param {Classroom} room */
function summaryOf({ groups, doubt }) {
  if (doubt) return "Out of date";
  const ready = readyGroups(groups);
  return groups.length ? `${ready.length} of ${groups.length} ready` : "";
}

/**
 * A group keeps its tile, and the tile its buttons, so that students' typing never moves the teacher's focus.
 * @param {HTMLElement} list
 * @param {Classroom} room
 */
function drawTiles(list, { groups, doubt }) {
  const tiles = new Map([...list.children].map((tile) => [tile.getAttribute("data-key"), tile]));
  arrange(list, groups.map((group) => {
    const tile = tiles.get(group.key) ?? newTile(group.key);
    const [face, state, buttons] = tile.children;
    const picture = group.open === null ? null : group.picture;
    show(face, [picture], () => [picture ? element("img", { src: picture, alt: "" }) : element("span", { "aria-hidden": "true" }, "?")]);
    show(state, [group, doubt], () => (group.open === null ? unreadableState(group) : groupState(group, Boolean(doubt))));
    show(buttons, [group.name, group.open, group.open !== null && Boolean(group.code)], () => buttonsFor(group));
    return tile;
  }));
}

/** @param {string} key */
const newTile = (key) =>
  element("li", { class: "panel", "data-key": key }, ["face", "state", "row"].map((part) => element("div", { class: part })));

/** @param {Unreadable} group */
const unreadableState = ({ name, trouble }) => [
  element("h3", { dir: "auto" }, name),
  element("span", { class: "chip error" }, "Cannot be read"),
  element("p", { class: "aside" }, sentence(trouble)),
];

/**
 * @param {Group} group
 * @param {boolean} isOutOfDate
 */
function groupState(group, isOutOfDate) {
  const isSure = !isOutOfDate && !group.pending;
  const sheets = isSure && group.sheets ? ` on ${plural(group.sheets, "sheet")}` : "";
  return [
    element("h3", { dir: "auto" }, group.name),
    group.title.toLowerCase() !== group.name.toLowerCase() && element("p", { dir: "auto" }, group.title),
    element("p", { class: "aside" }, plural(group.cards, "card") + sheets),
    element("p", { class: "chips" }, chipsFor(group, isOutOfDate).map(([kind, words]) => element("span", { class: `chip ${kind}` }, words))),
    isSure && [group.trouble, ...(group.unmet ?? [])].map((words) => words && element("p", { class: "aside reason" }, sentence(words))),
    group.code && element("p", { class: "aside own-code" }, "Code ", element("b", { class: "join-code" }, group.code)),
  ];
}

/**
 * @param {Group} group
 * @param {boolean} isOutOfDate
 */
function chipsFor(group, isOutOfDate) {
  if (isOutOfDate) return [["warning", "Out of date"]];
  if (group.pending) return [["note", "Checking…"]];
  if (group.unmet?.length && !group.errors && !group.warnings) return [["warning", "Assignment not met"]];
  /** @type {string[][]} */
  const chips = [verdictOf(group)];
  if (group.errors && group.warnings) chips.push(["warning", plural(group.warnings, "warning")]);
  if (group.unmet) chips.push(group.unmet.length ? ["warning", "Assignment not met"] : ["good", "Assignment met"]);
  return chips;
}

/** @param {Group | Unreadable} group */
function buttonsFor(group) {
  const { name, entry } = group;
  const remove = entry !== null && button("Remove", () => askToRemove(entry), { class: "remove", "aria-label": `Remove ${name}` });
  if (group.open === null) return [remove];
  return [
    element("a", { class: "button", href: group.open, "aria-label": `Open ${name}` }, "Open"),
    group.code && button("Show code", () => showCode(group), { "aria-label": `Show code of ${name}` }),
    group.code && button("New code", () => askToReplaceCode(group), { "aria-label": `New code for ${name}` }),
    remove,
  ];
}
