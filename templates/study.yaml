# A question or word on the front and its answer on the back, each as large as fits. The front is white under a band of
# colour, and the back is tinted inside a double line, so they differ with low ink too.

extends: base

styles:
  large: {size: 48pt, shrink_to: 7pt, align: center, line_height: 1.15}
  extra: {size: 10.5pt, shrink_to: 7pt, align: center, color: "#404040"}
  choice: {size: 17pt, shrink_to: 7pt, same_size: choice, line_height: 1.15, valign: middle}
  middle: {grow: 1, valign: middle, gap: 2.2mm}
  answer_panel:
    fill: "{{ card.type.color | tint(0.92) if card.back | trim else 'white' }}"
    border: "{{ card.type.color }}"
    border_width: 0.4pt
    radius: 1.5mm

parts:
  band:
    row:
      - {icon: "{{ card.type.icon }}", if: card.type, style: on_color, width: 3.6mm}
      - text: "{{ pile.title }}{{ ' · ' if pile.title and card.type }}{{ card.type or ('' if pile.title else deck.title) }}"
        style: label on_color
        valign: middle
        grow: 1
    fill: "{{ card.type.color }}"
    padding: 1.2mm 2.8mm
    gap: 1.5mm

  art:
    layers:
      - {picture: "{{ card.image }}", fit: contain}
      - {icon: "{{ card.icon }}", if: not card.image, style: in_color, scale: 0.85}
    if: card.image or card.icon

  art_above: {part: art, if: not size.landscape, height: 36%}
  art_beside: {part: art, if: size.landscape, width: 32%}

  letter:
    text: "{{ choice[0] }}"
    style: choice on_color
    bold: yes
    align: center
    fill: "{{ card.type.color }}"
    width: 6.5mm

  choices:
    stack:
      - for: choice in card.choices | lines | select
        row:
          - if: (choice | string)[1:3] in ['. ', ') ']
            row:
              - {part: letter}
              - {text: "{{ choice[3:] }}", style: choice, padding: 0.7mm 1.8mm, grow: 1}
            grow: 1
          - {text: "{{ choice }}", if: "(choice | string)[1:3] not in ['. ', ') ']", style: choice, padding: 0.7mm 1.8mm, grow: 1}
        fill: "{{ card.type.color | tint(0.92) }}"
        border: "{{ card.type.color | tint(0.7) }}"
        border_width: 0.4pt
        radius: 1.2mm
    if: card.choices is defined and card.choices
    gap: 0.9mm

  extras:
    stack:
      - {text: "{{ card.text }}", style: extra}
      - for: field in fields
        shows: "{{ field.name }}"
        text: "{{ (field.badge or field.label ~ ': ' ~ field.value) if field.value is number else field.value }}"
        style: extra
      - {text: "{{ card.flavor }}", style: extra, italic: yes}
    gap: 1mm

  question:
    stack:
      - if: not (card.choices is defined and card.choices)
        text: "{{ card.name }}"
        style: large lettering
        bold: yes
        # Words and short sums have one size, and sentences another, so that a sentence never shrinks a word.
        same_size: "{{ 'word' if card.name | printed_length <= 14 else 'sentence' }}"
      - if: card.choices is defined and card.choices
        text: "{{ card.name }}"
        style: large lettering
        size: 24pt
        bold: yes
        same_size: question
      - part: choices
      - part: extras
    style: middle

  answer:
    stack:
      - {text: "{{ card.back }}", style: large lettering, same_size: answer}
      - {text: "{{ card.explanation }}", if: card.explanation is defined, style: extra}
    style: middle

  lines:
    stack:
      - for: line in range(4 if size.landscape else 7)
        stack: [{shape: line, color: "#777777", border_width: 0.4pt}]
        valign: bottom
        grow: 1
    padding: 0 0 3mm 0
    grow: 1

  strip: {part: band}

  # A picture would give a word's answer away, so it goes on the back, unless it is part of the question.
  content:
    stack:
      - part: strip
      - row:
          - part: art_beside
            if: &picture_in_front >-
              not card.back or not card.name or '?' in card.name or (card.choices is defined and card.choices)
          - stack: [{part: art_above, if: *picture_in_front}, {part: question}]
            gap: 1.5mm
            grow: 1
        padding: 2mm 2.8mm 1mm 2.8mm
        gap: 2.5mm
        grow: 1
      - row:
          - {text: "{{ deck.title if pile.title or card.type else '' }}", style: small, grow: 1}
          - {text: "{{ set }}", style: small, bold: yes, line_height: 1.3, padding: 0 0.9mm, shows: set}
          - {text: "{{ copies }}", if: card.count > 1, style: small, align: right, shows: copies}
        padding: 0.4mm 2.8mm 1.4mm 2.8mm
        min_height: 4.8mm
        valign: bottom
        gap: 1.5mm

  back_content:
    stack:
      - row:
          - part: art_beside
            if: &picture_on_back >-
              card.back and card.name and '?' not in card.name and not (card.choices is defined and card.choices)
          - stack:
              - {part: art_above, if: *picture_on_back}
              - {part: answer, if: card.back | trim or (card.explanation is defined and card.explanation)}
              - {part: lines, if: not card.back | trim}
            gap: 1.5mm
            grow: 1
        style: answer_panel
        padding: 2mm 2.2mm
        gap: 2.5mm
        grow: 1
    padding: 1mm

front: {stack: [{part: plain}], padding: 3mm}
back: {stack: [{part: own_back}], padding: 3mm}
