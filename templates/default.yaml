# For any deck at any size. It prints every field, and arranges the card by what the card has.

extends: base

parts:
  # With no picture, the words take the middle of the card.
  words:
    stack:
      - {icon: "{{ card.type.icon }}", if: not size.landscape, color: "{{ card.type.color | tint(0.55) }}", height: 8mm}
      - {part: badges, align: center}
      - {text: "{{ card.text }}", style: body, size: 13pt, align: center}
      - {part: details, align: center}
      - {text: "{{ card.flavor }}", style: flavor, size: 10pt, align: center}
    padding: 2mm 3.2mm 1mm 3.2mm
    valign: middle
    gap: 2mm
    grow: 1

  # With nothing but a name, the name does.
  name_only:
    stack:
      - {icon: "{{ card.type.icon }}", style: in_color, height: 10mm}
      - {text: "{{ card.name }}", style: title in_color, size: 26pt, one_line: no, align: center}
      - text: "{{ pile.title }}{{ ' · ' if pile.title and card.type }}{{ card.type }}"
        style: label in_color
        align: center
    style: tinted
    padding: 3mm
    valign: middle
    gap: 2.5mm
    grow: 1

  content: {stack: [{part: name_only}, {part: footer, padding: 1.4mm 2.8mm 1.6mm 2.8mm}]}

front:
  stack:
    - {part: illustrated, if: (card.icon or card.image) and (card.text or card.flavor or fields) and not size.landscape}
    - {part: illustrated_wide, if: size.landscape and (card.icon or card.image) and (card.text or card.flavor or fields)}
    - {part: headed, if: not (card.icon or card.image) and (card.text or card.flavor or fields or placed.any)}
    - {part: picture_only, if: (card.icon or card.image) and not (card.text or card.flavor or fields)}
    - {part: plain, if: not (card.icon or card.image or card.text or card.flavor or fields or placed.any)}
  padding: 3mm
