about: Hazard tape, radar and warning signs

styles:
  frame: {outline: cut-corners, radius: 0, border: &night "#1d2733", border_width: 1.4pt}
  plain_frame: {outline: cut-corners, radius: 0, border: *night, border_width: 1.4pt, padding: 0}
  backdrop: {fill: none}
  header: {fill: *night, min_height: "{{ 9 if size.landscape else 11.5 }}mm", padding: 1mm 3mm 0.8mm 3mm}
  corner: {outline: tag, width: 11mm, min_height: "{{ 13 if size.landscape else 17 }}mm", padding: 2mm 0.4mm 1.8mm 0.4mm}
  corner_room: {width: 9mm}
  screen: {fill: "{{ card.type.color | tint(0.9) }}"}
  tab: {outline: arrow, fill: "{{ card.type.color }}", padding: 0.7mm 4.5mm 0.7mm 2.8mm, gap: 1.2mm, min_height: 4.8mm}
  stripe: {radius: 0}

  title: {upper: yes, size: 16pt, shrink_to: 7pt, tracking: 0.01, line_height: 1.1}
  heading: {color: white}
  figure: {stroke: "{{ card.type.color | tint(0.9) }}", stroke_width: 0.6mm}
  back_title: {upper: yes, size: 25pt, tracking: 0.06, line_height: 1.1, color: white}
  back_subtitle: {color: &warning "#f5b81c", align: center}
  word: {font: Oswald}
  answer: {font: Oswald}
  lettering: {font: Oswald}

  token_rim: {fill: *night, background: stripes, art_fit: tile, tile_size: 3.6mm, color: *warning}
  token_ring: {fill: "{{ color }}", border: *night, border_width: 1.2pt, dash: 0mm}

parts:
  tape: {art: stripes, fit: tile, tile_size: 4mm, color: *warning, fill: *night, height: 1.8mm}
  radar:
    art: radar
    fit: cover
    grow: 1
    color: "{{ card.type.color | tint(0.68) }}"
    color2: "{{ card.type.color | tint(0.8) }}"

  corner: {part: corner_or_symbol}
  header:
    stack:
      - row:
          - {stack: [], style: corner_room}
          - {text: "{{ card.name }}", style: title heading, grow: 1}
        style: header
      - part: tape

  scene:
    layers:
      - {part: radar, if: not card.image}
      - {picture: "{{ card.image }}", focus: top}
      - {icon: "{{ card.icon or card.type.icon }}", if: not card.image, style: figure, padding: 1.6mm}
    style: screen
    grow: 1
    min_height: 12mm

  bare_scene: {layers: [{part: radar}], style: screen, height: "{{ 3 if size.landscape else 7 }}mm"}

  type_line:
    stack:
      - {shape: line, color: "{{ card.type.color }}", border_width: 0.5mm}
      - if: card.type or pile.title
        row:
          - row:
              - {icon: "{{ card.type.icon }}", style: on_color, width: 3.2mm}
              - text: "{{ pile.title }}{{ ' · ' if pile.title and card.type }}{{ card.type }}"
                style: label on_color
            style: tab
            valign: middle

  plain:
    stack: [{part: tape, height: 2.4mm}, {stack: [{part: content, grow: 1}], padding: 0 0.8mm, grow: 1}]
    style: plain_frame
  own_back:
    stack: [{part: back_content, grow: 1}, {part: tape, height: 2.4mm}]
    style: plain_frame

  back_radar: {art: radar, fit: cover, color: "{{ back.color | shade(0.2) }}", color2: "{{ back.color | shade(0.4) }}"}
  sign: {art: sign, fit: contain, color: *warning, color2: *night}

  back_design:
    layers:
      - part: back_radar
      - stack:
          - {part: tape, height: 3.6mm}
          - stack:
              - layers:
                  - part: sign
                  - icon: "{{ back.icon }}"
                    color: *night
                    at: bottom
                    width: "{{ 9 if size.landscape else 16 }}mm"
                    height: "{{ 11.5 if size.landscape else 20.5 }}mm"
                    y: -1mm
                height: "{{ 21 if size.landscape else 38 }}mm"
              - {text: "{{ back.title }}", style: back_title}
              - {text: "{{ back.subtitle }}", style: label back_subtitle}
            padding: 1mm 3mm
            gap: 1.8mm
            valign: middle
            grow: 1
          - {part: tape, height: 3.6mm}
    style: frame
    fill: "{{ back.color | readable | shade(0.58) }}"

low_ink:
  styles:
    token_rim: {fill: none, background: stripe-lines, tile_size: 2.6mm, color: *night}
    token_ring: {fill: white, border_width: 0.8pt}
    screen: {fill: none}
    header: {fill: none}
    corner: {border: *night}
    tab: {border: *night}
    heading: {color: *night}
    figure: {stroke: white}
  parts:
    tape: {art: stripe-lines, fit: tile, tile_size: 2.6mm, border: *night, height: 1.8mm}
    radar: {art: radar-lines, fit: cover, grow: 1}
    bare_scene: {stack: []}
    back_radar: {stack: []}
    sign: {art: sign-lines, fit: contain}

documents:
  font: Oswald
  upper: yes
  color: *night
  band: band
  band_fill: *night
  band_color: *warning
  band_color2: "#34465a"
  title_color: white
  cover: cover
