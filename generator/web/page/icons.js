// The icon picker.

import { $, button, element, oneAtATime, plural } from "./dom.js";
import { ask, attempt } from "./server.js";

let use;

export function pickIcon(then) {
  use = then;
  $("icon-picker").showModal();
  $("icon-search").select();
  search();
}

const search = oneAtATime(async () => {
  const answer = await attempt(() => ask(`icons?${new URLSearchParams({ word: $("icon-search").value })}`));
  if (!answer) return;
  const { names, count } = answer;
  const more = count > names.length ? `. Here are the first ${names.length}; type more to narrow them down.` : "";
  $("icon-count").textContent = count ? plural(count, "icon") + more : "No icon has that word. Try a simpler one.";
  $("icons").replaceChildren(...names.map((name) =>
    button([element("img", { src: `icons/${name}.svg`, alt: "", loading: "lazy" }), name], () => {
      $("icon-picker").close();
      use(name);
    })));
});

$("icon-search").oninput = search;
