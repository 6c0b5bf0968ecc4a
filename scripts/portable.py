"""Make the Windows download, on Linux: `python scripts/portable.py FILE.zip`. See docs/windows.md."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from windows import archive, inner_libraries, interpreter, licences, wheels
from windows.tools import CannotBuild

ROOT = Path(__file__).resolve().parent.parent
FILES = ROOT / "scripts/windows/files"


def assemble(folder: Path, scratch: Path) -> str:
    """Fill the folder that a teacher will see. Returns Cardpress's version."""
    program = folder / "program"
    site = program / "Lib/site-packages"
    print("Getting Python for Windows", file=sys.stderr)
    packages = interpreter.install(program, scratch / "conda")
    print("Getting Cardpress's libraries", file=sys.stderr)
    version = wheels.install(ROOT, site, scratch / "wheel")
    licences.check_bundled(site / "generator/_bundled")
    licences.write([*packages, *licences.of_wheels(site)], folder / "Licences")
    inner_libraries.write_index(folder / "Licences")
    shutil.copy(FILES / "launcher.py", program)
    for name in ("Cardpress.cmd", "Read me.txt"):  # cmd misreads labels in a file with Linux's line ends
        (folder / name).write_text((FILES / name).read_text(encoding="ascii"), encoding="ascii", newline="\r\n")
    print("Compiling", file=sys.stderr)
    interpreter.compile_bytecode(program)
    return version


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the Windows download.")
    parser.add_argument("file", metavar="FILE.zip", type=Path)
    file = parser.parse_args().file
    if file.suffix.lower() != ".zip" or file.is_dir() or not file.parent.is_dir():
        parser.error("name a .zip file in a folder that exists")
    try:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch, "download")
            version = assemble(folder, Path(scratch))
            # With the version in its name, a newer download does not land on files that an older one has open.
            archive.write(folder, f"Cardpress-{version}", file)
    except (CannotBuild, OSError) as error:
        sys.exit(f"error: {error}\n{file} was not written.")
    print(f"Wrote {file} ({file.stat().st_size / archive.MEGABYTE:.1f} MB)")


if __name__ == "__main__":
    main()
