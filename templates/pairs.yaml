# One card of a pair: a question on white, or an answer on a tint. Nothing else differs, so no card points to its partner.

extends: base

styles:
  # The size follows from this card's own text, so that fixing one card changes no other.
  shown:
    size: "{{ 48 if card.shown.text | printed_length <= 7 else 34 if card.shown.text | printed_length <= 24 else 23 }}pt"
    shrink_to: 8.3pt
    bold: yes
    align: center
    line_height: 1.15
  pair_panel:
    fill: "{{ card.type.color | tint(0.88) if card.kind == 'answer' else 'none' }}"
    radius: 1.5mm

parts:
  art:
    layers:
      - {picture: "{{ card.shown.image }}", if: card.shown.image, fit: contain}
      - {icon: "{{ card.shown.icon }}", if: card.shown.icon, style: in_color, scale: 0.9}
    if: card.shown.image or card.shown.icon
    min_height: 40%
    grow: 1

  content:
    stack:
      - stack:
          - part: art
          - {text: "{{ card.shown.text }}", if: not (card.shown.image or card.shown.icon), style: shown lettering}
          - {text: "{{ card.shown.text }}", if: card.shown.image or card.shown.icon, style: shown lettering, size: 23pt}
        style: pair_panel
        padding: 3.2mm
        gap: 1.2mm
        valign: middle
        grow: 1
      - row:
          - {text: "{{ deck.title }}", style: small, grow: 1}
          - {text: "{{ set }}", style: small, bold: yes, line_height: 1.3, padding: 0 0.9mm, shows: set}
        padding: 0.6mm 1.6mm 0 1.6mm
        min_height: 5.2mm
        valign: bottom
        gap: 1.5mm
    padding: 1.6mm

# Lengths are for a poker card, like those of the themes. On the square card this rim is 3mm.
front: {stack: [{part: plain}], padding: 4.2mm}
back: {stack: [{part: pile_back}], padding: 4.2mm}
