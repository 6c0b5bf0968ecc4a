// Owns the Design tab's forms, as the server last told of them.

import { mayWorkLater } from "../http.js";
import { Refusal, ask, deck, online, redraw } from "../server.js";
import { RETRY_MS, oneAtATime } from "../timing.js";

/** @import { Forms } from "./types.js" */

/** @type {Forms | null} */
export let forms = null;
let run = "";
let version = 0;

const isOld = () => run !== deck.run || version < deck.version;

/**
 * Like `ask`, for a route of the Design tab.
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<{clash?: boolean}>}
 */
export async function askDesign(route, body) {
  const answer = await ask(route, body);
  if (answer.state.run !== run || answer.state.version >= version) {
    forms = answer.design;
    run = answer.state.run;
    version = answer.state.version;
  }
  return answer;
}

/** Asks for the forms if the deck has changed. After a refusal, the next change on the page asks again. */
export const refreshForms = oneAtATime(async () => {
  if (!isOld() || !online) return;
  try {
    await askDesign("design");
    redraw();
  } catch (error) {
    if (mayWorkLater(error)) setTimeout(refreshForms, RETRY_MS);
    else if (!(error instanceof Refusal)) throw error;
  }
});
