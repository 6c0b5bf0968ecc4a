"""Format 1 of the fingerprints is in users' print records. These digests are the first release's, and never change."""

from collections import namedtuple
from dataclasses import fields, make_dataclass, replace

import pytest

from generator import load_deck
from generator.build.run import start_job
from generator.layout.first_fingerprint import Format1Fingerprints
from generator.options import Choices
from generator.template.boxes import DEFAULT_STYLE, Box, Edges, Origin, Style

FRONTS = [
    (
        "768fc3262dfcb42d",
        "{text: Plain}",
    ),
    (
        "768fc3262dfcb42d",
        "{text: Plain, size: 9.5, color: '#1a1a1a', fill: none, grow: 0, padding: 0, bold: no, line_height: 1.2}",
    ),
    (
        "9db5281700f4dcde",
        "{text: '{{ card.name }} {{ copies }}', font: Oswald, valign: top, size: 11, shrink_to: 7, one_line: yes}",
    ),
    (
        "5ec8a6d49700ccfb",
        "{text: Café, bold: yes, italic: yes, upper: yes, tracking: 0.00001, line_height: 1, shows: it's}",
    ),
    (
        "bc95dd326702ee42",
        "{row: [{icon: key, scale: 0.5, color: red, min_width: 9mm}, {shape: star, grow: 2}], gap: 1mm, wrap: yes}",
    ),
    (
        "a8cb221b4d2593b9",
        "{stack: [], fill: '#abc', border: black, border_width: 1pt, radius: 2mm, padding: 0 1mm 2mm 3mm}",
    ),
    (
        "c073830411121101",
        "{layers: [{shape: circle, at: bottom-right, x: -1mm, y: 0, width: 9%, height: 1cm}, {text: A, shows: set}]}",
    ),
    (
        "12e3192bc610e6e4",
        "{stack: [{picture: gone.png, fit: contain, min_height: 5mm}, {picture: gone.png, grow: 1}], align: right}",
    ),
]


@pytest.mark.parametrize(("released", "front"), FRONTS)
def test_a_front_has_the_first_releases_fingerprint(scratch, released, front):
    scratch.write(f"front: {front}", "templates/default.yaml")
    scratch.write("cards: [{name: Rope, count: 3}]")
    (faces,) = start_job(load_deck(scratch.folder), scratch.out, Choices()).all_faces()
    assert Format1Fingerprints(load_deck(scratch.folder).pictures).of(faces.boxes[0], "3 copies") == released


def test_renaming_a_class_or_adding_a_setting_changes_nothing():
    style = replace(DEFAULT_STYLE, padding=Edges(1, 2, 3, 4))
    box = Box("text", style, "Rope", (), Origin(None, {}, (), (), ""))
    insets = namedtuple("Insets", Edges._fields)(*style.padding)
    settings = {"opacity": 0.5} | {field.name: getattr(style, field.name) for field in fields(Style)}
    settings["padding"] = insets
    later_style = make_dataclass("Look", settings, frozen=True)(**settings)
    fingerprint = Format1Fingerprints(None).of
    assert fingerprint(replace(box, style=later_style), "") == fingerprint(box, "")
    assert fingerprint(replace(box, style=DEFAULT_STYLE), "") != fingerprint(box, "")
