"""Finds the cards in JSON: records, pairs, or a map from questions to answers, at any depth."""

from dataclasses import dataclass, field

from generator.diagnostics import Fault, Source
from generator.source.lists.excerpts import Excerpt, add_row, new_sheet, remark_on
from generator.source.lists.json_nodes import BrokenJson, parse_json
from generator.source.lists.json_records import CHOICES, add_json_records, excerpt_of, words_of
from generator.source.lists.typed import LIKE_THE_OTHERS, LONGEST_TITLE
from generator.source.nodes import Mapping, Node, Scalar, Sequence
from generator.source.reading import Reading
from generator.source.spreadsheets.cells import Worksheet
from generator.source.spreadsheets.headings import ROLES, field_name, known_in

_LISTS = ("cards", "flashcards", "questions", "words", "terms", "items", "entries", "vocabulary", "vocab")
_TITLES = ("title", "name", "deck", "deck_name", "topic")
_BESIDE = Fault("not-printed", "is not part of the list of cards, so it is not printed", LIKE_THE_OTHERS)
_UNLIKE = Fault("not-printed", "is not written like the other cards, so it is left out", LIKE_THE_OTHERS)


@dataclass
class _Found:
    records: list[Mapping] = field(default_factory=list)
    rows: list[list[Node]] = field(default_factory=list)
    beside: list[tuple[Scalar, Node]] = field(default_factory=list)
    may_have_headings: bool = False


def read_json(source: Source, reading: Reading) -> Worksheet:
    sheet = new_sheet(source)
    try:
        root = parse_json(source)
    except BrokenJson as broken:
        add_row(sheet, [Excerpt("…", broken.place)])  # or the file would be called empty too
        sheet.troubles[1, 1] = broken.fault, "error"
        return sheet
    found = _Found()
    _look_in(root, found)
    sheet.allowance.check(len(found.records) + len(found.rows))
    unlike: list[Excerpt]
    if len(found.records) >= len(found.rows):
        add_json_records(sheet, found.records, reading)
        unlike = [excerpt_of(row[0]) for row in found.rows if row]
    else:
        sheet.has_headings = None if found.may_have_headings else False
        for row in found.rows:
            add_row(sheet, map(excerpt_of, row))
        unlike = [excerpt_of(record) for record in found.records]
    remark_on(sheet, unlike, _UNLIKE)
    top = root.entries.values() if isinstance(root, Mapping) else ()
    titles = [entry for entry in found.beside if _name(entry[0]) in _TITLES and entry in top]
    if titles and len(excerpt_of(titles[0][1]).text) <= LONGEST_TITLE:
        sheet.title = excerpt_of(titles[0][1]).text
        found.beside.remove(titles[0])
    remark_on(sheet, [excerpt_of(key) for key, _ in found.beside], _BESIDE, "note")
    return sheet


def _name(key: Scalar) -> str:
    return field_name(words_of(key.text))


def _look_in(node: Node, found: _Found) -> None:
    if isinstance(node, Mapping):
        _look_in_mapping(node, found)
    elif isinstance(node, Scalar):
        found.rows.append([node])
    elif _are_one_pair_each(node.items):
        for item in node.items:
            _look_in(item, found)
    else:
        for item in node.items:
            if isinstance(item, Sequence) and not any(isinstance(part, Mapping) for part in item.items):
                found.rows.append(item.items)
                found.may_have_headings = True
            elif isinstance(item, Mapping) and not _is_group(item):
                found.records.append(item)
            else:
                _look_in(item, found)


def _look_in_mapping(node: Mapping, found: _Found) -> None:
    entries = list(node.entries.values())
    values = [value for _, value in entries]
    is_card = known_in([key.text for key, _ in entries]) > 1 and any(_name(key) in ROLES["back"] for key, _ in entries)
    lists = [entry for entry in entries if _is_list(*entry)] or [each for each in entries if _holds_cards(each[1])]
    if is_card and all(isinstance(value, Sequence) for value in values):
        _add_columns(entries, found)
    elif is_card and len(entries) <= len(ROLES) and not _is_group(node):
        found.records.append(node)
    elif _are_alike_records(values) and not any(_is_list(*entry) for entry in entries):
        found.records += [_with_key(key, value) for key, value in entries if isinstance(value, Mapping)]
    elif lists and (_is_group(node) or len(lists) * 2 >= len(entries) or any(map(_leads_to_a_list, values))):
        is_deeper = _leads_to_a_list(node)  # then a plain group of values beside it holds settings
        for key, value in entries:
            if _is_list(key, value) or (_leads_to_a_list(value) if is_deeper else _holds_cards(value)):
                _look_in(value, found)
            else:
                found.beside.append((key, value))
    else:
        found.rows += [[key, value] for key, value in entries]


def _add_columns(entries: list[tuple[Scalar, Node]], found: _Found) -> None:
    """As in {"front": [...], "back": [...]}."""
    records: dict[int, Mapping] = {}
    for key, column in entries:
        cells = column.items if isinstance(column, Sequence) else []
        for index, cell in enumerate(cells):
            records.setdefault(index, Mapping(key.source, 0, 0, {})).entries[key.text] = (key, cell)
    found.records += records.values()


def _has_records(node: Node) -> bool:
    return isinstance(node, Sequence) and any(not isinstance(item, Scalar) for item in node.items)


def _leads_to_a_list(node: Node) -> bool:
    if isinstance(node, Mapping):
        return any(_is_list(key, value) or _leads_to_a_list(value) for key, value in node.entries.values())
    return _has_records(node)


def _holds_cards(node: Node) -> bool:
    return isinstance(node, Mapping) or _has_records(node)


def _is_list(key: Scalar, value: Node) -> bool:
    return _name(key) in _LISTS and not isinstance(value, Scalar)


def _is_group(node: Mapping) -> bool:
    """A deck or a unit, with its cards under a key like "cards"."""
    has_answer = any(_name(key) in ROLES["back"] or CHOICES.fullmatch(key.text) for key, _ in node.entries.values())
    return not has_answer and any(_is_list(*entry) for entry in node.entries.values())


def _are_one_pair_each(items: list[Node]) -> bool:
    """As in [{"cat": "gato"}, {"dog": "perro"}]."""
    keys = [key for item in items if isinstance(item, Mapping) and len(item.entries) == 1 for key in item.entries]
    return len(items) > 1 and len(keys) == len(items) and len(set(keys)) * 2 > len(keys)


def _are_alike_records(values: list[Node]) -> bool:
    records = [value for value in values if isinstance(value, Mapping)]
    if len(records) < max(len(values), 2) or any(map(_is_group, records)):
        return False
    return bool(set.intersection(*(set(record.entries) for record in records)))


def _with_key(key: Scalar, record: Mapping) -> Mapping:
    """The key is the card's front, unless it is only a number or the record has a front of its own."""
    if key.text.isdecimal() or any(_name(inner) in ROLES["name"] for inner, _ in record.entries.values()):
        return record
    heading = Scalar(key.source, 0, 0, "term", key.start, key.end)
    return Mapping(key.source, 0, 0, {"term": (heading, key), **record.entries}, key.start, record.end)
