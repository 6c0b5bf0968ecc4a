# For round and hexagonal pieces, and small squares: a picture, a number, a name and a few words inside a ring.
# A box that covers the piece takes its shape. In the styles, `color` is that of the card on a front, and of the back on a back.

extends: base
designed_for: 25x25mm

styles:
  token_rim: {fill: "{{ color }}", padding: 1.5mm}
  token_ring: {border: "{{ color | lettering }}", border_width: 0.6pt, dash: 0.7mm, radius: 1.6mm}
  token_ink: {color: "{{ color | lettering }}"}
  token_figure: {stroke: "{{ 'white' if 'emoji/' in card.icon else 'none' }}", stroke_width: 0.35mm}
  token_band: {fill: "{{ color }}"}  # behind the words on a photo
  token_room: {padding: 0.9mm, gap: 0.3mm, valign: middle}
  token_line: {align: center, valign: middle, one_line: no, line_height: 1.1, tracking: 0.01}
  token_name: {size: "{{ 6.5 if size.width < 16 or (size.width > 32 and card.text) else 8 }}pt", shrink_to: "{{ 5 if size.width < 27 else 4 }}pt"}
  token_large: {size: "{{ 30 if card.name | string | length < 4 else 13 }}pt", shrink_to: 5pt}
  token_number: {size: 19pt, shrink_to: 6pt, line_height: 1}
  token_text: {size: "{{ 6.5 if size.width < 32 else 4.5 }}pt", shrink_to: "{{ 5 if size.width < 32 else 4 }}pt", tracking: 0}

parts:
  token_number:
    if: placed.corner
    shows: "{{ placed.corner.name }}"
    text: "{{ placed.corner.wording or placed.corner.value }}"
    style: title token_line token_number token_ink

  token_figure:
    row:
      - {icon: "{{ card.icon or placed.corner.icon }}", if: card.icon or (placed.corner and placed.corner.icon), style: token_ink token_figure, valign: "{{ 'middle' if placed.corner else 'bottom' }}", grow: 1}
      - {part: token_number, grow: 0.8}
    if: card.icon or placed.corner
    padding: "0 {{ 2 if placed.corner else 0 }}mm"
    min_height: "{{ 7.5 if size.width > 32 else 5.5 }}mm"
    grow: 1

  token_words:
    stack:
      - {text: "{{ card.name }}", style: title token_line token_name token_ink}
      - {text: "{{ card.text }}", style: body token_line token_ink token_text}
      - for: field in fields
        shows: "{{ field.name }}"
        text: "**{{ field.badge or field.label ~ ': ' ~ field.value }}**"
        style: body token_line token_ink token_text
      - {text: "{{ card.flavor }}", style: flavor token_line token_ink token_text}
    gap: 0.3mm

  token_set:
    if: set
    row: [{text: "{{ set }}", shows: set, size: "{{ 4 if size.width > 27 else 5 }}pt", shrink_to: 4pt, bold: yes, one_line: yes, line_height: 1.3, padding: 0 0.5mm}]
    align: center

  # A line under a 6 or a 9 shows which way up it goes.
  token_alone:
    stack:
      - {stack: [], height: 1.5mm, if: set}
      - {text: "{{ card.name }}", style: title token_line token_large token_ink, grow: 1}
      - {row: [{art: underline, style: token_ink, width: 5mm, height: 0.8mm}], if: 'card.name | string in ["6", "9"]', align: center, padding: 0 0 1.5mm 0}
      - part: token_set

  token_front:
    layers:
      - {picture: "{{ card.image }}"}
      - if: card.image
        stack: [{stack: [{part: token_number, size: 10pt}, {part: token_words}, {part: token_set}], style: token_band, padding: 0.5mm 0.5mm 2.4mm 0.5mm}]
        valign: bottom
      - if: not card.image and (card.icon or placed.corner)
        stack:
          - {stack: [], height: "{{ 1.6 if size.shape == 'hexagon' else 0.3 }}mm"}
          - part: token_figure
          - part: token_words
          - part: token_set
          - {stack: [], if: not set, height: "{{ 0.6 if size.shape == 'rectangle' else 1.6 }}mm"}
        style: token_room
      - if: not (card.image or card.icon or placed.corner) and (card.text or card.flavor or fields)
        stack: [{part: token_words}, {part: token_set}]
        style: token_room
      - if: not (card.image or card.icon or placed.corner or card.text or card.flavor or fields)
        stack: [{part: token_alone, grow: 1}]
        style: token_room
    style: token_ring

  token_own_back:
    stack: [{text: "{{ card.back }}", style: answer token_line token_ink, size: "{{ 26 if card.back | string | length < 4 else 11 }}pt", shrink_to: 5pt, grow: 1}]
    style: token_ring token_room

  # The pile's title is there only if the piece has room for it.
  token_pile_back:
    layers:
      - {picture: "{{ back.image }}"}
      - if: not back.image
        stack:
          - {icon: "{{ back.icon }}", style: token_ink, height: 10mm}
          - text: "{{ back.title }}"
            if: size.width > 20 and back.title | string | length < 15
            style: back_title token_line token_ink
            size: 6.5pt
            shrink_to: 4pt
        style: token_room
        gap: 0.6mm
    style: token_ring

front:
  layers: [{layers: [{part: token_front}], style: token_rim, for: "color in [card.type.color]"}]

back:
  layers:
    - {layers: [{part: token_own_back}], if: card.back, style: token_rim, for: "color in [card.type.color]"}
    - {layers: [{part: token_pile_back}], if: not card.back, style: token_rim, for: "color in [back.color]"}
