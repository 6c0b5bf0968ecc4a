// The bin, from which a deck or class can be put back.

import { button, element, setText, show } from "../dom.js";
import { once } from "../timing.js";
import { dateAndTime } from "../words.js";
import { deleteForever, putBack } from "./actions.js";
import { library, watch } from "./library.js";

/** The button that opens it. It is there only while the bin holds something. */
export function binButton() {
  const list = element("ul", { class: "bin" });
  /** @type {HTMLDialogElement} */
  const dialog = element("dialog", { class: "panel home-dialog", "aria-label": "Bin" },
    element("h2", {}, "Bin"),
    element("p", { class: "aside" }, "These stay here until you put them back or delete them forever."), list,
    element("div", { class: "dialog-buttons" }, button("Close", () => dialog.close())));
  const opener = button("Bin", () => dialog.showModal(), { hidden: true });
  document.body.append(dialog);
  watch(() => {
    opener.hidden = library.bin.length === 0;
    setText(opener, `Bin (${library.bin.length})`);
    show(list, library.bin, () => library.bin.map((deleted) => row(deleted, dialog)));
  });
  return opener;
}

/**
 * @param {import("./library.js").Deleted} deleted
 * @param {HTMLDialogElement} dialog It closes, so that the result or a problem can be seen.
 */
function row({ id, name, kind, time }, dialog) {
  const back = () => {
    dialog.close();
    return putBack(id);
  };
  const forever = () => {
    if (!confirm(`Delete “${name}” forever? This cannot be undone.`)) return null;
    dialog.close();
    return deleteForever(id);
  };
  return element("li", {},
    element("p", {}, element("b", { dir: "auto" }, name), element("span", { class: "aside" }, `A ${kind}, deleted ${dateAndTime(time)}`)),
    button("Put back", once(back), { "aria-label": `Put back ${name}` }),
    button("Delete forever", once(forever), { class: "danger", "aria-label": `Delete forever: ${name}` }));
}
