"""The Road."""
