players: 2-4
total: 9
piles:
  tools:
    total: 4
    totals: {Tool: 2}
    cards:
      - {name: Rope, count: 3, type: Tool}
deal: {tools: 1}
checks:
  - count("Rope") > 5
  - count("Roap") > 1
