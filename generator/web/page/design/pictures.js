// The pictures beside the forms: one of the deck's own cards, or the pages of its box or stat sheets.

import { element, fill, setText } from "../dom.js";
import { deckVersion } from "../freshness.js";
import { mayWorkLater } from "../http.js";
import { showShape } from "../piece-shape.js";
import { Refusal, cardOf, deck, fetched, online } from "../server.js";
import { RETRY_MS, oneAtATime } from "../timing.js";

/** @typedef {{card: string, file: string, isBackFirst: boolean}} Subject With a `file`, the card is not shown. */

const figures = element("div", { class: "design-figures" });
const words = element("p", { class: "aside" });
/** The part of the page that holds them. */
export const picturesBox = element("div", { class: "design-pictures", role: "region", "aria-label": "How it will print", tabindex: 0 }, figures, words);

/** @type {Subject | null} */
let wanted = null;
let drawn = "";

const signature = () => JSON.stringify([deckVersion(), wanted]);

/** @param {Subject} subject */
export function showPictures(subject) {
  wanted = subject;
  figures.classList.toggle("old-result", signature() !== drawn);
  load();
}

const load = oneAtATime(async () => {
  const asked = signature();
  if (!wanted || asked === drawn || !online) return;
  try {
    fill(figures, wanted.file ? await pagesOf(wanted.file) : await facesOf(wanted));
    setText(words, figures.children.length ? "" : "This card cannot be drawn until its problems are fixed.");
  } catch (error) {
    if (mayWorkLater(error)) return void setTimeout(load, RETRY_MS);
    if (!(error instanceof Refusal)) throw error;
    fill(figures);
    setText(words, "There is no picture until the deck's problems are fixed.");
  }
  drawn = asked;
  figures.classList.toggle("old-result", signature() !== drawn);
});

/** @param {string} file */
async function pagesOf(file) {
  /** @type {{pages: string[]}} */
  const { pages } = await (await fetched(`design/pages?${new URLSearchParams({ document: file })}`)).json();
  figures.dataset.shape = "page";
  return pages.map((source, index) => figure(source, `Page ${index + 1}`));
}

/** @param {Subject} subject */
async function facesOf({ card, isBackFirst }) {
  /** @type {{faces: string[]}} */
  const { faces } = await (await fetched(`cards/${card}/preview`, { edits: {} })).json();
  const shown = cardOf(card);
  const pile = deck.piles.find((each) => shown && each.cards.includes(shown));
  if (pile) showShape(figures, pile);
  const sides = faces.map((source, side) => figure(source, side ? "Back" : "Front"));
  return isBackFirst ? sides.reverse() : sides;
}

/**
 * @param {string} src
 * @param {string} caption
 */
const figure = (src, caption) => element("figure", {}, element("img", { src, alt: `${caption}, as it will print` }), element("figcaption", {}, caption));
