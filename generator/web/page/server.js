// Owns the deck as the server last told of it, and whether the server can be reached. Everything else watches.

import { NoAnswer, Refusal, send } from "./http.js";
import { joinAgain } from "./join-again.js";
import { dismiss, notify } from "./notices.js";
import { randomId } from "./storage.js";
import { pause } from "./timing.js";
import { stoppedLinkAdvice, troubleNotice } from "./troubles.js";
import { messageOf } from "./words.js";

/** @import { Request, Trouble } from "./http.js" */
/** @import { Card, Deck } from "./types.js" */

export { NoAnswer, Refusal };

const POLL_MS = 1000;
const SLOW_MS = 5000; // after this, a quick request's silence is shown
const QUICK_LIMIT_MS = 20_000; // saves and polls
const LONG_LIMIT_MS = 300_000; // all the rest, like uploads, PDFs and playtests
const MOST_TRIES = 3;

/**
 * The server's latest `state`. Only this module changes it. It is not set before the first, when no watcher runs.
 * @type {Deck}
 */
export let deck;
/** Whether the server answers. */
export let online = true;

/** @type {(() => void)[]} */
const watchers = [];
/** @type {Set<string>} */
const endedRuns = new Set();
/** @type {Trouble | null} The `reason` of the latest NoAnswer. */
let trouble = null;
let requestsMade = 0;
let deckRequest = 0; // which of them `deck` came from

/**
 * Calls `watcher` whenever anything on the page may have to be drawn again.
 * @param {() => void} watcher
 */
export const watch = (watcher) => watchers.push(watcher);

/** Calls every watcher. */
export function redraw() {
  if (deck) watchers.forEach((watcher) => watcher());
}

/**
 * Words for a part of the page that cannot work while it is not `online`. A link that has stopped has the same advice everywhere.
 * @param {string} what Like "Out of date."
 * @param {string} ifLost The whole message, for when waiting is all that it takes.
 */
export const offlineWords = (what, ifLost) => (trouble === "link" ? `${what} ${stoppedLinkAdvice(deck?.teacher)}` : ifLost);

/** The cards of every pile. */
export const allCards = () => deck.piles.flatMap((pile) => pile.cards);

/**
 * The card with this key, if it is in the deck.
 * @param {string | null | undefined} key
 */
export const cardOf = (key) => allCards().find((card) => card.key === key) ?? allCards().find((card) => isSameOwner(card.key, key));

/**
 * The key that typing goes to. All the cards of a pattern share one, and its first card stands in for one that is gone.
 * @param {string | null | undefined} key
 */
export const ownerOf = (key) => key?.split("-")[0] ?? "";

/**
 * Whether two keys are of one card, or of one pattern.
 * @param {string | null | undefined} one
 * @param {string | null | undefined} other
 */
export const isSameOwner = (one, other) => ownerOf(one) === ownerOf(other);

/**
 * The raw response to a request that changes nothing, like a download.
 * @param {string} path
 * @param {object} [body]
 */
export const fetched = (path, body) => reach(path, { body, limitMs: LONG_LIMIT_MS });

/**
 * Asks for something, or with a `body` makes a change, and gives the answer. A change is sent again if no answer comes.
 * @param {string} path
 * @param {object | Blob} [body]
 */
export function ask(path, body) {
  const request = { body, limitMs: LONG_LIMIT_MS };
  return body ? change(path, request) : exchange(path, request);
}

/**
 * One try at a request that should be answered at once. `settle` sees the answer before the page is drawn again.
 * @template T
 * @param {{path: string, body?: object, id?: string}} request
 * @param {(answer: T) => void} [settle]
 */
export async function askQuickly({ path, body, id }, settle) {
  const timer = setTimeout(() => setTrouble(trouble ?? "silent"), SLOW_MS);
  try {
    return await exchange(path, { body, id, limitMs: QUICK_LIMIT_MS }, settle);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * For what a person asked for: a failure is shown, and gives null.
 * @template T
 * @param {() => T | Promise<T>} work
 */
export async function attempt(work) {
  dismiss("action");
  try {
    return await work();
  } catch (error) {
    const mayBeDone = error instanceof NoAnswer && error.reason !== "link";
    const advice = mayBeDone ? " When it is back, see whether that was done before you try again." : "";
    notify("action", messageOf(error) + advice, { kind: "error" });
    return null;
  }
}

/** Keeps `deck` up to date from now on. */
export async function keepUp() {
  const stamp = deck?.stamp ?? "";
  try {
    await askQuickly({ path: `state?${new URLSearchParams({ stamp })}` });
  } catch (error) {
    if (error instanceof Refusal) setTrouble("silent");
    else if (!(error instanceof NoAnswer)) throw error;
  } finally {
    setTimeout(keepUp, deck?.check.pending ? POLL_MS / 2 : POLL_MS);
  }
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function change(path, request) {
  const id = randomId();
  for (let triesLeft = online ? MOST_TRIES : 1; ; triesLeft--) {
    try {
      return await exchange(path, { ...request, id });
    } catch (error) {
      const mayPass = (error instanceof NoAnswer && error.reason !== "link") || (error instanceof Refusal && error.retry);
      if (!mayPass || triesLeft === 1) throw error;
      await pause(POLL_MS);
    }
  }
}

/**
 * @template T
 * @param {string} path
 * @param {Request} request
 * @param {(answer: T) => void} [settle]
 */
async function exchange(path, request, settle) {
  const number = ++requestsMade;
  const before = deck;
  const response = await reach(path, { ...request, known: before && `${before.run}.${before.version}` });
  const answer = response.status === 204 ? {} : await response.json();
  if (answer.state?.changed_cards) answer.state = withAllCards(answer.state, before);
  if (answer.state && isNewer(answer.state, number)) {
    if (deck && deck.run !== answer.state.run) endedRuns.add(deck.run);
    deck = answer.state;
    deckRequest = number;
  }
  settle?.(answer);
  // The trouble is over only when the deck on screen is known to be the present one.
  if (answer.state || response.status === 204) setTrouble(null);
  if (answer.state) redraw();
  return answer;
}

/**
 * The server leaves out the cards that are still as they were in the state that the request named.
 * @param {Deck & {changed_cards: Card[]}} state
 * @param {Deck} before
 * @returns {Deck}
 */
function withAllCards({ changed_cards: changedCards, ...state }, before) {
  const changed = new Map(changedCards.map((card) => [card.key, card]));
  const cardsAt = (/** @type {number} */ place) => before.piles[place].cards.map((card) => changed.get(card.key) ?? card);
  return { ...state, piles: state.piles.map((pile, place) => ({ ...pile, cards: cardsAt(place) })) };
}

/**
 * Answers can overtake each other, and versions start again with each run of the server.
 * @param {Deck} state
 * @param {number} number
 */
function isNewer(state, number) {
  if (!deck) return true;
  if (state.run !== deck.run) return !endedRuns.has(state.run);
  return state.version === deck.version ? number > deckRequest : state.version > deck.version;
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function reach(path, request) {
  try {
    return await send(path, request);
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
    setTrouble(error.reason);
    error.message = offlineWords("That did not work.", error.message);
    throw error;
  }
}

/** @param {Trouble | null} reason */
function setTrouble(reason) {
  if (reason === trouble) return;
  if (trouble === "link") dismiss("action"); // it would still ask for the code
  trouble = reason;
  online = !reason;
  const actions = reason === "link" && !deck?.teacher ? [joinAgain(deck?.identity)] : [];
  if (reason) notify("connection", troubleNotice(reason, deck?.teacher), { kind: "error", actions });
  else dismiss("connection");
  redraw();
}
