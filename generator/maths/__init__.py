"""Maths between dollar signs: finding it, and reading it into a tree."""
