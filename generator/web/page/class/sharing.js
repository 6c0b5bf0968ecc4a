// The switch that lets students in.

import { button, element, fill, show } from "../dom.js";
import { once } from "../timing.js";
import { sentence } from "../words.js";
import { SITE, ask, attempt, watch } from "./classroom.js";
import { asTyped, showSlips } from "./codes.js";
import { labelled, menu } from "./dialogs.js";

/** @import { Sharing } from "./types.js" */

const TRUST = "Whoever has a group's code can change its deck. Nothing is encrypted, so share only on a network that you trust.";

/** @param {HTMLElement} box */
export function mountSharing(box) {
  const flip = () => attempt(() => ask(`${SITE}sharing`, { on: toggle.ariaChecked !== "true" }));
  const toggle = button("", once(flip), { class: "switch", role: "switch", "aria-checked": "false", "aria-label": "Sharing" });
  const details = element("div", { class: "panel-body" });
  fill(box, element("div", { class: "row" }, element("h2", {}, "Sharing"), toggle), details);
  watch(({ sharing, groups, home }) => {
    const hasGroups = groups.some((group) => group.open);
    toggle.ariaChecked = String(sharing.on);
    show(details, [sharing, hasGroups], () => [
      sharing.on ? whileOn(sharing, hasGroups) : whileOff(Boolean(home)),
      sharing.trouble && element("p", { class: "warning failure" }, sentence(sharing.trouble)),
    ]);
  });
}

/** @param {boolean} hasOtherClasses */
const whileOff = (hasOtherClasses) => [
  element("p", {}, "Off. Turn it on, and students can join from their own computers with their group's code."),
  hasOtherClasses && element("p", { class: "aside" }, "It is one switch for all your classes."),
];

/**
 * @param {Sharing} sharing
 * @param {boolean} hasGroups
 */
function whileOn({ join, address, addresses }, hasGroups) {
  const networks = menu(Object.fromEntries([address, ...addresses].map((each) => [each, each])), address);
  networks.onchange = () => attempt(() => ask(`${SITE}sharing`, { on: true, address: networks.value }));
  return [
    element("p", {}, "On. Students go to ", element("b", { class: "join-address" }, asTyped(join))),
    element("p", { class: "aside" }, TRUST),
    addresses.length > 1 && labelled("If they cannot reach it, try another address", networks),
    hasGroups && element("div", { class: "row" }, button("Slips to hand out", showSlips)),
  ];
}
