// The teacher's button that stops Cardpress.

import { button, element, fill } from "../dom.js";
import { send } from "../http.js";

const LIMIT_MS = 10_000;
const QUESTION = "Stop Cardpress? Nobody can change a deck until you start it again. All that is saved stays.";
const NO_ANSWER = "Cardpress did not answer. It may have stopped already.";

/** For a page at the teacher's own link. */
export const stopButton = () => button("Stop Cardpress", stop);

async function stop() {
  if (!confirm(QUESTION)) return;
  const token = location.pathname.split("/")[1];
  try {
    await send(`/${token}/stop`, { body: {}, limitMs: LIMIT_MS });
  } catch {
    return alert(NO_ANSWER);
  }
  const advice = element("p", {}, "You can close this page. Links and codes work again when you next start it.");
  const stopped = element("dialog", { class: "panel", "aria-label": "Stopped" });
  fill(stopped, element("h2", {}, "Cardpress has stopped"), advice);
  document.body.append(stopped);
  stopped.showModal();
}
