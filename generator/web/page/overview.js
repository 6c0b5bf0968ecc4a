// Every deck with its state, for the teacher.

import { $, element, plural, setText, show, verdictOf } from "./dom.js";

function deckView({ name, title, total, check, open, picture, link, qr }) {
  const [kind, verdict] = check.pending && !check.errors ? ["note", "Checking…"] : verdictOf(check);
  const sheets = check.printing ? ` on ${plural(check.printing.sheets, "sheet")}` : "";
  return [
    picture ? element("img", { class: "face", src: picture, alt: "" }) : element("span"),
    element("div", {},
      element("h2", { dir: "auto" }, title),
      element("p", { class: "aside" }, `${name} · ${plural(total, "card")}${sheets}`),
      element("span", { class: `chip ${kind}` }, verdict),
      element("a", { class: "button", href: open, "aria-label": `Open ${name}` }, "Open")),
    qr && element("img", { class: "code", src: qr, alt: `QR code for ${name}` }),
    qr && element("p", { class: "link aside" }, link),
  ];
}

async function keepUp() {
  try {
    const { shared, decks } = await (await fetch("decks")).json();
    $("sharing").hidden = !shared;
    decks.forEach((deck, index) => {
      const box = $("decks").children[index] ?? $("decks").appendChild(element("li", { class: "panel" }));
      show(box, deck, () => deckView(deck));
    });
    setText($("summary"), `${decks.filter(({ check }) => !check.errors && !check.pending).length} of ${decks.length} ready`);
  } catch {
    setText($("summary"), "The connection is lost.");
  }
  setTimeout(keepUp, 1500);
}

keepUp();
