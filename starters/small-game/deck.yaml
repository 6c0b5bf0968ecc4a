# A whole small game: cards, hexagon tiles, round tokens, a rulebook and a box.
# Each pile has its own size and shape. Change anything, then run: cardpress build FOLDER

title: Acorn Dash
subtitle: Fill your nest before winter
players: 2-4
theme: field
box: yes
back: {icon: squirrel, color: "#8a4a1f"}

values: {hand: 3, goal: 6}
deal: {actions: 3}

types:
  Move: {color: "#2f6b3a", icon: paw-print}
  Trick: {color: "#6b3a7a", icon: sparkles}
  Tree: {color: "#2f6b3a", icon: oak}
  Place: {color: "#1f5f8b", icon: flower-pot}

piles:
  actions:
    total: 18
    cards:
      - {name: Hop, type: Move, icon: squirrel, count: 6, text: Move **1 tile**.}
      - {name: Scamper, type: Move, icon: paw-print, count: 5, text: Move **exactly 2 tiles**. You may not end where you started.}
      - {name: Leap, type: Move, icon: falling-leaf, count: 3, text: Jump to **any other tree**.}
      - {name: Snatch, type: Trick, icon: grab, count: 2, text: Take **1 acorn** that another squirrel is carrying. Then move **1 tile**.}
      - {name: Gust, type: Trick, icon: whirlwind, count: 2, text: Put **1 new acorn** on every tree. Then move **1 tile**.}

  woods:
    card_size: 45mm
    shape: hexagon
    back: {icon: oak-leaf, color: "#2f6b3a"}
    total: 10
    cards:
      - {name: Nest, type: Place, icon: nest-eggs, text: Store all that you carry.}
      - {name: Oak, type: Tree, icon: oak, count: 4, text: Take 1 acorn from here.}
      - {name: Meadow, type: Place, icon: daisy, count: 2, text: Play another card.}
      - {name: Stream, type: Place, icon: river, count: 2, text: Swap your hand.}
      - {name: Fox Den, type: Place, icon: fox-head, text: Lose 1 acorn.}

  acorns:
    card_size: 22mm
    shape: circle
    back: {icon: acorn, color: "#a8641c"}
    cards:
      - {name: Acorn, icon: acorn, count: 28}

  squirrels:
    card_size: 22mm
    shape: circle
    back: {icon: squirrel, color: "#9c2f22"}
    cards:
      - {name: Rusty, icon: emoji/chipmunk}
      - {name: Pip, icon: emoji/chestnut}
      - {name: Maple, icon: emoji/maple-leaf}
      - {name: Button, icon: emoji/mushroom}
