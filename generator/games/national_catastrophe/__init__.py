"""National Catastrophe."""
