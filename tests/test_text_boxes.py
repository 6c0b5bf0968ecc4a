"""A text box's frame has a baseline, and an overflow counts lines by their own heights."""

from types import SimpleNamespace

import pytest

from generator.diagnostics import Position, Problems, Source
from generator.frame import Frame, Text
from generator.geometry import Size
from generator.layout.place import Layouter
from generator.layout.problems import too_tall
from generator.template.boxes import Box, Edges, Origin, Style
from generator.text.catalog import Catalog
from generator.text.lines import wrap
from generator.text.markup import Paragraph, Span
from generator.text.shaping import Typeface
from generator.text.words import Typesetter


@pytest.fixture
def typesetter():
    return Typesetter(Catalog(None, Problems(), "", False))


def text_box(content, **settings):
    return Box("text", Style(**settings), content, (), Origin(Position(Source("")), {}, (), (), ""))


@pytest.mark.parametrize("valign", ["", "middle", "bottom"])
def test_a_text_frame_has_the_baseline_of_its_first_line(typesetter, valign):
    box = text_box("One\nTwo", padding=Edges(7, 0, 2, 0), valign=valign)
    frame = Layouter(typesetter, None).place(box, 100, 80).frame
    first, _ = (item for item in frame.items if isinstance(item, Text))
    assert frame.baseline == pytest.approx(first.baseline)


def test_an_empty_text_has_no_baseline(typesetter):
    assert Layouter(typesetter, None).place(text_box(""), 100, 80).frame.baseline is None


def test_a_tall_last_line_that_sticks_out_is_counted(typesetter):
    tall = Span("bar", frame=Frame(Size(10, 40), ()))
    wrapped = wrap(typesetter.measure([Paragraph((Span("One"),)), Paragraph((tall,))], Typeface()), 100, 10, 1.2)
    problem = too_tall(text_box("One"), 100, 5, None, SimpleNamespace(wrapped=lambda *_: wrapped))
    assert "1 line too long" in problem.fault.message
