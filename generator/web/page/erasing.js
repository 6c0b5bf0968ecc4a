// The teacher's button that erases the students' nicknames. It stays hidden behind a student's link.

import { button, element } from "./dom.js";

const QUESTION = "Erase every nickname? The history stays, but it will no longer say who did what. This cannot be undone.";

export function eraseControls() {
  const outcome = element("span", { class: "aside", role: "status" }, "For the end of term. Cards and history stay.");
  const erase = async () => {
    if (confirm(QUESTION)) outcome.textContent = await eraseNicknames();
  };
  const box = element("div", { class: "erasing" }, button("Erase all nicknames", erase, { class: "danger" }), outcome);
  box.hidden = true;
  fetch("teacher").then((response) => response.json()).then(({ teacher }) => (box.hidden = !teacher), () => {});
  return box;
}

async function eraseNicknames() {
  try {
    const response = await fetch("nicknames/erase", { method: "POST" });
    if (response.ok) return "All nicknames are erased.";
    const { message, hint } = await response.json();
    return `Not all are erased: ${message}; ${hint}.`;
  } catch {
    return "They could not be erased. Check that the editor is running, then try again.";
  }
}
