// When work runs: once for a double click, after a pause, or one run at a time.

/** The wait before a request that failed is sent again. */
export const RETRY_MS = 2000;
/** Two clicks within this time are one double click. */
const DOUBLE_CLICK_MS = 500;

/**
 * A click handler that acts once for a double click: the button rests until the work is done, and a moment at least.
 * @param {() => unknown} work
 * @returns {(event: Event) => Promise<void>}
 */
export function once(work) {
  return async ({ currentTarget }) => {
    if (!(currentTarget instanceof Element) || currentTarget.hasAttribute("aria-disabled")) return;
    currentTarget.setAttribute("aria-disabled", "true"); // `disabled` would take the focus away
    try {
      await Promise.all([work(), pause(DOUBLE_CLICK_MS)]);
    } finally {
      currentTarget.removeAttribute("aria-disabled");
    }
  };
}

/**
 * A promise that takes this long.
 * @param {number} ms
 * @returns {Promise<void>}
 */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Never two runs at once: a call that comes during one makes one more run after it.
 * @param {() => unknown} work
 * @returns {() => Promise<void>}
 */
export function oneAtATime(work) {
  /** @type {Promise<void> | null} */
  let running = null;
  let again = false;
  return () => {
    again = true;
    running ??= (async () => {
      await null; // so that `running` is set before the work starts
      try {
        while (again) {
          again = false;
          await work();
        }
      } finally {
        running = null;
      }
    })();
    return running;
  };
}
