// Takes files from the person: picked, or dropped on the page.

import { element } from "./dom.js";

/**
 * Lets the person pick a file, and passes it to `use`.
 * @param {string} accept
 * @param {(file: File) => unknown} use
 */
export function chooseFile(accept, use) {
  const input = element("input", { type: "file", accept });
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

/**
 * A file that misses the box would make the browser leave the page, so the whole page takes it.
 * @param {Element} box It has the class "dragging" while a file is held over the page.
 * @param {(dropped: DataTransfer) => unknown} use Gets one file or more.
 */
export function acceptDrops(box, use) {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    box.classList.add("dragging");
  });
  addEventListener("dragleave", () => box.classList.remove("dragging"));
  addEventListener("drop", (event) => {
    box.classList.remove("dragging");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    use(event.dataTransfer);
  });
}
