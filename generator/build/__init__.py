"""Runs the stages and writes the files."""

from generator.build.result import Output, Result
from generator.build.run import build_deck, check_deck

__all__ = ["Output", "Result", "build_deck", "check_deck"]
