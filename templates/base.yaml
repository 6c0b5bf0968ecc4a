# The styles and parts that the bundled templates share. Start your own with "extends: default" and replace a part.

designed_for: poker

styles:
  title: {font: Oswald, bold: yes, size: 15pt, shrink_to: 8pt, one_line: yes, line_height: 1.15}
  label: {bold: yes, upper: yes, size: 7pt, shrink_to: 6pt, one_line: yes, tracking: 0.07}
  body: {size: 10pt, shrink_to: 7pt}
  flavor: {italic: yes, size: 8.5pt, shrink_to: 7pt, color: "#505050"}
  badge: {font: Oswald, bold: yes, size: 9.5pt, shrink_to: 7pt, line_height: 1.15}
  small: {size: 6.5pt, shrink_to: 6pt, one_line: yes, color: "#404040"}
  back_title: {font: Oswald, bold: yes, size: 22pt, shrink_to: 9pt, one_line: yes, align: center}
  on_color: {color: "{{ card.type.color | lettering }}"}
  in_color: {color: "{{ card.type.color | readable }}"}
  on_back: {color: "{{ back.color | lettering }}"}
  # The white rim around this frame hides a crooked cut, and a back that is a little off.
  framed: {grow: 1, radius: 2.4mm, border: "{{ card.type.color }}", border_width: 1.1pt}
  word: {bold: yes, size: 24pt, shrink_to: 9pt, align: center, line_height: 1.1}
  lettering: {}  # the font of large words
  answer: {size: 17pt, shrink_to: 7pt}
  stripe: {fill: "{{ card.type.color | tint(0.89) }}", radius: 1mm}
  tinted: {fill: "{{ card.type.color | tint(0.92) }}"}

