// The rulebook's pages, beside its text.

import { $, element, show } from "./dom.js";
import { draftOf } from "./drafts.js";
import { LiveResult, markOutOfDate } from "./results.js";
import { deck, watch } from "./server.js";

let isDrawn = true;

/** @type {LiveResult<{pages: string[], count: number}>} */
const pages = new LiveResult((answer) => {
  isDrawn = answer.pages.length > 0;
  if (!isDrawn) return; // the last pages stay, marked, so that a half-typed line does not lose the writer's place
  const more = answer.count > answer.pages.length && element("p", { class: "aside" }, `The PDF has all ${answer.count} pages.`);
  show($("pages"), answer, () => [...answer.pages.map((src, index) => element("img", { src, alt: `Page ${index + 1}` })), more]);
});

function doubt() {
  if (pages.doubt()) return pages.doubt();
  if (draftOf(deck.rulebook, "")) return "Out of date until your typing is saved.";
  if (isDrawn || !$("pages").children.length) return "";
  return "Out of date. The rulebook is empty now, or has a problem that must be fixed first.";
}

watch(() => {
  if ($("rulebook").hidden) return;
  pages.want("rulebook");
  markOutOfDate($("pages-mark"), [$("pages")], doubt());
});
