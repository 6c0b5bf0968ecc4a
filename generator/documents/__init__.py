"""Rulebook, stat sheets and report."""
