about: Bold lines, dots and bursts, for heroes and jokes

styles:
  # Boxes
  frame: {radius: 0, border: &black "#111111", border_width: 2pt}
  backdrop: {fill: &yellow "#ffd93b", background: halftone, art_fit: cover, color: "#ffab1f"}
  plain_frame:
    fill: "{{ card.type.color }}"
    background: rays
    color: "{{ card.type.color | tint(0.3) }}"
    radius: 0
    border: *black
    border_width: 2pt
    padding: 2.4mm
  inked: {fill: white, border: *black, border_width: 1.3pt}
  header: {padding: 2.2mm 1.4mm 0.6mm 1.6mm, gap: 0, valign: middle}
  banner: {fill: "{{ card.type.color }}", min_height: 8.6mm, padding: 0.7mm 2mm}
  shadow: {fill: *black, x: 0.8mm, y: 0.8mm}
  corner_room: {width: "{{ 13.5 if (placed.corner.wording or placed.corner.value) | string | length < 5 else 18 }}mm"}
  blast: {color: white, color2: *black}
  back_blast: {color: *yellow}
  burst: {background: burst, art_fit: stretch, color: "#1668c4", color2: *black, valign: middle}
  type_line: {padding: 0.6mm 2.2mm 0.6mm 1.6mm, gap: 1.2mm}
  strip: {fill: *yellow}
  speech: {background: speech, color: white, color2: *black, padding: 1.4mm 0.6mm 5mm 0.6mm}
  stripe: {fill: "#fff2b0", radius: 0}
  back: {radius: 0, border: *black, border_width: 2pt, background: rays, art_fit: cover, color: "{{ back.color | tint(0.2) }}", padding: 0}

  # Letters and icons
  # Bangers has only capitals, so a name gets another font if `upper` spares a word in it, like pH or mRNA.
  title:
    font: "{{ 'Bangers' if card.name | string | upper == card.name | string | lower | upper else 'Oswald' }}"
    bold: no
    size: 18pt
    shrink_to: 8pt
    tracking: 0.04
    line_height: 1.05
  heading: {color: "{{ card.type.color | lettering }}", align: center}
  corner_value: {font: Bangers, bold: no, size: 18pt, tracking: 0.03}
  corner_ink: {color: white}
  caption: {font: Bangers, bold: no, size: 10pt, shrink_to: 7pt, one_line: yes, tracking: 0.06, line_height: 1.1}
  type_ink: {color: *black}
  figure: {color: *black, stroke: white, stroke_width: 0.8mm}
  badge: {font: Bangers, bold: no, size: 10.5pt, tracking: 0.05}
  back_title: {font: Bangers, bold: no, tracking: 0.04, line_height: 1}
  on_back: {color: *black}

  token_rim: {fill: *yellow, background: halftone, color: "#ffab1f"}
  token_ring: {fill: "{{ color }}", background: rays, color: "{{ color | shade(0.15) if color | lettering == '#ffffff' else color | tint(0.3) }}", border: *black, border_width: 1.5pt, dash: 0mm, radius: 0}
  token_ink: {stroke: "{{ 'black' if color | lettering == '#ffffff' else 'white' }}", stroke_width: 0.22mm}
  token_text: {stroke: none}

