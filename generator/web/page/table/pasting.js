// A pasted block of cells becomes one draft, which is saved as one change.

import { button, copyButton, plural, quote } from "../dom.js";
import { draftOf, drafts, type } from "../drafts.js";
import { labelOf } from "../labels.js";
import { dismiss, notify } from "../notices.js";
import { hasPlace } from "../saving.js";
import { ownerOf, watch } from "../server.js";
import { throwAway } from "../setbacks.js";
import { savedValue } from "../values.js";
import { cellsIn } from "./clipboard.js";
import { newKey } from "./row.js";

/** @import { Draft } from "../drafts.js" */
/** @import { Card } from "../types.js" */

/** @type {Draft[]} */
let announced = [];

/**
 * @param {string} text
 * @param {{pile: string, columns: string[], column: number, cards: (Card & {newIn?: string})[]}} place `cards` start at the cursor's row.
 */
export function pasteBlock(text, { pile, columns, column, cards }) {
  dismiss("action");
  const block = cellsIn(text);
  const headed = columnsNamed(block[0], columns);
  const fields = headed ?? columns.slice(column);
  const lines = headed ? block.slice(1) : block;
  const width = block.reduce((most, cells) => Math.max(most, cells.findLastIndex((cell) => cell.trim()) + 1), 0);
  if (width > fields.length) {
    const cure = "Start further left, copy fewer columns, or use Add field in the gallery first.";
    return notify("action", `Nothing was pasted: you copied ${plural(width, "column")}, and there is room for ${fields.length}. ${cure}`, { kind: "error" });
  }
  const rows = lines.map((cells, place) => rowFor(cards[place], fields, cells));
  const listed = cards.find((card, place) => card.lists.some((name) => Object.hasOwn(rows[place]?.edits ?? {}, name)));
  if (listed) return notify("action", `Nothing was pasted: it would replace a list on “${listed.name}”.`, { kind: "error" });
  if (headed) notify("action", "The first row was taken for headings, so each column went under its own.", { kind: "note" });
  type({ owner: newKey(), field: "", label: "the pasted cells", seen: "", typed: text, pile, rows });
}

/**
 * The field of each cell, if they are all headings of this table.
 * @param {string[]} cells
 * @param {string[]} columns
 */
function columnsNamed(cells, columns) {
  const headings = cells.map((cell) => cell.trim().toLowerCase());
  const fields = headings.flatMap((heading) => columns.find((name) => [name, labelOf(name).toLowerCase()].includes(heading)) ?? []);
  return cells.length > 1 && new Set(fields).size === cells.length ? fields : null;
}

/**
 * @param {(Card & {newIn?: string}) | undefined} card
 * @param {string[]} fields
 * @param {string[]} cells
 */
function rowFor(card, fields, cells) {
  const key = card ? ownerOf(card.key) : newKey();
  const edits = cells.slice(0, fields.length).map((typed, column) => {
    const field = fields[column];
    return [field, { seen: draftOf(key, field)?.typed ?? savedValue(card, field), typed }];
  });
  return { key, isNew: !card || Boolean(card.newIn), edits: Object.fromEntries(edits) };
}

/** @param {Draft} draft */
function announce(draft) {
  const refusal = draft.setback?.refusal;
  if (!refusal) return notify(draft, `Pasting ${plural(draft.rows?.length ?? 0, "row")}…`, { kind: "note", actions: [] });
  const text = quote(draft.typed);
  const actions = [copyButton(text), button("Throw it away", () => throwAway(draft))];
  notify(draft, `What you pasted is not saved. ${refusal.message}`, { detail: [text], actions });
}

watch(() => {
  const pastes = drafts.filter((draft) => draft.rows && hasPlace(draft));
  announced.filter((draft) => !pastes.includes(draft)).forEach(dismiss);
  pastes.forEach(announce);
  announced = pastes;
});
