// Every deck with its state, for the teacher.

import { $, element, plural, setText, show, verdictOf } from "./dom.js";
import { eraseControls } from "./erasing.js";

const POLL_MS = 1500;
const PATIENCE_MS = 8000; // a paused editor never answers
const LOST = "The connection is lost, so this page is out of date. It will catch up when the connection is back.";
const OLD_LINK = "The editor was started again, so this page and its links are out of date. Open the new link that it printed.";
let known = [];

function stateOf(check, isCurrent) {
  if (!isCurrent) return ["warning", "Out of date"];
  return check.pending ? ["note", "Checking…"] : verdictOf(check);
}

function deckView({ name, title, total, check, open, picture, link, qr }, isCurrent) {
  const [kind, verdict] = stateOf(check, isCurrent);
  const sheets = check.printing && isCurrent && !check.pending ? ` on ${plural(check.printing.sheets, "sheet")}` : "";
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

// `doubt` says why what is known may no longer be true.
function draw(doubt) {
  known.forEach((deck, index) => {
    const box = $("decks").children[index] ?? $("decks").appendChild(element("li", { class: "panel" }));
    show(box, [deck, doubt], () => deckView(deck, !doubt));
  });
  $("doubt").hidden = !doubt;
  setText($("doubt"), doubt);
  const ready = known.filter(({ check }) => !check.errors && !check.pending);
  setText($("summary"), doubt ? "Out of date" : `${ready.length} of ${known.length} ready`);
}

async function keepUp() {
  let response;
  try {
    response = await fetch("decks", { signal: AbortSignal.timeout(PATIENCE_MS) });
    const { shared, decks } = await response.json();
    if (!response.ok) throw new Error("The editor is busy.");
    $("sharing").hidden = !shared;
    known = decks;
    draw("");
  } catch {
    draw(response?.status === 403 ? OLD_LINK : LOST);
  }
  setTimeout(keepUp, POLL_MS);
}

$("decks").after(eraseControls());
keepUp();
