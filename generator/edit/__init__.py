"""Changes to a deck's own files: as small as they can be, atomic, and kept in a history."""
