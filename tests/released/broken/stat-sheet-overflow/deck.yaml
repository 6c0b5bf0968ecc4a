players: 2
cards: [Rope]
stat_sheets:
  - sections:
      - {label: Name, lines: 1}
      - {text: WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW}
  - title: Diary
    sections:
      - {label: Notes, lines: 40}
