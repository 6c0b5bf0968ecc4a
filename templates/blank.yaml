# A card to write on, for --blank. It keeps its pile's colour, and its back comes from the pile's template.
extends: base
parts:
  rule: {stack: [{shape: line, color: "#777777", border_width: 0.4pt}], valign: bottom, grow: 1}
  content:
    stack:
      - stack:
          - {stack: [], fill: white, radius: 1mm, height: 8mm}
          - {text: "{{ pile.title }}", style: label on_color}
        fill: "{{ card.type.color }}"
        padding: 1.6mm 2.8mm
        gap: 0.8mm
      - {stack: [], if: not size.landscape, grow: 1}
      - {stack: [{part: rule, for: line in range(5)}], padding: 0 2.8mm 2mm 2.8mm, grow: 1}
      - row:
          - {text: "{{ deck.title }}", style: small, grow: 1}
          - {text: "{{ set }}", style: small, bold: yes, line_height: 1.3, padding: 0 0.9mm, shows: set}
        padding: 0.6mm 2.8mm 1.6mm 2.8mm
front:
  stack:
    - {part: plain, if: size.shape == 'rectangle'}
    - {stack: [], if: size.shape != 'rectangle', border: "{{ card.type.color }}", border_width: 3mm, grow: 1}
  padding: 3mm
