import io
import re

import pytest
from PIL import Image
from reading import MM, assert_problems, codes, picture_of, text_of

from generator import load_deck
from generator.build.run import start_job
from generator.frame import Group, Rectangle, Text
from generator.geometry import CARD_SIZES
from generator.options import Choices


def placed(scratch, template, cards="cards: [A]"):
    """The items of the first front, each with its offset on the card."""
    scratch.write(template, "templates/default.yaml")
    scratch.write(f"card_size: 100x100mm\n{cards}")
    job = start_job(load_deck(scratch.folder), scratch.out, Choices())
    (faces,) = job.all_faces()
    assert not job.problems.errors, job.problems.in_order()

    def flatten(frame, x, y):
        for item in frame.items:
            yield from flatten(item.frame, x + item.x, y + item.y) if isinstance(item, Group) else [(item, x, y)]

    return list(flatten(faces.front, 0, 0))


def rectangles(scratch, template, **more):
    shapes = [(item.rect, x, y) for item, x, y in placed(scratch, template, **more) if isinstance(item, Rectangle)]
    return [tuple(round(n / MM, 1) for n in (r.x + x, r.y + y, r.width, r.height)) for r, x, y in shapes]


def test_a_stack_shares_what_is_left(scratch):
    assert rectangles(scratch, """
        front:
          padding: 5mm 10mm
          gap: 5mm
          align: right
          stack:
            - {shape: rectangle, height: 20mm, width: 30%}
            - {shape: rectangle, grow: 1}
            - {shape: rectangle, grow: 2}
    """) == [(60, 5, 30, 20), (10, 30, 80, 20), (10, 55, 80, 40)]  # fmt: skip


def test_rows_wrap_and_layers_anchor(scratch):
    assert rectangles(scratch, """
        front:
          layers:
            - row: [{shape: rectangle, for: n in range(3), width: 40mm, height: 10mm}]
              wrap: yes
              gap: 2mm
            - {shape: rectangle, at: bottom-right, x: -5mm, width: 10mm, height: 20mm}
    """) == [(0, 0, 40, 10), (42, 0, 40, 10), (0, 12, 40, 10), (85, 80, 10, 20)]  # fmt: skip


def test_a_growing_box_gets_smaller_before_text_shrinks(scratch):
    template = """
        front:
          stack:
            - {shape: rectangle, grow: 1, min_height: 50mm}
            - {text: "{{ card.text }}", size: 12pt, shrink_to: 8pt}
    """

    def measures(words):
        items = [item for item, _, _ in placed(scratch, template, f"cards: [{{text: {'word ' * words}}}]")]
        return items[0].rect.height / MM, next(item.size for item in items if isinstance(item, Text))

    (tall, full), (lower, still_full), (least, smaller) = measures(5), measures(60), measures(130)
    assert tall > lower > least >= 50
    assert full == still_full == 12 > smaller >= 8


@pytest.mark.parametrize("template", ["default", "item", "scenario", "scavenge", "flashcard"])
@pytest.mark.parametrize("size", CARD_SIZES)
def test_bundled_templates_print_every_field_at_every_size(scratch, template, size):
    scratch.write(f"""
        title: Isle
        template: {template}
        card_size: {size}
        piles:
          loot:
            - {{name: Rope, count: 2, type: Tool, icon: key, text: Climb., flavor: Frayed., cost: 0, tags: [ab, cd]}}
            - {{name: Raft, lore: "A field that is far too long for a badge."}}
            - Oar
    """)
    assert not scratch.check(backs="duplex").problems
    text = text_of(scratch.build()).lower()
    for part in (
        "rope",
        "loot · tool",
        "climb.",
        "frayed.",
        "cost 0",
        "ab, cd",
        "for a badge",
        "oar",
        "isle",
        "2 copies",
    ):
        assert part in text


def test_fields_can_be_labelled_or_hidden_and_copies_switched_off(scratch):
    text = text_of(
        scratch.build("show_copies: no\nfields: {a: {label: Might}, b: {hide: yes}}\ncards: [{a: 3, b: zebra}]")
    )
    assert "Might 3" in text and "zebra" not in text and "copy" not in text


