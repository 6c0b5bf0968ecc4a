# Pick a row of your top card. Whoever has the highest number in that row wins the round.
# The cards are in cards.csv. Each short column there is a row of the table, so add or rename any that you like.

title: Wild Mammals
subtitle: Rough figures for large adults
theme: field
template: trumps
show_copies: no
back: {icon: paw-print, color: "#2f5d3f"}

types:
  Meat eater: {color: "#9a4420", icon: paw-print}
  Plant eater: {color: "#2f5d3f", icon: oak-leaf}

fields:
  height: {label: Shoulder height}

cards: cards.csv
