# THE ROAD: every card in the game. The rules are in rulebook.md.
#
# To change something, edit it here, save, and run:  cardpress build FOLDER
#   - Keep the spaces at the start of each line: they show what belongs to what.
#   - Anything after a # is a note, and is not printed.
#   - In text, **bold** and *italic* work, and {icon:die} draws a small picture.
#   - {dice} puts that field of the card into its text, and {hand_limit} one of the values below.
#     So each number is written once, and the text follows it.
#   - Text with a colon (:) in it goes under a "|", as on the Food card.

format: 1
title: The Road
subtitle: A survival game
language: en
players: 3-8
best_with: 5
card_size: poker
theme: ash
template: item
total: 92

# Numbers that the cards and the rules share.
values:
  hand_limit: 5        # cards that you may hold at the end of your turn
  cart_limit: 8        # the same with the Cart, which counts as one of them
  meal: 1              # Food eaten at the end of each turn
  attack_cost: 1       # Food spent to attack
  bullets_per_fight: 1
  low_food: 1          # with this much Food or less, you may sleep
  loot: 2              # cards that the winner of a fight takes

# Each type has a colour and a corner symbol. Find icons with:  cardpress icons WORD
types:
  Weapon: {color: "#9c2f22", icon: crossed-swords}
  Ammo: {color: "#8a5a14", icon: on-target}
  Supply: {color: "#4a6b29", icon: meal}
  Gear: {color: "#23587a", icon: backpack}

# A weapon shows its number of dice in the corner.
fields:
  dice: {place: corner, icon: die}

# Players hold cards from both piles in one hand, so the backs must look the same.
back: {icon: shopping-cart, color: "#2b2a28"}

piles:
  scavenge:
    title: Scavenge
    total: 52          # the counts below must add up to this
    cards:
      - name: Food
        count: 34      # how many copies
        type: Supply
        icon: opened-food-can
        text: |
          End of your turn: eat **{meal} Food** or die, unless you are asleep.
          To attack, spend **{attack_cost} Food**.
        flavor: The label fell off years ago.
        effects: {counts_as: food}   # for playtests only

      - name: Clothes
        count: 6
        type: Gear
        icon: hoodie
        text: |
          End of your turn: **have Clothes** or die, even asleep.
          They are never used up.
        flavor: The cold is patient.
        effects: {counts_as: clothes}

      - name: Bow and Arrow
        count: 5
        type: Weapon
        icon: bow-arrow
        dice: 3        # the number in the corner
        text: Roll **{dice} dice** in a fight. It is never used up.
        flavor: Quiet, and you can fetch the arrow back.
        effects: {dice: dice}       # the number in its dice field

      - name: Bullet
        count: 3
        type: Ammo
        icon: bullets
        text: Spend **{bullets_per_fight} Bullet** each time you fight with the Gun.
        flavor: Counted every night, just in case.
        effects: {counts_as: ammo}

      - name: Flare Gun
        count: 2
        type: Weapon
        icon: flare-gun
        dice: 2
        text: Roll **{dice} dice** in a fight. It is never used up.
        flavor: Made to call for help.
        effects: {dice: dice}

      - name: Gun
        count: 1
        type: Weapon
        icon: revolver
        dice: 4
        text: Spend **{bullets_per_fight} Bullet** to roll **{dice} dice** in a fight. With no Bullet, it does nothing.
        flavor: Only you know if it is loaded.
        effects: {dice: dice, needs: ammo}

      - name: Cart
        count: 1
        type: Gear
        icon: shopping-cart
        text: You may hold **{cart_limit} cards** instead of {hand_limit}. The Cart counts as one of them.
        flavor: One wheel squeaks.
        effects: {hand_limit: cart_limit}

  starting:
    title: Starting
    total: 40
    cards:
      - name: Knife
        count: 8
        type: Weapon
        icon: bowie-knife
        dice: 1
        text: Roll **{dice} die** in a fight. It is never used up.
        flavor: Mostly it opens cans.
        effects: {dice: dice}

      - like: Clothes  # the same card as above, so change it there
        count: 8

      - like: Food
        count: 24

# What each player starts with. Cardpress checks that there is enough for the largest table.
deal:
  starting: {Knife: 1, Clothes: 1, Food: 3}

# What the game's designers decided. If a change breaks one of these, Cardpress tells you.
checks:
  - check: count("Gun") == 1
    why: There is exactly one Gun.
  - check: count("Flare Gun") == 2
    why: There are exactly two Flare Guns.
  - check: count("Bow and Arrow") > count("Flare Gun")
    why: Bows are commoner than Flare Guns.
  - check: count("Bullet") < count("Bow and Arrow")
    why: Bullets are rare.
  - check: count("Cart") <= count("Flare Gun")
    why: The Cart is rare.
  - check: values.cart_limit > values.hand_limit
    why: The Cart lets its holder carry more than usual.

# A reminder sheet for each player.
stat_sheets:
  title: Traveller
  sections:
    - {label: Name, lines: 1}
    - label: Your turn
      text: |
        1. **Scavenge** a card, **steal** one from a dead or sleeping player, or **sleep** (only with {low_food} Food or less, and never twice in a row).
        2. If awake, **attack** once for {attack_cost} Food, or pass.
    - label: Weapon dice
      text: The higher total wins. The loser dies, and the winner takes up to {loot} of their cards. The Gun needs a Bullet.
      cards: {type: Weapon}    # a table made from the cards above
      columns: [name, dice]
    - label: End of your turn
      ticks:
        - "**Eat {meal} Food** or die, unless you are asleep."
        - "**Have Clothes** or die, even asleep."
        - "**Discard** down to {hand_limit} cards ({cart_limit} with the Cart)."

# The teacher's report, with fight odds for every card that has a "dice" field.
report:
  dice: dice

# The rules that bots play by, with:  cardpress playtest FOLDER
# They know a card by its effects, never by its name.
playtest: the-road
