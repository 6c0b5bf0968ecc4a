// In a deck that prints as activities, the pieces that the open card's row is on. They follow each save.

import { $, element, show } from "./dom.js";
import { deckVersion } from "./freshness.js";
import { mayWorkLater } from "./http.js";
import { Refusal, deck, fetched, redraw } from "./server.js";
import { RETRY_MS, oneAtATime } from "./timing.js";
import { plural } from "./words.js";

/** @typedef {{title: string, count: number, pictures: string[]}} RowPieces */

/** @type {{key: string, signature: string} | null} */
let wanted = null;
/** @type {{key: string, signature: string, activities: RowPieces[]} | null} */
let drawn = null;

/** @param {string} key The open card's. */
export function drawPieces(key) {
  if (!deck.has_activity) return hidePieces();
  const signature = JSON.stringify([deckVersion(), key]);
  const isNew = signature !== wanted?.signature;
  wanted = { key, signature };
  if (isNew) load();
  const activities = drawn?.key === key ? drawn.activities : [];
  $("pieces").hidden = activities.length === 0;
  $("pieces").setAttribute("aria-busy", String(drawn?.signature !== signature));
  show($("pieces"), activities, () => activities.map(activityView));
}

export function hidePieces() {
  wanted = null;
  $("pieces").hidden = true;
}

/** @param {RowPieces} pieces */
const activityView = ({ title, count, pictures }) =>
  element("figure", {},
    pictures.map((src, index) => element("img", { src, alt: `${title}, piece ${index + 1} with this row` })),
    element("figcaption", {}, `${title}: this row is on ${plural(count, "piece")}`));

const load = oneAtATime(async () => {
  const asked = wanted;
  if (!asked || asked.signature === drawn?.signature) return;
  try {
    drawn = { ...asked, ...(await (await fetched(`cards/${asked.key}/pieces`)).json()) };
  } catch (error) {
    if (mayWorkLater(error)) return void setTimeout(load, RETRY_MS);
    if (!(error instanceof Refusal)) throw error;
    drawn = { ...asked, activities: [] }; // the card is gone, and the form says so
  }
  redraw();
});
