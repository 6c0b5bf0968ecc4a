# A table of stats to compare. It stands at the foot of the card, and its rows are as tall as their number allows, so
# each stat is in the same spot on every card. A longer story takes its room from the picture.

extends: base

styles:
  stat_text: {shrink_to: 6pt, one_line: yes, line_height: 1.1}

parts:
  header: {part: header_with_corner}

  # For `field`, in a row that is `height` mm tall.
  stat_row:
    row:
      - {icon: "{{ field.icon }}", if: field.icon, style: in_color, width: "{{ (height * 0.68) | round(1) }}mm"}
      - {text: "{{ field.label }}", style: stat_text, size: "{{ [6, 3 + height * 1.15] | max | round(1) }}pt", grow: 1}
      - text: "{{ field.wording or field.value | default('–') }}"
        style: stat_text
        size: "{{ [6, 3 + height * 1.4] | max | round(1) }}pt"
        bold: yes
        align: right
        color: "{{ card.type.color | readable | shade(0.2) }}"
    shows: "{{ field.name }}"
    min_height: "{{ height }}mm"
    padding: 0 1.6mm
    valign: middle
    gap: 1.2mm

  table:
    stack:
      - for: height in [([8, 25 / placed.table | length] if size.landscape else [5.6, 27 / placed.table | length] if series.has_pictures else [9, 33 / placed.table | length]) | min | round(2)]
        stack:
          - for: field in placed.table
            stack:
              - {part: stat_row, if: "field in placed.table[::2]", style: stripe}
              - {part: stat_row, if: "field in placed.table[1::2]"}
    if: placed.table

  story:
    stack:
      - part: badges
      - {text: "{{ card.text }}", style: body, size: 8.5pt, shrink_to: 6pt}
      - {part: details, size: 8.5pt, shrink_to: 6pt}
      - {text: "{{ card.flavor }}", style: flavor, size: 8pt, shrink_to: 6pt, line_height: 1.12}
    gap: 0.6mm

  large_story:
    stack:
      - {part: badges, align: center}
      - {text: "{{ card.text }}", style: body, size: 13pt, shrink_to: 6pt, same_size: story, align: center}
      - {part: details, size: 13pt, shrink_to: 6pt, same_size: story, align: center}
      - {text: "{{ card.flavor }}", style: flavor, size: 12pt, shrink_to: 6pt, same_size: story, align: center}
    if: card.text or card.flavor or fields
    valign: middle
    gap: 0.8mm
    grow: 1

  emblem:
    icon: "{{ card.type.icon }}"
    if: not (card.text or card.flavor or fields)
    color: "{{ card.type.color | tint(0.55) }}"
    scale: 0.7
    min_height: 2mm
    grow: 1

  rules:
    stack: [{part: story, padding: 0 0.8mm}, {part: table}]
    padding: 1mm 2mm 0.4mm 2mm
    valign: bottom
    gap: 1mm

  words:
    stack:
      - if: not size.landscape
        stack: [{part: large_story}, {part: emblem}, {part: table}]
        gap: 1mm
        grow: 1
      - if: size.landscape
        row:
          - if: series.has_pictures
            stack: [{part: spot, padding: 0, min_height: 3mm}, {part: story}]
            gap: 0.8mm
            grow: 1
          - {stack: [{part: large_story}, {part: emblem}], if: not series.has_pictures, grow: 1}
          - {stack: [{part: table}], if: placed.table, width: 44%, valign: bottom}
        gap: 2mm
        grow: 1
    padding: 1.2mm 2mm 0.4mm 2mm
    grow: 1

front:
  stack:
    - {part: illustrated, if: series.has_pictures and not size.landscape}
    - {part: headed, if: size.landscape or not series.has_pictures}
  padding: 3mm
