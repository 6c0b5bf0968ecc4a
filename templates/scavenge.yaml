# Finds for a dice game. A card with a "dice" field shows that many dice.

extends: item

styles:
  dice_row: {}  # for a theme that centres its rules

parts:
  rules:
    stack:
      - if: card.dice is defined
        row:
          - {icon: die, for: die in range(card.dice), width: 6mm}
        style: dice_row
        shows: dice
        wrap: yes
        gap: 1mm
      - part: badges
      - {text: "{{ card.text }}", style: body}
      - part: details
      - {text: "{{ card.flavor }}", style: flavor}
    padding: 2.6mm 2.8mm 1mm 2.8mm
    gap: 1.5mm
