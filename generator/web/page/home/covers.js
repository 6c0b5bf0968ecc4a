// Fetches the pictures, counts and states of decks and classes, a few at a time, so that other requests never wait.

import { send } from "../http.js";
import { LIMIT_MS, addressOf } from "./library.js";

/** @import { Item } from "./library.js" */
/** @typedef {{count: number, errors: number, warnings: number}} DeckFacts */
/** @typedef {{title: string, pictures: string[]} & DeckFacts} Cover A class has only the title and pictures. */
/** @typedef {{groups: number, ready: number}} Readiness */

const AT_ONCE = 2;

/** @type {(() => void)[]} */
const waiting = [];
let running = 0;
/** @type {Promise<Readiness | null>} */
let lastReadiness = Promise.resolve(null);

/**
 * Gives null if the request fails.
 * @param {Item} item
 * @returns {Promise<Cover | null>}
 */
export const coverOf = ({ name, version }) => inTurn(addressOf(name, `cover?version=${version}`));

/**
 * It comes after a class's cover, since every deck must be checked. Gives null if the request fails.
 * @param {Item} item
 * @returns {Promise<Readiness | null>}
 */
export function readinessOf({ name }) {
  // The server checks one class at a time, and a long wait for it must not hold up the covers.
  lastReadiness = lastReadiness.then(() => answerTo(`class/${encodeURIComponent(name)}/readiness`));
  return lastReadiness;
}

/** @param {string} path */
const answerTo = (path) => send(path, { limitMs: LIMIT_MS }).then((response) => response.json()).catch(() => null);

/** @param {string} path */
async function inTurn(path) {
  if (running < AT_ONCE) running++;
  else await new Promise((resolve) => waiting.push(() => resolve(null)));
  const answer = await answerTo(path);
  const next = waiting.shift();
  if (next) next();
  else running--;
  return answer;
}
