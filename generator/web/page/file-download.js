// Hands files to the browser to save.

import { element } from "./dom.js";

const KEEP_MS = 60_000; // long enough for the browser to save it

/** @param {Response} response From web/attachments.py, which names the file. */
export async function saveAttachment(response) {
  saveFile(await response.blob(), decodeURIComponent(response.headers.get("X-File-Name") ?? ""));
}

/**
 * For a file that came inside an answer, along with its report.
 * @param {string} base64
 * @param {string} name
 */
export function saveBase64(base64, name) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  saveFile(new Blob([bytes]), name);
}

/**
 * @param {Blob} data
 * @param {string} name
 */
function saveFile(data, name) {
  const href = URL.createObjectURL(data);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
