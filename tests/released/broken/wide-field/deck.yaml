fields:
  spell: {hide: yes}
cards:
  - name: Wand
    text: Say {spell} twice.
    spell: WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
