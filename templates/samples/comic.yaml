title: Night City
back: {icon: domino-mask, color: "#1766c2"}
types: {Hero: {color: "#d3271f", icon: domino-mask}}
cards:
  - name: The Shadow Kid
    type: Hero
    icon: ninja-heroic-stance
    points: 8
    count: 2
    text: "**Take a card** from the player who is winning."
    flavor: Now you see her.
