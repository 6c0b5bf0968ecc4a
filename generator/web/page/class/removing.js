// Taking a group out of the class, and putting it back.

import { button, element } from "../dom.js";
import { dismiss, notify } from "../notices.js";
import { once } from "../timing.js";
import { ask, attempt, watch } from "./classroom.js";
import { openForm } from "./dialogs.js";

/** @import { Classroom } from "./types.js" */

/** @type {Classroom["groups"]} */
let groups = [];
watch((room) => (groups = room.groups));

/** @param {string} entry A file or folder of the class. One that came from a zip file may hold several groups. */
export function askToRemove(entry) {
  const inside = groups.filter((group) => group.entry === entry).map((group) => group.name);
  const names = inside.join(", ");
  openForm({
    title: inside.length > 1 ? `Remove ${entry}?` : `Remove ${names}?`,
    fields: [
      inside.length > 1 && element("p", { dir: "auto" }, `These came together, and go together: ${names}.`),
      element("p", {}, "Its code stops working, and its nicknames are erased. Its files go to a hidden bin in the class's folder."),
    ],
    action: "Remove it",
    isRisky: true,
    work: async () => {
      const { id } = await ask("remove", { entry });
      const putBack = () => attempt(() => ask("put-back", { id }).then(() => dismiss(id)));
      notify(id, `Removed ${names}.`, { kind: "note", actions: [button("Put back", once(putBack)), button("Dismiss", () => dismiss(id))] });
    },
  });
}
