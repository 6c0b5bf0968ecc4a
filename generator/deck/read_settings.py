"""From the entries of a deck file to its typed settings. What is left out keeps the model's default."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any, get_args

from generator.art.crop import Crop
from generator.art.pictures import PictureSettings, path_of
from generator.deck.places import Places
from generator.deck.schema import CARD
from generator.deck.settings import (
    Check,
    ChosenLook,
    Counts,
    Labels,
    Report,
    Rulebook,
    Section,
    SectionKind,
    Share,
    StatSheet,
    Totals,
    TuckBox,
)
from generator.diagnostics import Problems, quoted
from generator.source.files import Files
from generator.source.nodes import Scalar
from generator.source.schema import Entries

DEFAULT_RULEBOOK = "rulebook.md"


def given(entries: Mapping[str, Any], *names: str) -> dict[str, Any]:
    """Those of these settings that have a good value, as arguments for a type of the model."""
    return {name: entries[name] for name in names if name in entries}


def read_look(owner: Mapping[str, Any]) -> ChosenLook:
    return ChosenLook(**given(owner, "color", "icon"))


def read_pictures(deck: Entries, problems: Problems) -> list[PictureSettings]:
    found: list[PictureSettings] = []
    first_lines: dict[PurePosixPath, int] = {}
    for name, settings in deck.get("pictures", {}).items():
        at = deck["pictures"].key_at(name)
        if path_of(name) in first_lines:
            message = f"{quoted(name)} is given twice; the first is on line {first_lines[path_of(name)]}"
            problems.error("duplicate-key", message, "remove one of them", at)
            continue
        first_lines[path_of(name)] = at.line
        found.append(PictureSettings(name, at, Crop(**given(settings, *Crop._fields)), "clean" in settings))
    return found


def read_words(deck: Entries) -> Labels:
    words = given(deck.get("words", {}), *Labels._fields)
    if "copies" in words:  # many languages have one word for both
        words.setdefault("copy", words["copies"])
    if "players" in words:
        words.setdefault("player", words["players"])
    return Labels(**words)


def read_activity(deck: Entries) -> tuple[str, ...]:
    declared = deck.get("activity", ())
    groups = declared if isinstance(declared, list) else [declared]
    return tuple(dict.fromkeys(name for names in groups for name in names))


def read_totals(owner: Entries) -> Totals:
    by_type = _counts(owner["totals"]) if "totals" in owner else None
    return Totals(owner.get("total"), by_type)


def read_deal(deck: Entries) -> tuple[Share, ...] | None:
    deal = deck.get("deal")
    if deal is None:
        return None
    if isinstance(deal, int):
        return (Share(None, deal, deck.key_at("deal"), deck.at("deal")),)
    return tuple(
        Share(pile, cards if isinstance(cards, int) else _counts(cards), deal.key_at(pile), deal.at(pile))
        for pile, cards in deal.items()
    )


def _counts(entries: Entries) -> Counts:
    return Counts(dict(entries), Places(entries))


def read_rulebook(deck: Entries, files: Files) -> Rulebook:
    declared = deck.get("rulebook", {})
    rulebook = Rulebook(declared) if isinstance(declared, str) else Rulebook(**declared)
    if not rulebook.file and not files.loose and files.has(DEFAULT_RULEBOOK):
        return rulebook._replace(file=DEFAULT_RULEBOOK)
    return rulebook


def read_report(deck: Entries) -> Report | None:
    declared = deck.get("report")
    if not isinstance(declared, Entries):
        return Report() if declared else None
    report = Report(**declared)
    return report._replace(dice=(report.dice,)) if isinstance(report.dice, str) else report


def read_box(deck: Entries) -> TuckBox | None:
    declared = deck.get("box")
    if isinstance(declared, Entries):
        return TuckBox(**declared)
    return TuckBox() if declared else None


def read_stat_sheets(deck: Entries) -> tuple[StatSheet, ...]:
    declared = deck.get("stat_sheets", [])
    return tuple(map(_stat_sheet, declared if isinstance(declared, list) else [declared]))


def _stat_sheet(sheet: Entries) -> StatSheet:
    sections = tuple(map(_section, sheet.get("sections", ())))
    title = sheet.node_of("title") if "title" in sheet else None
    return StatSheet(Places(sheet), sections, title, **given(sheet, "size", "count", "template"))


def _section(section: Entries) -> Section:
    kinds = tuple(kind for kind in get_args(SectionKind) if kind in section)
    content = section[kinds[0]] if kinds and kinds[0] != "cards" else None
    cards = dict(section.get("cards", {}))
    return Section(Places(section), kinds, content, cards, **given(section, "label", "text", "columns"))


def read_fields(deck: Entries, problems: Problems) -> dict[str, Entries]:
    """The declared fields of the user's, each with its settings."""
    declared = deck.get("fields", {})
    fields = dict.fromkeys(declared, Entries(deck.node)) if isinstance(declared, list) else dict(declared)
    for name in [name for name in fields if name.lower() in CARD.keys]:
        at = declared.key_at(name) if isinstance(declared, Entries) else deck.key_at("fields")
        message = f"{quoted(name)} is one of every card's keys, not a field of your own"
        problems.error("bad-value", message, "remove it from fields:", at)
        del fields[name]
    return fields


def read_checks(owner: Entries, problems: Problems) -> tuple[Check, ...]:
    checks = []
    for check in owner.get("checks", ()):
        if isinstance(check, Scalar):
            checks.append(Check(check.text.strip(), check.position))
        elif "check" in check:
            checks.append(Check(check["check"], check.at("check"), **given(check, "why")))
        elif "check" not in check.typed:
            hint = 'add a line like check: count("Rope") == 4'
            problems.error("bad-expression", "there is nothing to check here", hint, check.node.position)
    return tuple(checks)
