// Starts the home page.

import { $ } from "../dom.js";
import "../double-clicks.js";
import { mountStart } from "../start/start.js";

mountStart($("start"));
