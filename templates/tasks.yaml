# For the tasks activity: a numbered question, with its choices if it has any.

extends: base
designed_for: 98mm x 66mm

styles:
  # No `same_size`, so that fixing one row never changes the other cards.
  task:
    size: "{{ 42 if card.question.text | printed_length <= 16 else 21 }}pt"
    one_line: "{{ card.question.text | printed_length <= 16 }}"
    shrink_to: 7pt
    bold: yes
    line_height: 1.15
  choice: {size: 15pt, shrink_to: 7pt, line_height: 1.12, valign: middle}

parts:
  number:
    text: "{{ card.number }}"
    style: lettering on_color
    size: 21pt
    bold: yes
    fill: "{{ card.type.color }}"
    radius: 2mm
    min_width: 13mm
    height: 12mm
    padding: 0 1.5mm
    align: center
    valign: middle

  task_picture:
    layers:
      - {picture: "{{ card.question.image }}", if: card.question.image, fit: contain}
      - {icon: "{{ card.question.icon }}", if: card.question.icon, style: in_color}
    if: card.question.image or card.question.icon

  # The choice with the index `n`.
  choice:
    row:
      - valign: middle
        stack:
          - text: "{{ card.letters[n] }}"
            style: in_color
            size: 9.5pt
            bold: yes
            fill: "{{ card.type.color | tint(0.9) }}"
            width: 6mm
            height: 6mm
            radius: 3mm
            align: center
            valign: middle
      - {text: "{{ option.text }}", for: "option in [card.choices[n]]", style: choice, grow: 1}
    gap: 2mm

  choice_list:
    stack:
      - {part: choice, for: n in range(card.choices | length), if: card.columns == 1}
      - for: first in range(0, card.choices | length, 2)
        if: card.columns == 2
        row:
          - {stack: [{part: choice, for: "n in [first]"}], grow: 1, valign: middle}
          - {stack: [{part: choice, for: "n in [first + 1]", if: n < card.choices | length}], grow: 1, valign: middle}
        gap: 2mm
    gap: "{{ 1 if card.columns == 1 else 3 }}mm"

  with_choices:
    stack:
      - row:
          - stack: [{part: number}]
          - stack:
              - {text: "{{ card.question.text }}", style: task, size: 17pt}
            valign: middle
            gap: 1mm
            grow: 1
        gap: 3mm
      - row:
          - {stack: [{part: choice_list}], valign: middle, grow: 1}
          - {part: task_picture, width: 24%}
        padding: 0 0 0 2mm
        gap: 2mm
        grow: 1
    gap: 1.5mm

  without_choices:
    row:
      - stack: [{part: number}]
      - stack:
          - {part: task_picture, min_height: 12mm, grow: 1}
          - {text: "{{ card.question.text }}", if: not (card.question.image or card.question.icon), style: task lettering, align: center}
          - {text: "{{ card.question.text }}", if: card.question.image or card.question.icon, style: task lettering, align: center, size: 17pt}
        padding: 1mm 0 0 0
        valign: middle
        gap: 1.5mm
        grow: 1
      - {stack: [], width: 6mm}
    gap: 2mm

  content:
    stack:
      - {part: with_choices, if: card.choices, padding: 1.6mm 3mm 0 1.6mm, grow: 1}
      - {part: without_choices, if: not card.choices, padding: 1.6mm 1.6mm 0 1.6mm, grow: 1}
      - row:
          - {text: "{{ deck.title }}", style: small, grow: 1}
          - {text: "{{ set }}", style: small, bold: yes, line_height: 1.3, padding: 0 0.9mm, shows: set}
        padding: 0.8mm 2.8mm 1.6mm 2.8mm
        valign: bottom
        gap: 1.5mm

front: {stack: [{part: plain}], padding: 3mm}
