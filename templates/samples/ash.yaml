title: Last Winter
back: {icon: campfire, color: "#a52f22"}
types: {Weapon: {color: "#a52f22", icon: crossed-swords}}
cards:
  - name: Hunting Bow
    type: Weapon
    icon: bow-arrow
    dice: 3
    count: 5
    text: Roll **3 dice** in a fight, and keep this card.
    flavor: It makes no noise at all.
