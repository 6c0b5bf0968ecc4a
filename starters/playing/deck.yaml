# A full pack: each rank in each suit, and two jokers.
# For a game of your own, try rank: [0..9] and suit: [Red, Yellow, Green, Blue], and change the total.

title: Playing Cards
template: playing
show_copies: no
back: {icon: fleur-de-lys, color: "#23456e"}

combine:
  suit: [Hearts, Diamonds, Clubs, Spades]
  rank: [A, 2..10, J, Q, K]
total: 54

cards:
  - name: "{rank} of {suit}"
  - {name: Joker, count: 2}
