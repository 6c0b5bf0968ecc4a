// Builds the page's elements. Text always goes in as text.

/** Two clicks within this time are one double click. */
const DOUBLE_CLICK_MS = 500;

/** The element with this id. */
export const $ = (id) => document.getElementById(id);

/** A new element. Settings are attributes, or handlers if they start with "on". Empty children are left out. */
export function element(tag, settings = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(settings)) {
    if (name.startsWith("on")) made[name] = value;
    else if (value != null && value !== false) made.setAttribute(name, value);
  }
  made.append(...children.flat().filter(Boolean));
  return made;
}

/** A button that does not send its form. */
export const button = (words, onclick, settings = {}) => element("button", { type: "button", onclick, ...settings }, words);

/** Someone's text, with its line breaks. */
export const quote = (text) => element("blockquote", { dir: "auto", "data-empty": "(nothing)" }, text);

/** A button that copies the text in `box`. The newer clipboard API is missing on plain HTTP. */
export function copyButton(box) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", box.textContent);
    event.preventDefault();
  };
  return button("Copy", ({ currentTarget }) => {
    getSelection().selectAllChildren(box);
    document.addEventListener("copy", fill);
    currentTarget.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
    document.removeEventListener("copy", fill);
  });
}

/** Leaves a box alone while `data` is the same, so that focus stays and a screen reader does not repeat it. */
export function show(box, data, children) {
  const signature = JSON.stringify(data);
  if (box.signature === signature) return;
  box.signature = signature;
  box.replaceChildren(...children().filter(Boolean));
}

/** Sets a box's text, unless it has that text already. */
export function setText(box, words) {
  if (box.textContent !== words) box.textContent = words;
}

/** Like "1 card" or "1,200 cards". */
export const plural = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** With a capital letter and a full stop. */
export const sentence = (words) => words[0].toUpperCase() + words.slice(1) + (/[.?!]$/.test(words) ? "" : ".");

/** The class and the words that sum up a check. */
export function verdictOf({ errors, warnings }) {
  if (errors) return ["error", plural(errors, "error")];
  return warnings ? ["warning", plural(warnings, "warning")] : ["good", "Ready to print"];
}

/** Lets the person pick a file, and passes it to `use`. */
export function chooseFile(accept, use) {
  const input = element("input", { type: "file", accept, onchange: () => input.files[0] && use(input.files[0]) });
  input.click();
}

/** A click handler that acts once for a double click: the button rests until the work is done, and a moment at least. */
export function once(work) {
  return async ({ currentTarget }) => {
    if (currentTarget.hasAttribute("aria-disabled")) return;
    currentTarget.setAttribute("aria-disabled", "true"); // `disabled` would take the focus away
    try {
      await Promise.all([work(), pause(DOUBLE_CLICK_MS)]);
    } finally {
      currentTarget.removeAttribute("aria-disabled");
    }
  };
}

/** A promise that takes this long. */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Never two runs at once: a call that comes during one makes one more run after it. */
export function oneAtATime(work) {
  let running = null;
  let again = false;
  return () => {
    again = true;
    running ??= (async () => {
      await null;
      try {
        while (again) {
          again = false;
          await work();
        }
      } finally {
        running = null;
      }
    })();
    return running;
  };
}