parts:
  header:
    row:
      - stack:
          - {text: "{{ card.name }}", style: title on_color}
          - text: "{{ pile.title }}{{ ' · ' if pile.title and card.type }}{{ card.type }}"
            style: label on_color
        grow: 1
        valign: middle
        gap: 0.3mm
      - {icon: "{{ card.type.icon }}", style: on_color, width: 6.5mm}
    fill: "{{ card.type.color }}"
    padding: 1.6mm 2.8mm
    min_height: 13mm
    gap: 1.5mm

  # For layouts with a number in the corner. The plain `header` has none, so that stored decks keep their look.
  header_with_corner:
    row:
      - if: placed.corner
        shows: "{{ placed.corner.name }}"
        stack:
          - {icon: "{{ placed.corner.icon }}", if: placed.corner.icon, style: in_color, height: 3mm}
          - {text: "{{ placed.corner.wording or placed.corner.value }}", style: title in_color, size: 16pt, line_height: 1.05, align: center}
          - {text: "{{ placed.corner.label }}", if: not placed.corner.wording, style: label in_color, size: 6pt, tracking: 0, align: center}
        fill: white
        radius: 1.4mm
        min_width: 9.5mm
        padding: 0.4mm 1mm
        valign: middle
      - stack:
          - {text: "{{ card.name }}", style: title on_color}
          - text: "{{ pile.title }}{{ ' · ' if pile.title and card.type }}{{ card.type }}"
            style: label on_color
        grow: 1
        valign: middle
        gap: 0.3mm
      - {icon: "{{ card.type.icon }}", style: on_color, width: 5.5mm}
    fill: "{{ card.type.color }}"
    padding: "1.6mm 2.4mm 1.6mm {{ 1.6 if placed.corner else 2.8 }}mm"
    min_height: 13mm
    gap: 1.8mm

  art:
    layers:
      - {picture: "{{ card.image }}"}
      - if: not card.image
        padding: 1.8mm
        layers:
          - {shape: circle, fill: "{{ card.type.color | tint(0.74) }}"}
          - {icon: "{{ card.icon or card.type.icon }}", color: "{{ card.type.color | readable | shade(0.3) }}", scale: 0.76}
    fill: "{{ card.type.color | tint(0.89) }}"
    grow: 1
    min_height: 15mm

  # Short fields of the deck's own, as badges.
  badges:
    row:
      - for: field in fields
        if: field.badge
        shows: "{{ field.name }}"
        row:
          - {icon: "{{ field.icon }}", if: field.icon, style: on_color, width: 3.8mm}
          - {text: "{{ field.badge }}", style: badge on_color}
        fill: "{{ card.type.color }}"
        radius: 1mm
        padding: 0.8mm 1.6mm
        valign: middle
        gap: 1.1mm
    if: fields
    wrap: yes
    gap: 1mm

  # Longer ones, as lines of text.
  details:
    for: field in fields
    if: not field.badge
    shows: "{{ field.name }}"
    text: "**{{ field.label }}:** {{ field.value }}"
    style: body

  rules:
    stack:
      - part: badges
      - {text: "{{ card.text }}", style: body}
      - part: details
      - {text: "{{ card.flavor }}", style: flavor}
    padding: 2.6mm 2.8mm 1mm 2.8mm
    gap: 1.5mm

  footer:
    row:
      - {text: "{{ deck.title }}", style: small, grow: 1}
      - {text: "{{ set }}", style: small, bold: yes, line_height: 1.3, padding: 0 0.9mm, shows: set}
      - {text: "{{ copies }}", style: small, align: right, shows: copies}
    padding: 0.6mm 2.8mm 1.6mm 2.8mm
    valign: bottom
    gap: 1.5mm

  # One `field` as a number on a disc. Use it in a loop, like "for: field in [placed.left]".
  stat:
    text: "{{ field.value }}"
    style: badge on_color
    shows: "{{ field.name }}"
    size: 14pt
    one_line: yes
    fill: "{{ card.type.color }}"
    min_width: 9mm
    min_height: 9mm
    radius: 4.5mm
    padding: 0 1.5mm
    align: center
    valign: middle

  # The pile and the type, on a card that has no header.
  strip:
    row:
      - {icon: "{{ card.type.icon }}", style: on_color, width: 3.6mm}
      - text: "{{ pile.title }}{{ ' · ' if pile.title and card.type }}{{ card.type }}"
        style: label on_color
        valign: middle
        grow: 1
    fill: "{{ card.type.color }}"
    padding: 1.3mm 2.8mm
    gap: 1.5mm

  # The picture, on a card that has no header.
  spot: {part: art}

  # A layout fills these three and `rules`. The arrangements below put them in place, and a theme replaces those.
  words: {part: rules, grow: 1}
  content: {stack: [{part: words}, {part: footer}]}
  back_content:
    stack:
      - {text: "{{ card.back }}", size: 16pt, shrink_to: 7pt, align: center, valign: middle, grow: 1, padding: 3mm}
      - {text: "{{ deck.title }}", style: small, align: center, padding: 0 3mm 1.6mm 3mm}

  headed:
    stack: [{part: header}, {part: words}, {part: footer}]
    style: framed

  plain: {part: content, style: framed}

  picture_only:
    stack: [{part: header}, {part: art}, {part: footer, padding: 1.4mm 2.8mm 1.6mm 2.8mm}]
    style: framed

  # The picture above the rules. It gives way when they are long.
  illustrated:
    stack:
      - part: header
      - part: art
      - {part: rules, min_height: 29mm}
      - part: footer
    style: framed

  # The same for cards that are wider than they are tall.
  illustrated_wide:
    stack:
      - part: header
      - row:
          - {part: art, width: 31%}
          - stack: [{part: rules, grow: 1}, {part: footer}]
            grow: 1
        grow: 1
    style: framed

  pile_back:
    stack:
      - {picture: "{{ back.image }}", if: back.image, grow: 1}
      - if: not back.image
        padding: 1.8mm
        grow: 1
        stack:
          - stack:
              - {stack: [], grow: 2}
              - {icon: "{{ back.icon }}", style: on_back, grow: 5, min_height: 8mm}
              - {text: "{{ back.title }}", style: back_title on_back}
              - {text: "{{ back.subtitle }}", style: label on_back, align: center}
              - {stack: [], grow: 2}
            border: "{{ back.color | lettering }}"
            border_width: 0.7pt
            radius: 1.2mm
            padding: 1mm 3mm
            gap: 2.6mm
            grow: 1
    fill: "{{ back.color }}"
    radius: 2.4mm
    grow: 1

  own_back: {part: back_content, style: framed}

back:
  stack:
    - {part: own_back, if: card.back}
    - {part: pile_back, if: not card.back}
  padding: 3mm
