"""The one service behind the command line and the browser. It returns data, and never prints or exits.

`decks.Project` finds, checks, builds and exports a deck or a whole class. Each other module is one more thing that
people can ask for. Nothing is imported here, so a command loads only what it uses.
"""
