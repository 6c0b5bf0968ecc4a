title: Castaways
back: {icon: island, color: "#1d6480"}
types: {Place: {color: "#1d6480", icon: compass}}
cards:
  - name: Lighthouse
    type: Place
    icon: lighthouse
    points: 4
    count: 2
    text: Look at the top **3 cards**, and keep one.
    flavor: Someone left the lamp on.
