// Builds the page's elements. Text always goes in as text.

/**
 * @typedef {Node | string | false | null | undefined} Child Empty ones are left out, so `test && child` works.
 * @typedef {string | number | boolean | null | undefined} Attribute With false, null or undefined it is not set.
 * @typedef {Pick<GlobalEventHandlers, keyof GlobalEventHandlers & `on${string}`>} Handlers
 * @typedef {Partial<Handlers> & {[name: string]: Attribute | Function}} Settings
 */

/** Two clicks within this time are one double click. */
const DOUBLE_CLICK_MS = 500;

/** @type {WeakMap<Element, string | undefined>} The data that `show` last drew in each box. */
const shownIn = new WeakMap();

/**
 * The element with this id, which must be there. Name its class to use more of it: `$("search", HTMLInputElement).value`.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {NoInfer<T>}
 */
export function $(id, kind) {
  const found = document.getElementById(id);
  const wanted = kind ?? HTMLElement;
  if (!(found instanceof wanted)) throw new Error(`The page has no ${wanted.name} with the id ${id}.`);
  return /** @type {T} */ (found);
}

/**
 * A new element. Settings are attributes, or handlers if they start with "on".
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Settings} [settings]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, settings = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(settings)) {
    if (name.startsWith("on")) Reflect.set(made, name, value);
    else if (value != null && value !== false) made.setAttribute(name, String(value));
  }
  made.append(...present(children));
  return made;
}

/**
 * Replaces what is in a box.
 * @param {Element} box
 * @param {...(Child | Child[])} children
 */
export const fill = (box, ...children) => box.replaceChildren(...present(children));

/** @param {(Child | Child[])[]} children */
const present = (children) => children.flat().flatMap((child) => child || []);

/**
 * A button that does not send its form.
 * @param {Child | Child[]} words
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Settings} [settings]
 */
export const button = (words, onclick, settings = {}) => element("button", { type: "button", onclick, ...settings }, words);

/**
 * Someone's text, with its line breaks.
 * @param {string} text
 */
export const quote = (text) => element("blockquote", { dir: "auto", "data-empty": "(nothing)" }, text);

/**
 * A button that copies the text in `box`. The newer clipboard API is missing on plain HTTP.
 * @param {Node} box
 */
export function copyButton(box) {
  /** @param {ClipboardEvent} event */
  const giveText = (event) => {
    event.clipboardData?.setData("text/plain", box.textContent ?? "");
    event.preventDefault();
  };
  const copy = button("Copy", () => {
    getSelection()?.selectAllChildren(box);
    document.addEventListener("copy", giveText);
    copy.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
    document.removeEventListener("copy", giveText);
  });
  return copy;
}

/**
 * Leaves a box alone while `data` is the same, so that focus stays and a screen reader does not repeat it.
 * @param {Element} box
 * @param {unknown} data
 * @param {() => (Child | Child[])[]} children
 */
export function show(box, data, children) {
  const signature = JSON.stringify(data);
  if (shownIn.get(box) === signature) return;
  shownIn.set(box, signature);
  fill(box, ...children());
}

/**
 * Sets a box's text, unless it has that text already.
 * @param {Node} box
 * @param {string} words
 */
export function setText(box, words) {
  if (box.textContent !== words) box.textContent = words;
}

/**
 * Like "1 card" or "1,200 cards".
 * @param {number} number
 * @param {string} noun
 */
export const plural = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/**
 * With a capital letter and a full stop.
 * @param {string} words
 */
export const sentence = (words) => words[0].toUpperCase() + words.slice(1) + (/[.?!]$/.test(words) ? "" : ".");

/**
 * The words of whatever a `catch` caught.
 * @param {unknown} error
 */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * The class and the words that sum up a check.
 * @param {{errors: number, warnings: number}} check
 * @returns {["error" | "warning" | "good", string]}
 */
export function verdictOf({ errors, warnings }) {
  if (errors) return ["error", plural(errors, "error")];
  return warnings ? ["warning", plural(warnings, "warning")] : ["good", "Ready to print"];
}

/**
 * Lets the person pick a file, and passes it to `use`.
 * @param {string} accept
 * @param {(file: File) => unknown} use
 */
export function chooseFile(accept, use) {
  const input = element("input", { type: "file", accept });
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

/**
 * A click handler that acts once for a double click: the button rests until the work is done, and a moment at least.
 * @param {() => unknown} work
 * @returns {(event: Event) => Promise<void>}
 */
export function once(work) {
  return async ({ currentTarget }) => {
    if (!(currentTarget instanceof Element) || currentTarget.hasAttribute("aria-disabled")) return;
    currentTarget.setAttribute("aria-disabled", "true"); // `disabled` would take the focus away
    try {
      await Promise.all([work(), pause(DOUBLE_CLICK_MS)]);
    } finally {
      currentTarget.removeAttribute("aria-disabled");
    }
  };
}

/**
 * A promise that takes this long.
 * @param {number} ms
 * @returns {Promise<void>}
 */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Never two runs at once: a call that comes during one makes one more run after it.
 * @param {() => unknown} work
 * @returns {() => Promise<void>}
 */
export function oneAtATime(work) {
  /** @type {Promise<void> | null} */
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
