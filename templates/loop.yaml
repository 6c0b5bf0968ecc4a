# For the loop activity: "I have" and an answer, above "Who has" and the next question.

extends: base

styles:
  # No `same_size`, so that fixing one row never changes the other cards.
  large:
    size: "{{ 36 if side.text | printed_length <= 12 or '$' in side.text else 21 }}pt"
    one_line: "{{ side.text | printed_length <= 12 }}"
    shrink_to: 7pt
    align: center
    line_height: 1.12
  prompt: {font: Fraunces, bold: yes, size: 14pt, shrink_to: 11pt, one_line: yes, line_height: 1.15}
  answer_half: {fill: "{{ card.type.color | tint(0.87) }}"}

parts:
  # These show a `side`: the question or the answer.
  side_picture:
    layers:
      - {picture: "{{ side.image }}", if: side.image, fit: contain}
      - {icon: "{{ side.icon }}", if: side.icon, style: in_color}
    if: side.image or side.icon
    min_height: 9mm
    grow: 1

  side:
    stack:
      - part: side_picture
      - {text: "{{ side.text }}", if: not (side.image or side.icon), style: large lettering}
      - {text: "{{ side.text }}", if: side.image or side.icon, style: large lettering, size: 15pt}
    valign: middle
    gap: 0.6mm
    grow: 1

  piece_footer:
    row:
      - {text: "{{ deck.title }}", style: small, grow: 1}
      - {text: "{{ set }}", style: small, bold: yes, line_height: 1.3, padding: 0 0.9mm, shows: set}
      - {text: "{{ card.code }}", style: small, bold: yes, align: right}
    padding: 0.4mm 2.8mm 1.6mm 2.8mm
    valign: bottom
    gap: 1.5mm

  held:
    stack:
      - {text: "{{ card.i_have }}", style: prompt lettering in_color}
      - {part: side, for: "side in [card.answer]"}
    style: answer_half
    padding: 2.2mm 2.8mm 1.8mm 2.8mm

  asked:
    stack:
      - {text: "{{ card.who_has }}", style: prompt lettering in_color}
      # A long question may take several lines, so its mark goes after its last word.
      - if: card.question.text | printed_length > 12 and not (card.question.image or card.question.icon)
        stack:
          - {text: "{{ side.text }}{{ card.mark }}", for: "side in [card.question]", style: large lettering}
        valign: middle
        grow: 1
      - if: card.question.text | printed_length <= 12 or card.question.image or card.question.icon
        row:
          - {part: side, for: "side in [card.question]", grow: "{{ 1 if side.image or side.icon else 0 }}"}
          - {text: "{{ card.mark }}", style: prompt lettering in_color, size: 24pt, valign: middle}
        align: center
        gap: 2mm
        grow: 1
    gap: 0.6mm
    grow: 1

  arrow:
    layers:
      - {stack: [], fill: "{{ card.type.color }}", height: 0.4mm}
      - art: loop-arrow
        at: top
        width: 10mm
        height: 5mm
        color: "{{ card.type.color }}"
        color2: "{{ card.type.color | tint(0.87) }}"
    height: 5mm

  content:
    stack:
      - if: not size.landscape
        stack:
          - {part: held, height: 39%}
          - part: arrow
          - {part: asked, padding: 0 2.8mm 0.6mm 2.8mm}
          - part: piece_footer
        grow: 1
      - if: size.landscape
        row:
          - {part: held, width: 42%}
          - {stack: [], fill: "{{ card.type.color }}", width: 0.4mm}
          - {stack: [{part: asked, padding: 2.2mm 2.8mm 0.6mm 2.8mm}, {part: piece_footer}], grow: 1}
        grow: 1

front: {stack: [{part: plain}], padding: 3mm}
