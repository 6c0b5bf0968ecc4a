"""Puts off two slow imports that our libraries make, but that a deck without pictures never uses."""

import sys
from importlib.util import LazyLoader, find_spec, module_from_spec

# ReportLab imports the first, and fontTools' reader of SVG paths the second.
_SELDOM_USED = ("PIL.Image", "fontTools.misc.etree")


def put_off_slow_imports() -> None:
    """Each then loads when a name in it is first used.

    Only one thread may draw or read decks after this: in Python 3.11 and early 3.12, another could find one half
    loaded. So the editor and the Python API never call it. A pool's threads only talk to their workers.
    """
    for name in _SELDOM_USED:
        if name not in sys.modules and (spec := find_spec(name)) and spec.loader:
            spec.loader = LazyLoader(spec.loader)
            module = module_from_spec(spec)
            sys.modules[name] = module
            spec.loader.exec_module(module)  # this loader runs nothing yet
            package, _, child = name.rpartition(".")
            setattr(sys.modules[package], child, module)  # or `from PIL import Image` would load it
