template: own
cards: [Rope]
