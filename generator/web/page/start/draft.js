// The list that is being made into a deck, and what has been chosen for it. A reload keeps all of it but a file.

import { send } from "../http.js";
import { keep, kept, randomId } from "../storage.js";

/**
 * @typedef {object} Plan What has been chosen. The rest is left to the list.
 * @property {string} [title]
 * @property {string} [activity] One, or several with commas.
 * @property {string} [template]
 * @property {string} [theme]
 * @property {Record<string, string>} [uses] The key that each column fills, by the column's number.
 * @property {Record<string, string>} [reading] Like `headings` or `encoding`.
 * @typedef {{text: string, file: File | null, plan: Plan, id: string}} Draft The server makes one deck for each `id`.
 */

const KEPT_AS = "new deck";
const PASTED_NAME = "My cards.txt";
const BYTE_ORDER_MARK = "\ufeff"; // so that nothing is guessed about the encoding
const LIMIT_MS = 120_000;

/** @type {Draft} */
let current = { text: "", plan: {}, id: randomId(), ...kept(KEPT_AS), file: null };
/** @type {(() => void)[]} */
const watchers = [];

/** @returns {Readonly<Draft>} */
export const draft = () => current;

export const hasList = () => current.file !== null || current.text.trim() !== "";

/** Changes whenever the cards do, but not with their activity, layout or theme. */
export function cardsSignature() {
  const { text, file, plan } = current;
  return JSON.stringify([text, file?.name, file?.lastModified, plan.title, plan.uses, plan.reading]);
}

/** @param {() => void} watcher It is called after each change. */
export const watch = (watcher) => void watchers.push(watcher);

/** @param {string} text With none, the next list starts with nothing chosen. */
export const setList = (text) => change({ text, plan: text.trim() ? current.plan : {} });

/** @param {File | null} file It is used in place of the text, which comes back once the file is put away. */
export const setFile = (file) => change({ file, plan: {} });

/** @param {Plan} choices */
export const choose = (choices) => change({ plan: { ...current.plan, ...choices } });

/** Once the list has become a deck, it is not offered again. */
export const finish = () => (current.file ? setFile(null) : setList(""));

/**
 * Sends the list and the plan, and gives the answer.
 * @param {string} route
 */
export async function sendDraft(route) {
  const { text, file, plan, id } = current;
  const query = new URLSearchParams({ name: file?.name ?? PASTED_NAME, plan: JSON.stringify(plan) });
  const body = file ?? new Blob([BYTE_ORDER_MARK, text]);
  return (await send(`start/${route}?${query}`, { body, id, limitMs: LIMIT_MS })).json();
}

/** @param {Partial<Draft>} changes */
function change(changes) {
  current = { ...current, ...changes, id: randomId() };
  const { text, file, plan, id } = current;
  keep(KEPT_AS, file ? { text } : { text, plan, id });
  for (const watcher of watchers) watcher();
}
