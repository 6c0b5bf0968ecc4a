// What an open deck offers when its link has stopped working.

import { element } from "./dom.js";
import { joinForm } from "./join-form.js";

/**
 * A form for the new code. With the same deck's code the page goes on without loading again, so all typing stays.
 * @param {string | undefined} identity Of the deck that is on screen, if one is.
 */
export const joinAgain = (identity) => joinForm(({ link, identity: joined }) => {
  if (!identity) return location.assign(link);
  if (joined === identity) return history.replaceState(history.state, "", link + location.hash);
  const other = element("a", { href: link, target: "_blank" }, "Open the other deck");
  return ["That code is for another deck, so your typing was not saved there. ", other];
});
