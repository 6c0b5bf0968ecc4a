values:
  spell: WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
cards:
  - name: Wand
    text: |
      Wave it.
      Say {spell} twice.
