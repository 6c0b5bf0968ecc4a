"""The one Jinja sandbox, for checks, templates and rulebooks."""
