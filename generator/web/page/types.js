// The shapes of what the server says about a deck. Use them with `@import { Card } from "./types.js"`.

/**
 * @typedef {object} Deck The `state` in an answer, from web/views.py, web/session.py and web/answers.py.
 * @property {string} title
 * @property {string} identity The same for one deck at every start of the server.
 * @property {string} run Changes at each start, when `version` counts from 1 again.
 * @property {number} version
 * @property {string} stamp Changes whenever anything here does.
 * @property {number} total
 * @property {boolean} landscape
 * @property {Pile[]} piles
 * @property {string[]} understood How its lists were read.
 * @property {boolean} has_activity
 * @property {boolean} maths Whether dollar signs can stand for maths in it.
 * @property {string[]} types
 * @property {Record<string, string | boolean | null>} fields The label of each field that the deck declares.
 * @property {Check & {pending: boolean}} check With `pending`, it is for an older version.
 * @property {{file: string, line: number | null, message: string} | null} unreadable
 * @property {string[]} files Those that can be edited as text.
 * @property {string} rulebook The name of its file.
 * @property {Record<string, string>} renames Cards' new names, by their old ones.
 * @property {{number: number, label: string} | null} undo This person's latest change.
 * @property {string | null} nickname
 * @property {Overwritten[]} overwritten
 * @property {boolean} teacher Whether this is the teacher's link.
 * @property {string | null} home The address of the home page, for the teacher.
 */

/**
 * @typedef {object} Pile
 * @property {string} id
 * @property {string} title
 * @property {number} total
 * @property {number | null} expected The total that the deck says it must have.
 * @property {boolean} workbook Its cards are in a file that must be converted before they can be changed.
 * @property {string} back Changes whenever its back does.
 * @property {string} shape
 * @property {number} width_mm
 * @property {number} height_mm
 * @property {Card[]} cards
 */

/**
 * @typedef {object} Card
 * @property {string} key Stays with the card through renames and moves.
 * @property {string} id
 * @property {string} name
 * @property {number} count
 * @property {Record<string, string>} fields As they were typed.
 * @property {string} words As they are printed.
 * @property {string[]} lists The fields that a form cannot hold.
 * @property {string[] | null} pattern The fields that vary, if a pattern made it.
 * @property {string} look Changes whenever its picture does.
 */

/**
 * @typedef {object} Check
 * @property {Problem[]} problems
 * @property {number} errors
 * @property {number} warnings
 */

/**
 * @typedef {object} Problem From web/problem_views.py.
 * @property {"error" | "warning" | "note"} severity
 * @property {string} code
 * @property {string} message
 * @property {string} hint
 * @property {string} [detail]
 * @property {string} [file]
 * @property {number | null} [line]
 * @property {string | null} [cell]
 * @property {string | null} [key] Of its card.
 * @property {string | null} [field]
 * @property {Remedy[]} [remedies]
 */

/** @typedef {{label: string, route: string, body: Record<string, unknown>}} Remedy A button that fixes a problem. */

/**
 * @typedef {object} Overwritten This person's text, which someone else replaced.
 * @property {number} number
 * @property {string | null} key Null for a file.
 * @property {string | null} field
 * @property {string | null} file
 * @property {string} who
 * @property {string} yours
 */

/** @typedef {{card?: string, file?: string, line?: number | null}} Place A card's key, or a line of a file. */

export {};
