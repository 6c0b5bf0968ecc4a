"""Draws an SVG in a process of its own, which can be stopped: a small file can ask for hours of drawing.

The limit counts the processor's time for the drawing alone, so a slow start or a busy computer fails no picture.
"""

import signal
import subprocess
import sys
import threading
from contextlib import suppress

from generator import limits
from generator.diagnostics import Fault, quoted
from generator.source.files import BUNDLED

_LONGER_SIDE = 1800  # 300 dpi on the largest preset card
_LONGEST_WAIT = 180  # seconds on the clock, for a renderer that hangs
_SECONDS_BETWEEN_LOOKS = 0.1
_REFUSED = 65  # the exit status for a picture that it cannot read
# Its first line says that it has started. Where there is a processor timer, that ends it.
_RENDER = f"""
import signal, sys, threading, resvg_py
families = dict.fromkeys(["font_family", "serif_family", "sans_serif_family", "monospace_family", "cursive_family",
                          "fantasy_family"], "Source Sans 3")
print(threading.get_native_id(), flush=True)
svg = sys.stdin.buffer.read().decode()
if hasattr(signal, "setitimer"):
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    signal.setitimer(signal.ITIMER_PROF, float(sys.argv[2]))
try:
    png = resvg_py.svg_to_bytes(svg_string=svg, width={_LONGER_SIDE}, height={_LONGER_SIDE}, dpi=96,
                                skip_system_fonts=True, font_dirs=[sys.argv[1]], **families)
except ValueError:
    sys.exit({_REFUSED})
sys.stdout.buffer.write(bytes(png))
"""


def draw_svg(name: str, svg: bytes) -> bytes:
    """Gives a PNG, or raises a Fault that says whether the picture or the renderer is the cause."""
    command = [sys.executable, "-P", "-c", _RENDER, str(BUNDLED / "fonts"), str(limits.SVG_SECONDS)]
    pipe = subprocess.PIPE
    try:
        renderer = subprocess.Popen(command, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe)
    except OSError as error:
        raise _cannot_start(name, str(error.strerror)) from None
    give_up = threading.Timer(_LONGEST_WAIT, renderer.kill)
    with renderer:
        try:
            give_up.start()
            return _drawn_by(renderer, name, svg)
        finally:
            give_up.cancel()
            renderer.kill()


def _drawn_by(renderer: subprocess.Popen[bytes], name: str, svg: bytes) -> bytes:
    thread = renderer.stdout.readline().strip() if renderer.stdout else b""
    if not thread.isdigit():
        complaints = renderer.communicate()[1].decode(errors="replace").strip().splitlines()
        raise _cannot_start(name, complaints[-1] if complaints else "it gave no answer")
    png = _in_time(renderer, int(thread), svg)
    if png is None:
        message = f"{quoted(name)} takes longer to draw than the limit of {limits.SVG_SECONDS} seconds"
        raise Fault("limit", message, "export it as PNG instead")
    if renderer.returncode == _REFUSED:
        raise Fault("bad-picture", f"{quoted(name)} is damaged, or is not a picture", "export it as PNG instead")
    if renderer.returncode:
        message = f"the part of Cardpress that draws SVG pictures stopped before it finished {quoted(name)}"
        raise Fault("cannot-draw", message, "try again. If it stops again, export the picture as PNG")
    return png


def _cannot_start(name: str, reason: str) -> Fault:
    message = f"{quoted(name)} may be fine, but the part of Cardpress that draws SVG pictures cannot start ({reason})"
    hint = "check that no antivirus program blocks Cardpress, or install it again. PNG and JPEG pictures still work"
    return Fault("cannot-draw", message, hint)


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _MAY_ASK = 0x0800  # THREAD_QUERY_LIMITED_INFORMATION
    _TICKS_A_SECOND = 10_000_000

    def _seconds_used(thread: int) -> float:
        """0 once it has ended. It asks the thread, since in a virtual environment the process is only a launcher."""
        windows = ctypes.WinDLL("kernel32")
        windows.OpenThread.restype = wintypes.HANDLE
        handle = wintypes.HANDLE(windows.OpenThread(_MAY_ASK, False, thread))
        started, ended, in_system, in_program = (ctypes.c_uint64() for _ in range(4))
        windows.GetThreadTimes(handle, *map(ctypes.byref, (started, ended, in_system, in_program)))
        windows.CloseHandle(handle)
        return (in_system.value + in_program.value) / _TICKS_A_SECOND

    def _in_time(renderer: subprocess.Popen[bytes], thread: int, svg: bytes) -> bytes | None:
        """What the renderer writes, or None if it uses up its time."""
        allowed = _seconds_used(thread) + limits.SVG_SECONDS
        unsent: bytes | None = svg
        while True:
            with suppress(subprocess.TimeoutExpired):
                return renderer.communicate(unsent, _SECONDS_BETWEEN_LOOKS)[0]
            unsent = None
            if _seconds_used(thread) > allowed:
                renderer.kill()
                renderer.communicate()
                return None

else:

    def _in_time(renderer: subprocess.Popen[bytes], thread: int, svg: bytes) -> bytes | None:
        png = renderer.communicate(svg)[0]
        return None if renderer.returncode == -signal.SIGPROF else png
