"""Runs the stages and writes the files."""
