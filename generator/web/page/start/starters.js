// The games and starters that come with Cardpress, as pictures. A click makes the user's own copy, and opens it.

import { button, element, fill } from "../dom.js";
import { send } from "../http.js";
import { dismiss, notify } from "../notices.js";
import { randomId } from "../storage.js";
import { once } from "../timing.js";
import { messageOf } from "../words.js";
import { fan } from "./fan.js";

/** @typedef {{name: string, title: string, about: string}} Starter */

const LIMIT_MS = 60_000;

export function startersRow() {
  const list = element("div", { class: "examples" });
  send("start/starters", { limitMs: LIMIT_MS })
    .then((response) => response.json())
    .then(({ starters }) => fill(list, starters.map(starterTile)))
    .catch((error) => fill(list, element("p", {}, messageOf(error))));
  return element("div", { class: "starters" }, element("h3", {}, "Or change a ready-made deck"), list);
}

/** @param {Starter} starter */
function starterTile({ name, title, about }) {
  let id = randomId(); // the same until the page is left, so that more clicks make no more decks
  addEventListener("pagehide", () => (id = randomId()));
  const copy = async () => {
    try {
      const response = await send(`start/starters/${name}`, { body: {}, id, limitMs: LIMIT_MS });
      dismiss("start");
      location.assign((await response.json()).open);
    } catch (error) {
      notify("start", messageOf(error), { kind: "error" });
    }
  };
  const words = element("span", { class: "example-words" }, element("b", {}, title), " ", element("span", { class: "aside" }, about));
  return button([fan([`start/starters/${name}.jpg`]), words], once(copy), { class: "example" });
}
