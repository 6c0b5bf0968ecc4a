"""The tuck box: its size, its flat shape, what is printed on it, and its sheets."""
