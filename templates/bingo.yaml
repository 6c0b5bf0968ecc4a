# A bingo card: `squares` row by row, `side` of them across. An empty one is free.

extends: base
designed_for: 3.75 x 5 in

styles:
  # Each square shrinks alone. With `same_size`, one long word would make a whole card tiny.
  square: {shrink_to: 6pt, one_line: "{{ square.text | length <= 8 or ' ' not in square.text }}", line_height: 1.1, align: center}
  alone:
    size: >-
      {% set is_number = square.text[0] in '0123456789-−$' and (square.text | length <= 8 or square.text[-1] == '$') -%}
      {{ (108 if is_number or square.text | length == 1 else 56) / card.side }}pt
  under_picture: {size: "{{ 42 / card.side }}pt"}
  cell: {border: "{{ card.type.color | tint(0.35) }}", border_width: 0.7pt, radius: 1.8mm, padding: 0.8mm 0.6mm, valign: middle, grow: 1}

parts:
  banner:
    stack:
      - {text: "{{ card.heading }}", style: title on_color, size: "{{ 24 if size.landscape else 34 }}pt", shrink_to: 10pt, tracking: 0.16, line_height: 1.1, align: center}
    fill: "{{ card.type.color }}"
    background: sunburst
    radius: 1.8mm
    min_height: 7mm
    grow: 1
    padding: 0 3mm
    valign: middle

  answer_square:
    stack:
      - {picture: "{{ square.image }}", if: square.image, fit: contain, grow: 1, min_height: 6mm}
      - {icon: "{{ square.icon }}", if: square.icon, style: in_color, scale: 0.9, grow: 1, min_height: 6mm}
      - {text: "{{ square.text }}", if: square.image or square.icon, style: square under_picture lettering}
      - {text: "{{ square.text }}", if: not (square.image or square.icon), style: square alone lettering}
    style: cell
    fill: white

  free_square:
    stack:
      - {shape: star, fill: "#f5b81c", border: "#c98a00", border_width: 0.6pt, scale: 0.85, grow: 1, min_height: 3mm}
      - {text: "{{ card.free }}", style: lettering in_color, size: "{{ 42 / card.side }}pt", shrink_to: 6pt, one_line: yes, bold: yes, line_height: 1.1, align: center}
    style: cell
    fill: "{{ card.type.color | tint(0.88) }}"

  # Rows have a fixed height, so that squares stay equal whatever they hold. The banner takes what a theme leaves.
  grid:
    stack:
      - for: line in range(card.side)
        row:
          - for: square in card.squares[line * card.side:(line + 1) * card.side]
            layers:
              - {part: answer_square, if: square.text or square.image or square.icon}
              - {part: free_square, if: not (square.text or square.image or square.icon)}
            grow: 1
        gap: 0.8mm
        height: "{{ (66 if size.landscape else 72) / card.side - 0.6 }}%"
    gap: 0.8mm

  content:
    stack:
      - {stack: [{part: banner}, {part: grid}], padding: 1.4mm 1.4mm 0.4mm 1.4mm, gap: 1.4mm, grow: 1}
      - row:
          - {text: "{{ deck.title }}", style: small, size: 8pt, grow: 1}
          - {text: "{{ set }}", style: small, size: 8pt, bold: yes, padding: 0 0.9mm, shows: set}
          - {text: "{{ card.label }}", style: small, size: 8pt, bold: yes, align: right}
        padding: 0.6mm 2.8mm 1.6mm 2.8mm
        valign: bottom
        gap: 1.5mm

front: {stack: [{part: plain}], padding: 3mm}
