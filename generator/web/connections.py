"""The server's sockets: where it listens, and how browsers share its connections."""

import errno
import ipaddress
import os
import socket
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Any

import ifaddr
from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server

from generator import limits
from generator.diagnostics import Fault, listed
from generator.web.capacity import Capacity

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8765  # the same every day, since a browser keeps unsaved typing by address
_ANY_PORT = [0] * 5  # several tries, since a port that is free on one address may be taken on the other
_KEPT_SHARE = 0.75
_IDLE_SECONDS = 30
_BYTES_IN_MEMORY = 8 * limits.MEGABYTE  # a larger request or answer takes up a temporary file


def network_addresses() -> list[str]:
    """This computer's own, the likeliest for a classroom first."""
    found = (
        ipaddress.ip_address(each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    )
    usable = [str(each) for each in found if not each.is_loopback and not each.is_link_local]
    return sorted(usable, key=lambda each: (not each.startswith("192.168."), not each.startswith("10.")))


def shared_address(chosen: str | None) -> str:
    own = network_addresses()
    if chosen and chosen not in own and not _is_loopback(chosen):
        raise _not_ours(chosen)
    if not chosen and not own:
        raise Fault(
            "cannot-serve", "this computer is on no network", "connect it to the classroom's, or leave out --share"
        )
    return chosen or own[0]


def listen(address: str, port: int | None) -> list[socket.socket]:
    """On loopback and on `address`, if there is one, with the same port. Raises a Fault if that cannot be done."""
    for each in _ports_to_try(port):
        try:
            return _listeners(address, each)
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise _not_ours(address) from None
            reason = os.strerror(error.errno or 0)
    raise Fault(
        "cannot-serve", f"port {port} cannot be used: {reason}", "choose another with --port, or leave that out"
    )


def serving_loop(app: Flask, listeners: Sequence[socket.socket], capacity: Capacity) -> Callable[[], None]:
    """Call the result to answer requests until Ctrl+C."""
    sockets: dict[int, Any] = {}

    class SharingChannel(HTTPChannel):
        """A browser holds on to six connections. When few are left, each is closed after its answer, for the next."""

        def service(self) -> None:
            if len(sockets) > _KEPT_SHARE * capacity.connections:
                request = self.requests[0]
                request.headers = {**request.headers, "CONNECTION": "close"}
            super().service()

    server = create_server(
        app,
        map=sockets,
        sockets=list(listeners),
        threads=capacity.threads,
        connection_limit=capacity.connections,
        channel_timeout=_IDLE_SECONDS,
        cleanup_interval=_IDLE_SECONDS // 6,
        inbuf_overflow=_BYTES_IN_MEMORY,
        outbuf_overflow=_BYTES_IN_MEMORY,
        max_request_body_size=2 * limits.UPLOAD_BYTES,
        ident="Cardpress",
    )
    for each in sockets.values():
        if isinstance(each, BaseWSGIServer):
            each.channel_class = SharingChannel
    return server.run


def _ports_to_try(port: int | None) -> list[int]:
    if port is None:
        return [USUAL_PORT, *_ANY_PORT]
    return [port] if port else _ANY_PORT


def _listeners(address: str, port: int) -> list[socket.socket]:
    with ExitStack() as opened:
        listeners = [opened.enter_context(socket.create_server((LOOPBACK, port)))]
        if address not in ("", LOOPBACK):
            listeners.append(socket.create_server((address, listeners[0].getsockname()[1])))
        opened.pop_all()
    return listeners


def _is_loopback(address: str) -> bool:
    try:
        return ipaddress.IPv4Address(address).is_loopback
    except ValueError:
        return False


def _not_ours(address: str) -> Fault:
    hint = f"use {listed(network_addresses()) or 'no --address'}"
    return Fault("cannot-serve", f"{address} is not an address of this computer", hint)
