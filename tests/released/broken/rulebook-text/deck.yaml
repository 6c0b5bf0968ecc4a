cards: [{name: Rope, count: 2}]
