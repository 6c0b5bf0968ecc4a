about: A burnt land under a low sun, with torn edges

styles:
  frame: {border: &soot "#2b2a28", border_width: 1.3pt}
  plain_frame: {border: *soot, border_width: 1.3pt, padding: 0}
  backdrop: {fill: none}
  header: {fill: *soot, min_height: 9.5mm, padding: 1.5mm 2.6mm 0.5mm 2.6mm}
  corner: {outline: pennant, width: 10.5mm, min_height: "{{ 15 if size.landscape else 18 }}mm", padding: 1.2mm 0.4mm 4.4mm 0.4mm}
  corner_room: {width: 8.6mm}
  type_line: {padding: 1mm 2.8mm 0 2.8mm}
  land: {fill: "{{ card.type.color | tint(0.86) }}", color: "{{ card.type.color | tint(0.62) }}", fit: cover, valign: bottom, grow: 1}
  # So that no hairline of sky shows on a screen.
  under_torn_edges: {padding: 0.4mm 0}
  stripe: {fill: "#ece8e1", radius: 0}

  title: {font: Black Ops One, bold: no, upper: yes, size: 13.5pt, shrink_to: 7pt, line_height: 1.05}
  heading: {color: white}
  corner_value: {font: Black Ops One, bold: no, size: "{{ 16 if size.landscape else 19 }}pt"}
  figure: {color: *soot, stroke: "{{ card.type.color | tint(0.9) }}", stroke_width: 0.7mm}
  badge: {font: Black Ops One, bold: no, size: 9pt}
  back_title: {font: Black Ops One, bold: no, upper: yes, size: 22pt, line_height: 1.05, color: *soot}
  word: {font: Oswald}
  answer: {font: Oswald}
  lettering: {font: Oswald}

  token_rim: {fill: *soot}
  token_ring: {fill: "{{ color }}", border: "#ece8e1", border_width: 0.9pt, dash: 1.6mm, background: flecks}

parts:
  corner: {part: corner_or_symbol}
  header:
    row: [{stack: [], style: corner_room}, {text: "{{ card.name }}", style: title heading, grow: 1}]
    style: header

  wasteland: {art: wasteland, style: land}
  horizon: {art: horizon, style: land, valign: "{{ 'middle' if size.landscape else 'bottom' }}"}
  road: {art: road, fit: cover, valign: bottom}
  torn_top: {art: torn-top, fit: stretch, height: 1.8mm, color: *soot}
  torn_edges:
    stack:
      - part: torn_top
      - {stack: [], grow: 1}
      - {art: torn-bottom, if: not size.landscape, fit: stretch, height: 2mm, color: white}

  scene:
    layers:
      - layers:
          - {part: wasteland, if: not card.image}
          - {picture: "{{ card.image }}", focus: top}
        style: under_torn_edges
      - part: torn_edges
      - {icon: "{{ card.icon or card.type.icon }}", if: not card.image, style: figure, padding: 3mm 2mm}
    grow: 1
    min_height: 13mm

  bare_scene:
    layers: [{layers: [{part: horizon}], style: under_torn_edges}, {part: torn_edges}]
    height: "{{ 5.5 if size.landscape else 13 }}mm"

  illustrated_wide:
    layers:
      - stack:
          - part: header
          - row:
              - {part: scene, width: 34%}
              - {stack: [{part: torn_top}, {part: type_line}, {part: rules, grow: 1}, {part: footer}], grow: 1}
            grow: 1
      - part: corner
    style: frame

  torn_band:
    stack:
      - {stack: [], fill: "{{ card.type.color }}", height: 1.6mm}
      - {art: torn-top, fit: stretch, height: 1.6mm, color: "{{ card.type.color }}"}
  dust: {stack: [{art: dust, fit: stretch, height: 9mm}], valign: bottom}

  plain:
    layers: [{part: dust}, {stack: [{part: torn_band}, {part: content, grow: 1}]}]
    style: plain_frame
  own_back:
    layers: [{part: dust}, {stack: [{part: back_content, grow: 1}]}]
    style: plain_frame

  sun:
    layers:
      - {shape: circle, fill: "#dfaa9f"}
      - {icon: "{{ back.icon }}", color: "{{ back.color | readable }}", scale: 0.48}
  sky_dust: {art: flecks, if: not size.landscape, fit: cover}

  back_design:
    layers:
      - part: sky_dust
      - stack:
          - {text: "{{ back.title }}", style: back_title}
          - {text: "{{ back.subtitle }}", style: label, color: *soot, align: center}
          - {part: sun, if: not size.landscape, grow: 1, padding: 1.5mm 0 0 0}
          - {stack: [], height: "{{ 40 if size.landscape else 23 }}%"}
        padding: "{{ 4 if size.landscape else 7 }}mm 3mm 0 3mm"
        gap: 1mm
      - stack: [{part: road, height: "{{ 52 if size.landscape else 44 }}%"}]
        valign: bottom
    style: frame
    fill: "#f4e4df"

low_ink:
  styles:
    token_rim: {fill: none}
    token_ring: {fill: none, border: *soot, background: none}
    land: {fill: none}
    header: {fill: none}
    corner: {border: *soot}
    heading: {color: *soot}
    figure: {stroke: white}
  parts:
    wasteland: {art: wasteland-lines, style: land}
    horizon: {stack: []}
    road: {art: road-lines, fit: cover, valign: bottom}
    torn_top: {art: torn-line, fit: stretch, height: 1.8mm}
    torn_edges: {stack: [{part: torn_top}]}
    torn_band: {stack: [{part: torn_top}], padding: 1.4mm 0 0 0}
    dust: {stack: []}
    sky_dust: {stack: []}
    sun: {layers: [{shape: circle, border: *soot}, {icon: "{{ back.icon }}", scale: 0.48}]}

documents:
  font: Black Ops One
  bold: no
  upper: yes
  color: "#9c2f22"
  band: band
  band_fill: *soot
  band_color: "#9c4a3c"
  band_color2: "#57534d"
  title_color: white
  cover: cover
  cover_title_color: *soot
