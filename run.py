"""Run Cardpress from this folder with nothing but Python: `python run.py build decks`, `python run.py test`."""

import signal
import subprocess
import sys
import venv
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
        sys.exit("Setting up failed. Check the internet connection, then run the same command again.")
    stamp.write_bytes(wanted)


if __name__ == "__main__":
    if tuple(sys.version_info) < (3, 11):
        sys.exit("Cardpress needs Python 3.11 or newer. You can get it from python.org.")
    if sys.argv[1:2] == ["test"]:
        install("[test]")
        sys.exit(subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *sys.argv[2:]], cwd=ROOT))
    install("")
    signal.signal(signal.SIGINT, lambda *_: None)  # Cardpress hears Ctrl+C too, and needs a moment to tidy up
    sys.exit(subprocess.call([PYTHON, "-m", "generator", *sys.argv[1:]]))
