// The shapes of what web/design_routes.py says.

/** @typedef {string | Tree[] | {[name: string]: Tree}} Tree A setting's value. Empty text means that it is left out. */
/** @typedef {{[name: string]: Tree}} Parts */
/** @typedef {[value: string, words: string][]} Menu */

/**
 * @typedef {object} Setting From edit/design/controls.py.
 * @property {string[]} path
 * @property {string} label
 * @property {string} control
 * @property {string} usual
 * @property {Menu} menu
 * @property {string} note
 * @property {Tree} value
 * @property {string} [route] Where it is saved, if it is not one of the deck's own settings.
 */

/** @typedef {{title: string, settings: Setting[], card: string, pile: string}} Group */
/** @typedef {{name: string, title: string, about: string, groups: Group[], document: string}} Section */
/** @typedef {{takes: string, options: string[], meaning: string, beside: string[]}} EffectWord */
/** @typedef {{sections: Section[], words: Record<string, EffectWord>, effects: Record<string, Tree>}} Forms */

/** @typedef {(value: Tree, isTyping?: boolean) => void} Save Unless it is typing, the control is then drawn again. */
/** @typedef {(setting: Setting, save: Save) => import("../dom.js").Child[]} Control It may change `setting.value`. */

export {};
