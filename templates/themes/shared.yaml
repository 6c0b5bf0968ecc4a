# What every theme starts from. Most need to replace only styles: frame, backdrop, header, corner, panel, back and the fonts.

# At the size of a letter, the classic die reads as a five and the coins as a blob.
icons: {die: cube-die, coin: star-coin}

styles:
  # Boxes
  frame: {grow: 1, radius: 2.4mm, border: "{{ card.type.color }}", border_width: 1.2pt}
  plain_frame: {grow: 1, radius: 2.4mm, border: "{{ card.type.color }}", border_width: 1.2pt, padding: 1mm}
  backdrop: {fill: "{{ card.type.color | tint(0.86) }}"}
  header: {min_height: 11mm, padding: 1.2mm 2.6mm, gap: 1mm}
  scene: {}
  panel: {}
  corner: {width: 11mm, min_height: 11mm, padding: 1mm 0.6mm, valign: middle, fill: "{{ card.type.color }}"}
  corner_room: {width: 10mm}
  type_line: {padding: 1.6mm 2.8mm 0 2.8mm, gap: 1.2mm}
  back: {grow: 1, fill: "{{ back.color }}", radius: 2.4mm, padding: 4mm, gap: 2.4mm, valign: middle}
  tinted: {fill: none}
  answer_panel: {fill: none, border: none}

  # Letters and icons
  title: {upper: no}
  heading: {color: "#1a1a1a", valign: middle}
  corner_value: {font: Oswald, bold: yes, size: 17pt, shrink_to: 6pt, one_line: yes, line_height: 1.1, align: center}
  corner_label: {bold: yes, upper: yes, size: 6pt, tracking: 0.04, line_height: 1.1, align: center}
  corner_ink: {color: "{{ card.type.color | lettering }}"}
  type_ink: {color: "{{ card.type.color | readable }}"}
  # The type's symbol stands in for a missing icon. It is smaller, since a plain circle would fill the scene like a blot.
  figure: {color: "{{ card.type.color | readable | shade(0.35) }}", scale: "{{ 1 if card.icon else 0.55 }}"}
  back_title: {font: Oswald, bold: yes, upper: no, shrink_to: 13pt}
  answer: {bold: yes, size: 24pt, line_height: 1.1}

parts:
  header:
    row:
      - {stack: [], style: corner_room, if: placed.corner}
      - {text: "{{ card.name }}", style: title heading, grow: 1}
    style: header

  # The number that matters. It lies over the top left of the card.
  corner: {part: corner_number}
  corner_number:
    if: placed.corner
    shows: "{{ placed.corner.name }}"
    stack:
      - {icon: "{{ placed.corner.icon }}", if: placed.corner.icon, style: corner_ink, height: "{{ 2.6 if size.landscape else 3.6 }}mm"}
      - {text: "{{ placed.corner.wording or placed.corner.value }}", style: corner_value corner_ink}
      - {text: "{{ placed.corner.label }}", if: not placed.corner.wording, style: corner_label corner_ink}
    style: corner
    at: top-left

  # For a theme that has a corner on every card: the type's symbol stands in for a missing number.
  corner_or_symbol:
    layers:
      - part: corner_number
      - {stack: [{icon: "{{ card.type.icon }}", style: corner_ink, height: 7mm}], if: not placed.corner, style: corner, at: top-left}
    at: top-left

  scene:
    layers:
      - {picture: "{{ card.image }}", focus: top}
      - {icon: "{{ card.icon or card.type.icon }}", if: not card.image, style: figure, padding: 1.6mm}
    style: scene
    grow: 1
    min_height: 13mm

  # What is left of the scene on a card with no picture.
  bare_scene: {stack: [], if: not size.landscape, style: scene, height: 7mm}

  type_label:
    row:
      - {icon: "{{ card.type.icon }}", style: type_ink, width: 3.4mm}
      - text: "{{ card.type }}{{ ' · ' if pile.title and card.type }}{{ pile.title }}"
        style: label type_ink
    if: card.type or pile.title
    style: type_line
    valign: middle

  type_line: {part: type_label}
  strip: {part: type_label, align: center}

  spot:
    layers:
      - {picture: "{{ card.image }}", fit: contain}
      - {shape: circle, if: not card.image, fill: "{{ card.type.color | tint(0.86) }}"}
      - {icon: "{{ card.icon }}", if: not card.image, style: in_color, scale: 0.74}
    padding: 1.5mm
    grow: 2
    min_height: 13mm

  illustrated:
    layers:
      - stack:
          - {stack: [{part: header}, {part: scene}], style: backdrop, grow: 1}
          - stack: [{part: type_line}, {part: rules, grow: 1}, {part: footer}]
            style: panel
            min_height: 31mm
      - part: corner
    style: frame

  illustrated_wide:
    layers:
      - stack:
          - stack:
              - part: header
            style: backdrop
          - row:
              - {stack: [{part: scene}], style: backdrop, width: 34%}
              - {stack: [{part: type_line}, {part: rules, grow: 1}, {part: footer}], style: panel, grow: 1}
            grow: 1
      - part: corner
    style: frame

  picture_only:
    layers:
      - stack:
          - {stack: [{part: header}, {part: scene}], style: backdrop, grow: 1}
          - {stack: [{part: type_line}, {part: footer, min_height: 5.5mm}], style: panel}
      - part: corner
    style: frame

  headed:
    stack:
      - layers:
          - stack: [{part: header}, {part: bare_scene}]
            style: backdrop
          - part: corner
      - {stack: [{part: type_line}, {part: words}, {part: footer}], style: panel, grow: 1}
    style: frame

  plain: {stack: [{part: content, grow: 1}], style: plain_frame}
  own_back: {stack: [{part: back_content, grow: 1}], style: plain_frame}

  back_design:
    stack:
      - {icon: "{{ back.icon }}", style: on_back, height: 30%}
      - {text: "{{ back.title }}", style: back_title on_back}
      - {text: "{{ back.subtitle }}", style: label on_back, align: center}
    style: back

  pile_back:
    stack:
      - {picture: "{{ back.image }}", if: back.image, radius: 2.4mm, grow: 1}
      - {part: back_design, if: not back.image}
    grow: 1

low_ink:
  styles:
    backdrop: {fill: none}
