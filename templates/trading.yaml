# A card for a duel: its cost in the corner, two stats below the rules, and its rarity and number between them.

extends: base

styles:
  rule: {size: 18pt, shrink_to: 6.5pt, same_size: rules, align: center, line_height: 1.15}
  beside: {valign: middle, gap: 0.5mm}

parts:
  header: {part: header_with_corner}

  # These two say what the stat `field` is: its icon stands beside it, or else its label goes under it.
  stat_icon: {icon: "{{ field.icon }}", if: field.icon, style: in_color, width: 4mm}
  stat_name:
    text: "{{ field.wording or ('' if field.icon else field.label) }}"
    style: small
    size: 6pt
    bold: yes
    upper: yes
    line_height: 1.1
    padding: 0.2mm 0 0.5mm 0

  collector:
    stack:
      - {text: "{{ placed.rarity.value }}", if: placed.rarity, style: label in_color, align: center}
      - text: >-
          {{ placed.number.value if placed.number else series.number }}
          {%- if not placed.number or (placed.number.value is number and placed.number.value <= series.total) %} / {{ series.total }}{% endif %}
        style: small
        align: center

  stats:
    stack:
      - row:
          - row:
              - {row: [{part: stat}, {part: stat_icon}], for: "field in [placed.left]", if: field, style: beside}
              - {stack: [], if: not placed.left}
            min_width: 12mm
          - {part: collector, grow: 1}
          - row:
              - {row: [{part: stat_icon}, {part: stat}], for: "field in [placed.right]", if: field, style: beside}
              - {stack: [], if: not placed.right}
            align: right
            min_width: 12mm
        valign: middle
        gap: 0.6mm
      - row:
          - {stack: [{part: stat_name, for: "field in [placed.left]", if: field}], grow: 1}
          - {stack: [{part: stat_name, for: "field in [placed.right]", if: field, align: right}], grow: 1}

  # Under a picture, the words are larger the fewer they are. The picture takes the room that is left.
  short_rules:
    stack:
      - {part: badges, align: center}
      - text: "{{ card.text }}"
        style: body
        size: "{{ [8, 12 - (card.text | string | length) // 25 * 0.8] | max | round(1) }}pt"
        shrink_to: 6pt
        line_height: "{{ 1.05 if [size.width, size.height] | min < 55 else 1.15 }}"
        align: center
      - {part: details, size: 8.5pt, shrink_to: 6pt, align: center}
      - {text: "{{ card.flavor }}", style: flavor, size: 8pt, shrink_to: 6pt, align: center}
    valign: middle
    gap: "{{ 0.4 if size.landscape else 0.8 }}mm"
    grow: 1

  large_rules:
    stack:
      - {part: badges, align: center}
      - {text: "{{ card.text }}", style: body rule}
      - {part: details, style: rule, size: 14pt}
      - {text: "{{ card.flavor }}", style: flavor rule, size: 12pt}
      - icon: "{{ card.type.icon }}"
        if: not (card.text or card.flavor or fields)
        color: "{{ card.type.color | tint(0.55) }}"
        scale: 0.7
        min_height: 2mm
        grow: 1
    valign: middle
    gap: "{{ 0.4 if size.landscape else 1.2 }}mm"
    grow: 1

  rules: {stack: [{part: short_rules}, {part: stats}], padding: 1.2mm 2.8mm 0 2.8mm, gap: 0.8mm}
  words: {stack: [{part: large_rules}, {part: stats}], padding: 1.2mm 2.8mm 0 2.8mm, gap: 0.4mm, grow: 1}

front:
  stack:
    - {part: illustrated, if: series.has_pictures and not size.landscape}
    - {part: illustrated_wide, if: series.has_pictures and size.landscape}
    - {part: headed, if: not series.has_pictures}
  padding: 3mm
