# Cost goes in the corner, attack and defense go below, and the cards number themselves.
# For a field with another name, say where it goes: fields: {magic: {place: left}}

title: Emberfall
theme: fable
template: trading
back: {icon: crown, color: "#6e1a26"}

types:
  Creature: {color: "#7a1c2a", icon: dragon-head}
  Hero: {color: "#23456e", icon: crested-helmet}
  Spell: {color: "#4b3575", icon: magic-swirl}

fields:
  attack: {icon: broadsword}
  defense: {icon: checked-shield}

cards:
  - name: Ember Drake
    type: Creature
    icon: dragon-head
    cost: 5
    attack: 4
    defense: 3
    rarity: Rare
    text: When it attacks, deal **1 damage** to every other creature.
  - name: Marsh Wolf
    type: Creature
    icon: wolf-head
    count: 2
    cost: 2
    attack: 2
    defense: 1
    rarity: Common
    text: Gets **+1 attack** for each other wolf that you have.
  - name: Stone Giant
    type: Creature
    icon: rock-golem
    cost: 6
    attack: 3
    defense: 8
    rarity: Rare
    text: Cannot attack two turns in a row.
    flavor: The village was built on its knee.
  - name: Gate Guard
    type: Hero
    icon: visored-helm
    count: 2
    cost: 3
    attack: 1
    defense: 5
    rarity: Common
    text: Enemies must attack this card first.
  - name: Hill Archer
    type: Hero
    icon: bowman
    cost: 3
    attack: 3
    defense: 2
    rarity: Uncommon
    text: Takes no damage when it attacks.
  - name: Fireball
    type: Spell
    icon: fireball
    cost: 4
    rarity: Uncommon
    text: Deal **5 damage** to one creature or hero.
    flavor: Point it away from your face.
  - name: Second Wind
    type: Spell
    icon: health-potion
    cost: 1
    rarity: Common
    text: Heal one hero, then **draw a card**.
