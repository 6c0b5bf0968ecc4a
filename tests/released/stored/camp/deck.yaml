title: Base Camp  # this comment must survive
players: 2-3
total: 12
types:
  Tool: {color: "#23587a", icon: claw-hammer}
piles:
  tools:
    total: 6
    cards:
      - name: Rope
        count: 3
        type: Tool
        reach: 2
        text: |
          Roll 1: climb {reach}.
          Rest.
      - {name: Lamp, count: 2, type: Tool, text: See at night.}
      - {name: Lamp copy, count: 2, type: Tool, text: See at night.}
      - name: New card
  food:
    cards: food.csv
deal: {tools: 1}
checks:
  - count("Rope") >= players
