about: A nature guide, with contour lines, hills and leaves

styles:
  frame: {border: &ink "{{ card.type.color | readable | shade(0.15) }}"}
  plain_frame:
    border: *ink
    fill: "{{ card.type.color | tint(0.72) }}"
    background: contours
    color: "{{ card.type.color | tint(0.35) }}"
    padding: 2.4mm
  answer_frame: {fill: *ink, color: "{{ card.type.color | readable | tint(0.3) }}"}
  page: {grow: 1, fill: white, radius: 1.4mm}
  backdrop:
    fill: "#f5f3e1"
    background: contours
    color: "{{ card.type.color | readable | tint(0.7) }}"
  header: {min_height: 12mm, padding: 1.6mm 2mm 0.8mm 3mm, gap: 1.5mm}
  seal: {background: seal, art_fit: contain, color: *ink, color2: white}
  stripe: {fill: &pale "{{ card.type.color | tint(0.88) }}", radius: 1.2mm}
  disc: {fill: *pale}
  ornament: {color: "{{ card.type.color | tint(0.3) }}"}
  land: {color: "{{ card.type.color | tint(0.2) }}", color2: "{{ card.type.color | tint(0.58) }}", color3: white}
  back:
    background: contours
    color: "{{ back.color | tint(0.2) if back.color | lettering == '#ffffff' else back.color | shade(0.12) }}"
    padding: 3mm 5.5mm
    align: center
  plate: {fill: "#fbf8ec", radius: 2mm, padding: 1.2mm}

  title: {font: Fraunces, size: 16pt, line_height: 1.1}
  heading: {color: &dark "{{ card.type.color | readable | shade(0.35) }}"}
  badge: {font: Fraunces, size: 9pt}
  word: {font: Fraunces, color: *dark}
  lettering: {font: Fraunces}
  answer: {font: Fraunces, size: 21pt}
  corner_value: {font: Fraunces, size: 15pt, color: white}
  back_title: {font: Fraunces, size: 17pt, shrink_to: 7pt, one_line: no, line_height: 1.1}
  on_plate: {color: "{{ back.color | readable | shade(0.2) }}"}
  figure: {color: *dark, stroke: white, stroke_width: 0.7mm}

  token_rim: {background: contours, color: "{{ color | tint(0.4) }}"}
  token_ring: {fill: "#fbf8ec", border: "{{ color | readable | shade(0.35) }}", dash: 0mm}
  token_band: {fill: "#fbf8ec"}
  token_ink: {color: "{{ color | readable | shade(0.25) }}"}

