"""What the print panel offers. It follows from the declared options and outputs."""

from collections.abc import Mapping

from generator.build.outputs import OUTPUTS
from generator.diagnostics import Fault
from generator.options import DECLARED, Choices, Control, Options, parse_options
from generator.web.views import Json

_CONTROLS = {name: option.control for name, option in DECLARED.items() if option.control}
_ORDER = ("menu", "number", "tick")
# The editor prints the whole deck, and keeps no print record.
_ALWAYS = {"changed": False, "mark_printed": False, "strict": False}


def panel_view() -> Json:
    controls = [_control_view(name, control) for name, control in _CONTROLS.items()]
    return {
        "controls": sorted(controls, key=lambda control: _ORDER.index(control["kind"])),
        "titles": {kind.file: kind.title for kind in OUTPUTS},
    }


def panel_choices(sent: Mapping[str, str]) -> Choices:
    try:
        return parse_options({name: sent[name] for name in _CONTROLS if name in sent} | _ALWAYS)
    except ValueError as error:
        raise Fault("bad-options", str(error), "change it in the print panel") from None


def panel_values(options: Options | None) -> Json:
    """What the controls show until they are changed. Draft is left out: only the user ticks that."""
    return {name: getattr(options, name, None) for name in _CONTROLS if name != "draft"}


def _control_view(name: str, control: Control) -> Json:
    view = {"name": name, "label": control.label}
    if control.menu:
        return view | {"kind": "menu", "menu": dict(control.menu)}
    if control.most:
        return view | {"kind": "number", "most": control.most}
    return view | {"kind": "tick"}
