// Owns the changes to settings that are not saved yet. They outlast a closed page and a lost connection.

import { mayWorkLater } from "../http.js";
import { Refusal, deck, redraw, watch } from "../server.js";
import { keep, kept } from "../storage.js";
import { RETRY_MS, oneAtATime } from "../timing.js";
import { askDesign } from "./forms.js";

/** @import { Setting, Tree } from "./types.js" */

/**
 * @typedef {object} Edit
 * @property {string} route
 * @property {string[]} path
 * @property {string} label
 * @property {Tree} seen What the person started from.
 * @property {Tree} value
 * @property {boolean} [over] They have chosen theirs over someone else's.
 * @property {"clash" | {refusal: string}} [setback] It is not sent again until the person does something.
 */

const PAUSE_MS = 700;

/** @type {Map<string, Edit>} By `idOf`. Only this module changes it. */
export const edits = new Map();
/** @type {Set<string>} Other tabs of this browser keep their edits in the same place. */
const ownIds = new Set();
let storageName = "";
let timer = 0;

/** @param {{path: string[]}} setting */
export const idOf = ({ path }) => JSON.stringify(path);

/**
 * @param {Pick<Setting, "route" | "path" | "label" | "value">} setting With the value that the person saw.
 * @param {Tree} value
 * @param {boolean} isTyping
 */
export function change({ route = "design/setting", path, label, value: seen }, value, isTyping) {
  const id = idOf({ path });
  edits.set(id, { route, path, label, seen: edits.get(id)?.seen ?? seen, value });
  changed(isTyping ? PAUSE_MS : 0);
}

/** @param {Edit} edit */
export function keepMine(edit) {
  edits.set(idOf(edit), { ...edit, over: true, setback: undefined });
  changed(0);
}

/** @param {Edit} edit */
export function throwAway(edit) {
  edits.delete(idOf(edit));
  changed(0);
}

/** Sends every edit that nothing is in the way of. */
export const saveEdits = oneAtATime(async () => {
  for (const [id, edit] of [...edits]) {
    if (edits.get(id) === edit && !edit.setback) await save(id, edit);
  }
});

/**
 * @param {string} id
 * @param {Edit} edit
 */
async function save(id, edit) {
  const { route, path, seen, value, over } = edit;
  try {
    const { clash } = await askDesign(route, { path, seen, value, over });
    const latest = edits.get(id);
    if (clash) edit.setback = "clash";
    else if (latest === edit) edits.delete(id);
    else if (latest) latest.seen = value;
  } catch (error) {
    if (mayWorkLater(error)) saveIn(RETRY_MS);
    else if (error instanceof Refusal) edit.setback = { refusal: error.message };
    else throw error;
  }
  store();
  redraw();
}

/** @param {number} delayMs */
function changed(delayMs) {
  store();
  saveIn(delayMs);
  redraw();
}

/** @param {number} delayMs */
function saveIn(delayMs) {
  clearTimeout(timer);
  timer = setTimeout(saveEdits, delayMs);
}

/** @returns {[string, Edit][]} */
const stored = () => /** @type {[string, Edit][] | null} */ (kept(storageName)) ?? [];

function store() {
  for (const id of edits.keys()) ownIds.add(id);
  const all = [...stored().filter(([id]) => !ownIds.has(id)), ...edits];
  keep(storageName, all.length ? all : null);
}

watch(() => {
  const name = `design ${deck.identity}`;
  if (name === storageName) return;
  if (storageName) keep(storageName, null); // the deck has been given a file for its settings
  storageName = name;
  for (const [id, edit] of stored()) edits.set(id, edit);
  if (!edits.size) return;
  store();
  saveIn(0);
});
