"""Takes a port so that no other program shares it."""

import socket
import sys
from contextlib import ExitStack, suppress

_ONLY_OURS: int | None = getattr(socket, "SO_EXCLUSIVEADDRUSE", None)  # Windows has it
_LETS_ADDRESSES_OVERLAP = sys.platform != "linux"


def refuse_shared_port(port: int) -> None:
    """Raises OSError if a program has the port on all addresses. Windows and macOS would let us take one from it.

    It never listens, so the firewall has nothing to ask.
    """
    if port and _LETS_ADDRESSES_OVERLAP:
        _bound("", port, _usual_option()).close()


def listener_at(address: str, port: int) -> socket.socket:
    listener = _bound_alone(address, port)
    listener.listen()
    return listener


def _bound_alone(address: str, port: int) -> socket.socket:
    if _ONLY_OURS is not None:
        # Windows refuses this while connections from last time are still closing. The usual way does not mind
        # those, and still fails if a program listens there.
        with suppress(OSError):
            return _bound(address, port, _ONLY_OURS)
    return _bound(address, port, _usual_option())


def _usual_option() -> int | None:
    """SO_REUSEADDR allows a quick restart, but on Windows it takes a port that is in use."""
    return None if sys.platform == "win32" else socket.SO_REUSEADDR


def _bound(address: str, port: int, option: int | None) -> socket.socket:
    with ExitStack() as unless_bound:
        new = unless_bound.enter_context(socket.socket())
        if option is not None:
            new.setsockopt(socket.SOL_SOCKET, option, 1)
        new.bind((address, port))
        unless_bound.pop_all()
    return new
