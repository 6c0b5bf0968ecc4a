// The decks and classes as pictures: the latest few, or all of them, or those that a search finds.

import { arrange } from "../arrange.js";
import { $, setText } from "../dom.js";
import { library, watch } from "./library.js";
import { makeTile } from "./tile.js";

const FEW = 6;
const MOST_NAMED = 5;
const EMPTY = "Nothing here yet. Paste a list below to make your first deck, or make a class for your students’ decks.";

/** @type {Map<string, import("./tile.js").Tile>} By kind and name. A tile is kept, so its picture and focus are too. */
let tiles = new Map();
let showsAll = false;

/** Draws them from now on. */
export function mountGrid() {
  $("search").oninput = draw;
  $("show-all").onclick = () => {
    showsAll = !showsAll;
    draw();
  };
  $("items").addEventListener("reveal", () => {
    $("search", HTMLInputElement).value = "";
    showsAll = true;
    draw();
  });
  watch(draw);
}

function draw() {
  const { items } = library;
  tiles = new Map(items.map((item) => {
    const key = `${item.kind} ${item.name}`;
    const tile = tiles.get(key) ?? makeTile(item, draw);
    tile.update(item);
    return [key, tile];
  }));
  const search = $("search", HTMLInputElement);
  search.hidden = items.length <= FEW;
  const wanted = search.hidden ? "" : plain(search.value);
  const all = [...tiles.values()];
  const found = all.filter((tile) => plain(`${tile.title()} ${tile.box.dataset.name}`).includes(wanted));
  const shown = wanted || showsAll ? found : found.slice(0, FEW);
  for (const tile of all) {
    tile.box.hidden = !shown.includes(tile);
    tile.showName(all.some((other) => other !== tile && other.title() === tile.title()));
  }
  arrange($("items"), all.map((tile) => tile.box));

  const whyNone = wanted ? "No deck or class has that name." : EMPTY;
  setText($("nothing"), shown.length ? "" : whyNone);
  $("show-all").hidden = search.hidden || Boolean(wanted);
  setText($("show-all"), showsAll ? "Show only the latest" : `Show all ${items.length}`);
  drawOtherFiles();
}

function drawOtherFiles() {
  const { other_files: names, folder } = library;
  const rest = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  $("other-files").hidden = names.length === 0;
  setText($("other-files"), `Also in ${folder}, but not shown as decks: ${names.slice(0, MOST_NAMED).join(", ")}${rest}.`);
}

/**
 * Without capitals, accents, spaces or dashes.
 * @param {string} words
 */
const plain = (words) => words.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
