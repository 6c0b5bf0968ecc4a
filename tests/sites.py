"""A Site and its real Flask app, without a socket or other processes."""

from concurrent.futures import Future
from types import SimpleNamespace

from generator.web.app import make_app
from generator.web.site import Site
from generator.web.workers import WorkerPools

IDLE = SimpleNamespace(start=lambda *_: Future())  # workers that never finish


class AtOnce:
    """Workers that do the work in this process."""

    def start(self, task, *arguments):
        done = Future()
        try:
            done.set_result(task(*arguments))
        except Exception as error:
            done.set_exception(error)
        return done


class NoSockets:
    port = 80
    is_stopped = False

    def listen_at(self, address):
        pass

    def stop(self):
        self.is_stopped = True


def open_site(*named, shared=False, workers=IDLE, checkers=IDLE):
    """The site and a test client. With nothing named it serves CARDPRESS_HOME, which is `tmp_path / "home"`."""
    site = Site(WorkerPools(checkers, workers, workers), NoSockets(), named)
    if not named:
        site.home.mkdir(exist_ok=True)
    if shared:
        site.sharing.start("127.0.0.1")
    return site, make_app(site).test_client()
