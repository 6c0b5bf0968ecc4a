"""Lists with labels like "Q:" and "A:", and quizzes with lettered choices."""

import re
from dataclasses import dataclass, field
from itertools import zip_longest

from generator.diagnostics import lettered
from generator.source.lists.excerpts import Excerpt, choice_heading, joined
from generator.source.lists.lines import TypedLine, line_from
from generator.source.lists.other_maths import all_maths_masked
from generator.source.lists.separators import CLEAR
from generator.source.lists.ticks import with_choices_lettered, without_tick

_LABELS = {
    "question": "q|question|front|term|word|frage|pregunta|pergunta|domanda",
    "answer": "a|ans|(?:correct )?answer|correct|back|def|definition|antwort|respuesta|resposta|réponse|risposta",
    "explanation": "explanation|rationale",
    "example": "example",
    "hint": "hint",
}
_ANY_LABEL = "|".join(f"(?P<{name}>{words})" for name, words in _LABELS.items())
_LABEL = re.compile(rf"[✅✔ ]*(\*\*|\*)?(?:{_ANY_LABEL})(?: ?[0-9]+(?:\*\*)?[:.)]|(?:\*\*)? ?[:：]|(?<=q)\.)", re.I)
_HASH_LABEL = re.compile(rf"(?=#[A-Z]{{3}})(?i:#(?:{_ANY_LABEL})s?\b:?)")  # in capitals, unlike a hashtag
_ABOVE_CHOICES = re.compile(r"\W*(options|choices)\W*", re.IGNORECASE)
_ANSWER_IN_LINE = re.compile(r"\s(?:[-–—|/]\s)?(?=(?:\*\*)?(?:A|Answer|Back|Definition)(?:\*\*)?:)")
_ANSWER_KEY = re.compile(r"\W*(answer key|answers|key|solutions)\W*", re.IGNORECASE)
_KEY_IN_LINE = re.compile(r"\W*(?:answer key|answers|key|solutions)\W+(?=1[.)])", re.IGNORECASE)
_BEFORE_NUMBER = re.compile(r"[,;]?\s+(?=[0-9]{1,3}[.)]\s?[^\s0-9])")
_CARD_NUMBER = re.compile(r"\W*(flash ?card|card|question) #?[0-9]+\W*", re.IGNORECASE)
_CHOICE_IN_LINE = re.compile(r"(?<=\s)\(?([A-Ha-h])[.)]\s")


@dataclass
class _Question:
    fields: dict[str, list[Excerpt]]
    number: str = ""
    choices: list[Excerpt] = field(default_factory=list)


def read_questions(lines: list[TypedLine]) -> tuple[list[dict[str, Excerpt]], list[TypedLine]] | None:
    """The questions and the lines that belong to none; None if this is another kind of list."""
    lines, key = _without_answer_key([part for line in with_choices_lettered(lines) for part in _parts(line)])
    lines = [line for line, following in zip_longest(lines, lines[1:]) if not _only_announces(line, following)]
    questions: list[_Question] = []
    others: list[TypedLine] = []
    last: list[Excerpt] | None = None  # the field that a plain line continues
    for line, following in zip_longest(lines, lines[1:]):
        label, words = _labelled(line)
        question = questions[-1] if questions else None
        if question and "answer" not in question.fields and _is_choice(line, len(question.choices)):
            question.choices.append(line.words)
            last = None
        elif question and label and label not in question.fields:
            last = question.fields[label] = [words]
        elif last and question and not label and _continues(line, following, question, last):
            if last is question.fields.get("answer") and question.choices and len(joined(last).text) == 1:
                last = question.fields.setdefault("explanation", [])  # the letter is the whole answer
            last.append(line.typed)
        elif label == "question" or (not label and (line.kind == "number" or _asks(following))):
            last = [words]
            questions.append(_Question({"question": last}, line.marker.strip("().")))
        else:
            others.append(line)
            last = None
    others += _fill_in(questions, key)
    complete = sum(map(_is_complete, questions))
    if complete * 2 <= len(questions) or len(others) > len(lines) / 2:
        return None
    return _records(questions), others


def _only_announces(line: TypedLine, following: TypedLine | None) -> bool:
    """Like "Card 3" above a question, or "Options:" above its choices."""
    if following is None:
        return False
    if _CARD_NUMBER.fullmatch(line.typed.text):
        return _labelled(following)[0] == "question"
    return bool(_ABOVE_CHOICES.fullmatch(line.typed.text)) and _is_choice(following, 0)


