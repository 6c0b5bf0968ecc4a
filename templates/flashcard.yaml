# A word on the front and its answer on the back. Text and flavor go under the word.

extends: base
designed_for: business

styles:
  word: {bold: yes, size: 24pt, shrink_to: 9pt, align: center, line_height: 1.1}

parts:
  strip:
    row:
      - {icon: "{{ card.type.icon }}", style: on_color, width: 3.6mm}
      - text: "{{ pile.title }}{{ ' · ' if pile.title and card.type }}{{ card.type }}"
        style: label on_color
        valign: middle
        grow: 1
    fill: "{{ card.type.color }}"
    padding: 1.3mm 2.8mm
    gap: 1.5mm

  question:
    stack:
      - {text: "{{ card.name }}", style: word}
      - {text: "{{ card.text }}", style: body, size: 11pt, align: center}
      - {part: badges, align: center}
      - {part: details, align: center}
      - {text: "{{ card.flavor }}", style: flavor, size: 9.5pt, align: center}
    padding: 1.5mm 3mm
    valign: middle
    gap: 1.5mm
    grow: 1

  own_back:
    stack:
      - part: strip
      - if: card.icon or card.image
        grow: 1
        stack:
          - row: [{part: art, width: 34%}, {part: answer}]
            if: size.landscape
            grow: 1
          - {part: art, if: not size.landscape}
          - {part: answer, if: not size.landscape}
      - {part: answer, if: not (card.icon or card.image)}
    style: framed

  answer: {text: "{{ card.back }}", size: 17pt, shrink_to: 7pt, align: center, valign: middle, padding: 2mm 3mm, grow: 1}

# The picture would give the answer away, so it goes on the back of a card that has one.
front:
  stack:
    - stack:
        - part: strip
        - {part: art, if: (card.icon or card.image) and not card.back and not size.landscape}
        - row:
            - {part: art, if: (card.icon or card.image) and not card.back and size.landscape, width: 28%}
            - part: question
          grow: 1
        - part: footer
      style: framed
  padding: 3mm
