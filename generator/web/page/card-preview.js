// The picture of the open card. It is hidden if it shows another card, and marked if it shows other text.

import { $, setText } from "./dom.js";
import { editsOf } from "./drafts.js";
import { mayWorkLater } from "./http.js";
import { showShape } from "./piece-shape.js";
import { drawPieces, hidePieces } from "./pieces.js";
import { Refusal, deck, fetched, offlineWords, online, redraw } from "./server.js";
import { RETRY_MS, oneAtATime } from "./timing.js";

/** @import { Card, Pile, Problem } from "./types.js" */

/** @type {{key: string, signature: string, edits: object} | null} */
let wanted = null;
/** @type {{key: string, signature: string, faces: string[], codes: string[], problems: Problem[]} | null} */
let drawn = null;

/**
 * The problems that the latest picture of this card had.
 * @param {string} key
 */
export const previewProblems = (key) => (drawn?.key === key ? drawn.problems : []);

/**
 * Shows the picture of a card with its unsaved typing, and asks for a new one if it is needed.
 * @param {Card} card
 * @param {Pile} pile
 */
export function drawPreview(card, pile) {
  showShape($("preview"), pile);
  drawPieces(card.key);
  const edits = editsOf(card.key);
  const typing = Object.entries(edits).map(([name, edit]) => [name, edit.typed]);
  const signature = JSON.stringify([deck.run, card.key, card.look, pile.back, typing]);
  const isNew = signature !== wanted?.signature;
  wanted = { key: card.key, edits, signature };
  if (isNew) load();
  if (!drawn || drawn.key !== card.key) return paint([], online ? "Drawing the card…" : whyNotDrawn());
  const isCurrent = drawn.signature === signature;
  const words = drawn.faces.length ? "" : "This card cannot be drawn until its problems are fixed.";
  paint(drawn.faces, words, isCurrent);
}

const whyNotDrawn = () => offlineWords("The card cannot be drawn.", "The card cannot be drawn until the editor answers.");

/** For a card that is not in the deck. */
export function hidePreview() {
  wanted = null;
  hidePieces();
  paint([], "This card will not be printed.");
}

/**
 * @param {string[]} faces
 * @param {string} words
 */
function paint(faces, words, isCurrent = true) {
  [$("front", HTMLImageElement), $("back", HTMLImageElement)].forEach((picture, side) => {
    picture.closest("figure")?.toggleAttribute("hidden", !faces[side]);
    if (faces[side] && picture.getAttribute("src") !== faces[side]) picture.src = faces[side];
  });
  setText($("no-preview"), words);
  $("no-preview").hidden = !words;
  $("old-preview").hidden = isCurrent || !faces.length;
}

const load = oneAtATime(async () => {
  if (!wanted || wanted.signature === drawn?.signature) return;
  const { key, edits, signature } = wanted;
  try {
    const known = drawn ?? { faces: [], codes: /** @type {string[]} */ ([]) };
    const response = await fetched(`cards/${key}/preview`, { edits, known_faces: known.codes });
    /** @type {{faces: (string | null)[], face_codes: string[], problems: Problem[]}} */
    const { faces, face_codes: codes, problems } = await response.json();
    drawn = { key, signature, faces: faces.map((face, side) => face ?? known.faces[known.codes.indexOf(codes[side])]), codes, problems };
  } catch (error) {
    if (mayWorkLater(error)) return void setTimeout(load, RETRY_MS);
    if (!(error instanceof Refusal)) throw error;
    drawn = { key, signature, faces: [], codes: [], problems: [] }; // the save is refused too, and says why at its field
  }
  redraw();
});
