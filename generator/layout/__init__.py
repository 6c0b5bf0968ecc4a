"""Boxes to frames."""
