"""Find and read files, keeping the position of everything in them."""
