cards:
  - name: Rope
    cuont: 2
    text: Roll 1: you fall
  - {name: Lamp, image: lamp.png}
  - {name: Tent, like: Tant}
