// Whether a result from the server (a count, a playtest, a picture) is still true of the deck.

import { deck, online } from "./server.js";

/** Names the deck as it is now. Take it just before asking for a result, and keep it with the answer. */
export const deckVersion = () => `${deck.run} ${deck.version}`;

/**
 * True if a result that was asked for at `version` is for an older deck, or if that cannot be known just now.
 * @param {string | null} version
 */
export const isOutOfDate = (version) => !online || version !== deckVersion();
