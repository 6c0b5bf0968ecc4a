// One page of a file, large, with buttons to turn the pages.

/** @import { PrintFile } from "./types.js" */

import { button, element, setText } from "../dom.js";
import { ask } from "../server.js";
import { oneAtATime } from "../timing.js";
import { messageOf } from "../words.js";

const heading = element("h2", { id: "viewer-title" });
const status = element("p", { class: "aside", role: "status" });
const picture = element("img", { alt: "The page as it will print" });
/** @type {HTMLDialogElement} */
export const viewer = element("dialog", { id: "viewer", "aria-labelledby": "viewer-title" },
  element("div", { class: "form-top" }, heading,
    button("Previous", () => turn(-1)), button("Next", () => turn(1)), button("Close", () => viewer.close())),
  status, picture);

/** @type {{file: PrintFile, index: number, query: URLSearchParams} | null} */
let page = null;

const load = oneAtATime(async () => {
  const wanted = page;
  if (!wanted) return;
  try {
    const answer = await ask(`print/page/${wanted.file.name}/${wanted.index}?${wanted.query}`);
    if (wanted !== page) return;
    picture.src = answer.picture;
    picture.hidden = false;
    setText(status, "");
  } catch (error) {
    setText(status, messageOf(error));
  }
});

/** @param {number} step Past the last page comes the first. */
function turn(step) {
  if (page) openViewer(page.file, (page.index + step + page.file.pages) % page.file.pages, page.query);
}

/**
 * @param {PrintFile} file
 * @param {number} index
 * @param {URLSearchParams} query The options that it is printed with.
 */
export function openViewer(file, index, query) {
  page = { file, index, query };
  setText(heading, `${file.title}: page ${index + 1} of ${file.pages}`);
  setText(status, "Drawing it…");
  picture.hidden = index >= file.pictures.length;
  if (!picture.hidden) picture.src = file.pictures[index];
  if (!viewer.open) viewer.showModal();
  load();
}
