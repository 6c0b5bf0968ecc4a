// A pasted block of cells becomes one draft, which is saved as one change.

import { fieldNameOf, mayHaveField } from "../card-actions.js";
import { button, copyButton, quote } from "../dom.js";
import { draftOf, drafts, type } from "../drafts.js";
import { labelOf } from "../labels.js";
import { dismiss, notify } from "../notices.js";
import { hasPlace } from "../saving.js";
import { ownerOf, watch } from "../server.js";
import { throwAway } from "../setbacks.js";
import { savedValue } from "../values.js";
import { plural } from "../words.js";
import { cellsIn } from "./clipboard.js";
import { newKey } from "./row.js";

/** @import { Draft } from "../drafts.js" */
/** @import { Card, Pile } from "../types.js" */

/** @type {Draft[]} */
let announced = [];
/** @type {Map<string, string>} What to say of a paste once it is saved, by its draft's owner. */
const notesWhenSaved = new Map();

/**
 * @param {string} text
 * @param {{pile: Pile, columns: string[], column: number, cards: (Card & {newIn?: string})[]}} place `cards` start at the cursor's row.
 */
export async function pasteBlock(text, { pile, columns, column, cards }) {
  dismiss("action");
  const block = cellsIn(text);
  const width = block.reduce((most, cells) => Math.max(most, cells.findLastIndex((cell) => cell.trim()) + 1), 0);
  const top = block.findIndex(isFilled);
  if (top < 0) return;
  const headed = columnsNamed(block[top].slice(0, width), columns);
  const fields = headed ?? columns.slice(column);
  if (width > fields.length) {
    const cure = "Start further left, copy fewer columns, or copy their headings too.";
    return refuse(`you copied ${plural(width, "column")}, and there is room for ${fields.length}. ${cure}`);
  }
  if (headed?.some((name, place) => !name || headed.indexOf(name) < place)) return refuse("each column needs a heading of its own.");
  const body = headed ? block.slice(top + 1) : block;
  // A gap in a list of cards is no card. Beside the names, it keeps the cells below it in their rows.
  const lines = fields.includes("name") ? body.filter(isFilled) : body;
  if (!lines.length) return refuse("you copied only the headings.");
  const rows = lines.map((cells, place) => rowFor(cards[place], fields, cells));
  const listed = cards.find((card, place) => card.lists.some((name) => Object.hasOwn(rows[place]?.edits ?? {}, name)));
  if (listed) return refuse(`it would replace a list on “${listed.name}”.`);
  const added = fields.filter((name) => !columns.includes(name));
  for (const name of added) if (!(await mayHaveField(pile.cards[0].key, name))) return;
  const replaced = cards.slice(0, rows.length).filter((card) => !card.newIn).length;
  const notes = [
    headed && "The first row was read as headings, so each column went under its own.",
    added.length > 0 && `New fields: ${added.map(labelOf).join(", ")}.`,
    replaced > 0 && fields.includes("name") && `You pasted over ${plural(replaced, "card")}. To add cards instead, press Undo and paste in the empty last row.`,
  ].filter(Boolean);
  const owner = newKey();
  if (notes.length) notesWhenSaved.set(owner, notes.join(" "));
  type({ owner, field: "", label: "the pasted cells", seen: "", typed: text, pile: pile.id, rows });
}

/** @param {string} why */
const refuse = (why) => notify("action", `Nothing was pasted: ${why}`, { kind: "error" });

/** @param {string[]} cells */
const isFilled = (cells) => cells.some((cell) => cell.trim());

/**
 * The field of the column with this heading, if there is one.
 * @param {string} heading
 * @param {string[]} columns
 */
export const columnCalled = (heading, columns) => columns.find((name) => [name, labelOf(name).toLowerCase()].includes(heading.trim().toLowerCase()));

/**
 * The field of each cell, if they are headings: one is Name, or most are this table's. The others are new fields.
 * @param {string[]} cells
 * @param {string[]} columns
 */
function columnsNamed(cells, columns) {
  const known = cells.flatMap((cell) => columnCalled(cell, columns) ?? []);
  const areHeadings = cells.length > 1 && (known.includes("name") || known.length > cells.length / 2);
  return areHeadings ? cells.map((cell) => columnCalled(cell, columns) ?? fieldNameOf(cell)) : null;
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

/** @param {Draft} draft */
function finish(draft) {
  dismiss(draft);
  const note = notesWhenSaved.get(draft.owner);
  notesWhenSaved.delete(draft.owner);
  if (note && !draft.setback) notify("action", note, { kind: "note" });
}

watch(() => {
  const pastes = drafts.filter((draft) => draft.rows && hasPlace(draft));
  announced.filter((draft) => !pastes.includes(draft)).forEach(finish);
  pastes.forEach(announce);
  announced = pastes;
});
