# For the dominoes activity: an answer on the left, and the next question on the right.

extends: loop
designed_for: 88mm x 39mm

styles:
  large: {size: "{{ 30 if side.text | printed_length <= 12 or '$' in side.text else 17 }}pt"}

parts:
  content:
    layers:
      - row:
          - stack: [{part: side, for: "side in [card.answer]"}, {text: "{{ deck.title }}", style: small}]
            style: answer_half
            padding: 1.6mm 2.8mm 1mm 2.4mm
            grow: 1
          - {stack: [], fill: "{{ card.type.color }}", width: 0.4mm}
          - stack:
              - {part: side, for: "side in [card.question]"}
              - row:
                  - {text: "{{ set }}", style: small, bold: yes, padding: 0 0.9mm, shows: set}
                  - {text: "{{ card.code }}", style: small, bold: yes}
                align: right
                gap: 1.5mm
            padding: 1.6mm 2.4mm 1mm 2.8mm
            grow: 1
      - {shape: circle, at: center, width: 2.4mm, height: 2.4mm, fill: "{{ card.type.color }}"}

front: {stack: [{part: plain}], padding: 2.5mm}
