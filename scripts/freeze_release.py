"""Writes what a release gives into tests/released. Run it with that release's Python, and no PYTHONPATH.

It stops if the data is there already: what is frozen stays frozen.
"""

import hashlib
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

sys.path.append(str(Path(__file__).resolve().parents[1]))  # last, so that the installed release is the one that runs

from tests.released.observe import command, history, looks, records, routes
from tests.released.observe.command import RELEASED


def save(name: str, value: object) -> None:
    path = RELEASED / "expected" / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(json.dumps(value, indent=1, ensure_ascii=False).encode() + b"\n")


def save_pages(pdf: Path, most: int | None) -> list[str]:
    """Each is named by its pixels, so that pages that look the same share a file."""
    names = []
    (RELEASED / "pages").mkdir(exist_ok=True)
    for page in map(looks.shrunk, looks.drawn_pages(pdf, most)):
        name = f"{hashlib.sha256(page.tobytes()).hexdigest()[:12]}.webp"
        page.save(RELEASED / "pages" / name, lossless=True)
        names.append(name)
    return names


def freeze(scratch: str) -> None:
    def work() -> Path:
        return Path(mkdtemp(dir=scratch))

    for deck in command.DECKS:
        for name in command.COMMANDS:
            save(f"json/{name}-{deck}", command.observe_json(work(), name, deck))
    for deck in command.BROKEN:
        save(f"json/check-{deck}", command.observe_json(work(), "check", deck))
    for name, printout in looks.PRINTOUTS.items():
        pdfs = looks.build(work(), name)
        save(f"pdfs/{name}", {pdf.name: looks.describe(pdf) for pdf in pdfs})
        save(f"pages/{name}", {pdf.name: save_pages(pdf, printout.most_pages) for pdf in pdfs})
    for name in records.REPRINTS:
        records.write_record(work(), name)
        save(f"records/{name}", records.observe_record(work(), name))
    save("history/versions", history.write_history(work()))
    save("history/camp", history.observe_history(work()))
    save("history/game", history.observe_first_format(work()))
    save("routes", routes.observe_routes(work()))


if __name__ == "__main__":
    if (RELEASED / "expected").exists():
        sys.exit(f"{RELEASED} already holds a frozen release.")
    with TemporaryDirectory() as folder:
        freeze(folder)
