// What the page says when the server cannot be reached.

/** @import { Trouble } from "./http.js" */

const NOTICES = {
  lost: "The connection is lost. What you type is kept here, and will be saved when it is back.",
  silent: "The editor is not answering. What you type is kept here, and will be saved when it does.",
};
const FOR_STUDENT = "This link no longer works. Ask your teacher for the new code, and type it in the Code box.";
const FOR_TEACHER = "This deck has been deleted or moved. If it is in the bin, put it back from the home page.";

/**
 * What to do about a link that has stopped working. Waiting does not help, as it does with the other troubles.
 * @param {boolean} isTeacher
 */
export const stoppedLinkAdvice = (isTeacher) => (isTeacher ? FOR_TEACHER : FOR_STUDENT);

/**
 * The words of the red bar.
 * @param {Trouble} trouble
 * @param {boolean} isTeacher
 */
export const troubleNotice = (trouble, isTeacher) =>
  trouble === "link" ? `${stoppedLinkAdvice(isTeacher)} What you typed is kept, and will be saved then.` : NOTICES[trouble];
