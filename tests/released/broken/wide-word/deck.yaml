cards:
  - name: Wand
    text: |
      Wave it.
      Say WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW twice.
