// What the teacher can do to a deck or class.

import { $, button } from "../dom.js";
import { saveAttachment } from "../file-download.js";
import { send } from "../http.js";
import { dismiss, notify } from "../notices.js";
import { once } from "../timing.js";
import { LIMIT_MS, addressOf, change, wordsFor } from "./library.js";
import { askName } from "./name-dialog.js";

/** @import { Item } from "./library.js" */

const TOPIC = "library";
const MOST_ZIP_BYTES = 25_000_000;
const NOT_TITLED = "Its folder has the new name, but the title on its cards could not be changed. Open the deck to see why.";
const RENAME_NOTES = {
  deck: "This is also the title that its cards and rulebook print. Its links and codes keep working.",
  loose: "This renames its file, and its History starts again. Its links and codes keep working.",
  class: "Its links and codes keep working.",
};

/** Asks for a name, and makes an empty class. */
export async function addClass() {
  const note = "A class holds the decks of your students’ groups.";
  showResult(await askName({ heading: "New class", verb: "Make the class", note }, (title) => change("home/classes", { title })));
}

/**
 * @param {Item} item
 * @param {string} name
 */
export async function rename(item, name) {
  const words = { heading: `Rename “${name}”`, verb: "Rename", name, note: RENAME_NOTES[item.loose ? "loose" : item.kind] };
  showResult(await askName(words, (title) => change(addressOf(item.name, "rename"), { title })));
}

/**
 * @param {Item} item
 * @param {string} name
 */
export async function copy(item, name) {
  const note = "The copy starts with no History or nicknames, and counts as not printed yet.";
  const words = { heading: `Copy “${name}”`, verb: "Make the copy", name: `${name} copy`, note };
  showResult(await askName(words, (title) => change(addressOf(item.name, "copy"), { title })));
}

/** @param {Item} item */
export const download = (item) => attempt(async () => {
  await saveAttachment(await send(addressOf(item.name, "zip"), { limitMs: LIMIT_MS }));
});

/**
 * @param {Item} item
 * @param {string} name
 */
export const remove = (item, name) => attempt(async () => {
  const { id } = await change(addressOf(item.name, "delete"), { title: name });
  const undo = button("Put it back", once(() => putBack(id)));
  notify(TOPIC, `“${name}” is in the bin.`, { kind: "note", actions: [undo, button("Dismiss", () => dismiss(TOPIC))] });
  undo.focus();
});

/** @param {string} id */
export const putBack = (id) => attempt(async () => showResult(await change(`home/bin/${id}/put-back`)));

/** @param {string} id */
export const deleteForever = (id) => attempt(() => change(`home/bin/${id}/delete`));

/** @param {File} file */
export const openZip = (file) => attempt(async () => {
  if (file.size > MOST_ZIP_BYTES) {
    throw new Error(`“${file.name}” is larger than 25 MB. Unpack it into your Cardpress folder, and it will show up here.`);
  }
  notify(TOPIC, `Opening “${file.name}”…`, { kind: "note", actions: [] });
  const answer = await change(`home/zip?${new URLSearchParams({ name: file.name })}`, file);
  showResult(answer);
  notify(TOPIC, `“${file.name}” has been added to your decks and classes.`, { kind: "note" });
});

/** @param {() => Promise<unknown>} work */
async function attempt(work) {
  dismiss(TOPIC);
  try {
    await work();
  } catch (error) {
    notify(TOPIC, wordsFor(error), { kind: "error" });
  }
}

/**
 * Takes the teacher to what has just been made or changed.
 * @param {{name: string, titled?: boolean} | null} answer
 */
function showResult(answer) {
  if (!answer) return;
  if (answer.titled === false) notify(TOPIC, NOT_TITLED);
  else dismiss(TOPIC);
  const tile = $("items").querySelector(`[data-name="${CSS.escape(answer.name)}"]`);
  if (tile?.hasAttribute("hidden")) $("items").dispatchEvent(new Event("reveal"));
  tile?.querySelector("a")?.focus();
}
