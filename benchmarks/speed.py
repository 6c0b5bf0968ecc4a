"""Cardpress against Typst, and against itself on two cores and at ten times the size: `python benchmarks/speed.py`.

Every run is a whole new process that writes into an empty folder. It needs Linux or macOS, to measure a process.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from growing import GROWING, write_class, write_sums
from workload import ICONS, TYPES, Card, cards, write_deck

import generator
from generator.art.icons import find_icon, icon_svg
from generator.options import ACTIVITIES
from generator.settings import usable_cores
from generator.source.files import BUNDLED
from generator.template.theme import CLASSIC, theme_names

CARDPRESS = str(Path(sys.executable).with_name("cardpress"))
# Cards have no tags for screen readers, so Typst writes none either.
TYPST = """import sys, typst
typst.compile(*sys.argv[1:3], font_paths=sys.argv[3:], ignore_system_fonts=True, pdf_tags=False)"""
# In a process of its own: one that is started from a large process counts that one's memory as its own peak.
COUNT = """import sys, pypdfium2; pages = pypdfium2.PdfDocument(sys.argv[1])
print(len(pages), sum(page.get_textpage().get_text_range().count("Cost") for page in pages))"""
WORKLOADS = ((108, 1), (1080, 1), (10800, 1), (36, 30))  # different cards, and copies of each
CARDS_PER_PAGE = 9
DECKS_IN_A_FOLDER = 16


class Cost(NamedTuple):
    cpu: float  # seconds, with those of the processes that it started and waited for
    wall: float  # seconds
    memory: float  # MiB at the peak
    size: float  # MB of PDF


def measured(command: list[object], out: Path) -> Cost:
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir()
    start = time.perf_counter()
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    if status:
        sys.exit(f"This failed: {command}")
    memory = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    size = sum(pdf.stat().st_size for pdf in out.rglob("*.pdf")) / 1e6
    return Cost(cpu=usage.ru_utime + usage.ru_stime, wall=wall, memory=memory, size=size)


def alternating(commands: dict[Path, list[object]], runs: int) -> list[Cost]:
    """The median cost of each command, given by the folder that it writes into."""
    rounds = [[measured(command, out) for out, command in commands.items()] for _ in range(runs)]
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def build(deck: Path, out: Path) -> list[object]:
    return [CARDPRESS, "build", deck, "-o", out, "--paper", "letter", "--strict"]


def fill_bytecode_cache(root: Path) -> None:
    """An installed program starts from compiled modules, whatever this shell's settings are."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(root / "bytecode")
    package = Path(generator.__file__).parent
    subprocess.run([sys.executable, "-m", "compileall", "-q", package], check=True)
    # The libraries are compiled as they are first imported.
    measured(build(BUNDLED / "decks" / "the-road", root / "first"), root / "first")


def write_typst(folder: Path, deck: list[Card], copies: int) -> Path:
    for name, (color, symbol) in TYPES.items():
        (folder / f"{name}.svg").write_text(icon_svg(find_icon(symbol), "white"))
        for icon in ICONS:
            (folder / f"{name}-{icon}.svg").write_text(icon_svg(find_icon(icon), color))
    entries = [
        card._asdict()
        | {"color": TYPES[card.type][0], "symbol": f"{card.type}.svg", "icon": f"{card.type}-{card.icon}.svg"}
        for card in deck
        for _ in range(copies)
    ]
    (folder / "cards.json").write_text(
        json.dumps({"cards": entries, "copies": "1 copy" if copies == 1 else f"{copies} copies"})
    )
    return Path(shutil.copy(Path(__file__).with_name("cards.typ"), folder))


