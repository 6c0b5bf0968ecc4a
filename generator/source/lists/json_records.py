"""JSON records as named cells: nested values are flattened, and a quiz's choices get a column each."""

import re
from dataclasses import dataclass, field
from html import unescape

from generator.diagnostics import Fault, lettered
from generator.source.lists.excerpts import Excerpt, add_records, choice_heading, remark_on
from generator.source.lists.styled import as_markup
from generator.source.nodes import Mapping, Node, Scalar, Sequence, scalars
from generator.source.reading import Reading
from generator.source.spreadsheets.cells import Offsets, Worksheet

CHOICES = re.compile(r"(answer |possible |multiple )?(choices|options|answers|alternatives)")
_WRONG = re.compile(r"(incorrect|wrong) (answers|choices|options)|distractors")
_ANSWER = re.compile(r"(correct|right)( answers?| option| choice)?( index| idx| id)?|answer( index| idx| key)?|ans|a")
_TICKED = ("correct", "is correct", "right", "is right")
_WORDS = ("text", "answer", "value", "content", "option", "choice", "label")
_SHORT_ITEM = 25  # characters; such items share a line
_TWICE = Fault("duplicate-key", "is in this card twice, and only the first is printed", "rename or remove one of them")
_FROM_ZERO = Fault(
    "ambiguous-column",
    "is the number of the right choice, and 0 is taken to mean the first one",
    "if 1 means the first one, use --answers-from 1; if not, --answers-from 0 stops this warning",
)


@dataclass
class _Record:
    cells: dict[str, Excerpt] = field(default_factory=dict)
    choices: list[Excerpt] = field(default_factory=list)
    twice: list[Excerpt] = field(default_factory=list)

    @property
    def answer_key(self) -> str:
        return next((name for name in self.cells if _ANSWER.fullmatch(name.lower())), "")


def words_of(key: str) -> str:
    """The key "correctAnswer" or "correct_answer" is "correct Answer" or "correct answer"."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", key).split()) or "column"


def excerpt_of(node: Node) -> Excerpt:
    """All the text in a value, to print as it is."""
    parts = [part.text for part in scalars(node) if part.text]
    is_short = all(len(part) <= _SHORT_ITEM and "," not in part for part in parts)
    return Excerpt(as_markup((", " if is_short else "\n").join(parts)), Offsets(node.start, node.end))


def add_json_records(sheet: Worksheet, nodes: list[Mapping], reading: Reading) -> None:
    records = [_record(node) for node in nodes]
    _letter_the_answers(sheet, [each for each in records if each.choices and each.answer_key], reading)
    for record in records:
        record.cells |= {choice_heading(index): choice for index, choice in enumerate(record.choices)}
    add_records(sheet, [record.cells for record in records])
    remark_on(sheet, [key for record in records for key in record.twice], _TWICE)


def _record(node: Mapping) -> _Record:
    record = _Record()
    wrong: list[Node] = []
    for key, value in node.entries.values():
        name = words_of(key.text)
        if isinstance(value, Sequence) and _WRONG.fullmatch(name.lower()):
            wrong += value.items
        elif CHOICES.fullmatch(name.lower()) and _are_choices(value, name.lower(), node):
            _add_choices(record, value)
        else:
            _add_cell(record, key, name, value)
    if wrong and record.answer_key:
        # Trivia sites write these, with HTML entities. Sorting keeps the right one's place from giving it away.
        record.cells = {name: _without_entities(cell) for name, cell in record.cells.items()}
        choices = [record.cells[record.answer_key], *(_without_entities(excerpt_of(each)) for each in wrong)]
        record.choices = sorted(choices, key=lambda choice: choice.text.casefold())
    elif wrong:
        record.choices += map(excerpt_of, wrong)
    return record


def _without_entities(cell: Excerpt) -> Excerpt:
    return cell.saying(re.sub(r"\\(&#?\w+;)", lambda entity: as_markup(unescape(entity[1])), cell.text))


def _are_choices(value: Node, name: str, record: Mapping) -> bool:
    """A list called "answers" holds the right answers, unless something else says which is right."""
    if isinstance(value, Scalar):
        return False
    has_answer = any(_ANSWER.fullmatch(words_of(key).lower()) for key in record.entries)
    has_parts = isinstance(value, Sequence) and any(isinstance(item, Mapping) for item in value.items)
    return name != "answers" or has_answer or has_parts


def _add_cell(record: _Record, key: Scalar, name: str, value: Node) -> None:
    if isinstance(value, Mapping):
        for inner, part in value.entries.values():
            is_main = inner.text == "text" or len(value.entries) == 1
            _add_cell(record, inner, name if is_main else f"{name} {words_of(inner.text)}", part)
    elif name in record.cells:
        record.twice.append(excerpt_of(key))
    else:
        record.cells[name] = excerpt_of(value)


def _add_choices(record: _Record, value: Node) -> None:
    items = value.items if isinstance(value, Sequence) else []
    if isinstance(value, Mapping):
        items = [item for _, item in value.entries.values()]
    right = []
    for item in items:
        if isinstance(item, Mapping):
            parts = {words_of(key.text).lower(): part for key, part in item.entries.values()}
            if any(excerpt_of(parts.pop(name)).text in ("true", "1") for name in _TICKED if name in parts):
                right.append(lettered(len(record.choices) + 1))
            item = next((parts[name] for name in _WORDS if name in parts), next(iter(parts.values()), item))
        record.choices.append(excerpt_of(item))
    if right:
        record.cells.setdefault("answer", excerpt_of(value).saying(", ".join(right)))


def _letter_the_answers(sheet: Worksheet, records: list[_Record], reading: Reading) -> None:
    """Programs count choices from 0 or from 1, and only the whole list can tell which."""
    answers = [record.cells[record.answer_key] for record in records]
    if not answers or not all(re.fullmatch(r"[0-9]{1,2}(, [0-9]{1,2})*", answer.text) for answer in answers):
        return
    pairs = list(zip(records, answers, strict=True))
    is_index = reading.answers_from or records[0].answer_key.lower().endswith(("index", "idx"))
    if not is_index and all(answer.text in [each.text for each in record.choices] for record, answer in pairs):
        return
    numbers = [[int(number) for number in answer.text.split(", ")] for answer in answers]
    has_zero = any(0 in each for each in numbers)
    has_last = any(len(record.choices) in each for record, each in zip(records, numbers, strict=True))
    first = 1 if has_last and not has_zero else 0
    if reading.answers_from:
        first = int(reading.answers_from)
    if not (has_zero or has_last or is_index):
        remark_on(sheet, answers[:1], _FROM_ZERO)
    for (record, answer), each in zip(pairs, numbers, strict=True):
        if min(each) < first:
            continue  # it is reported later, as an answer that is no choice
        del record.cells[record.answer_key]
        record.cells["answer"] = answer.saying(", ".join(lettered(number - first + 1) for number in each))
