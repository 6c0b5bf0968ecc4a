# The tuck box. It is laid out once for each panel. To change it, start your own templates/box.yaml with "extends: box".

extends: base

styles:
  # A theme replaces these two with the font and art of its documents.
  band_title: {font: Oswald, bold: yes}
  band_art: {}
  box_wall: {fill: "{{ box.band.fill }}", grow: 1}
  box_band:
    fill: "{{ box.band.fill }}"
    art_fit: cover
    color: "{{ box.band.color }}"
    color2: "{{ box.band.color2 }}"
    color3: "{{ box.band.color3 }}"
  box_title: {color: "{{ box.band.title_color }}", size: 19pt, shrink_to: 7pt, one_line: yes, line_height: 1.1, align: center}
  box_ink: {color: "{{ box.color }}"}
  box_line: {size: 11pt, shrink_to: 6.5pt, line_height: 1.15}

parts:
  box_set:
    if: set
    text: "{{ set }}"
    bold: yes
    size: 10pt
    shrink_to: 6pt
    one_line: yes
    line_height: 1.1
    color: black
    fill: white
    border: black
    border_width: 0.5pt
    radius: 1mm
    padding: 0.6mm 1.6mm

  # The back of the cards, so the theme has designed it already. A picture there has no title, so one is added.
  box_front:
    stack:
      - {part: pile_back, if: not panel.tight}
      - {icon: "{{ back.icon }}", if: panel.tight, color: "{{ box.band.title_color }}", grow: 1, padding: 5mm}
      - {text: "{{ deck.title }}", if: back.image or panel.tight, style: band_title box_title, padding: 1.5mm}
    style: box_wall
    padding: 2.2mm

  box_contents:
    stack:
      - for: pile in box.piles
        if: not panel.tight
        row:
          - {icon: "{{ pile.icon }}", color: "{{ pile.color | readable }}", width: 4.6mm}
          - {text: "{{ pile.title }}", style: box_line, grow: 1}
          - {text: "{{ pile.total }}", style: box_line, bold: yes, align: right}
        gap: 2mm
        valign: middle
      - {text: "{{ box.cards }}", if: panel.tight or not box.piles, style: box_line, bold: yes, align: center}
    gap: 1.4mm

  box_back:
    stack:
      - stack:
          - {text: "{{ deck.title }}", style: band_title box_title, size: 16pt, padding: 0 1mm 2mm 1mm}
          - stack:
              - {text: "{{ deck.subtitle }}", if: not panel.tight, style: box_line, italic: yes, align: center}
              - {icon: "{{ back.icon }}", if: box.piles | length < 6, style: box_ink, grow: 1, scale: 0.8}
              - {text: "{{ box.players }}", style: band_title box_ink, size: 15pt, shrink_to: 7pt, one_line: yes, align: center}
              - {stack: [], fill: "{{ box.color }}", height: 0.3mm}
              - part: box_contents
              - {row: [{part: box_set}], if: set, align: center}
            fill: "{{ box.color | tint(0.94) }}"
            radius: 2mm
            padding: 3.5mm 4mm
            gap: 2mm
            valign: middle
            grow: 1
        grow: 1
    style: box_wall
    padding: 3.5mm

  # The sides and lids, which show when the box is on a shelf.
  box_spine:
    row:
      - text: "{{ deck.title }}"
        if: not panel.tight
        style: band_title box_title
        size: "{{ [22, (size.height * 1.2) | round] | min }}pt"
        grow: 1
      - {stack: [{part: box_set}], if: set, valign: middle}
    style: box_band band_art
    padding: 0 3.5mm  # none above or below: the words grow with large cards, but a thin box does not
    gap: 2mm
    align: center
    valign: middle
    grow: 1

box:
  stack:
    - {part: box_front, if: panel.name == "front"}
    - {part: box_back, if: panel.name == "back"}
    - {part: box_spine, if: 'panel.name in ["side", "lid"]'}
    - {stack: [], style: box_wall, if: panel.name == "lip"}