def against_typst(root: Path, runs: int) -> None:
    subprocess.run([sys.executable, "-c", "import typst"], check=True)  # for its bytecode
    print("| Work | | CPU, s | Wall, s | Memory, MiB | PDF, MB |\n|---|---|--:|--:|--:|--:|")
    ours = root / "ours"
    theirs = root / "theirs"
    for number, copies in WORKLOADS:
        folder = write_deck(root / f"{number}x{copies}", cards(number), copies)
        source = write_typst(folder, cards(number), copies)
        typst: list[object] = [sys.executable, "-c", TYPST, source, theirs / "cards.pdf", BUNDLED / "fonts"]
        costs = alternating({ours: build(folder, ours), theirs: typst}, runs)
        for pdf in (ours / folder.name / "cards.pdf", theirs / "cards.pdf"):
            counted = subprocess.check_output([sys.executable, "-c", COUNT, pdf], text=True).split()
            if list(map(int, counted)) != [number * copies // CARDS_PER_PAGE, number * copies]:
                sys.exit(f"{pdf} has the wrong number of pages and cards: {counted}")
        work = f"{number:,} different cards" if copies == 1 else f"{number} cards × {copies}"
        for label, cost in zip((f"{work} | Cardpress", "| Typst"), costs, strict=True):
            print(f"| {label} | {cost.cpu:.2f} | {cost.wall:.2f} | {cost.memory:.0f} | {cost.size:.2f} |")
        print("| | ratio |", " | ".join(f"**{a / b:.2f}**" for a, b in zip(*costs, strict=True)), "|", flush=True)


def instructions(command: list[object], out: Path) -> int:
    """Unlike a time, this does not depend on what else the computer is doing."""
    shutil.rmtree(out, ignore_errors=True)
    counter = ["valgrind", "--tool=cachegrind", "--cache-sim=no", f"--cachegrind-out-file={os.devnull}"]
    report = subprocess.run([*counter, *map(str, command)], capture_output=True, text=True, check=True).stderr
    return int(re.findall(r"I\s+refs:\s+([0-9,]+)", report)[0].replace(",", ""))


def themes(root: Path, runs: int) -> None:
    """A theme may cost at most 1.5 times what classic does. Valgrind counts the instructions, if it is installed."""
    folder = write_deck(root / "themed", cards(1080))
    names = [CLASSIC, *(name for name in theme_names() if name != CLASSIC)]
    commands = {root / name: [*build(folder, root / name), "--theme", name] for name in names}
    costs = alternating(commands, runs)
    if shutil.which("valgrind"):
        unit = "Instructions, billions"
        work = [instructions(command, out) / 1e9 for out, command in commands.items()]
    else:
        unit = "CPU, s"
        work = [cost.cpu for cost in costs]
    print(f"\n| 1,080 different cards in | {unit} | Ratio | PDF, MB |\n|---|--:|--:|--:|")
    for name, amount, cost in zip(names, work, costs, strict=True):
        print(f"| {name} | {amount:.2f} | **{amount / work[0]:.2f}** | {cost.size:.2f} |", flush=True)


def activities(root: Path, runs: int) -> None:
    """All six activities for a class may take at most three times what the list's plain cards do."""
    file = write_sums(root / "sums", 30)
    for_class = ["--as", ",".join(ACTIVITIES), "--students", 30]
    commands = {root / "plain": build(file, root / "plain"), root / "six": [*build(file, root / "six"), *for_class]}
    plain, six = alternating(commands, runs)
    print("\n| CPU, s | Plain cards | Six activities for 30 students | Ratio |\n|---|--:|--:|--:|")
    print(f"| 30 sums | {plain.cpu:.2f} | {six.cpu:.2f} | **{six.cpu / plain.cpu:.1f}** |", flush=True)


def folder_of_decks(root: Path, runs: int) -> None:
    """With two cores, the wall time may be at most 0.65 of the CPU time."""
    folder = write_class(root / "class", DECKS_IN_A_FOLDER)
    costs = [measured(build(folder, root / "built"), root / "built") for _ in range(runs)]
    middle = sorted(costs, key=lambda cost: cost.wall / cost.cpu)[runs // 2]
    print("\n| A folder of | Cores | CPU, s | Wall, s | Wall ÷ CPU |\n|---|--:|--:|--:|--:|")
    figures = f"{middle.cpu:.2f} | {middle.wall:.2f} | **{middle.wall / middle.cpu:.2f}**"
    print(f"| {DECKS_IN_A_FOLDER} decks of 36 cards | {usable_cores()} | {figures} |", flush=True)


def tenfold(root: Path, runs: int) -> None:
    """Ten times the work may take at most 11 times the CPU."""
    print("\n| Ten times the | CPU, s | Ten times, s | Ratio |\n|---|--:|--:|--:|")
    for index, work in enumerate(GROWING):
        commands: dict[Path, list[object]] = {}
        for size in (work.size, 10 * work.size):
            deck = work.write(root / f"tenfold-{index}-{size}", size)
            out = root / f"out-{size}"
            commands[out] = [CARDPRESS, *work.command.format(size=size).split(), deck, "-o", out]
        small, large = alternating(commands, runs)
        label = f"{work.label} ({work.size:,})"
        print(f"| {label} | {small.cpu:.2f} | {large.cpu:.2f} | **{large.cpu / small.cpu:.1f}** |", flush=True)


def shipped_games(root: Path, runs: int) -> None:
    print("\n| Wall time, s | Cards | All PDFs | 8 sets of cards | 10,000 games of 4 |\n|---|--:|--:|--:|--:|")
    for game in ("the-road", "national-catastrophe"):
        deck = BUNDLED / "decks" / game
        outs = [root / f"game{n}" for n in range(4)]
        commands: list[list[object]] = [
            [*build(deck, outs[0]), "--only", "cards"],
            build(deck, outs[1]),
            [*build(deck, outs[2]), "--only", "cards", "--sets", 8],
            [CARDPRESS, "playtest", deck, "--games", 10_000, "--players", 4],
        ]
        costs = alternating(dict(zip(outs, commands, strict=True)), runs)
        print(f"| {game} |", " | ".join(f"{cost.wall:.2f}" for cost in costs), "|", flush=True)


if __name__ == "__main__":
    parts = {
        "typst": against_typst,
        "folder": folder_of_decks,
        "tenfold": tenfold,
        "activities": activities,
        "games": shipped_games,
        "themes": themes,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, help="themes takes minutes under Valgrind, so only this runs it")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    chosen = [arguments.only] if arguments.only else [part for part in parts if part != "themes"]
    with tempfile.TemporaryDirectory() as scratch:
        fill_bytecode_cache(Path(scratch))
        for part in chosen:
            parts[part](Path(scratch), arguments.runs)
