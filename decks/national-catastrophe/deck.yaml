# NATIONAL CATASTROPHE: every card in the game. The rules are in rulebook.md.
# Game design by Shana, Harlem and William.
#
# To change something, edit it here, save, and run:  cardpress build FOLDER
#   - Keep the spaces at the start of each line: they show what belongs to what.
#   - Anything after a # is a note, and is not printed.
#   - In text, **bold** and *italic* work, and {icon:heart} draws a small picture.
#   - {strength} puts that field of the card into its text, and {item_limit} one of the values below.
#     So each number is written once, and the text follows it.
#   - Text of several lines, or with a colon (:) in it, goes under a "|", as on the Rusted Dagger.

format: 1
title: National Catastrophe
subtitle: A survival game
language: en
players: 2-6
best_with: 4
card_size: poker
theme: alert
total: 72

# Numbers that the cards and the rules share.
values:
  item_limit: 4        # items that a player may have
  hunger: 1            # HP that everyone loses each round
  stat_rolls:          # what the die shows, and the stat that it gives
    - [1–2, 3]
    - [3–4, 4]
    - [5–6, 5]
  long_game_items: 2   # in the longer variant, everyone starts with this many items
  long_game_hp: 5      # and this much more HP

# Each type has a colour and a corner symbol. Find icons with:  cardpress icons WORD
types:
  Weapon: {color: "#9c2f22", icon: crossed-swords}
  Tool: {color: "#23587a", icon: claw-hammer}
  Food: {color: "#4a6b29", icon: meal}

# The cards' own numbers. They print in the corner or as a badge; hidden ones appear only in the text.
fields:
  strength: {badge: "+{strength} STR", icon: biceps}
  intelligence: {place: corner, label: Needs INT, icon: brain}
  heal: {place: corner, label: HP, icon: heart}
  damage: {hide: yes, better: lower}
  draw: {hide: yes}
  lose: {hide: yes}
  carries: {hide: yes}
  hp_left: {hide: yes}

