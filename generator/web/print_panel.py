"""The Print tab's options. They follow from the declared ones."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from generator import limits
from generator.diagnostics import Fault
from generator.geometry import MM
from generator.options import DECLARED, EXCLUSIVE, Choices, Control, Options, parse_options
from generator.project.print_order import Offer
from generator.web.views import Json

_ORDER = ("students", "sets", "shuffle", "paper", "ink", "backs", "box")  # the others follow
_CONTROLS = {name: control for name in (*_ORDER, *DECLARED) if (control := DECLARED[name].control)}
# Not options, but another way to give the sets, for a deck whose players do not decide them.
_SHARING = {
    "class_size": Control("Students", most=limits.STUDENTS, is_main=True),
    "per_set": Control("How many students share one set?", most=limits.STUDENTS, is_main=True),
}
_SIMPLE = ("paper", "ink", "backs", "sets", "box", "small", "large_print", "draft")  # all that /paper and /pdf read
_PARTS = ("changed", "again", "blank")
_LISTS = ("card", "pile")
_MAY_BE_EMPTY = ("students", "stock")
# Whatever the deck says: the whole deck unless the page asks for a part, and no mark without its button.
_UNLESS_ASKED = Choices.of({"changed": False, "mark_printed": False, "strict": False})


class Sharing(NamedTuple):
    """Each is 0 if it was not typed."""

    students: int
    per_set: int


def sharing_of(sent: Mapping[str, Sequence[str]]) -> Sharing:
    def count(name: str) -> int:
        text = sent[name][-1] if sent.get(name) else ""
        return _parsed({"students": text or None}).options.students

    return Sharing(count("class_size") or count("students"), count("per_set"))


def panel_choices(sent: Mapping[str, str]) -> Choices:
    return _parsed({name: sent[name] for name in _SIMPLE if name in sent})


def order_choices(sent: Mapping[str, Sequence[str]]) -> Choices:
    """An empty box turns its option off, even if the deck sets it."""
    typed = {name: sent[name][-1] for name in (*_CONTROLS, *_PARTS) if sent.get(name)}
    emptied = {name: getattr(Options, name) for name in _MAY_BE_EMPTY if typed.get(name) == ""}
    filled = {name: text for name, text in typed.items() if name not in emptied}
    lists = {name: list(sent.get(name, ())) for name in _LISTS}
    choices = Choices.of(emptied).overridden_by(_parsed({**filled, **lists}))
    students, per_set = sharing_of(sent)
    if students and per_set:
        return Choices.of(choices.as_dict() | {"sets": ceil(students / per_set)})
    return choices


def worth_remembering(sent: Mapping[str, object]) -> dict[str, str]:
    """The valid ones. Draft is left out, so that nobody prints one by mistake next week."""
    kept = {}
    for name in _CONTROLS | _SHARING:
        text = sent.get(name)
        if name != "draft" and isinstance(text, str) and _is_valid(name, text):
            kept[name] = text
    return kept


def panel_values(options: Options | None) -> Json:
    return {name: getattr(options, name, None) for name in _SIMPLE if name != "draft"}


def control_values(options: Options) -> Json:
    """What the controls show until they are changed."""
    values = {name: getattr(options, name) for name in _CONTROLS}
    values |= dict.fromkeys(_SHARING, "")
    return values | {"bleed": f"{round(options.bleed / MM, 3):g}mm", "students": options.students or ""}


def controls_view(offer: Offer) -> list[Json]:
    """Those that make sense for this deck."""
    has_tables = offer.has_players and not offer.has_activities
    takes_students = offer.has_players or offer.has_activities
    is_useful = {
        "class_size": not takes_students,
        "students": takes_students,
        "per_set": not has_tables and offer.has_sets_to_share,
        "shuffle": offer.has_activities,
        "booklet": offer.has_rulebook,
    }
    stock = _CONTROLS["stock"]
    controls = _CONTROLS | _SHARING
    controls["stock"] = stock._replace(menu={**stock.menu, **{name: name for name in offer.stocks}})
    names = dict.fromkeys(("class_size", "students", "sets", "per_set", *controls))
    return [_control_view(name, controls[name], has_tables) for name in names if is_useful.get(name, True)]


def _parsed(typed: Mapping[str, object]) -> Choices:
    try:
        return _UNLESS_ASKED.overridden_by(parse_options(typed))
    except ValueError as error:
        raise Fault("bad-options", str(error), "change it under Print") from None


def _is_valid(name: str, text: str) -> bool:
    try:
        order_choices({name: [text]})
    except Fault:
        return False
    return True


def _rivals(name: str, has_tables: bool) -> list[str]:
    """Without tables, the number of students does not decide the sets by itself."""
    groups = [("sets", "per_set") if "sets" in group and not has_tables else group for group in EXCLUSIVE]
    rivals = [rival for group in groups if name in group for rival in group if rival != name]
    return [*rivals, "paper"] if name == "stock" else rivals  # a perforated sheet has its own size


def _control_view(name: str, control: Control, has_tables: bool) -> Json:
    view = {
        "name": name,
        "label": control.label,
        "main": control.is_main,
        "recorded": name in ("students", *_SHARING) or DECLARED[name].recorded,
        "rivals": _rivals(name, has_tables),
    }
    if control.menu:
        return view | {"kind": "menu", "menu": dict(control.menu)}
    if control.most:
        return view | {
            "kind": "number",
            "least": control.least,
            "most": control.most,
            "optional": name in (*_MAY_BE_EMPTY, *_SHARING),
        }
    return view | {"kind": "tick"}
