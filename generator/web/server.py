"""Serves decks to browsers: on this computer alone, or on the local network."""

import gc
import logging
import multiprocessing
import sys
from collections.abc import Sequence

from generator.source.discovery import Location
from generator.web.app import Site, make_app
from generator.web.capacity import allow_more_files, capacity_for
from generator.web.connections import LOOPBACK, listen, serving_loop
from generator.web.session import DeckSession
from generator.web.workers import WorkerPool, WorkerPools


class Server:
    def __init__(self, locations: Sequence[Location], port: int | None, address: str = "") -> None:
        """With `address`, the decks are shared there. Raises a Fault if the port is taken."""
        capacity = capacity_for(allow_more_files(), len(locations))
        listeners = listen(address, port)
        self._port = port = listeners[0].getsockname()[1]
        self._pools = WorkerPools(
            WorkerPool(capacity.checkers), WorkerPool(capacity.helpers), WorkerPool(capacity.painters, urgent=True)
        )
        hosts = {f"{host}:{port}".removesuffix(":80") for host in (LOOPBACK, "localhost", address) if host}
        sessions = [DeckSession(location, self._pools) for location in locations]
        self.site = Site(sessions, hosts, f"{address}:{port}" if address else "")
        self.link = self.local_link(self.site.token if address or len(sessions) > 1 else sessions[0].token)
        self._serve = serving_loop(make_app(self.site), listeners, capacity)

    def local_link(self, token: str) -> str:
        return f"http://{LOOPBACK}:{self._port}/{token}/"

    def run(self) -> None:
        """Until Ctrl+C."""
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        logging.getLogger("waitress").addFilter(_is_worth_saying)
        gc.freeze()  # every save makes a new deck, and the rest need not be searched for garbage each time
        gc.set_threshold(20_000)
        sys.setswitchinterval(0.001)  # so that a short request need not wait long behind the reading of a large deck
        try:
            self._serve()
        finally:
            for worker in multiprocessing.active_children():  # none of them writes a file, so none need finish
                worker.terminate()
            for workers in self._pools:
                workers.close()


def _is_worth_saying(record: logging.LogRecord) -> bool:
    """At the limit, browsers only wait a moment for their turn."""
    return "connection limit" not in record.getMessage()
