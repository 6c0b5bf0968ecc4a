// Sends one request, and tells apart the ways in which it can fail.

import { keep, kept, randomId } from "./storage.js";
import { sentence } from "./words.js";

/** @typedef {"lost" | "silent" | "link"} Trouble */
/** @typedef {{body?: object | Blob, id?: string, known?: string, limitMs: number}} Request The server applies each `id` only once. */

/** @type {string} */
const author = kept("author") ?? randomId();
keep("author", author);

/** The server understood, and said no. With `retry`, its reason may pass by itself. */
export class Refusal extends Error {
  /** @param {string} message */
  constructor(message, retry = false) {
    super(message);
    this.retry = retry;
  }
}

/** No answer came, so a change may or may not have been made. */
export class NoAnswer extends Error {
  /** @param {Trouble} reason */
  constructor(reason) {
    super("The editor did not answer.");
    this.reason = reason;
  }
}

/**
 * Whether the same request may work if it is sent again later.
 * @param {unknown} error
 */
export const mayWorkLater = (error) => error instanceof NoAnswer || (error instanceof Refusal && error.retry);

/**
 * Gives the response, with all of its body received, or throws a Refusal or a NoAnswer.
 * @param {string} path
 * @param {Request} request
 */
export async function send(path, { body, id, known, limitMs }) {
  const stopper = new AbortController();
  /** @type {RequestInit & {headers: Record<string, string>}} */
  const options = { headers: { "X-Author": author }, signal: stopper.signal };
  if (id) options.headers["X-Request"] = id;
  if (known) options.headers["X-Known"] = known;
  if (body) {
    const isFile = body instanceof Blob;
    options.method = "POST";
    options.headers["Content-Type"] = isFile ? "application/octet-stream" : "application/json";
    options.body = isFile ? body : JSON.stringify(body);
  }
  const timer = setTimeout(() => stopper.abort(), limitMs);
  let response;
  try {
    response = await fetch(path, options);
    await response.clone().arrayBuffer(); // half an answer is no answer
  } catch {
    throw new NoAnswer(stopper.signal.aborted ? "silent" : "lost");
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw await failureOf(response);
  return response;
}

/** @param {Response} response */
async function failureOf(response) {
  if (response.headers.get("Content-Type") === "application/json") {
    const { message, hint, retry } = await response.json();
    return new Refusal([message, hint].filter(Boolean).map(sentence).join(" "), retry);
  }
  if (response.status === 403) return new NoAnswer("link");
  if (response.status === 413) return new Refusal("That file is larger than the limit of 25 MB.");
  if (response.status === 503) return new Refusal("The editor is busy. Try again in a moment.", true);
  if (response.status >= 500) return new NoAnswer("silent"); // it may have failed after making the change
  return new Refusal(`The editor could not do that (error ${response.status}).`);
}
