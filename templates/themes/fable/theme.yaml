about: Parchment, gold and ribbons, for fantasy and history

styles:
  # Boxes
  frame: &frame
    fill: &parchment "#fbf5e4"
    border: &deep "{{ card.type.color | readable | shade(0.15) }}"
    border_width: 1.6pt
    background: filigree
    color: &gold "#b98a2c"
  plain_frame: {<<: *frame, padding: 3mm}
  # Text on a plain fill is much quicker to check than text on art.
  panel: {fill: *parchment}
  window: {outline: arch, fill: "#fae6b4", border: *gold, border_width: 1.3pt}
  disc: {fill: "#fae6b4", border: *gold, border_width: 1.3pt}
  header: {fill: "{{ card.type.color }}", border: *gold, border_width: 0.6pt, min_height: 7.6mm, padding: 0.7mm 1.6mm}
  ribbon_end: {width: 7mm, height: 9mm, color: "{{ card.type.color | shade(0.25) }}", color2: "{{ card.type.color | shade(0.6) }}", color3: *gold}
  type_line: {padding: 0 4mm, align: center}
  seal: {background: seal, art_fit: stretch, color: "{{ card.type.color }}", color2: *gold, valign: middle}
  corner_room: {width: "{{ 12.5 if (placed.corner.wording or placed.corner.value) | string | length < 5 else 17 }}mm"}
  tag: {fill: *parchment, border: *gold, border_width: 0.5pt, radius: 0.8mm, padding: 0.3mm 0.9mm, gap: 0.5mm}
  stat: {min_width: 9mm, min_height: 9mm, padding: 0 1.6mm, border: *gold, border_width: 1.2pt, valign: middle}
  stat_value: {size: "{{ 14 if field.value | string | length < 3 else 10 }}pt", color: white}
  stripe: {fill: "#f3e5bf"}
  dice_row: {align: center}
  back: {fill: &velvet "{{ back.color | readable | shade(0.3) }}", padding: 0}
  lattice: {fit: tile, tile_size: 7mm, color: "{{ back.color | readable | shade(0.12) }}"}
  medallion: {color: *velvet, color2: "#c99b3b", color3: "#c99b3b"}

  # Letters and icons
  # Cinzel has only capitals, so a name gets another font if `upper` spares a word in it, like pH or mRNA.
  title:
    font: "{{ 'Cinzel' if card.name | string | upper == card.name | string | lower | upper else 'Fraunces' }}"
    bold: yes
    size: 13.5pt
    shrink_to: 7pt
    line_height: 1.1
  heading: {color: "{{ card.type.color | lettering }}", align: center}
  corner_value: {font: Cinzel, size: 17pt}
  label: {tracking: 0.1}
  type_ink: {color: *deep}
  figure: {color: "{{ card.type.color | readable | shade(0.3) }}", stroke: *parchment, stroke_width: 0.8mm}
  body: {align: center}
  flavor: {color: "#5a4a34", align: center}
  badge: {font: Source Sans 3, size: 9pt}
  # A word to learn must keep its small letters too.
  word: {font: Fraunces}
  answer: {font: Fraunces}
  lettering: {font: Fraunces}
  back_title: {font: Cinzel, size: 18pt, line_height: 1.1}
  on_back: {color: "#fbe3a6"}

  token_rim: {fill: "#d9b055", background: lattice, art_fit: tile, tile_size: 2mm, color: *gold}
  token_ring: {fill: "{{ color | readable | shade(0.25) }}", background: rays, color: "{{ color | readable | shade(0.1) }}", border: *parchment, dash: 0mm}
  token_band: {fill: "{{ color | readable | shade(0.25) }}"}
  token_ink: {color: *parchment}

