# Get your team to guess the word at the top, without saying any of the words under it.
# The cards are in cards.csv. Put commas between the forbidden words, or give each a column of its own.

title: Science Words
theme: comic
template: forbidden
show_copies: no
back: {icon: conversation, color: "#5a3a9c"}

types:
  Earth: {color: "#b5451b", icon: mountains}
  Life: {color: "#2b7a3d", icon: oak-leaf}
  Physics: {color: "#5a3a9c", icon: atom}

cards: cards.csv
