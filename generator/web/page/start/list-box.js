// Where a list comes in: pasted, typed, chosen as a file, or dropped anywhere on the page.

import { button, element, setText } from "../dom.js";
import { acceptDrops, chooseFile } from "../file-input.js";
import { notify } from "../notices.js";
import { draft, hasList, setFile, setList, watch } from "./draft.js";

const ENDINGS = ".xlsx,.xlsm,.xls,.ods,.csv,.tsv,.txt,.md,.markdown,.docx,.json,.jsonl,.yaml,.yml";
const EXAMPLE = "el perro - dog\nel gato - cat\nla casa - house";

/** @param {(file: File) => unknown} [openZip] */
export function listBox(openZip) {
  /** @param {File} file */
  async function take(file) {
    if (openZip && file.name.toLowerCase().endsWith(".zip")) return openZip(file);
    try {
      setFile(new File([await file.arrayBuffer()], file.name)); // a copy, since the user may go on to change the file
    } catch {
      notify("start", `“${file.name}” could not be opened. If it is a folder, choose the list that is in it.`);
    }
  }

  const text = element("textarea", {
    id: "list-text", rows: 5, dir: "auto", placeholder: EXAMPLE, spellcheck: "false", oninput: () => setList(text.value),
  });
  const typed = element("div", { class: "typed-list" },
    element("label", { for: "list-text" }, "Paste or type a list, with one card on each line"), text);
  const fileName = element("b", { dir: "auto" });
  const chosen = element("p", { class: "chosen-file" }, fileName);
  const clear = button("Start again", () => {
    if (draft().file) setFile(null);
    else eraseAll(text);
    text.focus();
  });
  const box = element("div", { class: "list-box" }, typed, chosen,
    element("div", { class: "drop" },
      element("p", {}, "Or drop a file here"),
      element("p", { class: "aside" }, "Excel, Word, a Google Sheets download, or an export from Quizlet or Anki"),
      element("p", {}, button("Choose a file", () => chooseFile(ENDINGS, take)), " ", clear)));

  function draw() {
    const { file, text: kept } = draft();
    if (text.value !== kept) text.value = kept;
    typed.hidden = file !== null;
    chosen.hidden = file === null;
    setText(fileName, file?.name ?? "");
    clear.hidden = !hasList();
  }

  acceptDrops(box, ({ files }) => {
    if (files.length > 1) notify("start", `A deck starts from one file, so only “${files[0].name}” was opened.`);
    take(files[0]);
  });
  watch(draw);
  draw();
  return box;
}

/**
 * As if by the keyboard, so that Ctrl+Z brings the text back.
 * @param {HTMLTextAreaElement} text
 */
function eraseAll(text) {
  text.focus();
  text.select();
  if (!document.execCommand("delete")) setList("");
}
