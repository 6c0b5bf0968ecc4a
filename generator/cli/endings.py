"""How every command prints, and how it ends when it is told to stop or nothing more can be printed."""

import errno
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import click

# A full disk, a full allowance, a file at its largest, and the ways that a closed pipe or window shows.
_CANNOT_PRINT = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EPIPE, errno.EBADF, errno.EIO, errno.EINVAL)
_KILLED_BY_SIGNAL = 128  # shells add the signal's number


class PlainEndings(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        kwargs["windows_expand_args"] = False  # click would expand every value. See paths.py
        try:
            _keep_every_letter()
            with _tidying_up_when_stopped():
                return super().main(*args, **kwargs)
        except OSError as error:
            if error.errno not in _CANNOT_PRINT or error.filename:
                raise
            with suppress(OSError):
                click.echo(f"error: Cardpress stopped, because it cannot show its output: {error.strerror}", err=True)
                click.echo("  hint: send the output somewhere with room, then run the command again", err=True)
            _drop_unprinted_output()
            raise SystemExit(1) from None


def _keep_every_letter() -> None:
    """A file or pipe gets UTF-8. Windows would give it a code page that lacks most letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")


@contextmanager
def _tidying_up_when_stopped() -> Iterator[None]:
    """These signals would end Python on the spot, leaving temporary files and other processes behind."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    stops = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
    unhandled = [stop for stop in stops if signal.getsignal(stop) == signal.SIG_DFL]
    for stop in unhandled:
        signal.signal(stop, lambda number, _: sys.exit(_KILLED_BY_SIGNAL + number))
    try:
        yield
    finally:
        for stop in unhandled:
            signal.signal(stop, signal.SIG_DFL)


def _drop_unprinted_output() -> None:
    """Python would try again as it exits, and complain."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, AttributeError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
