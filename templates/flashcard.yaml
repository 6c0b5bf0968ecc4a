# A word on the front and its answer on the back. Text and flavor go under the word.

extends: base
designed_for: business

parts:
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

  back_content:
    stack:
      - part: strip
      - if: card.icon or card.image
        grow: 1
        stack:
          - row: [{part: spot, width: 34%}, {part: answer}]
            if: size.landscape
            grow: 1
          - {part: spot, if: not size.landscape}
          - {part: answer, if: not size.landscape}
      - {part: answer, if: not (card.icon or card.image)}

  answer: {text: "{{ card.back }}", style: answer, align: center, valign: middle, padding: 2mm 3mm, grow: 1}

  # The picture would give the answer away, so it goes on the back of a card that has one.
  content:
    stack:
      - part: strip
      - {part: spot, if: (card.icon or card.image) and not card.back and not size.landscape}
      - row:
          - {part: spot, if: (card.icon or card.image) and not card.back and size.landscape, width: 28%}
          - part: question
        grow: 1
      - part: footer

front: {stack: [{part: plain}], padding: 3mm}
