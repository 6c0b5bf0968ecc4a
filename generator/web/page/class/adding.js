// Adding groups, and work that was handed in.

import { button, element, fill } from "../dom.js";
import { acceptDrops } from "../file-input.js";
import { dismiss, notify } from "../notices.js";
import { messageOf, plural } from "../words.js";
import { ask, refresh, watch } from "./classroom.js";
import { labelled, menu, openForm } from "./dialogs.js";

/** @import { Classroom } from "./types.js" */

/** @param {HTMLElement} box */
export function mountAdding(box) {
  /** @type {Classroom["starters"]} */
  let starters = [];
  watch((room) => {
    starters = room.starters;
    box.hidden = !room.assignment;
  });
  fill(box, button("Add handed-in files", chooseFiles), button("Add groups", () => askForGroups(starters), { class: "primary" }));

  acceptDrops(document.body, ({ files, items }) => {
    const folders = [...items].map((item) => item.webkitGetAsEntry()).filter((entry) => entry?.isDirectory);
    addFiles([...files], folders.map((folder) => folder?.name));
  });
}

/** @param {Classroom["starters"]} starters */
function askForGroups(starters) {
  const names = element("textarea", { rows: 6, required: true, dir: "auto", placeholder: "Red\nBlue\nGreen" });
  const options = starters.map(({ name, title, about }) => [name, `${name === "blank" ? "A new deck" : title} (${about.toLowerCase()})`]);
  const starter = menu(Object.fromEntries(options));
  openForm({
    title: "Add groups",
    fields: [labelled("Their names, one on each line", names), labelled("Each starts with its own copy of", starter)],
    action: "Add them",
    work: () => ask("groups", { names: names.value, starter: starter.value }),
  });
}

function chooseFiles() {
  const input = element("input", { type: "file", multiple: true });
  input.onchange = () => addFiles([...(input.files ?? [])], []);
  input.click();
}

/**
 * Each file is one group's work. One that fails does not stop the others.
 * @param {File[]} files
 * @param {(string | undefined)[]} folders The names of those that are really folders.
 */
async function addFiles(files, folders) {
  const remarks = [];
  let added = 0;
  const topic = Symbol(); // a second drop must not hide what became of the first
  for (const file of files) {
    notify(topic, `Adding ${file.name}…`, { kind: "note", actions: [] });
    try {
      if (folders.includes(file.name)) throw new Error("It is a folder. Make a zip file of it, and add that.");
      const answer = await ask(`submissions?file=${encodeURIComponent(file.name)}`, file);
      if (answer.new) added += 1;
      else remarks.push(`${file.name} is here already, as ${answer.name}.`);
    } catch (error) {
      remarks.push(`${file.name} was not added. ${messageOf(error)}`);
    }
  }
  const total = `Added ${plural(added, "file")}.`;
  if (remarks.length) {
    notify(topic, [total, ...remarks].join("\n"));
  } else {
    dismiss(topic);
    notify("done", total, { kind: "note" });
  }
  await refresh();
}
