about: Stars, planets and cut corners, for space and science

styles:
  # Boxes
  frame: {outline: hull, radius: 0, border: &night "#141a3c", border_width: 1.2pt}
  plain_frame: {outline: hull, radius: 0, border: none, fill: *night, padding: 1.8mm}
  screen: {outline: hull, fill: white, border: &glow "#3ad0d8", border_width: 1.1pt, padding: 0 0 0.8mm 0, grow: 1}
  backdrop: {fill: *night, background: stars, art_fit: cover, color: "#c9d3ff"}
  header: {min_height: 12mm, padding: 1.8mm 4.6mm 0 2.8mm, gap: 1mm, valign: middle}
  corner_room: {width: "{{ 9.6 if (placed.corner.wording or placed.corner.value) | string | length < 4 else 14 }}mm"}
  night_sky: {fill: *night}
  hexagon: {outline: hexagon, fill: "{{ card.type.color }}", border: *glow, border_width: 1.1pt, valign: middle}
  type_line: {outline: tab, fill: "{{ card.type.color }}", border: *glow, border_width: 0.8pt, padding: 0.8mm 5.5mm 0.8mm 2.8mm, min_height: 5mm}
  planet: {color: "{{ card.type.color | shade(0.35) }}", color2: "{{ card.type.color | tint(0.1) }}", color3: "{{ card.type.color | tint(0.6) }}"}
  globe: {fill: "{{ back.color }}"}
  stat: {outline: chip, fill: *night, border: *glow, border_width: 1pt, min_width: 10mm, min_height: 8mm, padding: 0 1.8mm, valign: middle}
  stripe: {fill: "#e7ebf8", radius: 0}
  back: {outline: hull, radius: 0, fill: *night, background: stars, art_fit: cover, color: white, padding: 0}

  # Letters and icons
  title: {font: Oxanium, bold: yes, size: 14pt, shrink_to: 7pt, line_height: 1.1}
  heading: {color: white, upper: yes, fill: *night, padding: 0.6mm 0}  # a star beside a letter would look like an accent
  corner_value: {font: Oxanium, size: 16pt}
  glowing: {color: "#8fe9ee"}
  label: {font: Oxanium, tracking: 0.1}
  type_ink: {color: "{{ card.type.color | lettering }}"}
  # A colour picture has a light halo, or its dark parts would be lost in the sky.
  figure: {color: "#eef2ff", stroke: "{{ '#eef2ff' if 'emoji/' in card.icon else '#141a3c' }}", stroke_width: 0.7mm}
  badge: {font: Oxanium, size: 9pt}
  word: {font: Oxanium}
  lettering: {font: Oxanium}
  answer: {font: Oxanium}
  back_title: {font: Oxanium, upper: yes, size: 17pt, tracking: 0.07, line_height: 1.1}
  on_back: {color: white, stroke: *night, stroke_width: 1.3mm}

  token_rim: {background: stars, color: white}
  token_ring: {fill: *night, border: *glow, border_width: 1.1pt, dash: 0mm}
  token_band: {fill: *night}
  token_ink: {color: "#eef2ff", stroke: none}

