"""Changes to cards, in whichever file holds them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple

from generator import limits
from generator.deck.model import Card, Pile
from generator.diagnostics import Fault, listed, plural, quoted
from generator.edit.csv_file import CsvFile
from generator.edit.history import HistoryStep
from generator.edit.lines import lines_of
from generator.edit.workspace import Snapshot, Workspace
from generator.edit.yaml_file import YamlFile
from generator.source.discovery import WORKBOOK_ENDINGS
from generator.source.nodes import Node, Scalar

_ON_THE_FORM = {"count": "copies", "flavor": "story line", "image": "picture"}


class Edit(NamedTuple):
    """`seen` is the value that the person started from."""

    seen: str
    typed: str

    @classmethod
    def of(cls, seen: str, typed: str) -> "Edit":
        """As the file will hold them."""
        if len(typed) > limits.FIELD_CHARACTERS:
            raise Fault(
                "limit", f"this is longer than the limit of {limits.FIELD_CHARACTERS:,} characters", "shorten it"
            )
        return cls(*("\n".join(lines_of(text.encode(errors="replace").decode())).strip() for text in (seen, typed)))


def fields_of(card: Card) -> dict[str, str]:
    """Those that a form can hold, as typed."""
    fields = {name: node.text.strip() for name, (_, node) in card.entries.typed.items() if isinstance(node, Scalar)}
    return fields | ({"count": str(card.count)} if card.twins else {})


def in_workbook(node: Node) -> bool:
    return node.source.path.lower().endswith(WORKBOOK_ENDINGS)


def change_card(workspace: Workspace, key: str, edits: Mapping[str, Edit], author: str) -> dict[str, str]:
    """Saves the edits whose fields nobody else has changed meanwhile, and returns the present values of the others."""
    with workspace.editing() as snapshot:
        _, card = snapshot.card(key)
        now = fields_of(card)
        wanted = {name: edit.typed for name, edit in edits.items() if edit.typed != now.get(name, "")}
        conflicts = {name: now.get(name, "") for name in wanted if edits[name].seen != now.get(name, "")}
        if changes := {name: value for name, value in wanted.items() if name not in conflicts}:
            if not any(value for name, value in (now | changes).items() if name != "count"):
                raise Fault("empty-card", "this would leave nothing on the card", "give it a name, or delete it")
            what = listed((_ON_THE_FORM.get(name, name) for name in changes), "and")
            step = HistoryStep(
                f"Changed the {what} of {_called(card, changes)}",
                author,
                f"{key} {[*changes]}",
            )
            inherited = _inherited(card, snapshot)
            with _changing(workspace, card, step, same_cards=True) as file:
                if "count" in changes and card.twins:
                    file.remove([twin.node for twin in card.twins])
                for entries in (card.entries, *(() if "count" in changes else card.twins)):
                    for name, value in changes.items():
                        file.set(entries.node, name, "" if value == inherited.get(name) else value)
        return conflicts


def add_card(workspace: Workspace, pile_id: str, author: str) -> str:
    """Returns the new card's key."""
    with workspace.editing() as snapshot:
        pile = snapshot.pile(pile_id)
        name = _unused("New card", pile)
        with _changing(workspace, pile.cards[-1], HistoryStep(f"Added a card to {pile.label}", author)) as file:
            file.add(pile.cards[-1].entries.node, [{"name": name}])
        return _new_key(snapshot, workspace.latest)


def duplicate_card(workspace: Workspace, key: str, author: str) -> str:
    with workspace.editing() as snapshot:
        pile, card = snapshot.card(key)
        name = _unused(f"{fields_of(card).get('name', 'Card')} copy", pile)
        changes = {"name": name} | ({"id": name} if "id" in card.entries else {})
        with _changing(workspace, card, HistoryStep(f"Duplicated {_called(card)}", author)) as file:
            file.duplicate(card.entries.node, changes | ({"count": str(card.count)} if card.twins else {}))
        return _new_key(snapshot, workspace.latest)


def delete_card(workspace: Workspace, key: str, author: str) -> None:
    with workspace.editing() as snapshot:
        pile, card = snapshot.card(key)
        if len(pile.cards) == 1:
            raise Fault("cannot-edit", "this is the last card of its pile", "add another first, or set its copies to 0")
        with _changing(workspace, card, HistoryStep(f"Deleted {_called(card)}", author)) as file:
            file.remove(_nodes([card]))


def replace_pile(workspace: Workspace, pile_id: str, cards: Sequence[dict[str, str]], author: str) -> None:
    with workspace.editing() as snapshot:
        pile = snapshot.pile(pile_id)
        old = _nodes(pile.cards)
        if len({node.source for node in old}) > 1:
            raise Fault("cannot-edit", "this pile's cards are in several sheets", "convert it to CSV first")
        step = HistoryStep(
            f"Replaced {pile.label} with {plural(len(cards), 'different card')} from a spreadsheet", author
        )
        with _changing(workspace, pile.cards[0], step) as file:
            file.add(max(old, key=lambda node: (node.line, node.column)), cards)
            file.remove(old)


def open_file(workspace: Workspace, node: Node) -> tuple[str, YamlFile | CsvFile]:
    """The file in which the node was typed, with its name."""
    name = workspace.name_of(node.source.path)
    data = None if in_workbook(node) else workspace.read(name)
    if data is None or data.startswith((b"PK\x03\x04", b"\xd0\xcf")):
        raise Fault("cannot-edit", f"{quoted(name)} is a workbook, which cannot be changed here", "convert it to CSV")
    return name, YamlFile(data) if node.source.cells is None else CsvFile(data)


@contextmanager
def _changing(
    workspace: Workspace, card: Card, step: HistoryStep, same_cards: bool = False
) -> Iterator[YamlFile | CsvFile]:
    name, file = open_file(workspace, card.entries.node)
    yield file
    workspace.save({name: file.data}, step, same_cards)


def _inherited(card: Card, snapshot: Snapshot) -> dict[str, str]:
    """What `like` would give it. A field that is typed back to that is left empty, and so follows its model again."""
    like = card.entries.get("like")
    model = next((each for _, each in snapshot.cards.values() if each.id == like and "like" not in each.entries), None)
    return {name: value for name, value in fields_of(model).items() if name not in ("count", "id")} if model else {}


def _nodes(cards: Sequence[Card]) -> list[Node]:
    return [entries.node for card in cards for entries in (card.entries, *card.twins)]


def _called(card: Card, changes: Mapping[str, str] | None = None) -> str:
    return quoted((changes or {}).get("name") or card.id)


def _unused(name: str, pile: Pile) -> str:
    taken = {card.id.casefold() for card in pile.cards}
    return next(each for n in count(1) if (each := f"{name} {n}" if n > 1 else name).casefold() not in taken)


def _new_key(before: Snapshot, after: Snapshot) -> str:
    return next((key for key in after.cards if key not in before.cards), "")
