// One field of the form: its label, its input, and the buttons that help to fill it.

import { button, chooseFile, element } from "./dom.js";
import { pickIcon } from "./icons.js";
import { insertIcon, toggleStyle } from "./markup.js";
import { ask, attempt } from "./server.js";

export const USUAL = {
  name: { label: "Name" },
  count: { label: "Copies", half: true, settings: { inputmode: "numeric", placeholder: "1" } },
  type: { label: "Type", half: true, settings: { list: "types" } },
  text: { label: "Text", rows: 4, markup: true },
  flavor: { label: "Story line", rows: 2 },
  icon: { label: "Icon", helper: iconButton },
  image: { label: "Picture", helper: pictureButton, settings: { placeholder: "Your own, in place of the icon" } },
};
export const LATER = { back: { label: "Text on its back", rows: 2, markup: true }, like: { label: "Like the card" } };

let made = 0;

// `fill(value)` is for the helpers, which may finish when another card is open.
export function fieldView({ label, half, rows, markup, helper, settings }, oninput, fill) {
  const id = `field-${++made}`;
  const input = element(rows ? "textarea" : "input", { id, rows, dir: "auto", "aria-describedby": `${id}-notes`, oninput, ...settings });
  const notes = element("div", { id: `${id}-notes`, "aria-live": "polite" });
  const top = element("div", { class: "field-top" }, element("label", { for: id }, label), markup && markupButtons(input, label));
  const entry = helper ? element("div", { class: "with-button" }, input, helper(fill)) : input;
  if (markup) input.onkeydown = (event) => shortcut(event, input);
  return { input, notes, box: element("div", { class: half ? "field half" : "field" }, top, entry, notes) };
}

function markupButtons(input, label) {
  const chooseIcon = () => pickIcon((name) => change(input, insertIcon, name));
  return [
    button(element("b", {}, "B"), () => change(input, toggleStyle, "bold"), { "aria-label": `Bold, in ${label}`, title: "Bold (Ctrl+B)" }),
    button(element("i", {}, "I"), () => change(input, toggleStyle, "italic"), { "aria-label": `Italic, in ${label}`, title: "Italic (Ctrl+I)" }),
    button("Insert icon", chooseIcon, { "aria-label": `Insert icon, in ${label}` }),
  ];
}

function shortcut(event, input) {
  const style = (event.ctrlKey || event.metaKey) && { b: "bold", i: "italic" }[event.key];
  if (!style) return;
  event.preventDefault();
  change(input, toggleStyle, style);
}

function change(input, how, what) {
  const { text, start, end } = how({ text: input.value, start: input.selectionStart, end: input.selectionEnd }, what);
  input.focus();
  if (text !== input.value) typeOver(input, text);
  input.setSelectionRange(start, end);
}

// Types just the part that differs. execCommand is the only way to change a field that Ctrl+Z can take back.
function typeOver(input, text) {
  const old = [...input.value];
  const fresh = [...text];
  let start = 0;
  while (old.length && old[0] === fresh[0]) {
    start += old.shift().length;
    fresh.shift();
  }
  while (old.length && old.at(-1) === fresh.at(-1)) {
    old.pop();
    fresh.pop();
  }
  input.select(); // a change of selection keeps this apart from the typing before it, for Ctrl+Z
  input.setSelectionRange(start, start + old.join("").length);
  // It types wherever the focus is, and this field may have closed while the icon picker was open.
  if (document.activeElement === input && document.execCommand("insertText", false, fresh.join(""))) return;
  input.value = text;
  input.dispatchEvent(new Event("input"));
}

function iconButton(fill) {
  return button("Choose…", () => pickIcon(fill), { "aria-label": "Choose an icon" });
}

function pictureButton(fill) {
  const send = (file) => attempt(async () => fill((await ask(`picture?${new URLSearchParams({ name: file.name })}`, file)).name));
  const upload = () => chooseFile("image/png,image/jpeg,image/webp,image/gif,image/svg+xml", send);
  return button("Upload…", upload, { "aria-label": "Upload a picture" });
}
