"""What the rows and columns of a card list mean, whatever kind of file it came from."""
