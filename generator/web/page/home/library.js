// Owns what the Cardpress folder holds, as the server last told of it. Everything else watches.

import { NoAnswer, send } from "../http.js";
import { dismiss, notify } from "../notices.js";
import { randomId } from "../storage.js";
import { oneAtATime } from "../timing.js";
import { messageOf } from "../words.js";

/**
 * @typedef {"deck" | "class"} Kind
 * @typedef {{name: string, kind: Kind, loose: boolean, version: string}} Item `name` is that of its folder or file.
 * @typedef {{id: string, name: string, kind: Kind, time: number}} Deleted
 * @typedef {{folder: string, items: Item[], other_files: string[], bin: Deleted[]}} Library
 */

export const LIMIT_MS = 120_000;
const POLL_MS = 5000;
const NO_ANSWER = "Cardpress is not answering. Check that it is still running.";

/** @type {Library} The latest change comes first. */
export let library = { folder: "", items: [], other_files: [], bin: [] };

/** @type {(() => void)[]} */
const watchers = [];

/** @param {() => void} watcher */
export const watch = (watcher) => watchers.push(watcher);

/**
 * @param {string} name
 * @param {string} action
 */
export const addressOf = (name, action) => `home/items/${encodeURIComponent(name)}/${action}`;

/** @param {unknown} error */
export const wordsFor = (error) => (error instanceof NoAnswer ? NO_ANSWER : messageOf(error));

const refresh = oneAtATime(async () => {
  try {
    library = await (await send("home/items", { limitMs: LIMIT_MS })).json();
    dismiss("connection");
  } catch (error) {
    return notify("connection", wordsFor(error), { kind: "error", actions: [] });
  }
  watchers.forEach((watcher) => watcher());
});

/**
 * Makes a change, and gives the answer once the page shows it.
 * @param {string} path
 * @param {object | Blob} [body]
 * @returns {Promise<{name: string, id: string, titled?: boolean}>}
 */
export async function change(path, body = {}) {
  try {
    return await (await send(path, { body, id: randomId(), limitMs: LIMIT_MS })).json();
  } finally {
    await refresh();
  }
}

/** Follows what other tabs and programs do to the folder, while the page is in view. */
export function keepUp() {
  const look = () => document.hidden || document.querySelector("dialog[open]") || refresh();
  document.addEventListener("visibilitychange", look);
  setInterval(look, POLL_MS);
  refresh();
}
