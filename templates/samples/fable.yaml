title: Dragon Vale
back: {icon: crown, color: "#6b1626"}
types: {Creature: {color: "#7a1c2b", icon: claw-slashes}}
cards:
  - name: Cinder Wyrm
    type: Creature
    icon: dragon-head
    cost: 5
    text: When it attacks, every other creature takes **1 damage**.
    flavor: Do not wake it.
