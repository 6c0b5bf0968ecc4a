"""Typesets formulas. Only a text with maths in it loads this package, or opens the maths font."""
