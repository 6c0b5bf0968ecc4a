title: Gallery
players: 2-3
values: {steps: 4}
back: {image: hills.png}
piles:
  shapes:
    template: shapes
    cards:
      - {name: Sunrise, count: 2, image: hills.png, text: "Walk **{steps}** steps {icon:heart}, *slowly*."}
      - {name: Ring, image: ring.png, text: "שלום עולם 12 (abc)"}
  plain:
    back: {icon: anchor, color: teal}
    cards:
      - {name: مرحبا, type: Word, text: "مرحبا بالعالم 34", back: Hello}
      - {name: Hills, type: Place, image: hills.png, cost: 2, flavor: Far away., text: "- H₂O\n- Ωμέγα 🙂"}
      - {name: Kite, type: Place, image: kite.svg, text: Fly it.}
