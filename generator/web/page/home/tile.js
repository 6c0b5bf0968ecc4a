// One deck or class on the home page. Its cover is fetched when it comes into view.

import { button, element, fill, once, plural, setText, verdictOf } from "../dom.js";
import { copy, download, remove, rename } from "./actions.js";
import { coverOf } from "./covers.js";
import { addressOf } from "./library.js";

/** @import { Cover } from "./covers.js" */
/** @import { Item } from "./library.js" */
/** @typedef {{box: HTMLElement, title: () => string, update: (item: Item) => void}} Tile */

/**
 * @param {Item} item
 * @returns {Tile}
 */
export function makeTile(item) {
  let title = item.name;
  let coverVersion = "";
  const pictures = element("span", { class: "cover" });
  const heading = element("b", { dir: "auto" }, title);
  const facts = element("span", { class: "facts aside" }, "Loading…");
  const more = element("summary", { "aria-label": `More for ${title}` }, "•••");
  const link = element("a", { href: addressOf(item.name, "open"), title: item.name }, pictures, heading, facts);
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
    fill(facts, cover ? factsOf(item, cover) : "No picture just now");
  });

  /** @param {Item} latest */
  function update(latest) {
    item = latest;
    if (item.version !== coverVersion) onScreen.observe(box);
  }

  return { box, title: () => title, update };
}

/**
 * @param {Item} item
 * @param {Cover} cover
 */
function factsOf(item, cover) {
  if (item.kind === "class") {
    return [cover.count ? plural(cover.count, "deck") : "No decks yet", element("span", { class: "chip note" }, "Class")];
  }
  const [kind, words] = verdictOf(cover);
  return [plural(cover.count, "card"), element("span", { class: `chip ${kind}` }, words)];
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
