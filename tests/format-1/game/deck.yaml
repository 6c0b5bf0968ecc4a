format: 1
title: Tide Pool
subtitle: A shore game
language: en
players: 2-4
best_with: 3
card_size: bridge
total: 12
words: {set: Pool}
values: {tide: 2}
types:
  Crab: {color: "#9c2f22", icon: crab}
fields:
  grip: {badge: "Grip {grip}", icon: biceps}
  secret: {hide: yes}
back: {icon: anchor, color: navy}
piles:
  shore:
    title: Shore
    template: shell
    total: 7
    totals: {Crab: 4}
    cards:
      - name: Hermit
        count: 4
        type: Crab
        icon: crab
        grip: 3
        secret: 010
        text: Hold on for **{tide} tides** {icon:heart}.
        effects: {strength: grip}
      - {name: Kelp, count: 3, type: Weed, text: Drift., back: Wet}
  deep:
    template: shell
    cards: deep.csv
deal: {shore: 1}
checks:
  - count("Hermit") > count("Eel")
  - {check: count(pile="deep") >= players, why: Everyone can dive.}
stat_sheets:
  title: Diver
  sections: [{label: Name, lines: 1}, {track: 0-5}, {boxes: [Air, Depth]}]
report: {draws: [1, 2]}
print: {guides: corners}
