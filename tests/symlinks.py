"""Symbolic links, which Windows lets only some users make, and Wine only pretends to."""

from contextlib import suppress

import pytest


def make_link(link, target):
    with suppress(OSError):
        link.symlink_to(target)
    if not link.is_symlink():
        pytest.skip("this system does not let the tests make links")
