// Adding and removing piles, and moving cards between them.

import { button, element, setText } from "../dom.js";
import { allCards, attempt, deck, ownerOf, redraw } from "../server.js";
import { once } from "../timing.js";
import { plural } from "../words.js";
import { askDesign } from "./forms.js";
import { labelled, line, menuBox, textBox } from "./inputs.js";

/** @import { Menu } from "./types.js" */

/**
 * @param {string} route
 * @param {object} body
 */
async function act(route, body) {
  const answer = await attempt(() => askDesign(route, body));
  redraw();
  return answer;
}

/** @returns {Menu} A pattern is there once. */
export function cardMenu() {
  const cards = deck.piles.flatMap((pile) => pile.cards.map((card) => ({ card, pile })));
  return [...new Map(cards.map(({ card, pile }) => {
    const name = card.pattern ? card.fields.name ?? card.name : card.name;
    return [ownerOf(card.key), deck.piles.length > 1 ? `${name} (${pile.title})` : name];
  }))];
}

/** @param {string} id */
export function removePileButton(id) {
  return button("Remove pile", once(async () => {
    const pile = deck.piles.find((each) => each.id === id);
    if (pile && confirm(`Remove the pile “${pile.title}” and its ${plural(pile.total, "card")}? Undo can bring it back.`)) {
      await act("design/piles/remove", { pile: id, cards: pile.total });
    }
  }), { class: "danger" });
}

const newName = textBox("", () => {}, { placeholder: "Like Events", maxlength: 60 });
const addButton = button("+ Add a pile", once(async () => {
  if (await act("design/piles", { name: newName.value })) newName.value = "";
}), { class: "primary" });
newName.onkeydown = ({ key }) => key === "Enter" && addButton.click();

const moveBox = element("div");
const moved = element("p", { class: "aside", role: "status" });
const panel = element("div", { class: "panel design-tools" }, line(labelled("Name of a new pile", newName), addButton), moveBox, moved);
let menusShown = "";
let card = "";
let pile = "";

/** The part of the page that adds a pile or moves a card. */
export function pileTools() {
  const cards = cardMenu();
  /** @type {Menu} */
  const piles = deck.piles.map(({ id, title }) => [id, title]);
  const menus = JSON.stringify([cards, piles]);
  if (menus !== menusShown && allCards().length) drawMover(cards, piles);
  menusShown = menus;
  moveBox.hidden = piles.length < 2;
  return panel;
}

const moveButton = button("Move", once(async () => {
  const answer = await act("design/piles/move", { card, pile });
  setText(moved, answer ? `Moved. It is now ${new Map(cardMenu()).get(card)}.` : "");
}));
const menuPlaces = [element("label"), element("label")];
moveBox.append(line(menuPlaces, moveButton));

/**
 * @param {Menu} cards
 * @param {Menu} piles
 */
function drawMover(cards, piles) {
  if (!new Map(cards).has(card)) card = cards[0][0];
  if (!new Map(piles).has(pile) || piles.length !== menuPlaces[1].querySelectorAll("option").length) pile = piles[piles.length - 1][0];
  menuPlaces[0].replaceChildren(element("span", {}, "Move this card"), menuBox(cards, card, (key) => (card = key)));
  menuPlaces[1].replaceChildren(element("span", {}, "To this pile"), menuBox(piles, pile, (id) => (pile = id)));
}
