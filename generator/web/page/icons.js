// The icon picker.

import { $, button, element, oneAtATime, plural } from "./dom.js";
import { ask, attempt } from "./server.js";

let use;

export function pickIcon(then) {
  use = then;
  $("icon-picker").showModal();
  $("icon-search").value = "";
  $("icon-search").focus();
  search();
}

const search = oneAtATime(async () => {
  const query = new URLSearchParams({ word: $("icon-search").value, kind: $("icon-color").checked ? "color" : "any" });
  const answer = await attempt(() => ask(`icons?${query}`));
  if (!answer) return;
  const { names, count } = answer;
  const more = count > names.length ? `. Here are ${names.length} of them; type more to narrow them down.` : "";
  $("icon-count").textContent = count ? plural(count, "icon") + more : "No icon has that word. Try a simpler one.";
  $("icons").replaceChildren(...names.map((name) =>
    button([element("img", { src: `icons/${name}.svg`, alt: "", loading: "lazy" }), name], () => {
      takeBackSearch();
      $("icon-picker").close();
      use(name);
    })));
});

// Most browsers keep one list for Ctrl+Z for the whole page, and the search must not get between a card's changes.
function takeBackSearch() {
  const box = $("icon-search");
  box.focus();
  let last = null;
  while (box.value && box.value !== last) {
    last = box.value;
    document.execCommand("undo");
  }
}

$("icon-search").oninput = search;
$("icon-color").onchange = search;
$("icon-picker").oncancel = takeBackSearch;
$("icon-picker").onsubmit = takeBackSearch;
