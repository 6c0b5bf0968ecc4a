"""Pack the icon set into one archive that can be read an icon at a time.

Usage: python scripts/pack_icons.py icons.json
(icons.json comes from the npm package named in templates/icons/README.md.)
"""

import json
import sys
from pathlib import Path
from xml.etree import ElementTree

from generator.art.archive import write_archive

ARCHIVE = Path(__file__).parent.parent / "templates" / "icons" / "game-icons.zip"


def pack(iconify_file: Path) -> None:
    icons = json.loads(iconify_file.read_text(encoding="utf-8"))["icons"]
    write_archive(ARCHIVE, {name: ElementTree.fromstring(icon["body"]).attrib["d"] for name, icon in icons.items()})


if __name__ == "__main__":
    pack(Path(sys.argv[1]))
