# Things that players find and use: a picture, badges for their numbers, and the rules.

extends: base

styles:
  title: {upper: yes}
  back_title: {font: Black Ops One, bold: no, upper: yes, size: 20pt}

front:
  stack:
    - {part: illustrated, if: not size.landscape}
    - {part: illustrated_wide, if: size.landscape}
  padding: 3mm
