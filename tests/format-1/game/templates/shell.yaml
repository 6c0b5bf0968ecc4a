designed_for: bridge
styles:
  big: {font: Oswald, size: 16pt, shrink_to: 9pt, color: "{{ card.type.color | readable }}"}
parts:
  note: {for: field in fields, text: "{{ field.badge }}"}
front:
  stack:
    - {text: "{{ card.name }}", style: big}
    - {icon: "{{ card.icon or card.type.icon }}", grow: 1}
    - {text: "{{ card.text }}"}
    - part: note
    - row: [{text: "{{ copies }}", grow: 1}, {text: "{{ set }}", shows: set}]
  padding: 5mm
back: {text: "{{ card.back or back.title }}", align: center, valign: middle}
