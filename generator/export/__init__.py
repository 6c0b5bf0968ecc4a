"""A deck in the forms that other programs and services take."""

from typing import Literal

# Here, so that --help can list them without loading any PDF library.
TargetName = Literal["png", "tts", "gamecrafter", "mpc", "csv"]
