// One field of the form: its label, its input, and the buttons that help to fill it.

import { button, chooseFile, element } from "./dom.js";
import { pickIcon } from "./icons.js";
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
  const insertIcon = () => pickIcon((name) => replaceSelection(input, `{icon:${name}}`, "end"));
  return [
    button(element("b", {}, "B"), () => surround(input, "**"), { "aria-label": `Bold, in ${label}`, title: "Bold (Ctrl+B)" }),
    button(element("i", {}, "I"), () => surround(input, "*"), { "aria-label": `Italic, in ${label}`, title: "Italic (Ctrl+I)" }),
    button("Insert icon", insertIcon, { "aria-label": `Insert icon, in ${label}` }),
  ];
}

function shortcut(event, input) {
  const stars = (event.ctrlKey || event.metaKey) && { b: "**", i: "*" }[event.key];
  if (!stars) return;
  event.preventDefault();
  surround(input, stars);
}

// Puts stars around the selected words, or takes them away again. Stars beside a space would not count.
function surround(input, stars) {
  let { selectionStart: start, selectionEnd: end, value } = input;
  while (start < end && /\s/.test(value[start])) start++;
  while (start < end && /\s/.test(value[end - 1])) end--;
  const words = value.slice(start, end) || "words";
  const around = Math.min(value.slice(0, start).match(/\**$/)[0].length, value.slice(end).match(/^\**/)[0].length);
  const has = stars.length === 2 ? around >= 2 : around % 2 === 1;
  const reach = has ? stars.length : 0;
  input.setSelectionRange(start - reach, end + reach);
  replaceSelection(input, has ? words : stars + words + stars, "preserve");
  start += has ? -stars.length : stars.length;
  input.setSelectionRange(start, start + words.length);
}

function replaceSelection(input, text, caret) {
  input.setRangeText(text, input.selectionStart, input.selectionEnd, caret);
  input.focus();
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
