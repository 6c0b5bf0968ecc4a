// What the server says about a class.

/**
 * @typedef {object} Group
 * @property {string} key
 * @property {string} name
 * @property {string | null} entry The file or folder in the class's folder that holds it.
 * @property {string} title
 * @property {number} cards
 * @property {number | null} sheets For its cards.
 * @property {number} paper The sheets for all that it prints.
 * @property {number} errors
 * @property {number} warnings
 * @property {boolean} pending
 * @property {string} trouble Its first error.
 * @property {string[] | null} unmet The assignment's rules that it breaks. Null if there is no verdict.
 * @property {string} open
 * @property {string | null} picture
 * @property {string | null} code Null while sharing is off.
 */

/** @typedef {{key: string, name: string, entry: string | null, trouble: string, open: null}} Unreadable */
/** @typedef {{check: string, why: string}} Rule */

/**
 * @typedef {object} AssignmentForm
 * @property {number | null} min_cards
 * @property {number | null} max_cards
 * @property {number | null} max_sheets
 * @property {boolean} rulebook
 * @property {boolean} stat_sheets
 * @property {Rule[]} checks
 */

/** @typedef {{form: AssignmentForm, version: string, mistakes: string[], in_use: boolean}} Assignment */
/** @typedef {{on: boolean, address: string, addresses: string[], join: string, trouble: string}} Sharing */
/** @typedef {{name: string, code: string, link: string, join: string, qr: string}} Invitation */

/**
 * @typedef {object} Classroom
 * @property {string} title
 * @property {string | null} home
 * @property {(Group | Unreadable)[]} groups
 * @property {string[]} passed_over
 * @property {Assignment | null} assignment Null if the decks are not one folder, so that nothing can be added either.
 * @property {{name: string, title: string, about: string}[]} starters
 * @property {Sharing} sharing
 * @property {string} doubt Why all this may no longer be true.
 */

export {};
