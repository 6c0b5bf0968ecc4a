# This file is your deck. Anything after a # is a note for you, and is not printed.
# Keep the spaces at the start of each line as they are: they show what belongs to what.
#
#   cardpress check FOLDER    finds mistakes
#   cardpress build FOLDER    makes the PDF

format: 1
title: My Game
players: 2-4
card_size: poker     # or bridge, tarot, mini, square, business, index, or a size like 70x120mm
total: 9             # the counts below must add up to this

cards:
  - name: Rope
    count: 4                    # how many copies
    type: Tool                  # each type gets a colour and a symbol
    icon: rope-coil             # find another with: cardpress icons WORD
    text: Climb **one** cliff.  # **bold** and *italic* work

  - name: Berries
    count: 3
    type: Food
    icon: berries-bowl
    energy: 2                   # a field of your own; {energy} puts it in the text
    text: Eat them to gain **{energy}** {icon:heart}.
    flavor: Probably not the poisonous kind.

  - name: Storm
    count: 2
    type: Event
    icon: lightning-storm
    text: |                     # the | lets the text take several lines
      Everyone chooses:
      - discard a Tool, or
      - miss a turn.

# Facts that must stay true. Cardpress tells you if a change breaks one.
checks:
  - check: deck.total >= players
    why: There is a card for every player.
