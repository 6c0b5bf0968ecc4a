"""The server's sockets: where it listens, and how browsers share its connections."""

import errno
import socket
import threading
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server

from generator import limits
from generator.diagnostics import Fault
from generator.web.addresses import LOOPBACK, not_ours
from generator.web.capacity import Capacity
from generator.web.ports import listener_at, refuse_shared_port

USUAL_PORT = 8765
_ANY_PORT = [0] * 5  # several tries, since a port that is free on one address may be taken on the other
_KEPT_SHARE = 0.75
_IDLE_SECONDS = 30
_TURN_SECONDS = 1  # how soon `stop` is noticed
_BYTES_IN_MEMORY = 8 * limits.MEGABYTE  # a larger request or answer takes up a temporary file


def ports_to_try(chosen: int | None, earlier: Sequence[int]) -> list[int]:
    """Bookmarks name the port, and a browser keeps unsaved typing by it, so an earlier one is best."""
    if chosen is None:
        return [*earlier, USUAL_PORT, *_ANY_PORT]
    return [chosen] if chosen else _ANY_PORT


class Connections:
    def __init__(self, ports: Sequence[int], address: str = "") -> None:
        """Takes the first port that is free on loopback, and on `address` too. Raises a Fault if none is."""
        self._own = _first_free(ports, address)
        self.port: int = self._own.getsockname()[1]
        self._sockets: dict[int, Any] = {}
        self._server: Any = None
        self._shared: _SharedListener | None = None
        self._stopping = threading.Event()

    def answer_with(self, app: Flask, capacity: Capacity) -> None:
        sockets = self._sockets

        class SharingChannel(HTTPChannel):
            """A browser holds on to six connections. When few are left, each is closed after its answer."""

            def service(self) -> None:
                if len(sockets) > _KEPT_SHARE * capacity.connections:
                    request = self.requests[0]
                    request.headers = {**request.headers, "CONNECTION": "close"}
                super().service()

        self._server = create_server(
            app,
            map=sockets,
            sockets=[self._own],
            threads=capacity.threads,
            connection_limit=capacity.connections,
            channel_timeout=_IDLE_SECONDS,
            cleanup_interval=_IDLE_SECONDS // 6,
            inbuf_overflow=_BYTES_IN_MEMORY,
            outbuf_overflow=_BYTES_IN_MEMORY,
            max_request_body_size=2 * limits.UPLOAD_BYTES,
            ident="Cardpress",
        )
        self._server.channel_class = SharingChannel

    def listen_at(self, address: str) -> None:
        old = self._shared
        try:
            new = None if address in ("", LOOPBACK) else listener_at(address, self.port)
        except OSError as error:
            raise _cannot_listen(address, self.port, error, "close the program that uses it, then try again") from None
        self._shared = _SharedListener(new, self._server, self._sockets) if new else None
        if old:
            self._close_between_turns(old)
        self._server.pull_trigger()

    def serve(self) -> None:
        """Answers requests until Ctrl+C or `stop`."""
        with suppress(SystemExit, KeyboardInterrupt):
            while not self._stopping.is_set():
                wasyncore.loop(_TURN_SECONDS, map=self._sockets, count=1)
        self._server.task_dispatcher.shutdown()

    def stop(self) -> None:
        self._stopping.set()

    def _close_between_turns(self, listener: "_SharedListener") -> None:
        """Only the serving thread may close a socket that it waits on."""
        closed = threading.Event()

        def close() -> None:
            listener.close()
            closed.set()

        self._server.trigger.pull_trigger(close)
        closed.wait(_IDLE_SECONDS)


class _SharedListener(wasyncore.dispatcher):
    """Hands the class's connections to the server that listens on loopback."""

    def __init__(self, listener: socket.socket, server: Any, sockets: dict[int, Any]) -> None:
        self._server = server
        self._sockets = sockets
        self.accepting = True
        super().__init__(listener, sockets)
        self.listen(server.adj.backlog)

    def readable(self) -> bool:
        return bool(self._server.readable())

    def writable(self) -> bool:
        return False

    def handle_accept(self) -> None:
        with suppress(OSError):  # the browser has left already
            if accepted := self.accept():
                self._server.channel_class(self._server, *accepted, self._server.adj, map=self._sockets)


def _first_free(ports: Sequence[int], address: str) -> socket.socket:
    for port in ports:
        try:
            with ExitStack() as opened:
                refuse_shared_port(port)
                own = opened.enter_context(listener_at(LOOPBACK, port))
                if address not in ("", LOOPBACK):
                    listener_at(address, own.getsockname()[1]).close()
                opened.pop_all()
                return own
        except OSError as error:
            fault = _cannot_listen(address, port, error, "choose another with --port, or leave that out")
    raise fault


def _cannot_listen(address: str, port: int, error: OSError, hint: str) -> Fault:
    if error.errno == errno.EADDRNOTAVAIL:
        return not_ours(address)
    return Fault("cannot-serve", f"port {port} cannot be used: {error.strerror}", hint)
