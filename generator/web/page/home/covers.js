// Fetches the pictures, counts and states of decks and classes, a few at a time, so that other requests never wait.

import { send } from "../http.js";
import { LIMIT_MS, addressOf } from "./library.js";

/** @import { Item } from "./library.js" */
/** @typedef {{title: string, count: number, errors: number, warnings: number, pictures: string[]}} Cover */

const AT_ONCE = 2;

/** @type {(() => void)[]} */
const waiting = [];
let running = 0;

/**
 * Gives null if there is none to be had.
 * @param {Item} item
 * @returns {Promise<Cover | null>}
 */
export async function coverOf({ name, version }) {
  if (running < AT_ONCE) running++;
  else await new Promise((resolve) => waiting.push(() => resolve(null)));
  try {
    return await (await send(addressOf(name, `cover?version=${version}`), { limitMs: LIMIT_MS })).json();
  } catch {
    return null;
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running--;
  }
}
