"""The switch that lets the class in over the local network."""

import threading
from collections.abc import Callable
from typing import Protocol

from generator.web.addresses import LOOPBACK, shared_address


class Listener(Protocol):
    """The server's sockets. It always listens on this computer, and on one more address at most."""

    port: int

    def listen_at(self, address: str) -> None:
        """An empty address means none. Raises a Fault, and changes nothing, if it cannot listen there."""

    def stop(self) -> None:
        """Ends the editor, once the requests under way are answered."""


class Sharing:
    def __init__(self, listener: Listener, remember: Callable[[str], None]) -> None:
        self.address = ""  # empty while it is off
        self.trouble = ""  # why it is off, though it was on when the editor last ran
        self._listener = listener
        self._remember = remember
        self._lock = threading.Lock()

    @property
    def is_on(self) -> bool:
        return bool(self.address)

    @property
    def join_link(self) -> str:
        """Where students type their code, like "http://192.168.1.20:8765/". It is this computer's while off."""
        return f"http://{self._host(self.address or LOOPBACK)}/"

    @property
    def local_link(self) -> str:
        return f"http://{self._host(LOOPBACK)}/"

    def hosts(self) -> set[str]:
        """What a browser may call this server."""
        return {self._host(name) for name in (LOOPBACK, "localhost", self.address) if name}

    def start(self, address: str | None = None) -> None:
        """At one of `network_addresses()`, by default the likeliest. Raises a Fault if that cannot be done."""
        self._switch(shared_address(address or self.address))

    def stop(self) -> None:
        """Groups' links and codes are kept, and work again when it is back on."""
        self._switch("")

    def _switch(self, address: str) -> None:
        with self._lock:
            if address != self.address:
                self._listener.listen_at(address)
            self.address = address
            self.trouble = ""
            self._remember(address)

    def _host(self, name: str) -> str:
        return f"{name}:{self._listener.port}".removesuffix(":80")
