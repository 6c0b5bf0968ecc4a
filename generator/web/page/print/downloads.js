// The Print tab's downloads, which wait until every change is saved.

import { button } from "../dom.js";
import { saveAttachment } from "../file-download.js";
import { attempt, fetched } from "../server.js";
import { once } from "../timing.js";
import { saveEverything } from "../unsaved.js";

/** @param {string} path Its answer is saved under the name that the server gives. */
export const download = async (path) => saveAttachment(await fetched(path));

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
