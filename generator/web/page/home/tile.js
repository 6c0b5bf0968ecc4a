// One deck or class on the home page. Its cover is fetched when it comes into view.

import { button, element, fill, setText } from "../dom.js";
import { once } from "../timing.js";
import { plural, verdictOf } from "../words.js";
import { copy, download, remove, rename } from "./actions.js";
import { coverOf, readinessOf } from "./covers.js";
import { addressOf } from "./library.js";

/** @import { Cover, Readiness } from "./covers.js" */
/** @import { Item } from "./library.js" */
/** @typedef {{box: HTMLElement, title: () => string, update: (item: Item) => void, showName: (isShown: boolean) => void}} Tile */

/**
 * @param {Item} item
 * @param {() => void} onTitle It is called once the title is known, which comes with the cover.
 * @returns {Tile}
 */
export function makeTile(item, onTitle) {
  let title = item.name;
  let coverVersion = "";
  const pictures = element("span", { class: "cover" });
  const heading = element("b", { dir: "auto" }, title);
  const name = element("span", { class: "item-name aside", dir: "auto", hidden: true }, item.name);
  const facts = element("span", { class: "facts aside" }, item.kind === "class" ? ["Class", chip("note", "Checking…")] : "Loading…");
  const more = element("summary", { "aria-label": `More for ${title}` }, "•••");
  const link = element("a", { href: addressOf(item.name, "open"), title: item.name }, pictures, element("span", {}, heading, name), facts);
  // The first click of a double click may have closed a menu that lay over this link.
  link.onclick = (event) => event.detail < 2;
  const box = element("li", { class: `item is-${item.kind}`, "data-name": item.name }, link, menu(more, {
    Rename: () => rename(item, title),
    "Make a copy": () => copy(item, title),
    "Download as a zip": () => download(item),
    Delete: () => remove(item, title),
  }));

  const onScreen = new IntersectionObserver(async (sightings) => {
    if (!sightings.some((sighting) => sighting.isIntersecting)) return;
    onScreen.disconnect();
    const { version } = item;
    coverVersion = version;
    const cover = await coverOf(item);
    if (version !== coverVersion) return;
    title = cover?.title || item.name;
    setText(heading, title);
    more.setAttribute("aria-label", `More for ${title}`);
    fill(pictures, (cover?.pictures ?? []).map((src) => element("img", { src, alt: "" })));
    onTitle();
    if (item.kind === "deck") return fill(facts, cover ? deckFacts(cover) : "No picture just now");
    fill(facts, "Class", classChip(await readinessOf(item)));
  });

  /** @param {Item} latest */
  function update(latest) {
    item = latest;
    if (item.version !== coverVersion) onScreen.observe(box);
  }

  return { box, title: () => title, update, showName: (isShown) => (name.hidden = !isShown) };
}

/**
 * @param {string} kind
 * @param {string} words
 */
const chip = (kind, words) => element("span", { class: `chip ${kind}` }, words);

/** @param {Cover} cover */
function deckFacts(cover) {
  const [kind, words] = verdictOf(cover);
  return [plural(cover.count, "card"), chip(kind, words)];
}

/** @param {Readiness | null} readiness */
function classChip(readiness) {
  if (!readiness) return chip("note", "Not checked");
  const { groups, ready } = readiness;
  if (!groups) return chip("note", "No groups yet");
  return chip(ready === groups ? "good" : "warning", `${ready} of ${groups} ready`);
}

/**
 * @param {HTMLElement} summary
 * @param {Record<string, () => unknown>} actions
 */
function menu(summary, actions) {
  const close = () => {
    box.open = false;
    summary.focus();
  };
  const buttons = Object.entries(actions).map(([words, act]) => button(words, once(() => {
    close();
    return act();
  })));
  const box = element("details", { class: "item-menu", name: "item-menu" }, summary, element("div", {}, buttons));
  box.addEventListener("keydown", (event) => event.key === "Escape" && close());
  return box;
}

/** @param {Event} event */
function closeOtherMenus({ target }) {
  const open = document.querySelector(".item-menu[open]");
  if (target instanceof Node && !open?.contains(target)) open?.removeAttribute("open");
}

addEventListener("pointerdown", closeOtherMenus);
addEventListener("focusin", closeOtherMenus);
