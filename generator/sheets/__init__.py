"""Frames onto paper."""
