// Adds a picture file to the deck's folder.

import { chooseFile } from "../file-input.js";
import { ask, attempt } from "../server.js";

const KINDS = "image/png,image/jpeg,image/webp,image/gif,image/svg+xml";

/** @type {Promise<unknown>} */
let uploads = Promise.resolve();

export const uploadsDone = () => uploads;

/** @param {(name: string) => void} use Gets the name that the picture has in the deck. */
export function uploadPicture(use) {
  chooseFile(KINDS, (file) => {
    const upload = attempt(async () => {
      const { name } = await ask(`picture?${new URLSearchParams({ name: file.name })}`, file);
      use(name);
    });
    uploads = Promise.all([uploads, upload]);
  });
}