piles:
  items:
    title: Item
    template: item
    back: {icon: backpack, color: "#23587a"}
    total: 36                                    # the counts below must add up to this,
    totals: {Weapon: 12, Tool: 12, Food: 12}     # and to these for each type
    cards:
      - name: Pocket Pistol
        count: 4       # how many copies
        type: Weapon
        icon: pistol-gun
        strength: 2
        intelligence: 4
        text: Play in a fight for **+{strength} STR**, then discard.
        flavor: Small enough to be a surprise.
        effects: {strength: strength, needs_int: intelligence}   # for playtests: the fields above

      - name: Hunting Rifle
        count: 2
        type: Weapon
        icon: winchester-rifle
        strength: 3
        intelligence: 5
        text: Play in a fight for **+{strength} STR**, then discard.
        flavor: There is nothing left to hunt.
        effects: {strength: strength, needs_int: intelligence}

      - name: Rusted Dagger
        count: 6
        type: Weapon
        icon: plain-dagger
        strength: 1
        intelligence: 3
        damage: 1
        text: |
          Play in a fight for **+{strength} STR**, then discard. If you win, flip a coin {icon:coin}. Heads: the loser loses **{damage} more HP**.
        effects:
          - {strength: strength, needs_int: intelligence}
          - on_win: {flip: {heads: {lose_hp: damage, who: other}}}

      - name: Flare Gun
        count: 2
        type: Tool
        icon: flare-gun
        intelligence: 4
        text: Play when anyone's scenario involves a second player. **You choose who that second player is.** Then discard.
        effects: {redirect: yes, needs_int: intelligence}

      - name: Old Crowbar
        count: 4
        type: Tool
        icon: crowbar
        intelligence: 3
        text: Play to **open a Wooden Box**, then discard.
        flavor: The key to nearly everything.
        effects: {counts_as: opener, needs_int: intelligence}

      - name: Cart
        count: 2
        type: Tool
        icon: shopping-cart
        intelligence: 3
        carries: 2
        text: Turn it face up and keep it. It carries **{carries} more items**, face down. A thief who takes it gets them too.
        effects: {carries: carries, needs_int: intelligence}

      - name: Old Tent
        count: 4
        type: Tool
        icon: camping-tent
        intelligence: 3
        text: Play when it rains or snows to **lose no HP**, then discard.
        flavor: More patch than tent.
        effects: {counts_as: shelter, needs_int: intelligence}

      - name: Bottle of Water
        count: 2
        type: Food
        icon: water-bottle
        heal: 1
        text: Drink at any time to regain **{heal} HP**, then discard.
        flavor: Almost clear.
        effects: {gain_hp: heal}

      - name: Can of Pineapple
        count: 4
        type: Food
        icon: pineapple
        heal: 1
        text: Eat at any time to regain **{heal} HP**, then discard.
        flavor: It tastes of somewhere warm.
        effects: {gain_hp: heal}

      - name: Jar of Corn
        count: 3
        type: Food
        icon: corn
        heal: 2
        text: Eat at any time to regain **{heal} HP**, then discard.
        flavor: Someone planned for a long winter.
        effects: {gain_hp: heal}

      - name: Crate of Beans
        count: 3
        type: Food
        icon: crate-of-beans
        heal: 3
        text: Eat at any time to regain **{heal} HP**, then discard.
        flavor: Beans again. Lucky you.
        effects: {gain_hp: heal}

  # On a scenario, the flavor is the scene that is read aloud first.
  scenarios:
    title: Scenario
    template: scenario
    icon: hazard-sign
    back: {icon: tornado, color: "#4b3d66"}
    total: 36
    cards:
      - name: Night Time
        count: 4
        icon: night-sleep
        damage: 1
        flavor: Everyone sleeps. Almost everyone.
        text: |
          You may name a player, then flip a coin {icon:coin}.
          **Heads:** take one of their items, unseen.
          **Tails:** they wake, and you fight. The lower STR loses **{damage} HP**.
        effects:
          choose:
            sleep: []
            sneak:
              - meet: anyone
              - flip:
                  heads: {steal: 1}
                  tails: {fight: {loser: {lose_hp: damage}}}

      - name: It's Raining
        count: 2
        icon: raining
        damage: 1
        flavor: Cold, grey rain soaks through every layer.
        text: Everyone loses **{damage} HP**, unless they play an Old Tent.
        effects: {lose_hp: damage, who: everyone, unless: shelter}

      - name: It's Snowing
        count: 2
        icon: snowing
        damage: 1
        flavor: The road turns white, and your fingers go numb.
        text: Everyone loses **{damage} HP**, unless they play an Old Tent.
        effects: {lose_hp: damage, who: everyone, unless: shelter}

      - name: A Roadrat Attacks!
        count: 2
        icon: bandit
        damage: 1
        draw: 1
        flavor: A hostile man blocks the road.
        text: |
          **Fight.** Spend a usable weapon to win and draw **{draw} item**. With none, lose **{damage} HP**.
          **Or run.** Flip a coin {icon:coin}. Heads: you escape. Tails: lose **{damage} HP**.
        effects:
          choose:
            fight: {needs: weapon, then: {draw: draw}, else: {lose_hp: damage}}
            run: {flip: {tails: {lose_hp: damage}}}

      - name: Roadside Loot!
        count: 4
        icon: swap-bag
        draw: 1
        flavor: Someone left this behind, and is not coming back for it.
        text: Draw **{draw} item**.
        effects: {draw: draw}

      - name: A Cave!
        count: 2
        icon: cave-entrance
        damage: 1
        draw: 1
        flavor: You feel your way into the dark.
        text: |
          Flip a coin {icon:coin}.
          **Heads:** draw **{draw} item**.
          **Tails:** you get lost. Lose **{damage} HP**.
        effects: {flip: {heads: {draw: draw}, tails: {lose_hp: damage}}}

      - name: An Abandoned Trailer!
        count: 2
        icon: caravan
        draw: 2
        flavor: The door hangs open. Nobody has checked the cupboards.
        text: Draw **{draw} items**.
        effects: {draw: draw}

      - name: An Abandoned Town!
        count: 2
        icon: village
        draw: 2
        flavor: Street after street, and no smoke from any chimney.
        text: Draw **{draw} items**.
        effects: {draw: draw}

      - name: Lightning!
        count: 2
        icon: lightning-storm
        hp_left: 1
        flavor: You are the tallest thing for miles.
        text: Your HP **becomes {hp_left}**.
        effects: {set_hp: hp_left}

      - name: Human Encounter!
        count: 4
        icon: face-to-face
        damage: 1
        flavor: Neither of you trusts the other.
        text: |
          You meet the player on your **left**.
          **Fight.** The lower STR loses **{damage} HP**.
          **Or flee.** Flip a coin {icon:coin}. Heads: you are unhurt. Tails: lose **{damage} HP**.
        effects:
          - meet: left
          - choose:
              fight: {fight: {loser: {lose_hp: damage}}}
              flee: {flip: {tails: {lose_hp: damage}}}

      - name: Four Eyes On One
        count: 2
        icon: confrontation
        damage: 1
        draw: 1
        flavor: One prize, two finders.
        text: |
          You meet the player on your **right**.
          **Fight.** The loser loses **{damage} HP**, and the winner draws **{draw} item**.
          **Or flee.** Flip a coin {icon:coin}. Heads: you are unhurt. Tails: lose **{damage} HP**.
        effects:
          - meet: right
          - choose:
              fight: {fight: {loser: {lose_hp: damage}, winner: {draw: draw}}}
              flee: {flip: {tails: {lose_hp: damage}}}

      - name: Strike It Rich!
        count: 2
        icon: open-treasure-chest
        draw: 1
        flavor: For once, there is enough to go round.
        text: Everyone draws **{draw} item**.
        effects: {draw: draw, who: everyone}

      - name: Earthquake!
        count: 2
        icon: earth-crack
        damage: 1
        lose: 1
        flavor: The road splits open under your feet.
        text: Everyone discards **{lose} item** and loses **{damage} HP**.
        effects: {discard: lose, lose_hp: damage, who: everyone}

      - name: Heavy Conscience
        count: 2
        icon: scales
        lose: 1
        flavor: You cannot stop thinking about the others.
        text: Give **{lose} item** to another player.
        effects: [{meet: anyone}, {give: lose}]

      - name: Wooden Box
        count: 2
        icon: wooden-crate
        draw: 3
        flavor: Nailed shut, and something rattles inside.
        text: Play an Old Crowbar to open it and draw **{draw} items**. Without one, nothing happens.
        effects: {needs: opener, then: {draw: draw}}