parts:
  header:
    row:
      - {stack: [], style: corner_room, if: placed.corner}
      - layers:
          - {stack: [], style: shadow}
          - stack: [{text: "{{ card.name }}", style: title heading inked banner, grow: 1}]
            padding: 0 0.8mm 0.8mm 0
        rotate: "{{ -1 if size.landscape else -2 }}"
        grow: 1
    style: header

  corner:
    if: placed.corner
    shows: "{{ placed.corner.name }}"
    layers:
      - stack: [{stack: [{part: corner_text}], style: burst corner_room, min_height: 13.5mm, padding: 2mm}]
      - {row: [{row: [{part: corner_name}], min_width: 13.5mm, align: center}], y: 11.6mm, at: top-left}
    padding: 0.8mm 0 0.4mm 0.8mm
    at: top-left

  corner_text: {text: "{{ placed.corner.wording or placed.corner.value }}", style: corner_value corner_ink, padding: 0 1mm 0 0.6mm}

  corner_name:
    row:
      - {icon: "{{ placed.corner.icon }}", if: placed.corner.icon, style: type_ink, width: 2.4mm}
      - {text: "{{ placed.corner.label }}", if: not placed.corner.wording, style: corner_label type_ink}
    if: placed.corner.icon or not placed.corner.wording
    style: inked
    border_width: 0.8pt
    padding: 0.4mm 0.9mm
    gap: 0.5mm

  scene:
    layers:
      - if: card.image
        stack: [{layers: [{picture: "{{ card.image }}", focus: top}], style: inked, grow: 1}]
        padding: 0.8mm 2.2mm 2mm 2.2mm
      - {icon: "{{ card.icon or card.type.icon }}", if: not card.image, style: figure, scale: "{{ 0.84 if card.icon else 0.45 }}"}
    grow: 1
    min_height: 13mm

  type_line:
    row:
      - {icon: "{{ card.type.icon }}", style: type_ink, width: 3.6mm}
      - {text: "{{ card.type }}{{ ' · ' if pile.title and card.type }}{{ pile.title }}", style: caption type_ink}
    if: card.type or pile.title
    style: inked type_line
    valign: middle

  strip: {row: [{part: type_line, style: strip}]}

  stat:
    shows: "{{ field.name }}"
    stack:
      - text: "{{ field.value }}"
        style: corner_value corner_ink
        size: "{{ 14 if field.value | string | length < 3 else 10 }}pt"
    style: burst
    color: "{{ '#1668c4' if placed.right and field.name == placed.right.name else '#d8261c' }}"
    min_width: 11mm
    min_height: "{{ 8.5 if size.landscape else 11 }}mm"
    padding: 1mm 3mm

  # The caption with the type lies half on the picture and half on the rules.
  top:
    layers:
      - stack:
          - layers:
              - {art: blast, if: not card.image, style: blast, fit: cover, padding: 7mm 0 0 0}
              - stack: [{part: header}, {part: scene}]
            style: backdrop
            grow: 1
          - {stack: [], fill: *black, height: 0.6mm}
        padding: 0 0 2.2mm 0
      - {part: type_line, at: bottom-left, x: 2mm}
      - part: corner
    grow: 1

  illustrated:
    stack:
      - part: top
      - {stack: [{part: rules, grow: 1}, {part: footer}], min_height: 24mm}
    style: frame

  illustrated_wide:
    layers:
      - stack:
          - part: header
          - row:
              - {layers: [{art: blast, if: not card.image, style: blast, fit: cover}, {part: scene}], width: 33%}
              - {stack: [{part: strip}, {part: rules, grow: 1, valign: middle}, {part: footer}], style: inked, grow: 1}
            grow: 1
      - part: corner
    style: backdrop frame

  picture_only: {stack: [{part: top}, {part: footer}], style: frame}

  # With no picture, the words are in a speech bubble. A wide card has no room for its tail.
  headed:
    stack:
      - layers: [{part: header}, {part: corner}]
      - if: not size.landscape
        stack: [{stack: [{part: strip, align: center, padding: 0.4mm 3mm 0 3mm}, {part: words}], style: speech, grow: 1}]
        padding: 0.4mm 1.6mm 1mm 1.6mm
        grow: 1
      - {part: footer, if: not size.landscape, style: inked, padding: 1.1mm 2.8mm 1.3mm 2.8mm}
      - {stack: [{part: strip}, {part: words}, {part: footer}], if: size.landscape, style: inked, grow: 1}
    style: backdrop frame

  plain: {stack: [{stack: [{part: content, grow: 1}], style: inked, grow: 1}], style: plain_frame}
  own_back: {stack: [{stack: [{part: back_content, grow: 1}], style: inked, grow: 1}], style: plain_frame}

  back_design:
    layers:
      - {art: blast, style: blast back_blast, fit: cover, padding: "{{ '0 6mm' if size.landscape else '9mm 0' }}"}
      - stack:
          - {icon: "{{ back.icon }}", style: on_back, height: 14mm}
          - {text: "{{ back.title }}", style: back_title, size: "{{ 26 if back.title | string | length < 25 else 17 }}pt", color: "#f03a2a", stroke: *black, stroke_width: 0.3mm}
        padding: "{{ '4mm 20mm' if size.landscape else '12mm 9mm' }}"
        valign: middle
        gap: 1mm
        rotate: -7
      - {text: "{{ back.subtitle }}", if: back.subtitle, style: caption inked on_back, padding: 0.8mm 2mm, align: center, at: bottom, y: -2.4mm}
    style: back

# A page to colour in: the ink lines stay, over pale dots and rays.
low_ink:
  styles:
    token_rim: {fill: none, color: "#e6e6e6"}
    token_ring: {fill: white, color: "#efefef", border_width: 1.1pt}
    frame: {border_width: 1.1pt}
    backdrop: {fill: none, color: "#e6e6e6"}
    plain_frame: {fill: none, color: "#e6e6e6", border_width: 1.1pt}
    inked: {border_width: 0.8pt}
    banner: {fill: white}
    strip: {fill: white}
    shadow: {fill: "#d8d8d8"}
    blast: {color2: "#a8a8a8"}
    burst: {color: white}
    back_blast: {color: white}
    back: {fill: none, color: "#efefef", border_width: 1.1pt}

documents:
  font: Bangers
  bold: no
  color: "#c21f16"
  band: band
  band_fill: *yellow
  band_color: "#ffbb2b"
  title_color: *black
