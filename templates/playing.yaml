# Playing cards. Hearts, diamonds, clubs and spades have pips and court cards on white. A suit of your own fills the card
# with its colour. The index is at the top left whichever way up the card is held, so it shows in a fanned hand.

extends: base

styles:
  in_suit: {color: "{{ playing.color }}"}
  index_ink: {color: "{{ playing.color if playing.usual else playing.color | lettering }}"}
  edged: {color2: "{{ playing.color | readable }}"}  # the edge of a white shape, which is all that low ink prints
  rank: {font: Fraunces, bold: yes, one_line: yes, shrink_to: 6pt, line_height: 1, align: center}
  own_rank: {font: Source Sans 3, bold: yes, one_line: yes, shrink_to: 6pt, line_height: 0.95, align: center}
  court: {color: "{{ playing.color if playing.pip in ['hearts', 'diamonds'] else '#24508f' }}", color2: "#f0b93a",
          color3: "{{ '#24508f' if playing.pip in ['hearts', 'diamonds'] else '#c4202b' }}"}
  note: {size: 10pt, shrink_to: 6pt, align: center, line_height: 1.15}

parts:
  # With no theme there is no frame, as in a bought pack.
  plain: {part: content, grow: 1}

  # With low ink, art turns into outlines but small icons stay solid, so the black suits' index stays black.
  symbol:
    layers:
      - {art: "pip-{{ playing.pip }}", if: "playing.pip not in ['', 'clubs', 'spades']", style: index_ink edged}
      - {icon: "{{ playing.pip }}", if: "playing.pip in ['clubs', 'spades']", style: index_ink}
      - {icon: "{{ playing.icon }}", if: playing.icon, style: index_ink}

  index:
    stack:
      - {text: "{{ playing.index }}", if: playing.usual and playing.figure != 'joker', style: rank index_ink, size: 21pt}
      - {text: "{{ letter }}", for: "letter in (playing.index | upper | list if playing.figure == 'joker' else [])",
         style: rank index_ink, size: 11pt}
      - {text: "{{ playing.index }}", if: not playing.usual and playing.index | length <= 3, style: own_rank index_ink, size: 21pt,
         padding: 0 0.8mm}
      - {art: underline, if: playing.underlined, style: index_ink edged, width: 4.8mm, height: 0.8mm}
      - {part: symbol, width: 5.4mm, height: 5.4mm}
    width: 8.4mm
    padding: 1mm 0 0 0
    align: center
    gap: 0.6mm

  # A rank like "Skip" is too long for the index, so it runs along the edge beside the symbol.
  long_index:
    text: "{{ playing.index }}"
    if: not playing.usual and playing.index | length > 3
    style: own_rank index_ink
    size: 13pt
    align: left
    valign: middle
    height: 7.4mm
    padding: 0 8.4mm

  # `at` is how far along the card it is, from 0 to 1. Those past the middle are upside down.
  pip:
    art: "pip-{{ playing.pip }}"
    style: in_suit
    fit: contain
    rotate: "{{ 180 if at > 0.5 else 0 }}"

  pip_down:
    stack: [{stack: [], grow: "{{ at }}"}, {part: pip, height: 12.8mm}, {stack: [], grow: "{{ 1 - at }}"}]
  pip_across:
    row: [{stack: [], grow: "{{ at }}"}, {part: pip, width: 12.8mm}, {stack: [], grow: "{{ 1 - at }}"}]

  side_pips:
    layers:
      - for: at in [[], [], [], [], [0, 1], [0, 1], [0, 0.5, 1], [0, 0.5, 1], [0, 0.5, 1], [0, 0.333, 0.667, 1], [0, 0.333, 0.667, 1]][playing.pips]
        layers: &one_pip [{part: pip_down, if: not size.landscape}, {part: pip_across, if: size.landscape}]
    grow: 1
  middle_pips:
    layers:
      - for: at in [[], [], [0, 1], [0, 0.5, 1], [], [0.5], [], [0.25], [0.25, 0.75], [0.5], [0.167, 0.833]][playing.pips]
        layers: *one_pip
    grow: 1

  pips:
    layers:
      - {row: &lines [{part: side_pips}, {part: middle_pips}, {part: side_pips}], if: not size.landscape, padding: 6.4mm 0.8mm}
      - {stack: *lines, if: size.landscape, padding: 1.5mm 3mm}

  ace:
    layers:
      - {art: ace-ring, style: in_suit, color2: "#d9a021"}
      - row:
          - {stack: [], grow: 1}
          - stack: [{stack: [], grow: 1}, {art: "pip-{{ playing.pip }}", style: in_suit, grow: 2}, {stack: [], grow: 1}]
            grow: 2
          - {stack: [], grow: 1}

  court_half:
    layers:
      - {art: "court-{{ playing.figure }}", style: court, valign: bottom}
      - {art: "pip-{{ playing.pip }}", style: in_suit, width: 5.6mm, height: 5.6mm, at: top-left, x: 1mm, y: 1mm,
         if: playing.figure != 'joker'}
    grow: 1

  court:
    stack:
      - stack: &halves [{part: court_half}, {part: court_half, rotate: 180}]
        if: not size.landscape
        grow: 1
      - {row: *halves, if: size.landscape, grow: 1}
    fill: "#fdf6e3"
    border: "{{ playing.color }}"
    border_width: 0.7pt
    radius: 1.2mm

  # The rank in large letters, on a white shape.
  emblem:
    layers:
      - {art: "pip-{{ playing.pip }}", if: playing.pip and not playing.usual, style: edged, color: white}
      - {art: pip-circle, if: playing.icon, style: edged, color: white}
      - stack:
          - {stack: [], grow: "{{ 2.6 if playing.pip == 'triangle' else 1.5 if playing.pip in ['drop', 'star'] else 1 }}"}
          - {icon: "{{ card.icon or playing.icon }}", if: card.icon or playing.icon, color: "{{ playing.color | readable }}",
             min_height: 4mm, grow: "{{ 2 if playing.rank else 4 }}"}
          - {art: "pip-{{ playing.pip }}", if: playing.usual and not card.icon, style: in_suit, min_height: 4mm, grow: 2}
          - text: "{{ placed.rank.value if placed.rank else playing.rank }}"
            style: own_rank
            size: "{{ 17 if playing.rank | length > 3 else 40 if playing.rank | length > 2 or card.icon or playing.icon else 54 if playing.rank | length > 1 or size.landscape else 72 }}pt"
            color: "#1d1d21"
          - {art: underline, if: playing.underlined, color: "#1d1d21", color2: "#1d1d21", width: 11mm, height: 1.8mm}
          - {stack: [], grow: 1}
        align: center
        padding: 1mm 5mm

  middle:
    layers:
      - {picture: "{{ card.image }}", if: card.image, radius: 1.2mm}
      - if: not card.image
        layers:
          - {icon: "{{ card.icon }}", if: card.icon and playing.usual, style: in_suit}
          - if: playing.usual and not card.icon
            layers:
              - {part: pips, if: playing.pips and not (card.text or card.flavor or fields)}
              - {part: ace, if: playing.figure == 'ace' or (playing.pips and (card.text or card.flavor or fields))}
              - {layers: [{part: court}], if: "playing.figure not in ['', 'ace']", padding: "{{ '1.5mm 0.6mm' if size.landscape else '3.4mm 0.4mm' }}"}
              - {part: emblem, if: not (playing.pips or playing.figure)}
          - {part: emblem, if: not playing.usual}
    min_height: 14mm
    grow: 1

  notes:
    stack:
      - {text: "{{ card.name }}", if: playing.named, style: title, size: 13pt, shrink_to: 6pt, align: center}
      - {text: "{{ card.type }}", if: card.type != playing.suit, style: label in_color, align: center}
      - {part: badges, align: center}
      - {text: "{{ card.text }}", style: body note}
      - {part: details, style: note}
      - {text: "{{ card.flavor }}", style: flavor note, size: 8.5pt}
    fill: "{{ 'none' if playing.usual else 'white' }}"
    radius: 1.5mm
    padding: 1.2mm
    gap: 0.6mm

  suit_name:
    text: "{{ placed.suit.value if placed.suit else playing.suit }}"
    style: label index_ink
    size: 9pt
    align: center

  usual_face:
    row:
      - part: index
      - {stack: [{part: middle}, {part: notes}], grow: 1}
      - {part: index, rotate: 180}
    padding: 0.6mm

  own_face:
    layers:
      - stack: [{part: middle}, {part: suit_name}, {part: notes}]
        padding: "{{ '7mm 9mm' if size.landscape else '8mm 9mm' if card.image or card.text or card.flavor or fields or playing.named else '13mm 1mm' }}"
        gap: 1mm
      - {layers: [{part: index}, {part: long_index}]}
      - {layers: [{part: index}, {part: long_index}], rotate: 180}
    fill: "{{ playing.color }}"
    radius: 2.4mm
    padding: 1mm

  content:
    stack:
      - {part: usual_face, if: playing.usual, grow: 1}
      - {part: own_face, if: not playing.usual, grow: 1}

front:
  stack: [{part: plain}]
  padding: 3mm
