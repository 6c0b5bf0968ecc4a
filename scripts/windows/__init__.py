"""The steps of `scripts/portable.py`. `files/` has what it adds to the download."""