parts:
  corner:
    if: placed.corner
    shows: "{{ placed.corner.name }}"
    stack:
      - text: "{{ placed.corner.wording or placed.corner.value }}"
        style: hexagon corner_room corner_value corner_ink
        min_height: 10.4mm
        padding: 1.4mm 1mm 0.8mm 1mm
      - row: [{row: [{part: corner_name}], min_width: 9.6mm, align: center}]
    padding: 1.5mm 0 0.4mm 2mm
    gap: 0.3mm
    at: top-left

  corner_name:
    row:
      - {icon: "{{ placed.corner.icon }}", if: placed.corner.icon, style: glowing, width: 2.4mm}
      - {text: "{{ placed.corner.label }}", if: not placed.corner.wording, style: corner_label glowing}
    if: placed.corner.icon or not placed.corner.wording
    style: night_sky
    padding: 0.3mm 0.6mm
    gap: 0.5mm

  planet: {art: planet, style: planet, align: right, valign: bottom, x: 16mm}
  sky: {layers: [{part: planet}, {art: scope, color: "#3d4794", padding: 0 0 3mm 0}]}

  scene:
    layers:
      - {picture: "{{ card.image }}", focus: top}
      - {part: sky, if: not card.image}
      - {icon: "{{ card.icon or card.type.icon }}", if: not card.image, style: figure, scale: "{{ 0.88 if card.icon else 0.45 }}", padding: 0 1mm 3mm 1mm}
    grow: 1
    min_height: 13mm

  horizon: {stack: [], fill: *glow, height: 0.6mm}

  strip: {row: [{part: type_line, outline: chip, padding: 0.7mm 3.4mm 0.7mm 2.8mm}], padding: 0 6mm 0 0}

  stat:
    text: "{{ field.value }}"
    shows: "{{ field.name }}"
    style: corner_value stat
    size: "{{ 14 if field.value | string | length < 3 else 10 }}pt"
    color: white

  # It keeps clear of the cut corner.
  footer:
    row:
      - {text: "{{ deck.title }}", style: small, grow: 1}
      - {text: "{{ set }}", style: small, bold: yes, line_height: 1.3, padding: 0 0.9mm, shows: set}
      - {text: "{{ copies }}", style: small, align: right, shows: copies}
    padding: 0.6mm 2.8mm 1.5mm 4.6mm
    min_height: 4.8mm
    valign: bottom
    gap: 1.5mm

  top:
    layers:
      - stack:
          - part: header
          - {layers: [{part: scene}, {part: type_line, at: bottom-left}], grow: 1}
          - part: horizon
      - part: corner
    style: backdrop
    grow: 1

  illustrated:
    stack:
      - part: top
      - {stack: [{part: rules, grow: 1}, {part: footer}], min_height: 27mm}
    style: frame

  illustrated_wide:
    layers:
      - stack:
          - part: header
          - row:
              - {stack: [{part: scene}], width: 33%}
              - stack:
                  - row: [{part: type_line}]
                  - part: horizon
                  - {stack: [{part: rules, grow: 1, valign: middle}, {part: footer, padding: 0.6mm 2.8mm 1.5mm 2.8mm}], fill: white, grow: 1}
                grow: 1
            grow: 1
      - part: corner
    style: backdrop frame

  picture_only: {stack: [{part: top}, {part: footer, min_height: 6mm}], style: frame}

  headed:
    stack:
      - layers:
          - {art: planet, style: planet, fit: contain, at: bottom-right, width: 12mm, height: 7.8mm, if: not size.landscape}
          - if: not size.landscape
            stack: [{layers: [{stack: [{part: header}]}, {part: corner}], grow: 1}, {row: [{part: type_line}]}]
            min_height: 21mm
          - {stack: [{part: header}], if: size.landscape}
          - {part: corner, if: size.landscape}
        style: backdrop
      - part: horizon
      - {part: strip, if: size.landscape}
      - part: words
      - part: footer
    style: frame

  plain: {stack: [{stack: [{part: content, grow: 1}], style: screen}], style: plain_frame}
  own_back: {stack: [{stack: [{part: back_content, grow: 1}], style: screen}], style: plain_frame}

  back_design:
    layers:
      - {art: orbits, fit: cover, color: "#3d4794", color2: *glow}
      - stack:
          - {stack: [], if: not size.landscape, height: 20mm}
          - layers:
              - {art: scope, fit: contain, color: *glow}
              - {shape: circle, style: globe, scale: 0.72}
              - {icon: "{{ back.icon }}", color: "{{ back.color | lettering }}", scale: 0.48}
            grow: 1
            min_height: 12mm
          - stack:
              - {text: "{{ back.title }}", style: back_title on_back}
              - {text: "{{ back.subtitle }}", style: label on_back glowing, align: center}
            min_height: "{{ 8 if size.landscape else 20 }}mm"
            valign: middle
            gap: 1.2mm
        padding: 4mm
        gap: 2mm
    style: back

# A star chart: dark stars and a pale planet on white.
low_ink:
  styles:
    token_rim: {fill: none, color: "#777777"}
    token_ring: {fill: white, border: *night, border_width: 0.8pt}
    frame: {border_width: 0.9pt}
    backdrop: {fill: none, color: "#777777"}
    plain_frame: {fill: none, border: *night, border_width: 0.9pt}
    screen: {border: *night, border_width: 0.5pt}
    night_sky: {fill: white}
    hexagon: {fill: white, border: *night}
    type_line: {fill: white, border: *night}
    planet: {color: "#f4f4f4", color2: "#e0e0e0", color3: "#555555"}
    globe: {fill: white, border: *night}
    stat: {fill: white, border: *night}
    back: {fill: none, color: "#777777", border: *night, border_width: 0.9pt}
    heading: {fill: white}
    figure: {stroke: white}
    on_back: {stroke: white}
  parts:
    sky: {layers: [{part: planet}]}
    horizon: {stack: [], fill: *night, height: 0.25mm}

documents:
  font: Oxanium
  upper: yes
  color: "#232c6b"
  band: band
  band_fill: *night
  band_color: "#8f9be0"
  band_color2: "#2c3480"
  band_color3: *glow
  title_color: white