parts:
  # The name, on a ribbon.
  header:
    layers:
      - {art: ribbon-left, style: ribbon_end, at: bottom-left}
      - {art: ribbon-right, style: ribbon_end, at: bottom-right}
      - stack: [{text: "{{ card.name }}", style: title header heading, grow: 1}]
        padding: 0 3.6mm 1.8mm 3.6mm

  corner:
    if: placed.corner
    shows: "{{ placed.corner.name }}"
    stack:
      - {stack: [{part: corner_text}], style: seal corner_room, min_height: 12.5mm, padding: 1.6mm}
      - {row: [{row: [{part: corner_name, style: tag}], min_width: 12.5mm, align: center}]}
    padding: 0.9mm
    at: top-left

  corner_text: {text: "{{ placed.corner.wording or placed.corner.value }}", style: corner_value corner_ink, padding: 0 0.7mm}

  corner_name:
    row:
      - {icon: "{{ placed.corner.icon }}", if: placed.corner.icon, style: type_ink, width: 2.4mm}
      - {text: "{{ placed.corner.label }}", if: not placed.corner.wording, style: corner_label type_ink}
    if: placed.corner.icon or not placed.corner.wording

  landscape:
    layers:
      - {art: rays, fit: cover, color: "#f3cf80"}
      - {art: kingdom, fit: contain, valign: bottom, color: "#dfae55", color2: "#c6923a"}

  scene:
    layers:
      - {picture: "{{ card.image }}", focus: top}
      - {part: landscape, if: not card.image}
      - {icon: "{{ card.icon or card.type.icon }}", if: not card.image, style: figure, padding: 4mm 2mm 1.4mm 2mm}
    style: window
    grow: 1
    min_height: 13mm

  spot:
    layers:
      - {picture: "{{ card.image }}", fit: contain}
      - {shape: circle, if: not card.image, style: disc}
      - {icon: "{{ card.icon }}", if: not card.image, style: figure, scale: 0.72}
    padding: 1.5mm
    grow: 2
    min_height: 13mm

  divider: {art: divider, color: *gold, fit: contain, height: 1.6mm}

  under_ribbon: {stack: [{part: type_line}, {part: divider}], gap: 0.4mm}

  badges:
    row:
      - for: field in fields
        if: field.badge
        shows: "{{ field.name }}"
        row:
          - {icon: "{{ field.icon }}", if: field.icon, style: type_ink, width: 3.6mm}
          - {text: "{{ field.badge }}", style: badge type_ink}
        style: tag
        padding: 0.5mm 1.6mm
        valign: middle
        gap: 1mm
    if: fields
    wrap: yes
    align: center
    gap: 1mm

  strip: {part: type_line, padding: 0.6mm 4mm 0 4mm}

  stat:
    shows: "{{ field.name }}"
    row:
      - if: not (placed.right and field.name == placed.right.name)
        text: "{{ field.value }}"
        style: corner_value stat stat_value
        fill: "#7d1f2b"
        radius: 4.5mm
      - if: placed.right and field.name == placed.right.name
        text: "{{ field.value }}"
        style: corner_value stat stat_value
        fill: "#24466b"
        outline: shield
        padding: 0 2mm 0.6mm 2mm

  # It keeps clear of the scrolls in the corners.
  footer:
    row:
      - {text: "{{ deck.title }}", style: small panel, grow: 1}
      - {text: "{{ set }}", style: small, bold: yes, line_height: 1.3, padding: 0 0.9mm, shows: set}
      - {text: "{{ copies }}", style: small panel, align: right, shows: copies}
    padding: 0.4mm 6.4mm 2.8mm 6.4mm
    min_height: 5.6mm
    valign: bottom
    gap: 1.2mm

  top:
    layers:
      - {stack: [{part: scene}], padding: 2.8mm 3.6mm 0 3.6mm}
      - part: corner
    grow: 1

  illustrated:
    stack:
      - part: top
      - part: header
      - stack: [{part: under_ribbon, style: panel}, {part: rules, style: panel, grow: 1}]
        padding: 0 1.8mm
        min_height: 23mm
      - part: footer
    style: frame

  illustrated_wide:
    stack:
      - row:
          - layers: [{stack: [{part: scene}], padding: 3.4mm 0.6mm 0.6mm 3.6mm}, {part: corner}]
            width: 35%
          - stack: [{part: header}, {part: type_line}, {part: rules, style: panel, grow: 1, valign: middle}]
            padding: 3mm 1.6mm 0 0
            grow: 1
        grow: 1
      - part: footer
    style: frame

  picture_only: {stack: [{part: top}, {part: header}, {part: under_ribbon}, {part: footer}], style: frame}

  headed:
    stack:
      - if: not size.landscape
        layers:
          - stack: [{layers: [{part: landscape}], style: window, grow: 1}]
            padding: 2.8mm 3.6mm 0 3.6mm
            min_height: 11mm
          - part: corner
        grow: 0.3
      - {part: header, if: not size.landscape}
      - if: size.landscape
        row: [{part: corner}, {stack: [{part: header}, {part: under_ribbon}], padding: 3mm 2mm 0 2mm, grow: 1}]
      - {part: under_ribbon, if: not size.landscape}
      - {stack: [{part: words, style: panel}], padding: 0 1.8mm, grow: 1}
      - part: footer
    style: frame

  back_design:
    layers:
      - {art: lattice, style: lattice}
      - stack:
          - layers:
              - {art: medallion, style: medallion, fit: contain}
              - {icon: "{{ back.icon }}", style: on_back, scale: 0.42}
            grow: 6
            min_height: 12mm
          - stack:
              - {text: "{{ back.title }}", style: back_title on_back}
              - {part: divider}
              - {text: "{{ back.subtitle }}", style: label on_back, align: center}
            gap: 1.4mm
            grow: 1
        padding: "{{ '4mm 7mm' if size.landscape else '13mm 5mm 9mm 5mm' }}"
        gap: 1.5mm
    style: back
    foreground: filigree
    color: "#d9b055"

# An engraving: the scrolls, the arch and the ribbon stay as lines, and the view is a pale wash.
low_ink:
  styles:
    token_rim: {fill: none, color: "#bbbbbb"}
    token_ring: {fill: white, background: none, border: black}
    frame: {fill: none, border_width: 0.9pt}
    plain_frame: {fill: none, border_width: 0.9pt}
    window: {fill: white, border_width: 0.8pt}
    disc: {fill: none, border_width: 0.8pt}
    header: {fill: white, border: black}
    ribbon_end: {color: "#eeeeee", color2: "#bbbbbb", color3: black}
    seal: {color: white, color2: "#888888"}
    tag: {fill: white}
    panel: {fill: white}
    back: {fill: none, border: black, border_width: 0.9pt}
    lattice: {color: "#ececec"}
    medallion: {color: white, color2: "#e6e6e6", color3: black}
  parts:
    landscape: {art: kingdom, fit: contain, valign: bottom, color: "#f0f0f0", color2: "#e4e4e4"}

documents:
  font: Cinzel
  color: "#6d1a25"
  band: band
  band_fill: "#fae6b4"
  band_color: "#f3cf80"
  band_color2: "#dfae55"
  title_color: "#5a1520"
