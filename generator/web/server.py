"""Serves decks to browsers: on this computer alone, or on the local network."""

import gc
import logging
import multiprocessing
import sys
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urljoin

from generator.diagnostics import Fault
from generator.source.discovery import Location
from generator.web.app import make_app
from generator.web.capacity import allow_more_files, capacity_for
from generator.web.connections import Connections, ports_to_try
from generator.web.links import LinkFile, SiteLinks
from generator.web.site import Site, site_name
from generator.web.workers import WorkerPool, WorkerPools

_PORTS_REMEMBERED = 3


class Server:
    def __init__(self, named: Sequence[Path], only: Location | None, port: int | None, address: str = "") -> None:
        """With nothing `named`, it serves the home folder. `only` is the deck, if just one was named.

        With `address`, the decks are shared there. Raises a Fault if the port is taken.
        """
        capacity = capacity_for(allow_more_files(), is_one_deck=bool(only))
        earlier = LinkFile().read().sites.get(site_name(named), SiteLinks())
        self._connections = Connections(ports_to_try(port, earlier.ports), address)
        pools = WorkerPools(
            WorkerPool(capacity.checkers), WorkerPool(capacity.helpers), WorkerPool(capacity.painters, urgent=True)
        )
        self.site = Site(pools, self._connections, named)
        self._connections.answer_with(make_app(self.site), capacity)
        self._remember_port(is_chosen=bool(port))
        if address:
            self.site.sharing.start(address)
        elif earlier.address and not named:
            self._share_again(earlier.address)
        else:
            self.site.sharing.stop()
        path = self.site.teacher_link(only) if only and not address else f"/{self.site.token}/"
        self.link = urljoin(self.site.sharing.local_link, path)

    def run(self) -> None:
        """Until Ctrl+C, or until it is stopped from the page."""
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        logging.getLogger("waitress").addFilter(_is_worth_saying)
        gc.freeze()  # every save makes a new deck, and the rest need not be searched for garbage each time
        gc.set_threshold(20_000)
        sys.setswitchinterval(0.0002)  # a save asks the disk many times, and waits this long for its turn after each
        try:
            self._connections.serve()
        finally:
            for worker in multiprocessing.active_children():  # none of them writes a file, so none need finish
                worker.terminate()
            for workers in self.site.pools:
                workers.close()

    def _remember_port(self, *, is_chosen: bool) -> None:
        """One that was taken only because the usual one was busy stays second best."""
        port = self._connections.port
        with self.site.links.changing() as links:
            own = links.sites[self.site.name]
            ports = [port, *own.ports] if is_chosen else [*own.ports[: _PORTS_REMEMBERED - 1], port]
            own.ports = list(dict.fromkeys(ports))[:_PORTS_REMEMBERED]

    def _share_again(self, address: str) -> None:
        """Only at the same address: on another network, strangers may be listening."""
        try:
            self.site.sharing.start(address)
        except Fault as fault:
            self.site.sharing.stop()
            self.site.sharing.trouble = f"sharing was on last time, but it is off now, because {fault.message}"


def _is_worth_saying(record: logging.LogRecord) -> bool:
    """At the limit, browsers only wait a moment for their turn."""
    return "connection limit" not in record.getMessage()
