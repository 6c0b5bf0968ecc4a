// Owns what has been typed and is not in the files yet. It is kept in the browser until the server has it.

import { deck, ownerOf, redraw, watch } from "./server.js";
import { keep, kept, keptNames, randomId } from "./storage.js";

/**
 * @typedef {object} Draft
 * @property {string} owner A card's or a pattern's key, or a file's name. A draft is never moved to another owner.
 * @property {string} field Empty for a file.
 * @property {string} label What to call the owner.
 * @property {string} seen The text that was on screen when the typing began.
 * @property {string} typed
 * @property {number} time When it was last typed in.
 * @property {string} [pile] Where it goes, if it is for a card that is still to be added, or is a pasted block.
 * @property {PastedRow[]} [rows] The cells of a pasted block, whose `field` is empty.
 * @property {boolean} [over] The person saw someone else's text, and chose to replace it.
 * @property {boolean} [spare] Another tab left newer typing for the same place, so this is only offered back.
 * @property {{path: string, body: object, id: string, seen: string, typed: string} | null} [sent] A request that must be sent again.
 * @property {{typed?: string, version?: string, clash?: Clash, held?: Held, refusal?: Error} | null} [setback]
 *   Why the last try did not save it, with the text and the deck version that were tried.
 */

/** @typedef {{key: string, isNew: boolean, edits: Record<string, {seen: string, typed: string}>}} PastedRow */
/** @typedef {{now?: string, mine?: string, theirs?: string, clashes?: [string, string][]}} Clash Empty for a field. */
/** @typedef {{line: number | null, message: string, hint: string}} Held Why a file's text would spoil the deck. */

/** @type {Draft[]} */
export let drafts = [];
/** @type {WeakMap<Draft, string>} */
const storedAs = new WeakMap();
let isRecalled = false;

/**
 * The unsaved typing in one field, or with the field "" in one file.
 * @param {string} owner
 * @param {string} field
 */
export const draftOf = (owner, field) => drafts.find((each) => each.owner === owner && each.field === field && !each.spare);

/**
 * A card's unsaved typing, as the server takes it.
 * @param {string} key
 */
export function editsOf(key) {
  const own = drafts.filter((draft) => draft.owner === ownerOf(key) && !draft.spare);
  return Object.fromEntries(own.map(({ field, seen, typed }) => [field, { seen, typed }]));
}

/**
 * Records typing. `seen` counts only if there is no draft for that place yet.
 * @param {Pick<Draft, "owner" | "field" | "label" | "seen" | "typed" | "over" | "pile" | "rows">} typing
 */
export function type({ owner, field, label, seen, typed, over, pile, rows }) {
  const latest = { label, typed, time: Date.now() };
  const draft = draftOf(owner, field) ?? { owner, field, seen, over, pile, rows, ...latest };
  if (!drafts.includes(draft)) drafts.push(draft);
  update(draft, latest);
  redraw();
}

/**
 * Changes a draft, and its copy in the browser. Each has a name of its own there, so tabs never undo each other's.
 * @param {Draft} draft
 * @param {Partial<Draft>} changes
 */
export function update(draft, changes) {
  Object.assign(draft, changes);
  if (!drafts.includes(draft)) return false;
  const name = storedAs.get(draft) ?? `${prefix()} ${randomId()}`;
  storedAs.set(draft, name);
  return keep(name, { ...draft, setback: undefined });
}

/**
 * Drops a draft that has been saved or thrown away.
 * @param {Draft} draft
 */
export function forget(draft) {
  drafts = drafts.filter((other) => other !== draft);
  const name = storedAs.get(draft);
  if (name) keep(name, null);
}

const prefix = () => `draft ${deck.identity}`;

// Takes over the drafts of earlier visits, once the deck is known.
function recall() {
  if (isRecalled) return;
  isRecalled = true;
  const found = keptNames().filter((name) => name.startsWith(`${prefix()} `)).map((name) => ({ name, draft: kept(name) }));
  const usable = found.filter(({ draft }) => typeof draft?.typed === "string");
  usable.sort((one, other) => (other.draft.time ?? 0) - (one.draft.time ?? 0));
  for (const { name, draft } of usable) {
    const newer = draftOf(draft.owner, draft.field);
    if (newer?.typed === draft.typed) {
      keep(name, null);
      continue;
    }
    drafts.push(draft);
    const isKept = update(draft, { spare: Boolean(draft.spare || newer) });
    if (isKept) keep(name, null);
    else storedAs.set(draft, name);
  }
  drafts.reverse(); // oldest first, so that new rows of a table are added in their order
}

watch(recall);
