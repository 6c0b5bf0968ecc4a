// Talks to the server, and holds the deck as the server last told of it.

import { sentence } from "./dom.js";
import { dismiss, notify } from "./notices.js";

const POLL_MS = 1000;
const watchers = [];
export let deck = null;
export let online = true;

// The server understood, and said no.
export class Refusal extends Error {}

export const kept = {
  names() {
    try {
      return Object.keys(localStorage);
    } catch {
      return [];
    }
  },
  get(name) {
    try {
      return JSON.parse(localStorage.getItem(name));
    } catch {
      return null;
    }
  },
  set(name, value) {
    try {
      if (value === null) localStorage.removeItem(name);
      else localStorage.setItem(name, JSON.stringify(value));
    } catch {
      // Storage is off or full. The page still holds it, and warns before it is closed.
    }
  },
};

const author = kept.get("author") ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
kept.set("author", author);

export const watch = (watcher) => watchers.push(watcher);
export const redraw = () => deck && watchers.forEach((watcher) => watcher());
export const allCards = () => deck.piles.flatMap((pile) => pile.cards);
export const cardOf = (key) => allCards().find((card) => card.key === key);

export async function fetched(path, body) {
  const isFile = body instanceof Blob;
  const headers = { "X-Author": author, "Content-Type": isFile ? "application/octet-stream" : "application/json" };
  let response;
  try {
    response = await fetch(path, body ? { method: "POST", headers, body: isFile ? body : JSON.stringify(body) } : { headers });
  } catch (error) {
    setOnline(false, "The connection is lost. What you type is kept here, and will be saved when it is back.");
    throw error;
  }
  if (response.status === 403) {
    setOnline(false, "This link no longer works. Ask for the new one: what you typed is kept, and will be saved then.");
    throw new Error("The link is out of date.");
  }
  setOnline(true);
  if (response.status === 413) throw new Refusal("That file is larger than the limit of 25 MB.");
  if (response.status === 422) {
    const { message, hint } = await response.json();
    throw new Refusal(`${sentence(message)} ${sentence(hint)}`);
  }
  if (!response.ok) throw new Error(`The editor could not do that (${response.status}). Try again.`);
  return response;
}

// `settle` sees the answer before the page is drawn again.
export async function ask(path, body, settle = () => {}) {
  const response = await fetched(path, body);
  const answer = response.status === 204 ? {} : await response.json();
  if (answer.state && answer.state.version >= (deck?.version ?? 0)) deck = answer.state;
  settle(answer);
  if (answer.state) redraw();
  return answer;
}

// For what a person asked for: a failure is shown, and gives null.
export async function attempt(work) {
  dismiss("action");
  try {
    return await work();
  } catch (error) {
    notify("action", online ? error.message : "That could not be done without a connection.", { kind: "error" });
    return null;
  }
}

export async function keepUp() {
  await ask(`state?stamp=${deck?.stamp ?? ""}`).catch(() => {});
  setTimeout(keepUp, deck?.check.pending ? POLL_MS / 2 : POLL_MS);
}

function setOnline(now, words) {
  if (now) dismiss("connection");
  else notify("connection", words, { kind: "error", actions: [] });
  if (now === online) return;
  online = now;
  redraw();
}