def test_types_get_looks_of_their_own(scratch):
    scratch.write(
        "types: {Own: {color: '#23587a'}}\ncards:\n" + "".join(f"- {{name: c{n}, type: T{n}}}\n" for n in range(20))
    )
    looks = load_deck(scratch.folder).types.values()
    assert len({look.color for look in looks}) == len({look.icon for look in looks}) == 21
    assert not scratch.check().problems


def test_a_decks_template_wins_and_may_extend_the_bundled_one_of_that_name(scratch):
    scratch.write("extends: default\nparts: {footer: {text: 'Mine {{ card.items + 1 }}'}}", "templates/default.yaml")
    assert "Mine 11" in text_of(scratch.build("cards: [{name: A, items: 010}]"))


def test_a_templates_mistakes_are_reported_once_at_their_lines(scratch):
    template = """
        front:
          stack:
            - {text: "{{ crad.name }}"}          # error: unknown-name
            - {text: "{{ card.name"}             # error: bad-expression
            - {text: a, colr: red}               # error: unknown-key
            - {text: a, style: big}              # error: bad-template
            - {text: a, icon: key}               # error: bad-template
            - {icon: key, width: wide}           # error: bad-length
            - {stack: [], size: 9pt}             # error: unknown-key
            - {part: nothing}                    # error: bad-template
    """
    scratch.write(template, "templates/default.yaml")
    assert_problems(scratch.check("cards: [A, B, C]"), template)


@pytest.mark.parametrize(
    ("element", "code"),
    [
        ('{text: "{{ card.name }} {{ card.nmae }}"}', "unknown-name"),
        ('{text: "{{ card.name }}", font: Comic}', "unknown-font"),
        ('{text: "{{ card.name }}", color: "{{ card.name }}"}', "bad-color"),
        ('{text: "{{ card.name }}", width: 200mm}', "box-overflow"),
        ('{stack: [text: "{{ card.name }}"], radius: 6mm, height: 50mm}', "box-overflow"),
        ('{text: "{{ card.name }}", for: n in 3}', "bad-expression"),
    ],
)
def test_mistakes_found_on_every_card_are_reported_once(scratch, element, code):
    scratch.write(f"front: {{stack: [{element}]}}", "templates/default.yaml")
    (problem,) = scratch.check("cards: [A, B, C]").problems
    assert (problem.code, problem.file.endswith("default.yaml")) == (code, True)


def test_a_field_that_the_template_drops_is_pointed_out(scratch):
    scratch.write('front: {text: "{{ card.name }}"}', "templates/default.yaml")
    assert codes(scratch.check("cards: [{name: A, text: Hi, cost: 1}, {name: B, text: Ho}]")) == ["not-printed"] * 2


def test_a_picture_is_printed(scratch):
    Image.new("RGB", (900, 900), (255, 0, 255)).save(data := io.BytesIO(), "PNG")
    scratch.write(data.getvalue(), "art/Cat.png")
    picture = picture_of(scratch.build("cards: [{name: A, image: art/cat.png}]"), scale=1)
    assert picture.getpixel((126, 150)) == (255, 0, 255)


def test_a_misspelled_replacement_is_pointed_out(scratch):
    scratch.write("extends: default\nstyles: {titel: {color: red}}", "templates/default.yaml")
    (problem,) = scratch.check("cards: [A]").problems
    assert 'did you mean "title"' in problem.hint


def test_capitals_leave_units_alone(scratch):
    assert "ONE mRNA µmol" in text_of(scratch.build("cards: [{name: A, type: one mRNA µmol}]")).replace("μ", "µ")


def test_a_field_has_one_style_on_all_cards(scratch):
    text = text_of(
        scratch.build("cards: [{name: A, fact: Short, n: 1}, {name: B, fact: This one is far too long for it}]")
    )
    assert "Fact: Short" in text and "N 1" in text


def test_reused_parts_tell_values_apart(scratch):
    scratch.write("front: {stack: [{text: \"<{{ card.n }}|{{ 'y' if card.n else 'n' }}>\"}]}", "templates/default.yaml")
    values = ["1", "01", "1.0", "0", "yes", "No", "[1]", "[2]", "1"]
    text = text_of(scratch.build("cards:\n" + "".join(f"- {{id: {i}, n: {n}}}\n" for i, n in enumerate(values))))
    assert re.findall("<(.*?)>", text) == ["1|y", "01|y", "1.0|y", "0|n", "yes|y", "No|n", "1|y", "2|y", "1|y"]
