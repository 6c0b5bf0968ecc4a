// Owns what is known about the class, and keeps it up to date.

import { NoAnswer, send } from "../http.js";
import { dismiss, notify } from "../notices.js";
import { oneAtATime, pause } from "../timing.js";
import { messageOf } from "../words.js";

/** @import { Classroom } from "./types.js" */

const POLL_MS = 1500;
const PATIENCE_MS = 20_000; // a paused editor never answers
const LONGEST_WORK_MS = 600_000;
const LOST = "The connection is lost, so this page is out of date. It will catch up when the connection is back.";
const OLD_LINK = "This link has stopped working, so this page is out of date. Start Cardpress again, and use the page that it opens.";

/** The teacher's own link, like "/abc/". */
export const SITE = `/${location.pathname.split("/")[1]}/`;
const CLASS = location.pathname === SITE ? `${SITE}class/all/` : location.pathname;

/** @type {Classroom | null} */
let known = null;
/** @type {((room: Classroom) => void)[]} */
const watchers = [];
/** @type {(doubt: string) => void} */
let showDoubt = () => {};

/** @param {(room: Classroom) => void} watcher It is called after each look at the class. */
export const watch = (watcher) => watchers.push(watcher);

/**
 * Those that can be printed, and that meet the assignment.
 * @param {Classroom["groups"]} groups
 */
export const readyGroups = (groups) =>
  groups.filter((group) => group.open !== null).filter((group) => !group.errors && !group.pending && !group.unmet?.length);

/**
 * The server's answer about this class. With a body, it changes something.
 * @param {string} path
 * @param {object | Blob} [body]
 * @returns {Promise<any>}
 */
export async function ask(path, body, limitMs = LONGEST_WORK_MS) {
  const response = await send(path.startsWith("/") ? path : CLASS + path, { body, limitMs });
  return response.json();
}

export const refresh = oneAtATime(async () => {
  let doubt = "";
  try {
    const [room, sharing] = await Promise.all(["state", `${SITE}sharing`].map((path) => ask(path, undefined, PATIENCE_MS)));
    known = { ...room, sharing };
  } catch (error) {
    doubt = doubtFrom(error);
  }
  showDoubt(doubt);
  for (const watcher of watchers) if (known) watcher({ ...known, doubt });
});

/** @param {unknown} error */
function doubtFrom(error) {
  if (!(error instanceof NoAnswer)) return messageOf(error);
  return error.reason === "link" ? OLD_LINK : LOST;
}

/**
 * Does the work, shows a failure as a notice, and looks at the class again.
 * @param {() => Promise<unknown>} work
 */
export async function attempt(work) {
  dismiss("failure");
  try {
    await work();
  } catch (error) {
    notify("failure", messageOf(error), { kind: "error" });
  }
  await refresh();
}

/** @param {(doubt: string) => void} onDoubt Told why the page is out of date, even before anything is known. */
export async function keepUp(onDoubt) {
  showDoubt = onDoubt;
  for (;;) {
    await refresh();
    await pause(POLL_MS);
  }
}
