// The icon picker.

import { $, button, element } from "./dom.js";
import { ask, attempt } from "./server.js";
import { oneAtATime } from "./timing.js";
import { plural } from "./words.js";

const dialog = $("icon-picker", HTMLDialogElement);
const searchBox = $("icon-search", HTMLInputElement);
const onlyColor = $("icon-color", HTMLInputElement);
/** @type {(name: string) => void} */
let use;

/** @param {(name: string) => void} then */
export function pickIcon(then) {
  use = then;
  dialog.showModal();
  searchBox.value = "";
  searchBox.focus();
  search();
}

const search = oneAtATime(async () => {
  const query = new URLSearchParams({ word: searchBox.value, kind: onlyColor.checked ? "color" : "any" });
  const answer = await attempt(() => ask(`icons?${query}`));
  if (!answer) return;
  /** @type {{names: string[], count: number}} */
  const { names, count } = answer;
  const more = count > names.length ? `. Here are ${names.length} of them; type more to narrow them down.` : "";
  $("icon-count").textContent = count ? plural(count, "icon") + more : "No icon has that word. Try a simpler one.";
  $("icons").replaceChildren(...names.map((name) =>
    button([element("img", { src: `icons/${name}.svg`, alt: "", loading: "lazy" }), name], () => {
      takeBackSearch();
      dialog.close();
      use(name);
    })));
});

// Most browsers keep one list for Ctrl+Z for the whole page, and the search must not get between a card's changes.
function takeBackSearch() {
  searchBox.focus();
  let last = null;
  while (searchBox.value && searchBox.value !== last) {
    last = searchBox.value;
    document.execCommand("undo");
  }
}

searchBox.oninput = search;
onlyColor.onchange = search;
dialog.oncancel = takeBackSearch;
dialog.onsubmit = takeBackSearch;
