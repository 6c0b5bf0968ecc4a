// A card's small picture. An old one is dimmed until the new one is there, and one that fails is asked for again.

import { element } from "./dom.js";
import { online } from "./server.js";

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

export class Thumbnail {
  source = "";
  timer = 0;

  constructor() {
    this.picture = element("img", { alt: "", loading: "lazy", onload: () => this.loaded(), onerror: () => this.failed() });
    this.mark = element("span", { class: "picture-mark warning" }, "No picture yet");
    this.mark.hidden = true;
    this.delay = FIRST_RETRY_MS;
    this.wasOnline = online;
  }

  /** @param {string} source */
  show(source) {
    const isBack = online && !this.wasOnline;
    this.wasOnline = online;
    if (source === this.source && !(isBack && !this.mark.hidden)) return;
    this.source = source;
    this.delay = FIRST_RETRY_MS;
    this.load();
  }

  load() {
    clearTimeout(this.timer);
    this.picture.classList.add("old-result");
    this.picture.src = this.source;
  }

  loaded() {
    this.picture.classList.remove("old-result");
    this.mark.hidden = true;
  }

  failed() {
    this.mark.hidden = false;
    this.timer = setTimeout(() => (this.picture.isConnected ? this.load() : (this.source = "")), this.delay);
    this.delay = Math.min(2 * this.delay, LONGEST_RETRY_MS);
  }
}
