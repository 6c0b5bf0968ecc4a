players: 2
cards: [Rope]
stat_sheets:
  sections:
    - {label: Name, lnes: 1}
    - {label: Days, track: soon}
