"""Listens for browsers: on this computer alone, or on the local network."""

import gc
import ipaddress
import logging
import multiprocessing
import os
import socket
import sys
from collections.abc import Sequence

import ifaddr
from waitress.server import create_server

from generator import limits
from generator.diagnostics import Fault, listed
from generator.source.discovery import Location
from generator.web.app import Site, make_app
from generator.web.session import MOST_REQUESTS, DeckSession
from generator.web.workers import WorkerPool, WorkerPools

USUAL_PORT = 8765  # the same every day, since a browser keeps unsaved typing by address


class Server:
    def __init__(self, locations: Sequence[Location], port: int | None, address: str = "") -> None:
        """With `address`, the decks are shared there. Raises a Fault if the port is taken."""
        listener = _listen("0.0.0.0" if address else "127.0.0.1", port)
        port = listener.getsockname()[1]
        self._pools = WorkerPools(WorkerPool(3), WorkerPool(4), WorkerPool(3, urgent=True))
        hosts = {f"{host}:{port}".removesuffix(":80") for host in ("127.0.0.1", "localhost", address) if host}
        sessions = [DeckSession(location, self._pools) for location in locations]
        self.site = Site(sessions, hosts, f"{address}:{port}" if address else "")
        self.link = f"http://127.0.0.1:{port}/{self.site.token if address or len(sessions) > 1 else sessions[0].token}/"
        self._server = create_server(
            make_app(self.site),
            sockets=[listener],
            threads=MOST_REQUESTS + 24,
            connection_limit=480,  # Windows cannot watch more than 512
            max_request_body_size=2 * limits.UPLOAD_BYTES,
            ident="Cardpress",
        )

    def run(self) -> None:
        """Until Ctrl+C."""
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        gc.freeze()  # every save makes a new deck, and the rest need not be searched for garbage each time
        gc.set_threshold(20_000)
        sys.setswitchinterval(0.001)  # so that a short request need not wait long behind the reading of a large deck
        try:
            self._server.run()
        finally:
            for worker in multiprocessing.active_children():  # none of them writes a file, so none need finish
                worker.terminate()
            for workers in self._pools:
                workers.close()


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
    if chosen and chosen not in (*own, "127.0.0.1"):
        raise Fault(
            "cannot-serve", f"{chosen} is not an address of this computer", f"use {listed(own) or 'no --address'}"
        )
    if not chosen and not own:
        raise Fault(
            "cannot-serve", "this computer is on no network", "connect it to the classroom's, or leave out --share"
        )
    return chosen or own[0]


def _listen(host: str, port: int | None) -> socket.socket:
    for each in (USUAL_PORT, 0) if port is None else (port,):
        try:
            return socket.create_server((host, each))
        except OSError as error:
            reason = os.strerror(error.errno or 0)
    raise Fault(
        "cannot-serve", f"port {port} cannot be used: {reason}", "choose another with --port, or leave that out"
    )
