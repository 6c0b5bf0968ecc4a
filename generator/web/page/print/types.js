// The shapes of what web/print_routes.py answers.

/** @import { Problem } from "../types.js" */

/**
 * @typedef {object} Control
 * @property {string} name
 * @property {string} label
 * @property {"menu" | "number" | "tick"} kind
 * @property {boolean} main The others are under "More".
 * @property {boolean} recorded A reprint takes it from the marked cards.
 * @property {string[]} rivals The options that it replaces.
 * @property {Record<string, string>} [menu]
 * @property {number} [least]
 * @property {number} [most]
 * @property {boolean} [optional]
 */

/**
 * @typedef {object} Panel
 * @property {Control[]} controls
 * @property {{id: string, title: string, cards: {id: string, name: string}[]}[]} piles
 * @property {Record<string, string>} exports Their titles.
 * @property {Record<string, string>} remembered
 * @property {boolean} teacher
 */

/**
 * @typedef {object} PrintFile
 * @property {string} name
 * @property {string} title
 * @property {string} amount Like "4 pages, print 7 copies".
 * @property {string} printer How to set it.
 * @property {number} pages
 * @property {number} sheets
 * @property {string[]} pictures Of its first pages.
 */

/**
 * @typedef {object} Order
 * @property {Record<string, string | number | boolean>} options As they turned out.
 * @property {Problem[]} problems
 * @property {boolean} blocked
 * @property {number} sheets
 * @property {string} paper
 * @property {string[]} facts
 * @property {PrintFile[]} files
 * @property {[string, string[]][]} swaps Headings, each with its lines.
 */

/**
 * @typedef {object} Marks
 * @property {string} version
 * @property {string} last What was last marked as printed, or "".
 * @property {number} count
 * @property {boolean} has_reprint
 * @property {boolean} can_redo
 * @property {{message: string, hint: string} | null} damage
 * @property {{version: string, summary: string, warnings: string[], downloaded_at: number} | null} waiting
 */

/**
 * @typedef {object} StockDrawing
 * @property {number[]} page Its width and height, in points.
 * @property {number[][]} cards The x, y, width and height of each.
 * @property {Record<string, string>} errors By the name of the box.
 */

export {};
