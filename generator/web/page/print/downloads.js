// Hands files to the browser to save.

import { button, once } from "../dom.js";
import { attempt, fetched } from "../server.js";
import { saveEverything } from "../unsaved.js";

const KEEP_MS = 60_000; // long enough for the browser to save it

/**
 * @param {Blob} data
 * @param {string} name
 */
export function saveFile(data, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(data);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** @param {string} path Its answer is saved under the name that the server gives. */
export async function download(path) {
  const response = await fetched(path);
  const header = response.headers.get("Content-Disposition") ?? "";
  const encoded = header.match(/filename\*=UTF-8''([^;]+)$/)?.[1];
  saveFile(await response.blob(), encoded ? decodeURIComponent(encoded) : (header.match(/filename="?([^"]+)/)?.[1] ?? ""));
}

/**
 * A button that saves every change first, says that it is busy, and shows a failure.
 * @param {string} words
 * @param {() => Promise<unknown>} work
 * @param {Record<string, string>} [settings]
 */
export function downloadButton(words, work, settings = {}) {
  const made = button(words, once(async () => {
    made.textContent = "Making it…";
    await attempt(() => saveEverything().then(work));
    made.textContent = words;
  }), settings);
  return made;
}
