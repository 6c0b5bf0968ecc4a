about: Scallops, stars and bunting, in letters for young readers

styles:
  frame: &frame {grow: 1, radius: 4mm, fill: "{{ card.type.color | tint(0.18) }}", border: none, padding: 1.8mm}
  plain_frame: *frame
  answer_frame: {fill: "{{ card.type.color | tint(0.5) }}"}
  # The white middle. Its bumps stay nearly round, because each shape of card has its own drawing.
  page:
    outline: "scallops-{{ 'wide' if size.width > 1.2 * size.height else 'tall' if size.height > 1.2 * size.width else 'square' }}"
    fill: white
    padding: 1.6mm 0.8mm 1.2mm 0.8mm
    grow: 1
  header: {min_height: 10mm, padding: 0.6mm 2mm 0 2.4mm, gap: 1mm}
  flower: {background: flower, art_fit: contain, color: "#ffc93c"}
  sun: {color: &pale "{{ card.type.color | tint(0.86) }}"}
  stripe: {fill: *pale, radius: 2.4mm}
  type_line: {padding: 1mm 2.8mm 0 2.8mm}
  back:
    radius: 4mm
    background: confetti
    color: "{{ back.color | tint(0.42) }}"
    padding: 3mm
    align: center
  cloud: {outline: "scallops-{{ 'wide' if size.landscape else 'square' }}", fill: white, padding: 5mm 4mm}

  title: {font: Andika, size: 16pt, line_height: 1.1}
  heading: {color: &dark "{{ card.type.color | readable | shade(0.3) }}"}
  label: {font: Andika, upper: no, size: 8pt, tracking: 0.01}
  body: {font: Andika, line_height: 1.2}
  flavor: {font: Andika, italic: no}
  badge: {font: Andika, size: 9pt}
  word: {font: Andika, size: "{{ 28 if size.landscape else 24 }}pt"}
  lettering: {font: Andika}
  answer: {font: Andika, size: 28pt}
  corner_value: {font: Andika, size: 15pt, color: "#1a1a1a"}
  corner_label: {font: Andika, upper: no, tracking: 0}
  back_title: {font: Andika, size: 17pt, shrink_to: 7pt, one_line: no, line_height: 1.1}
  on_cloud: {color: "{{ back.color | readable }}"}
  figure: {color: "{{ card.type.color | readable }}"}

  token_rim: {fill: "{{ color | tint(0.18) }}", background: confetti, color: "{{ color | tint(0.6) }}"}
  token_ring: {fill: white, border: "{{ color | tint(0.18) }}", border_width: 1.4pt, dash: 0.9mm, radius: 3mm}
  token_band: {fill: white}
  token_ink: {color: "{{ color | readable | shade(0.1) }}"}

parts:
  header:
    row:
      - part: corner
      - {text: "{{ card.name }}", style: title heading, align: center, grow: 1}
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
    style: flower
    width: "{{ 9.4 if field.value | string | length < 3 else 11 }}mm"
    height: "{{ 9.4 if field.value | string | length < 3 else 11 }}mm"
    padding: 0 1mm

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

  scene:
    layers:
      - {picture: "{{ card.image }}", focus: top, radius: 3mm}
      - {art: sun, if: not card.image, style: sun, fit: contain}
      - {icon: "{{ card.icon or card.type.icon }}", if: not card.image, style: figure, scale: "{{ 0.7 if card.icon else 0.45 }}"}
    padding: 1mm 2.4mm 0.4mm 2.4mm
    grow: 1
    min_height: 8mm

  spot:
    layers:
      - {picture: "{{ card.image }}", fit: contain}
      - {art: sun, if: not card.image, style: sun, fit: contain}
      - {icon: "{{ card.icon }}", if: not card.image, style: figure, scale: 0.68}
    padding: 1.5mm 1mm 1mm 2mm
    grow: 3
    min_height: 13mm

  bunting: {art: bunting, color: *dark, fit: contain, height: 8mm}

  illustrated:
    stack:
      - stack:
          - part: header
          - part: scene
          - stack: [{part: type_line, align: center}, {part: rules, grow: 1}, {part: footer}]
            min_height: 27mm
        style: page
    style: frame

  picture_only:
    stack: [{stack: [{part: header}, {part: scene}, {part: type_line, align: center}, {part: footer}], style: page}]
    style: frame

  illustrated_wide:
    stack:
      - row:
          - {part: scene, width: 28%, grow: 0, padding: 1.4mm 0 1.8mm 2mm}
          - {stack: [{part: wide_header}, {part: rules, grow: 1}, {part: footer}], grow: 1}
        style: page
    style: frame

  headed:
    stack:
      - stack:
          - {part: wide_header, if: size.landscape, padding: 0.2mm 2mm 0 2.8mm}
          - {stack: [{part: header}, {part: bunting}, {part: type_line, align: center}], if: not size.landscape}
          - part: words
          - part: footer
        style: page
    style: frame

  plain: {stack: [{stack: [{part: content, grow: 1}], style: page}], style: plain_frame}

  # The answer has a pale frame, so that the two sides differ at a glance.
  own_back: {stack: [{stack: [{part: back_content, grow: 1}], style: page}], style: plain_frame answer_frame}

  back_design:
    stack:
      - stack:
          - {icon: "{{ back.icon }}", style: on_cloud, height: 22%}
          - {text: "{{ back.title }}", style: back_title on_cloud}
          - {text: "{{ back.subtitle }}", style: label on_cloud, align: center}
        style: cloud
        width: "{{ 66 if size.landscape else 74 }}%"
        min_height: "{{ 0 if size.landscape else 46 }}mm"
        valign: middle
        gap: 1.2mm
    style: back

low_ink:
  styles:
    token_rim: {fill: none, color: "#bbbbbb"}
    token_ring: {border: black, border_width: 0.6pt}
    frame: &outlined {fill: none}
    plain_frame: *outlined
    answer_frame: {fill: none, border: black}
    page: {border: black, border_width: 0.6pt}
    sun: {color: "#f3f3f3"}
    back: {fill: none, color: "#bbbbbb", border: black, border_width: 0.6pt}
    cloud: {border: black, border_width: 0.6pt}

documents: {font: Andika, band: band}
