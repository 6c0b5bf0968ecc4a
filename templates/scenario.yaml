# Events that are read aloud: the scene in italics first, then what happens.

extends: item

parts:
  rules:
    stack:
      - {text: "{{ card.flavor }}", style: flavor in_color, size: 9.5pt}
      - {shape: line, if: card.flavor and card.text, color: "{{ card.type.color | tint(0.65) }}", border_width: 0.5pt}
      - part: badges
      - {text: "{{ card.text }}", style: body}
      - part: details
    padding: 2.4mm 2.8mm 1mm 2.8mm
    gap: 1.4mm
