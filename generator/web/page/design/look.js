// Choosing the activity, layout and theme from pictures. A choice is saved like any other setting.

import { element } from "../dom.js";
import { deckVersion } from "../freshness.js";
import { ask } from "../server.js";
import { makeChooser } from "../start/chooser.js";
import { change, saveEdits } from "./edits.js";

/** @import { Setting } from "./types.js" */

/** @type {Setting[]} */
let settings = [];
let drawn = "";

const chooser = makeChooser({
  ask: (kind) => ask(`chooser/${kind}`),
  pick: (kind, name) => {
    const setting = settings.find(({ path }) => path[0] === kind);
    if (setting) change(setting, name, false);
    return saveEdits();
  },
});
const panel = element("div", { class: "panel" }, chooser.box);

/**
 * The part of the page that has the pictures. They are drawn again if the deck has changed.
 * @param {Setting[]} latest
 */
export function lookPanel(latest) {
  settings = latest;
  const version = deckVersion();
  if (version !== drawn) chooser.refresh();
  drawn = version;
  return panel;
}
