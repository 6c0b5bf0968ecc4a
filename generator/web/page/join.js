// The page where a student types a code. It is also what a link that has stopped working shows.

import { $ } from "./dom.js";
import { joinForm } from "./join-form.js";
import { keptNames } from "./storage.js";

if (location.pathname !== "/") {
  $("heading").textContent = "This link no longer works";
  $("advice").textContent = "Ask your teacher for your group's new code, and type it here.";
}
$("typing").hidden = !keptNames().some((name) => name.startsWith("draft "));
$("join").append(joinForm(({ link }) => location.assign(link)));
$("join-code").focus();
