// The row of buttons above the rulebook's text.

import { button, element } from "../dom.js";
import { uploadPicture } from "../picture/upload.js";
import { allCards } from "../server.js";
import { once } from "../timing.js";
import { LINES, addCover, insertBlock, markLines, withinLines } from "./blocks.js";
import { mathsButton } from "./maths.js";
import { openPalette } from "./palette.js";
import { rewrite } from "./rewrite.js";
import { styleButtons } from "./styles.js";

const TABLE = "| Players | Cards each |\n|---|---|\n| 2 | 7 |\n| 3 or more | 5 |";
const CAPTION = "What it shows";

/** @param {HTMLTextAreaElement} area */
export function rulebookButtons(area) {
  /** @type {(label: string, kind: import("./blocks.js").LineKind) => HTMLElement} */
  const lineButton = (label, kind) => button(label, ({ detail }) => detail < 2 && rewrite(area, (now) => markLines(now, kind)));
  /** @type {(block: string, sample?: string) => void} */
  const insert = (block, sample) => rewrite(area, (now) => insertBlock(now, block, sample));
  return element("fieldset", { class: "writing-buttons", "aria-label": "Add to the rulebook" },
    button("Cover", () => rewrite(area, addCover)),
    lineButton("Heading", LINES.heading),
    styleButtons(area, "the rulebook", (how) => rewrite(area, (now) => withinLines(now, how))),
    mathsButton(area, "the rulebook"),
    lineButton("List", LINES.list),
    lineButton("Steps", LINES.steps),
    lineButton("Read aloud", LINES.aloud),
    button("Table", once(() => insert(TABLE, "Players"))),
    button("Cards…", () => chooseCards(insert), { "aria-label": "Show cards" }),
    button("Picture…", () => uploadPicture((name) => insert(`![${CAPTION}](${name})`, CAPTION)), { "aria-label": "Add a picture" }));
}

/** @param {(block: string) => void} insert */
function chooseCards(insert) {
  /** @type {(label: string, part: string) => import("./palette.js").Choice} */
  const choice = (label, part) => ({ label, use: () => insert(`{{ ${part} }}`) });
  const cards = allCards();
  const whole = [
    choice("What is in the game", "components()"),
    choice("Set-up diagram", "setup_diagram()"),
    choice("Table of all cards", "card_reference()"),
    ...cards.slice(0, 1).map((card) => choice("How to read a card", `how_to_read(${JSON.stringify(card.id)})`)),
  ];
  openPalette("Show cards in the rulebook", [
    { about: "These keep up with your cards.", choices: whole },
    { about: "Or a picture of one card:", choices: cards.map((card) => choice(card.name, `faces(${JSON.stringify(card.id)})`)) },
  ]);
}
