# A sheet for one player to write on, made from the sections that the deck declares.

styles:
  body: {size: 9pt, shrink_to: 7pt}
  label: {bold: yes, upper: yes, size: 7.5pt, shrink_to: 6pt, tracking: 0.06, color: "{{ sheet.color }}"}
  outlined: {border: "#555555", border_width: 0.7pt}
  cell: {size: 8.5pt, shrink_to: 7pt, grow: 1, padding: 0.55mm 1.5mm, valign: middle}
  # A theme's `documents:` changes these two.
  band_title: {font: Oswald, bold: yes}
  band_art: {color: "{{ sheet.band.color }}", color2: "{{ sheet.band.color2 }}", color3: "{{ sheet.band.color3 }}"}
  on_band: {color: "{{ sheet.band.title_color }}"}

parts:
  header:
    row:
      - stack:
          - {text: "{{ sheet.title }}", style: band_title on_band, size: 15pt, shrink_to: 9pt, one_line: yes}
          - {text: "{{ deck.title }}", style: label on_band}
        grow: 1
        valign: middle
      - {icon: "{{ sheet.icon }}", style: on_band, width: 8mm}
    style: band_art
    fill: "{{ sheet.band.fill }}"
    padding: 1.4mm 3mm

  lines:
    stack:
      - for: line in section.items
        stack: [{text: "{{ line }}", style: body}, {shape: line, color: "#555555", border_width: 0.6pt}]
        min_height: 5.5mm
        valign: bottom

  boxes:
    row:
      - {for: box in section.items, text: "{{ box }}", style: outlined body, bold: yes, radius: 1.2mm, padding: 0.8mm 1.2mm,
         align: center, min_height: 11mm, min_width: 9mm, grow: 1}
    gap: 1.5mm
    grow: 1

  track:
    row:
      - {for: step in section.items, text: "{{ step }}", style: outlined body, height: 7.5mm, radius: 0.8mm,
         width: "{{ 6.85 if section.items | length % 10 == 1 else 7.5 }}mm",  # so that 0-10 is one row
         align: center, valign: middle}
    wrap: yes
    gap: 0.7mm

  ticks:
    stack:
      - for: entry in section.items
        row:
          - {shape: rectangle, style: outlined, width: 3.2mm, height: 3.2mm, radius: 0.5mm}
          - {text: "{{ entry }}", style: body, grow: 1}
        valign: middle
        gap: 1.6mm
    gap: 1mm

  table:
    stack:
      - row: [{for: heading in section.columns, text: "{{ heading }}", style: cell, bold: yes}]
        fill: "{{ sheet.color | tint(0.88) }}"
      - for: cells in section.items
        stack:
          - row: [{for: cell in cells, text: "{{ cell }}", style: cell}]
          - {shape: line, color: "#aaaaaa", border_width: 0.4pt}

  section:
    stack:
      - {text: "{{ section.label }}", style: label}
      - {text: "{{ section.text }}", style: body}
      - {part: lines, if: section.kind == "lines"}
      - {part: boxes, if: section.kind == "boxes"}
      - {part: track, if: section.kind == "track"}
      - {part: ticks, if: section.kind == "ticks"}
      - {part: table, if: section.kind == "table"}
    grow: "{{ 4 if section.kind == 'boxes' else 1 }}"
    gap: 0.9mm

sheet:
  stack:
    - stack:
        - part: header
        - {stack: [{part: section, for: section in sheet.sections}], padding: 2.4mm 3mm, gap: 2mm, grow: 1}
      border: "{{ sheet.color }}"
      border_width: 1.1pt
      radius: 2.4mm
      grow: 1
  padding: 3mm
