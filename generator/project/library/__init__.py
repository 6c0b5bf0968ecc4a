"""The user's Cardpress folder, as the home page shows it: its decks and classes, their zip files, and the bin."""
