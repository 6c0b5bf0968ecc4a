"""Run Cardpress from this folder with nothing but Python: `python run.py`, `python run.py build decks` or `... test`.

With no arguments, as when it is double-clicked, it opens the home page.
"""

import signal
import subprocess
import sys
import traceback
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = str(HOME / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))


def install(extra: str) -> None:
    """Install into .venv, unless this folder's present requirements are there already."""
    stamp = HOME / f"installed{extra}"
    wanted = bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up Cardpress. This happens once and needs the internet.", file=sys.stderr)
    if not any(HOME.glob("installed*")):
        venv.create(HOME, with_pip=True)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extra}"]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr):
        sys.exit("Setting up failed. Check the internet connection, then try again.")
    stamp.write_bytes(wanted)


def run(arguments: "list[str]") -> int:
    if tuple(sys.version_info) < (3, 11):
        sys.exit("Cardpress needs Python 3.11 or newer. You can get it from python.org.")
    if arguments[:1] == ["test"]:
        install("[test]")
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    install("")
    usual = signal.signal(signal.SIGINT, lambda *_: None)  # Cardpress hears Ctrl+C too, and needs a moment to tidy up
    status = subprocess.call([PYTHON, "-m", "generator", *arguments])
    signal.signal(signal.SIGINT, usual)
    return status


def open_home_page() -> int:
    """A double-clicked program's window closes when it ends, so after a failure this waits to be read."""
    try:
        status = run(["edit"])
    except SystemExit as stop:
        print(stop.code, file=sys.stderr)
        status = 1
    except Exception:
        traceback.print_exc()
        print("Cardpress could not start. Check that you may write in its folder, then try again.", file=sys.stderr)
        status = 1
    if status and sys.stdin and sys.stdin.isatty():
        print("Press Enter to close this window.", file=sys.stderr)
        with suppress(EOFError, KeyboardInterrupt):
            input()
    return status


if __name__ == "__main__":
    sys.exit(run(sys.argv[1:]) if sys.argv[1:] else open_home_page())
