front:
  padding: 5mm
  stack:
    - {text: "{{ card.name }}"}
    - {text: "{{ card.power }}"}
