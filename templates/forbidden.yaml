# A word to explain, and the words that may not be said.

extends: base

styles:
  banned: {size: 20pt, shrink_to: 6pt, same_size: banned, one_line: yes, line_height: 1.15, align: center, valign: middle}
  note: {size: 8.5pt, shrink_to: 6pt, align: center}

parts:
  kind:
    row:
      - {icon: "{{ card.type.icon }}", style: on_color, width: 3.2mm}
      - {text: "{{ card.type }}{{ ' · ' if pile.title and card.type }}{{ pile.title }}", style: label on_color}
    if: card.type or pile.title
    align: center
    valign: middle
    gap: 1mm

  headword:
    stack:
      - {picture: "{{ card.image }}", if: card.image, fit: contain, height: 13mm}
      - {icon: "{{ card.icon }}", if: card.icon and not card.image, style: on_color, height: 8mm}
      - text: "{{ card.name }}"
        style: title on_color
        size: "{{ 28 if card.name | string | length <= 14 else 16 }}pt"
        one_line: "{{ card.name | string | length <= 14 or ' ' not in card.name }}"
        shrink_to: 7pt
        align: center
      - part: kind
    fill: "{{ card.type.color }}"
    background: ripples
    radius: 1.5mm
    padding: 1.6mm 2.4mm
    valign: middle
    gap: 0.4mm

  # The heading of the list, unless the words come from several columns.
  warning:
    text: >-
      {{ placed.list[0].label if placed.list[0].name == placed.list[-1].name and placed.list[0].label[-1:] not in '0123456789'
      else 'Do not say' }}
    if: placed.list
    style: label in_color
    align: center

  banned_words:
    stack:
      - for: n in range(placed.list | length)
        stack:
          - if: n and placed.list | length <= 8
            stack: [{shape: line, color: "{{ card.type.color | tint(0.65) }}", border_width: 0.4pt}]
            padding: 0 5mm
          - {text: "{{ word.value }}", for: "word in [placed.list[n]]", shows: "{{ word.name }}", style: body banned, grow: 1}
        grow: 1
    grow: 1

  list:
    stack:
      - part: warning
      - part: banned_words
      - {part: badges, align: center}
      - {text: "{{ card.text }}", style: body note}
      - {part: details, style: note}
      - {text: "{{ card.flavor }}", style: flavor note}
    valign: middle
    gap: 0.7mm
    grow: 1

  content:
    stack:
      - if: not size.landscape
        stack: [{part: headword, min_height: 25%}, {part: list, padding: 2.2mm 1.4mm 0 1.4mm}]
        padding: 1.2mm 1.2mm 0 1.2mm
        grow: 1
      - if: size.landscape
        row: [{part: headword, width: 40%}, {part: list, padding: 0.8mm 1.4mm 0 2.4mm}]
        padding: 1.2mm 1.2mm 0.4mm 1.2mm
        grow: 1
      - part: footer

front:
  stack: [{part: plain}]
  padding: 3mm