def _is_complete(question: _Question) -> bool:
    """Lines like "a. cat - gato" under a title are cards, not choices."""
    are_cards = all(any(separator.split(choice) for separator in CLEAR) for choice in question.choices)
    return "answer" in question.fields or not are_cards


def _parts(line: TypedLine) -> list[TypedLine]:
    """An answer or choices on the line of their question, as lines of their own."""
    text = all_maths_masked(line.typed.text)
    cuts: list[int] = []
    if _labelled(line)[0] == "question" and (answer := _ANSWER_IN_LINE.search(text)):
        return [line_from(line.typed.part(0, answer.start()), line.indent), line_from(line.typed.part(answer.end()))]
    first = 1 if _is_choice(line, 0) else 0
    for choice in _CHOICE_IN_LINE.finditer(text):
        if choice[1].upper() == lettered(first + len(cuts) + 1):
            cuts.append(choice.start())
    if first + len(cuts) < 3:
        return [line]
    return [line_from(line.typed.part(*span)) for span in zip([0, *cuts], [*cuts, len(text)], strict=True)]


def _labelled(line: TypedLine) -> tuple[str, Excerpt]:
    if line.kind == "letter" and line.marker.upper() == "Q.":
        return "question", line.words
    if label := _HASH_LABEL.match(line.words.text):
        return label.lastgroup or "", line.words.part(label.end())
    label = _LABEL.match(line.words.text)
    if not label:
        return "", line.words
    words = line.words.part(label.end())
    if label[1] and label[0].count(label[1]) == 1:  # its stars close later
        words = words.part(len(label[1])) if words.text.startswith(label[1]) else words.saying(label[1] + words.text)
    return label.lastgroup or "", words


def _is_choice(line: TypedLine, index: int) -> bool:
    return line.kind == "letter" and line.marker.strip("().").upper() == lettered(index + 1)


def _asks(following: TypedLine | None) -> bool:
    """Whether the line before this one must be a question."""
    return following is not None and (_is_choice(following, 0) or _labelled(following)[0] == "answer")


def _continues(line: TypedLine, following: TypedLine | None, question: _Question, last: list[Excerpt]) -> bool:
    if line.kind == "heading":
        return False
    if len(last) == 1 and not last[0].text:  # the label had a line to itself
        return True
    if line.kind == "number" and question.number:
        return False
    is_in_question = last is question.fields["question"]
    return (is_in_question and _asks(following)) or not (line.after_gap or _asks(following))


def _without_answer_key(lines: list[TypedLine]) -> tuple[list[TypedLine], list[TypedLine]]:
    for index, line in enumerate(lines):
        if index and _ANSWER_KEY.fullmatch(line.typed.text) and any(each.kind == "number" for each in lines[index:]):
            return lines[:index], lines[index + 1 :]
    if lines and (label := _KEY_IN_LINE.match(lines[-1].typed.text)):  # as in "Answers: 1. b 2. a"
        key = lines[-1].typed.part(label.end())
        return lines[:-1], [line_from(answer) for answer in key.split(_BEFORE_NUMBER)]
    return lines, []


def _fill_in(questions: list[_Question], key: list[TypedLine]) -> list[TypedLine]:
    """Takes answers from the key, and gives back the lines that answer nothing, or could answer two questions."""
    waiting: dict[str, list[_Question]] = {}
    for question in questions:
        if question.number and "answer" not in question.fields:
            waiting.setdefault(question.number, []).append(question)
    unused = []
    for line in key:
        if len(asked := waiting.pop(line.marker.strip("()."), [])) == 1:
            asked[0].fields["answer"] = [line.words]
        else:
            unused.append(line)
    return unused


def _records(questions: list[_Question]) -> list[dict[str, Excerpt]]:
    records = []
    for question in questions:
        fields = {name: joined(excerpts).without_bold() for name, excerpts in question.fields.items()}
        choices = [_without_mark(choice) for choice in question.choices]
        marked = [index for index, choice in enumerate(choices) if choice.text != question.choices[index].text]
        if len(choices) == 1:  # "A. Paris" under "Q. Which city?"
            fields.setdefault("answer", choices.pop())
        elif 0 < len(marked) < len(choices):
            letters = ", ".join(lettered(index + 1) for index in marked)
            fields.setdefault("answer", choices[marked[0]].saying(letters))
        lettered_choices = {choice_heading(index): choice for index, choice in enumerate(choices)}
        records.append({"question": fields.pop("question"), **lettered_choices, **fields})
    return records


def _without_mark(choice: Excerpt) -> Excerpt:
    """Bold or a tick marks the right choice, and would give it away on the front."""
    return without_tick(choice).without_bold()
