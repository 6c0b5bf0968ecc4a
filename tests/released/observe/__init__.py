"""Watches Cardpress from outside, the same way for the release that is frozen and for today's code."""
