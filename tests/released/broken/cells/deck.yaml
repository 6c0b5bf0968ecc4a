cards: cards.csv
