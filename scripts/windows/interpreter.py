"""Python for Windows, from conda-forge, cut down to what Cardpress needs."""

import compileall
import json
import shutil
import sys
from fnmatch import fnmatchcase
from pathlib import Path
from py_compile import PycInvalidationMode

from windows.licences import Package
from windows.tools import CannotBuild, fetch

# Bytecode only fits the minor version that compiled it, so the download gets the one that runs this script.
VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"

_UNUSED_PACKAGES = ("libsqlite", "pip", "setuptools", "tk", "vcomp14", "ucrt")  # ucrt is a part of Windows 10
_RUNTIME_FILES = ("vcruntime140.dll", "vcruntime140_1.dll", "msvcp140.dll")
_PYTHON_FILES = ("python.exe", "python3*.dll", "DLLs/*.pyd", "Lib/*")
_UNUSED_MODULES = (
    "distutils",
    "ensurepip",
    "idlelib",
    "lib2to3",
    "pydoc_data",
    "sqlite3",
    "tkinter",
    "turtledemo",
    "venv",
)
_UNUSED_FILES = (
    *(f"Lib/{name}/*" for name in _UNUSED_MODULES),
    *("Lib/site-packages/*", "Lib/turtle.py", "*/test/*", "*/tests/*", "*.pyc", "Lib/*.exe"),
    *("DLLs/*_test*", "DLLs/xx*", "DLLs/_sqlite3.pyd", "DLLs/_tkinter.pyd"),
)
_SEARCH_PATH = (".", "DLLs", "Lib", r"Lib\site-packages")


def install(program: Path, prefix: Path) -> list[Package]:
    """Returns every package that a file was taken from. `prefix` is a scratch folder."""
    if not shutil.which("micromamba"):
        raise CannotBuild("micromamba is needed to get Python for Windows. Install it, and put it on the PATH.")
    where = ("--prefix", str(prefix), "--platform", "win-64", "--override-channels", "--channel", "conda-forge")
    fetch(f"Python {VERSION} for Windows", "micromamba", "create", "--yes", "--quiet", *where, f"python={VERSION}")
    packages = []
    for record_file in sorted(prefix.glob("conda-meta/*.json")):
        record = json.loads(record_file.read_bytes())
        files = [file for file in record["files"] if _is_needed(record["name"], file)]
        for file in files:
            target = program / file.removeprefix("Library/bin/")  # Windows looks for DLLs beside python.exe
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(prefix / file, target)
        if files:
            licences = Path(record["link"]["source"], "info/licenses")
            packages.append(Package.under(licences, record["name"], record["version"]))
    # With this file, Python and every process that it starts ignore PYTHONPATH, PYTHONHOME and the registry.
    (program / "python._pth").write_text("\n".join(_SEARCH_PATH) + "\n", encoding="ascii")
    return packages


def compile_bytecode(program: Path) -> None:
    """Unzipping changes the files' times, so this is the kind of bytecode that is never compared with its source."""
    sys.pycache_prefix = None  # or PYTHONPYCACHEPREFIX would send it somewhere else
    unchecked = PycInvalidationMode.UNCHECKED_HASH
    if not compileall.compile_dir(program, ddir="", force=True, quiet=1, optimize=0, invalidation_mode=unchecked):
        raise CannotBuild("the files named above could not be compiled.")


def _is_needed(package: str, file: str) -> bool:
    if package == "python":
        return _matches(file, _PYTHON_FILES) and not _matches(file, _UNUSED_FILES)
    if package == "vc14_runtime":
        return file in _RUNTIME_FILES
    return package not in _UNUSED_PACKAGES and fnmatchcase(file, "Library/bin/*.dll")


def _matches(file: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(file, pattern) for pattern in patterns)
