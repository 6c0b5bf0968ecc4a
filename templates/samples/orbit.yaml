title: Deep Space
back: {icon: ringed-planet, color: "#1b2a5c"}
types: {Ship: {color: "#1ba7b5", icon: rocket}}
cards:
  - name: Star Runner
    type: Ship
    icon: interceptor-ship
    energy: 2
    count: 3
    text: Jump to any **empty sector**, then draw a card.
    flavor: Gone before the radar beeps.
