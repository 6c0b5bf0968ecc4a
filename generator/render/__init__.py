"""Frames to PDF, and PDF to pixels."""
