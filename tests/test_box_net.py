"""The net, folded in three dimensions along its own fold lines, is a shut box around the cards."""

import math
from collections import Counter
from itertools import combinations, pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.box.net import net_of
from generator.box.size import Stack, box_around
from generator.geometry import CARD_SIZES, MM, Size

CLOSE = 1e-3
lengths = st.integers(10, 150).map(lambda mm: mm * MM)
stacks = st.builds(
    Stack, st.builds(Size, lengths, lengths), st.integers(1, 200), st.integers(5, 100).map(lambda n: n / 100 * MM)
)
examples = settings(max_examples=60, deadline=None, derandomize=True)


def edge(start, end):
    return frozenset((round(x, 4), round(y, 4)) for x, y in (start, end))


def edges(points):
    return [edge(*pair) for pair in pairwise([*points, points[0]])]


def bent(place, hinge, child):
    """Where a flat point goes once the child has turned a right angle away from the printed side."""
    start, end = hinge
    axis = 0 if abs(start[0] - end[0]) < CLOSE else 1
    way = math.copysign(1, sum(point[axis] - start[axis] for point in child.points))

    def placed(point):
        moved = list(point)
        moved[axis] = start[axis] - way * point[2]
        moved[2] = way * (point[axis] - start[axis])
        return place(moved)

    return placed


def folded(net):
    """The least and greatest x, y and z of each panel, by its name. The front stays where it is."""
    front = next(panel for panel in net.panels if panel.name == "front")
    places = {front: tuple}
    waiting = [front]
    while waiting:
        parent = waiting.pop()
        for hinge, child in product(net.folds, net.panels):
            if child not in places and edge(*hinge) in set(edges(parent.points)) & set(edges(child.points)):
                places[child] = bent(places[parent], hinge, child)
                waiting.append(child)
    assert len(places) == len(net.panels)
    found = {}
    for panel, place in places.items():
        points = [place((x, y, 0)) for x, y in panel.points]
        points = [(x - front.rect.x, y - front.rect.y, z) for x, y, z in points]
        spans = [(round(min(axis), 4), round(max(axis), 4)) for axis in zip(*points, strict=True)]
        found.setdefault(panel.name, []).append([end for span in spans for end in span])
    return {name: sorted(spans) for name, spans in found.items()}


@examples
@given(st.lists(stacks, min_size=1, max_size=3))
def test_the_net_folds_shut_around_the_pieces(pieces):
    width, height, depth = size = box_around(pieces)
    box = folded(net_of(size))
    walls = {
        "front": [[0, width, 0, height, 0, 0]],
        "back": [[0, width, 0, height, depth, depth]],
        "side": [[0, 0, 0, height, 0, depth], [width, width, 0, height, 0, depth]],
        "lid": [[0, width, 0, 0, 0, depth], [0, width, height, height, 0, depth]],
    }
    for name, expected in walls.items():
        assert box[name] == [pytest.approx(wall, abs=CLOSE) for wall in expected]
    for spans in (*box["tab"], *box["lip"], *box["flap"]):
        assert min(spans) > -CLOSE
        assert all(end < side + CLOSE for end, side in zip(spans[1::2], size, strict=True))
    (tab,) = box["tab"]
    assert tab[:2] == [0, 0]  # against the side at the other end of the net
    assert 5 * MM < tab[5] - tab[4] < depth
    assert [lip[4:] for lip in box["lip"]] == [[0, 0], [0, 0]]  # behind the front
    assert all(flap[2] == flap[3] for flap in box["flap"])  # flat under a lid
    assert all(flap[1] < width / 2 or flap[0] > width / 2 for flap in box["flap"])
    for stack in pieces:
        assert min(stack.size) + MM < width
        assert max(stack.size) + MM < height
    assert sum(math.prod(stack.size) * stack.pieces * stack.thickness for stack in pieces) < math.prod(size)


@examples
@given(stacks)
def test_panels_do_not_overlap_and_every_edge_is_cut_or_folded(stack):
    net = net_of(box_around([stack]))
    for one, other in combinations(net.panels, 2):
        assert not one.rect.inset(CLOSE).overlaps(other.rect)
    assert not any(gap.inset(CLOSE).overlaps(panel.rect) for gap in net.gaps for panel in net.panels)
    assert all(-CLOSE < x < net.size.width + CLOSE and -CLOSE < y < net.size.height + CLOSE for x, y in net.cut)
    uses = Counter(each for panel in net.panels for each in edges(panel.points))
    assert {each for each, count in uses.items() if count == 2} == {edge(*fold) for fold in net.folds}
    # The cut runs straight past the corners that lie on it, so lengths are compared.
    free = sum(math.dist(*each) for each, count in uses.items() if count == 1)
    assert sum(math.dist(*each) for each in edges(net.cut) if len(each) == 2) == pytest.approx(free, abs=0.1)


@examples
@given(st.sampled_from(list(CARD_SIZES.values())), st.integers(20, 300), st.integers(30, 100))
def test_a_stack_of_cards_has_a_little_room_and_no_more(card, count, hundredths):
    thickness = hundredths / 100 * MM
    box = box_around([Stack(card, count, thickness)])
    for inside, stack in zip(box, (min(card), max(card), count * thickness), strict=True):
        assert 1 * MM <= inside - stack <= 3 * MM


def test_tokens_need_room_too_but_lie_side_by_side():
    cards = Stack(CARD_SIZES["poker"], 50, 0.3 * MM)
    tokens = Stack(Size(25 * MM, 25 * MM), 60, 0.3 * MM)
    more = box_around([cards, tokens]).depth - box_around([cards]).depth
    assert 10 * tokens.thickness < more < 60 * tokens.thickness
