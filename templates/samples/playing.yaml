title: Playing Cards
back: {icon: spades, color: "#b01e28"}
cards:
  - {name: 7 of Hearts, rank: 7, suit: Hearts}
