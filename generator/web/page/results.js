// Keeps a result from the server (pages, a paper count) true of the deck, or says that it is not.

import { element, show } from "./dom.js";
import { deckVersion } from "./freshness.js";
import { Refusal, ask, deck, offlineWords, online, redraw } from "./server.js";
import { RETRY_MS, oneAtATime } from "./timing.js";

/** Why no result can be trusted just now, or "". */
export function generalDoubt() {
  if (!online) return offlineWords("Out of date.", "Out of date, because the connection is lost.");
  return deck.unreadable ? `Out of date, because ${deck.unreadable.file} cannot be read.` : "";
}

/**
 * Puts `words` in the `mark`, and dims the `boxes` for as long as there are any.
 * @param {Element} mark
 * @param {Element[]} boxes
 * @param {string} words
 */
export function markOutOfDate(mark, boxes, words) {
  show(mark, words, () => [words && element("p", { class: "notice" }, words)]);
  for (const box of boxes) box.classList.toggle("old-result", Boolean(words));
}

/** @typedef {{path: string, version: string}} Question */

/** @template Answer */
export class LiveResult {
  /** @type {Question | null} */
  wanted = null;
  /** @type {Question | null} */
  answered = null;
  /** @type {string | null} */
  failure = null;

  /** @param {(answer: Answer) => void} use Gets each answer that is still wanted when it comes. */
  constructor(use) {
    this.use = use;
    this.load = oneAtATime(() => this.fetch());
  }

  /**
   * Asks for `path`, unless its answer for this version of the deck is here or on its way.
   * @param {string} path
   */
  want(path) {
    const version = deckVersion();
    if (!online || (path === this.wanted?.path && version === this.wanted.version)) return;
    this.wanted = { path, version };
    this.failure = null;
    this.load();
  }

  /** Why what is shown may not be true, or "". */
  doubt() {
    if (generalDoubt()) return generalDoubt();
    if (this.failure) return `Out of date. ${this.failure}`;
    return this.wanted && this.answered === this.wanted ? "" : "Updating…";
  }

  async fetch() {
    const { wanted } = this;
    if (!wanted) return;
    try {
      const answer = await ask(wanted.path);
      if (wanted !== this.wanted) return;
      this.use(answer);
      this.answered = wanted;
      this.failure = null;
    } catch (error) {
      if (wanted !== this.wanted) return;
      this.failure = error instanceof Refusal ? error.message : "Trying again…";
      setTimeout(() => this.retry(wanted), RETRY_MS);
    }
    redraw();
  }

  /** @param {Question} failed */
  retry(failed) {
    if (failed !== this.wanted) return;
    this.wanted = null;
    redraw(); // which asks again, if the result is still on screen
  }
}
