// Builds the page's elements. Text always goes in as text.

/**
 * @typedef {Node | string | false | null | undefined} Child Empty ones are left out, so `test && child` works.
 * @typedef {string | number | boolean | null | undefined} Attribute With false, null or undefined it is not set.
 * @typedef {Pick<GlobalEventHandlers, keyof GlobalEventHandlers & `on${string}`>} Handlers
 * @typedef {Partial<Handlers> & {[name: string]: Attribute | Function}} Settings
 */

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
 * A new part of an SVG drawing.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * The options of a menu.
 * @param {Record<string, string>} menu The words for each value.
 * @param {string} [chosen]
 */
export const optionsOf = (menu, chosen) =>
  Object.entries(menu).map(([value, words]) => element("option", { value, selected: value === chosen }, words));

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
