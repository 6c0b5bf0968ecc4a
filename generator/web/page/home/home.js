// Starts the home page.

import { $, button, fill } from "../dom.js";
import "../double-clicks.js";
import { chooseFile } from "../file-input.js";
import { mountStart } from "../start/start.js";
import { addClass, openZip } from "./actions.js";
import { binButton } from "./bin.js";
import { mountGrid } from "./grid.js";
import { keepUp } from "./library.js";
import { stopButton } from "./stopping.js";

fill($("bar-end"), stopButton());
fill($("library-buttons"),
  button("New deck", () => $("list-text").focus(), { class: "primary" }),
  button("New class", addClass),
  button("Open a zip", () => chooseFile(".zip", openZip)),
  binButton());
$("show-library").onclick = showLibrary;
mountGrid();
mountStart($("start"), {
  openZip: (file) => {
    showLibrary();
    return openZip(file);
  },
});
keepUp();

/** It is put away while a list is being made into a deck. */
function showLibrary() {
  $("home").classList.add("shows-library");
  $("library-title").focus();
}
