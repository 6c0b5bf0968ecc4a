// Starts the teacher's class page.

import { $, setText } from "../dom.js";
import "../double-clicks.js";
import { mountAdding } from "./adding.js";
import { mountAssignment } from "./assignment.js";
import { SITE, keepUp, watch } from "./classroom.js";
import { mountDownloads } from "./downloads.js";
import { mountGroups } from "./groups.js";
import { mountSharing } from "./sharing.js";
import { mountTerm } from "./term.js";

$("home", HTMLAnchorElement).href = SITE;
$("home").hidden = location.pathname === SITE;

watch(({ title }) => {
  $("class").classList.add("is-known");
  setText($("title"), title);
  document.title = `${title} · Cardpress`;
});

mountSharing($("sharing"));
mountAssignment($("assignment"));
mountDownloads($("downloads"));
mountAdding($("adding"));
mountGroups($("decks"));
mountTerm($("term"));

keepUp((doubt) => {
  $("doubt").hidden = !doubt;
  setText($("doubt"), doubt);
});
