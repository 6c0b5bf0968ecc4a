// Owns which tab is open. To add a tab, put `<section id="name" data-tab="Label" hidden>` in editor.html's <main>.

import { $, button } from "./dom.js";
import { redraw } from "./server.js";

const STEPS = new Map([["ArrowLeft", -1], ["ArrowRight", 1]]);

const tabs = [...document.querySelectorAll("section")].filter((panel) => panel.dataset.tab).map((panel, index) => {
  const tab = button(panel.dataset.tab, () => openTab(panel.id), {
    id: `tab-${panel.id}`,
    role: "tab",
    "aria-controls": panel.id,
    onkeydown: ({ key }) => moveFrom(index, STEPS.get(key)),
  });
  panel.setAttribute("role", "tabpanel");
  panel.setAttribute("aria-labelledby", tab.id);
  return { tab, panel };
});

/**
 * Opens a tab and puts its name in the address, so that a reload comes back to it.
 * @param {string} name The id of its section.
 */
export function openTab(name) {
  history.replaceState(null, "", `#${name}`);
  drawTabs();
}

/**
 * @param {number} index
 * @param {number | undefined} step
 */
function moveFrom(index, step) {
  if (!step) return;
  const { tab } = tabs[(index + step + tabs.length) % tabs.length];
  tab.focus();
  tab.click();
}

function drawTabs() {
  const open = tabs.find(({ panel }) => location.hash === `#${panel.id}`) ?? tabs[0];
  for (const { tab, panel } of tabs) {
    const isOpen = tab === open.tab;
    tab.setAttribute("aria-selected", String(isOpen));
    tab.tabIndex = isOpen ? 0 : -1;
    panel.hidden = !isOpen;
  }
  redraw();
}

$("tabs").append(...tabs.map(({ tab }) => tab));
addEventListener("hashchange", drawTabs);
drawTabs();
