"""Finds an activity by its name. Each is imported only when it is used."""

from importlib import import_module

from generator.activities.activity import Activity


def find_activity(name: str) -> Activity:
    """`name` is one of `options.ACTIVITIES`."""
    activity: Activity = import_module(f"generator.activities.{name}").ACTIVITY
    return activity
