title: Deep Dive
card_size: 38mm
shape: circle
back: {icon: anchor, color: "#1f5f8b"}
cards:
  - {name: Pearl, icon: oyster-pearl, points: 3}
