"""Limits wrong codes, so that nobody finds one by trying.

A whole class may share one network address. So each browser has a small allowance of its own, and a try that is
refused counts against nobody: one student who keeps guessing cannot use up the others' share.
"""

import threading
import time
from collections import deque
from typing import NamedTuple

_SECONDS = 60
MOST_FOR_A_BROWSER = 5
MOST_FOR_AN_ADDRESS = 200
MOST_IN_ALL = 600


class Guess(NamedTuple):
    address: str
    browser: str
    time: float


class Guesses:
    def __init__(self) -> None:
        self._recent: deque[Guess] = deque()
        self._lock = threading.Lock()

    def allow(self, address: str, browser: str) -> Guess | None:
        """None if it must wait. A guess counts as wrong until `was_right`, so many at once gain nothing."""
        guess = Guess(address, browser, time.monotonic())
        with self._lock:
            while self._recent and guess.time - self._recent[0].time > _SECONDS:
                self._recent.popleft()
            browsers = [each.browser for each in self._recent if each.address == address]
            if (
                browsers.count(browser) >= MOST_FOR_A_BROWSER
                or len(browsers) >= MOST_FOR_AN_ADDRESS
                or len(self._recent) >= MOST_IN_ALL
            ):
                return None
            self._recent.append(guess)
        return guess

    def was_right(self, guess: Guess) -> None:
        with self._lock:
            if guess in self._recent:
                self._recent.remove(guess)