parts:
  header:
    row:
      - {text: "{{ card.name }}", style: title heading, grow: 1}
      - part: corner
    style: header
    valign: middle

  # On a wide card the type goes under the name, to leave room for the rules.
  wide_header:
    row:
      - {stack: [{text: "{{ card.name }}", style: title heading}, {part: type_line, padding: 0}], valign: middle, grow: 1}
      - part: corner
    padding: 1mm 2mm 0 2.8mm
    gap: 1.5mm

  stat:
    shows: "{{ field.name }}"
    row: [{text: "{{ field.value }}", style: corner_value, valign: middle, grow: 1}]
    style: seal
    width: "{{ 9.4 if field.value | string | length < 3 else 11 }}mm"
    height: "{{ 9.4 if field.value | string | length < 3 else 11 }}mm"
    padding: 0 1.3mm

  # A stat with its name under it.
  corner:
    if: placed.corner
    stack:
      - {part: stat, for: "field in [placed.corner]"}
      - row:
          - {icon: "{{ placed.corner.icon }}", if: placed.corner.icon, style: in_color, width: 2.6mm}
          - {text: "{{ placed.corner.wording or placed.corner.label }}", style: corner_label heading}
        align: center
        valign: middle
        gap: 0.4mm
    shows: "{{ placed.corner.name }}"
    align: center
    gap: 0.2mm

  # It stops short of the panel, so that no seam shows under the hills.
  sky: {stack: [{stack: [], style: backdrop, grow: 1}], padding: 0 0 0.5mm 0}
  view: {layers: [{part: sky}, {stack: [{part: header}, {part: scene}]}], grow: 1}

  scene:
    layers:
      - if: card.image
        stack: [{picture: "{{ card.image }}", focus: top, grow: 1}]
        padding: 0 0 0.5mm 0
      - {art: meadow, if: not card.image, style: land, fit: cover, valign: bottom}
      - {icon: "{{ card.icon or card.type.icon }}", if: not card.image, style: figure, padding: 0.8mm 2mm 3.4mm 2mm}
      - {part: ground, if: card.image}
    grow: 1
    min_height: 13mm

  ground: {stack: [{art: ground, style: land, fit: stretch, height: 4mm}], valign: bottom}

  illustrated:
    stack:
      - part: view
      - stack: [{part: type_line, padding: 0.4mm 2.8mm 0 2.8mm}, {part: rules, grow: 1}, {part: footer}]
        min_height: 30mm
    style: frame

  picture_only:
    stack:
      - part: view
      - {part: type_line, padding: 0.4mm 2.8mm 0 2.8mm}
      - part: footer
    style: frame

  illustrated_wide:
    row:
      - {stack: [{part: scene}], style: backdrop, width: 33%}
      - stack:
          - part: wide_header
          - {part: rules, grow: 1}
          - part: footer
        grow: 1
    style: frame

  headed:
    stack:
      - {part: wide_header, if: size.landscape, style: backdrop, padding: 1mm 2mm 0.6mm 2.8mm}
      - if: not size.landscape
        stack:
          - layers: [{part: sky}, {part: ground}, {part: header, min_height: 20mm, padding: 1.6mm 2mm 4mm 3mm}]
          - {part: type_line, padding: 0.4mm 2.8mm 0 2.8mm}
      - part: words
      - part: footer
    style: frame

  spot:
    layers:
      - {picture: "{{ card.image }}", fit: contain}
      - {shape: circle, if: not card.image, style: disc, scale: 0.84}
      - {art: wreath, if: not card.image, style: ornament, fit: contain}
      - {icon: "{{ card.icon }}", if: not card.image, style: in_color, scale: 0.6}
    padding: 1mm
    grow: 3
    min_height: 13mm

  plain: {stack: [{stack: [{part: content, grow: 1}], style: page}], style: plain_frame}

  # The answer has a dark frame, so that the two sides differ at a glance.
  own_back: {stack: [{stack: [{part: back_content, grow: 1}], style: page}], style: plain_frame answer_frame}

  back_design:
    stack:
      - stack:
          - stack:
              - {icon: "{{ back.icon }}", style: on_plate, height: 20%}
              - {text: "{{ back.title }}", style: back_title on_plate}
              - {art: divider, style: on_plate, fit: contain, height: 3.4mm}
              - {text: "{{ back.subtitle }}", style: label on_plate, align: center}
            border: "{{ back.color | readable }}"
            border_width: 0.6pt
            radius: 1.2mm
            padding: 2.8mm 2mm
            gap: 1.5mm
        style: plate
        width: 70%
    style: back

low_ink:
  styles:
    token_rim: {fill: none, color: "#bbbbbb"}
    token_ring: {fill: white}
    backdrop: {fill: none, color: "#dddddd"}
    land: {color: "#999999", color2: "#e6e6e6"}
    disc: {fill: white}
    back: {fill: none, background: none, border: black, foreground: corners, art_fit: stretch, color: black}
    plain_frame: {fill: none, background: corners, art_fit: stretch, color: black}
    answer_frame: {fill: none, background: none}
    page: {fill: none}
    plate: {fill: none}
    seal: {color: white, color2: black}
    corner_value: {color: black}

documents: {font: Fraunces, band: band}
