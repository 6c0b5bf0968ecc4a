// The box for a group's code.

import { element, fill } from "./dom.js";
import { NoAnswer, send } from "./http.js";
import { messageOf } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{link: string, identity: string}} Joined The deck that a code opens. */

const LIMIT_MS = 20_000;
const NO_ANSWER = "Your teacher's computer did not answer. Check the Wi-Fi, then try again.";

/**
 * A form that asks for a code.
 * @param {(joined: Joined) => Child[] | void} use What it returns is shown under the box.
 */
export function joinForm(use) {
  const code = element("input", { id: "join-code", required: true, maxlength: 40, autocapitalize: "characters", spellcheck: "false" });
  const outcome = element("p", { role: "status" });
  let isAsking = false;

  /** @param {SubmitEvent} event */
  async function join(event) {
    event.preventDefault();
    if (isAsking) return;
    isAsking = true;
    fill(outcome);
    try {
      const response = await send("/join", { body: { code: code.value }, limitMs: LIMIT_MS });
      fill(outcome, use(await response.json()) ?? []);
    } catch (error) {
      fill(outcome, error instanceof NoAnswer ? NO_ANSWER : messageOf(error));
      code.focus();
    } finally {
      isAsking = false;
    }
  }

  return element("form", { class: "join-form", autocomplete: "off", onsubmit: join },
    element("label", { for: "join-code" }, "Code"), code, element("button", { class: "primary" }, "Join"), outcome);
}
