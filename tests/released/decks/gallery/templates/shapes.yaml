styles:
  piece: {grow: 1, fill: gold, border: navy, border_width: 0.4mm}
front:
  fill: "#eef4ff"
  padding: 5mm
  gap: 2mm
  stack:
    - {text: "{{ card.name }}", font: Oswald, size: 14pt, upper: yes, tracking: 0.1, align: center}
    - {text: "{{ card.name }}", font: Bars, size: 12pt, upper: yes, bold: yes, italic: yes, color: darkred}
    - height: 7mm
      gap: 1mm
      row:
        - {shape: rectangle, style: piece, radius: 1.5mm}
        - {shape: circle, style: piece}
        - {shape: line, grow: 1, color: navy}
        - {shape: diamond, style: piece}
        - {shape: triangle, style: piece}
        - {shape: hexagon, style: piece}
        - {shape: star, style: piece, scale: 0.9}
    - grow: 1
      radius: 6mm
      border: black
      fill: pink
      layers:
        - {picture: "{{ card.image }}"}
        - {shape: rectangle, fill: crimson, width: 10mm, height: 10mm, at: top-left}
        - {icon: anchor, width: 8mm, height: 8mm, at: bottom-right, x: -2mm, y: -1mm, color: white}
    - {picture: "{{ card.image }}", fit: contain, height: 10mm}
    - {gap: 1mm, row: [{shape: circle, width: 3mm, height: 3mm, fill: green, for: n in range(3)}]}
    - {text: "{{ card.text }}", shrink_to: 7pt, line_height: 1.4}
