"""Writes files, all of them or none. `write_all` is for a deck's own files, and `outputs` for what is made from it."""

from generator.safe_write.replacement import write_all

__all__ = ["write_all"]
