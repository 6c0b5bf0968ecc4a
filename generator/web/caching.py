"""Lets the browser keep an answer for a day. Use it only where new content gets a new address."""

KEEP = {"Cache-Control": "private, max-age=86400, immutable"}
