"""The Print tab's options. They follow from the declared ones."""

from collections.abc import Mapping, Sequence

from generator.diagnostics import Fault
from generator.geometry import MM
from generator.options import DECLARED, EXCLUSIVE, Choices, Control, Options, parse_options
from generator.web.views import Json

_ORDER = ("students", "sets", "shuffle", "paper", "ink", "backs", "box")  # the others follow
_CONTROLS = {name: control for name in (*_ORDER, *DECLARED) if (control := DECLARED[name].control)}
_SIMPLE = ("paper", "ink", "backs", "sets", "box", "small", "large_print", "draft")  # all that /paper and /pdf read
_PARTS = ("changed", "again", "blank")
_LISTS = ("card", "pile")
_MAY_BE_EMPTY = ("students", "stock")
# Whatever the deck says: the whole deck unless the page asks for a part, and no mark without its button.
_UNLESS_ASKED = Choices.of({"changed": False, "mark_printed": False, "strict": False})


def panel_choices(sent: Mapping[str, str]) -> Choices:
    return _parsed({name: sent[name] for name in _SIMPLE if name in sent})


def order_choices(sent: Mapping[str, Sequence[str]]) -> Choices:
    """An empty box turns its option off, even if the deck sets it."""
    typed = {name: sent[name][-1] for name in (*_CONTROLS, *_PARTS) if sent.get(name)}
    emptied = {name: getattr(Options, name) for name in _MAY_BE_EMPTY if typed.get(name) == ""}
    filled = {name: text for name, text in typed.items() if name not in emptied}
    lists = {name: list(sent.get(name, ())) for name in _LISTS}
    return Choices.of(emptied).overridden_by(_parsed({**filled, **lists}))


def worth_remembering(sent: Mapping[str, object]) -> dict[str, str]:
    """The valid ones. Draft is left out, so that nobody prints one by mistake next week."""
    kept = {}
    for name in _CONTROLS:
        text = sent.get(name)
        if name != "draft" and isinstance(text, str) and _is_valid(name, text):
            kept[name] = text
    return kept


def panel_values(options: Options | None) -> Json:
    return {name: getattr(options, name, None) for name in _SIMPLE if name != "draft"}


def control_values(options: Options) -> Json:
    """What the controls show until they are changed."""
    values = {name: getattr(options, name) for name in _CONTROLS}
    return values | {"bleed": f"{round(options.bleed / MM, 3):g}mm", "students": options.students or ""}


def controls_view(left_out: Sequence[str], stocks: Sequence[str]) -> list[Json]:
    stock = _CONTROLS["stock"]
    controls = _CONTROLS | {"stock": stock._replace(menu={**stock.menu, **{name: name for name in stocks}})}
    return [_control_view(name, control) for name, control in controls.items() if name not in left_out]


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


def _control_view(name: str, control: Control) -> Json:
    rivals = [rival for group in EXCLUSIVE if name in group for rival in group if rival != name]
    view = {
        "name": name,
        "label": control.label,
        "main": control.is_main,
        "recorded": any(DECLARED[each].recorded for each in (name, *rivals)),
        "rivals": [*rivals, "paper"] if name == "stock" else rivals,  # a perforated sheet has its own size
    }
    if control.menu:
        return view | {"kind": "menu", "menu": dict(control.menu)}
    if control.most:
        return view | {
            "kind": "number",
            "least": control.least,
            "most": control.most,
            "optional": name in _MAY_BE_EMPTY,
        }
    return view | {"kind": "tick"}
