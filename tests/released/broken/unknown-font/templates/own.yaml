styles:
  title:
    bold: no
    font: Oswold
front:
  padding: 5mm
  stack:
    - {text: "{{ card.name }}", style: title}
