values:
  sign: a ꙮ 𓀀
cards:
  - name: Cat
    text: |
      First line.
      The cat is 猫 here.
  - {name: Sign, text: "Draw {sign}."}
