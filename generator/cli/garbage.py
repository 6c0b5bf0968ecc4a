"""Pauses Python's search for garbage. Imports and builds make many small objects, and need nearly all to the end."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """For a whole command."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # the program is about to end, so what is left need not be searched
        gc.enable()