# Nobody starts with an item.
deal:
  items: 0

# What the game's designers decided. If a change breaks one of these, Cardpress tells you.
checks:
  - check: count(pile="items") == count(pile="scenarios")
    why: There are as many items as scenarios.
  - check: count("Old Crowbar") >= count("Wooden Box")
    why: There is a crowbar for every box.
  - check: count("Old Tent") >= count("It's Raining") + count("It's Snowing")
    why: There is a tent for every storm.
  - check: count(type="Food", pile="items") >= 2 * players
    why: Everyone should be able to find a meal or two.

# A sheet for each player to write on.
stat_sheets:
  title: Survivor
  sections:
    - {label: Name, lines: 1}
    - label: Roll three times, and place the numbers as you like
      columns: [Die, Stat]
      table: "{stat_rolls}"
    - boxes: ["{icon:heart} Starting HP", "{icon:brain} INT", "{icon:biceps} STR"]
    - label: HP now. Cross out, and write the new number
      track: 20
    - label: Remember
      text: |
        Each round, everyone loses **{hunger} HP** to hunger.
        Keep up to **{item_limit} items** face down beside this sheet. They are secret, so do not write them here.

# Also write the teacher's report.
report: yes

# The rules that bots play by, with:  cardpress playtest FOLDER
# They know a card by its effects, never by its name. To invent a card, copy the effects of one like it.
playtest: national-catastrophe
