// The Playtest tab. It owns the playtest on screen, runs a new one, and says when it is out of date.

import { $, fill, setText } from "../dom.js";
import { deckVersion } from "../freshness.js";
import { problemView } from "../problems.js";
import { generalDoubt, markOutOfDate } from "../results.js";
import { ask, attempt, online, redraw, watch } from "../server.js";
import { RETRY_MS } from "../timing.js";
import { saveEverything } from "../unsaved.js";
import { changesPanel } from "./changes.js";
import { resultPanels } from "./panels.js";

/** @import { Problem } from "../types.js" */
/** @import { Playtest } from "./panels.js" */

const playersBox = $("trial-players", HTMLInputElement);
const botsBox = $("trial-bots", HTMLSelectElement);

/** @type {{playtest: Playtest, version: string | null} | null} With the version of the deck that it is true of. */
let shown = null;
/** @type {string | null} The version of the deck for which the server was last asked for its latest playtest. */
let recalledAt = null;
/** @type {string | null} The version of the deck that the problems on screen were found in. */
let checkedAt = null;
let runs = 0;
let isPlaying = false;
let wasCutOff = false; // the connection was lost during the last playtest

const settings = () => ({ players: playersBox.value && String(playersBox.valueAsNumber), bots: botsBox.value });

async function play() {
  wasCutOff = false;
  isPlaying = true;
  runs++;
  setText($("trial-heading"), "Playing…");
  const isSaved = await attempt(() => saveEverything().then(() => true));
  const version = deckVersion();
  /** @type {{playtest: Playtest | null, problems: Problem[]} | null} */
  const answer = isSaved && await attempt(() => ask(`playtests?${new URLSearchParams(settings())}`, {}));
  isPlaying = false;
  wasCutOff = !answer && !online;
  checkedAt = version;
  fill($("trial-problems"), answer?.problems.map((each) => problemView(each)));
  if (answer?.playtest) showPlaytest(answer.playtest, version);
  else setText($("trial-heading"), "The playtest could not run.");
  redraw();
}

// The latest playtest may be from an earlier visit, or from someone else in the group.
async function recall() {
  const version = deckVersion();
  const runsBefore = runs;
  recalledAt = version;
  /** @type {{playtest: Playtest | null, is_current: boolean} | null} */
  const answer = await ask("playtests").catch(() => null);
  if (!answer) setTimeout(recallAgain, RETRY_MS);
  if (!answer?.playtest || runs !== runsBefore || version !== recalledAt) return;
  if (!shown && !runs) {
    playersBox.value = answer.playtest.settings.players;
    botsBox.value = answer.playtest.settings.bots;
  }
  showPlaytest(answer.playtest, answer.is_current ? version : null);
  redraw();
}

function recallAgain() {
  recalledAt = null;
  redraw();
}

/**
 * @param {Playtest} playtest
 * @param {string | null} version
 */
function showPlaytest(playtest, version) {
  shown = { playtest, version };
  recalledAt = version ?? recalledAt;
  setText($("trial-heading"), `${playtest.heading}.`);
  fill($("results"), changesPanel(playtest.since), resultPanels(playtest));
}

/**
 * A playtest is too much work to run again at every edit.
 * @param {NonNullable<typeof shown>} result
 */
function doubt({ playtest, version }) {
  if (generalDoubt()) return generalDoubt();
  if (version !== deckVersion()) return "Out of date, because the deck has changed. Run a playtest to see what that did.";
  const { players, bots } = settings();
  const isSame = playtest.settings.players === players && playtest.settings.bots === bots;
  return isSame ? "" : "Out of date, because the players or bots have changed. Run the playtest again.";
}

$("trial").oninput = redraw;
$("trial").onsubmit = (event) => {
  event.preventDefault();
  if (!isPlaying) play();
};

watch(() => {
  if (wasCutOff && online) play();
  if (checkedAt && checkedAt !== deckVersion()) fill($("trial-problems"));
  if (online && !isPlaying && !$("playtest").hidden && recalledAt !== deckVersion()) recall();
  if (shown) markOutOfDate($("results-mark"), [$("results")], doubt(shown));
});
