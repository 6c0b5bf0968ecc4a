// Waits for everything that is on its way to the deck, so that nothing is printed or played without it.

import { edits, saveEdits } from "./design/edits.js";
import { drafts } from "./drafts.js";
import { uploadsDone } from "./picture/upload.js";
import { saveNow } from "./saving.js";

/** Throws if a change has not arrived yet. One that was refused has its own notice, and is not waited for. */
export async function saveEverything() {
  await uploadsDone();
  await Promise.all([saveNow(), saveEdits()]);
  const isWaiting = drafts.some((draft) => draft.sent) || [...edits.values()].some((edit) => !edit.setback);
  if (isWaiting) throw new Error("Your last change is not saved yet, so it would be missing. Try again in a moment.");
}
