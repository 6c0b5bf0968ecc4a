"""Pack the icon set into one archive that can be read an icon at a time.

Usage: python scripts/pack_icons.py icons.json
(icons.json comes from the npm package named in templates/icons/README.md.)
"""

import json
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

ARCHIVE = Path(__file__).parent.parent / "templates" / "icons" / "game-icons.zip"


def pack(iconify_file: Path) -> None:
    icons = json.loads(iconify_file.read_text(encoding="utf-8"))["icons"]
    with zipfile.ZipFile(ARCHIVE, "w") as archive:
        for name, icon in sorted(icons.items()):
            outline = ElementTree.fromstring(icon["body"]).attrib["d"]
            # ZipInfo has a fixed date, so packing twice gives the same bytes.
            archive.writestr(zipfile.ZipInfo(name), outline, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    pack(Path(sys.argv[1]))
