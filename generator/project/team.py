"""For benchmarks/speed.py."""

from generator.project.pool import usable_cores

__all__ = ["usable_cores"]
