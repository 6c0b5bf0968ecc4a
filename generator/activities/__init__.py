"""Games and exercises from a list of questions and answers. Each becomes an ordinary pile of cards, and a key."""
