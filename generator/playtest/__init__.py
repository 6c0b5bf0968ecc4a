"""Simulated games. Nothing that checks or prints a deck depends on this."""
