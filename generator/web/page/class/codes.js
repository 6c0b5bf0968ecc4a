// Giving groups their codes: one alone on the screen, slips to hand out, and a new code in place of an old one.

import { button, copyButton, element } from "../dom.js";
import { notify } from "../notices.js";
import { ask, attempt } from "./classroom.js";
import { openDialog, openForm } from "./dialogs.js";

/** @import { Group, Invitation } from "./types.js" */

/** @param {string} link Like "http://192.168.1.20:8765/". */
export const asTyped = (link) => link.replace(/^http:\/\/|\/$/g, "");

/** @param {Invitation} invitation */
const invitationView = ({ name, join, code, qr }) =>
  element("div", { class: "invitation" },
    element("div", {},
      element("h2", { dir: "auto" }, name),
      element("p", {}, "Go to"),
      element("p", { class: "join-address" }, asTyped(join)),
      element("p", {}, "and type this code"),
      element("p", { class: "join-code" }, code)),
    element("img", { src: qr, alt: `QR code for ${name}` }));

const isShowing = () => document.querySelector("dialog[open]") !== null;

/** @param {Group} group Its code fills the screen, and hides the others. */
export const showCode = (group) =>
  attempt(async () => {
    const { invitations } = await ask(`invitations?group=${encodeURIComponent(group.key)}`);
    if (isShowing()) return;
    const link = element("span", { class: "aside" }, invitations[0].link);
    openDialog(`Code of ${group.name}`, "whole-screen one-code", (close) => [
      invitationView(invitations[0]),
      element("div", { class: "row" }, link, copyButton(link), button("Close", close, { class: "primary", autofocus: true })),
    ]);
  });

export const showSlips = () =>
  attempt(async () => {
    const { invitations } = await ask("invitations");
    if (isShowing()) return;
    openDialog("Slips to hand out", "whole-screen slips", (close) => [
      element("div", { class: "row" },
        element("p", {}, "Cut them apart, and give each group only its own."),
        button("Print", () => print(), { class: "primary" }),
        button("Close", close)),
      element("div", { class: "slip-sheet" }, invitations.map(invitationView)),
    ]);
  });

/** @param {Group} group */
export function askToReplaceCode({ key, name }) {
  openForm({
    title: `Give ${name} a new code?`,
    fields: [element("p", {}, "Its old code, link and QR code stop working at once. Its cards stay, and so does any typing that is not saved yet.")],
    action: "Replace the code",
    work: async () => {
      await ask("new-code", { group: key });
      notify("done", `${name} has a new code. Show it to them, or print a new slip.`, { kind: "note" });
    },
  });
}
