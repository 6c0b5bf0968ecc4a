"""Changes to cards, in whichever file holds them."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from generator import limits
from generator.deck.model import Card, Pile
from generator.diagnostics import Fault, listed, plural, quoted
from generator.edit.card_keys import roster_key
from generator.edit.changes import on_the_form
from generator.edit.csv_file import CsvFile
from generator.edit.lines import lines_of
from generator.edit.roster import written_id
from generator.edit.saves import HistoryStep
from generator.edit.snapshot import Snapshot
from generator.edit.workbooks import guessed_template
from generator.edit.workspace import Workspace
from generator.edit.yaml_file import YamlFile
from generator.source.decoding import OFFICE_STARTS
from generator.source.discovery import CSV_ENDINGS, needs_converting
from generator.source.nodes import Node, Scalar


class Edit(NamedTuple):
    """`seen` is the value that the person started from. With `over`, they chose to replace someone else's."""

    seen: str
    typed: str
    over: bool = False

    @classmethod
    def of(cls, seen: str, typed: str, over: bool = False) -> "Edit":
        """As the file will hold them."""
        if len(typed) > limits.FIELD_CHARACTERS:
            raise Fault(
                "limit", f"this is longer than the limit of {limits.FIELD_CHARACTERS:,} characters", "shorten it"
            )
        return cls(_tidied(seen), _tidied(typed), over)


def fields_of(card: Card) -> dict[str, str]:
    """Those that a form can hold, as typed. For a generated card they are its pattern's."""
    fields = {name: node.text.strip() for name, (_, node) in card.written.typed.items() if isinstance(node, Scalar)}
    return fields | ({"count": str(card.count)} if card.twins else {})


def in_workbook(node: Node) -> bool:
    """Whether it is in a workbook or a typed list, which must become CSV before its cards can be changed."""
    return needs_converting(node.source.path) or (
        node.source.path.lower().endswith(CSV_ENDINGS) and node.source.cells is None
    )


def pile_in_workbook(pile: Pile) -> bool:
    return bool(pile.cards) and in_workbook(pile.cards[0].entries.node)


def change_card(workspace: Workspace, key: str, edits: Mapping[str, Edit], author: str) -> dict[str, str]:
    """Saves the edits whose fields nobody else has changed meanwhile, and returns the present values of the others."""
    with workspace.editing() as snapshot:
        _, card = snapshot.unplaced.card(key)
        changes, conflicts = changes_and_conflicts(fields_of(card), edits)
        if changes:
            step = HistoryStep(
                f"Changed the {listed(map(on_the_form, changes), 'and')} of {_called(card, changes)}",
                author,
                topic=f"{roster_key(key)} {sorted(changes)}",
                kind="cards",
                replaces=any(edits[name].over for name in changes),
                answer={"conflicts": conflicts},
            )
            own = without_inherited(changes, card, snapshot)
            if not workspace.save_quickly(key, own, step):
                _, card = snapshot.card(key)
                name, file = open_file(workspace, card.entries.node)
                set_fields(file, card, own)
                workspace.save({name: file.data}, step, same_cards=True)
        return conflicts


def changes_and_conflicts(now: dict[str, str], edits: Mapping[str, Edit]) -> tuple[dict[str, str], dict[str, str]]:
    """The new texts that can be saved, and the present texts of the fields that someone else has changed."""
    wanted = {name: edit.typed for name, edit in edits.items() if edit.typed != now.get(name, "")}
    conflicts = {name: now.get(name, "") for name in wanted if edits[name].seen != now.get(name, "")}
    changes = {name: value for name, value in wanted.items() if name not in conflicts}
    if changes:
        require_something(now | changes)
    return changes, conflicts


def require_something(fields: Mapping[str, str]) -> None:
    if not any(value for name, value in fields.items() if name != "count"):
        raise Fault("empty-card", "this would leave nothing on the card", "give it a name, or delete it")


def set_fields(file: YamlFile | CsvFile, card: Card, changes: Mapping[str, str]) -> None:
    """Identical entries change along with the card, until a count of its own takes their place."""
    twins = [twin.node for twin in card.twins]
    if "count" in changes and twins:
        file.remove(twins)
        twins = []
    for node in (card.entries.node, *twins):
        for name, value in changes.items():
            file.set(node, name, value)


def add_card(workspace: Workspace, pile_id: str, author: str) -> str:
    """Returns the new card's key."""
    with workspace.editing() as snapshot:
        pile = snapshot.pile(pile_id)
        last = pile.cards[-1].entries.node
        name, file = open_file(workspace, last)
        file.add(last, [{"name": _unused("New card", pile)}])
        return _save_new_card(workspace, {name: file.data}, f"Added a card to {pile.label}", author)


def add_cards(workspace: Workspace, pile_id: str, cards: Sequence[dict[str, str]], author: str) -> None:
    with workspace.editing() as snapshot:
        pile = snapshot.pile(pile_id)
        last = pile.cards[-1].entries.node
        name, file = open_file(workspace, last)
        file.add(last, cards)
        label = f"Added {plural(len(cards), 'card')} to {pile.label} from a pasted list"
        workspace.save({name: file.data}, HistoryStep(label, author, kind="cards"))


def duplicate_card(workspace: Workspace, key: str, author: str) -> str:
    with workspace.editing() as snapshot:
        pile, card = snapshot.card(key)
        changes = {"name": _unused(f"{fields_of(card).get('name', 'Card')} copy", pile)}
        if "id" in card.written:
            changes["id"] = changes["name"]
        if card.twins:
            changes["count"] = str(card.count)
        name, file = open_file(workspace, card.entries.node)
        file.duplicate(card.entries.node, changes)
        return _save_new_card(workspace, {name: file.data}, f"Duplicated {_called(card)}", author)


def delete_card(workspace: Workspace, key: str, author: str, seen: Mapping[str, str] | None = None) -> None:
    """`seen` are the card's fields as the person saw them."""
    with workspace.editing() as snapshot:
        pile, card = snapshot.card(key)
        if len(pile.written_cards) == 1:
            what = "pattern makes every" if card.pattern else "is the last"
            raise Fault("cannot-edit", f"this {what} card of its pile", "add another first, or set its copies to 0")
        if seen is not None and _filled(seen) != _filled(fields_of(card)):
            raise Fault("cannot-edit", "someone has just changed this card", "look at it, then delete it again")
        name, file = open_file(workspace, card.entries.node)
        file.remove(nodes_of([card]))
        workspace.save({name: file.data}, HistoryStep(f"Deleted {_called(card)}", author, kind="cards", replaces=True))


def replace_pile(
    workspace: Workspace, pile_id: str, cards: Sequence[dict[str, str]], author: str, origin: str = "a spreadsheet"
) -> None:
    with workspace.editing() as snapshot:
        pile = snapshot.pile(pile_id)
        old = nodes_in_one_sheet(pile)
        label = f"Replaced {pile.label} with {plural(len(cards), 'different card')} from {origin}"
        name, file = open_file(workspace, old[0])
        file.add(max(old, key=lambda node: (node.line, node.column)), cards)
        file.remove(old)
        workspace.save({name: file.data}, HistoryStep(label, author, kind="cards", replaces=True))


def open_file(workspace: Workspace, node: Node) -> tuple[str, YamlFile | CsvFile]:
    """The file in which the node was typed, with its name."""
    name = workspace.name_of(node.source.path)
    data = None if in_workbook(node) else workspace.read(name)
    if data is None or data.startswith(OFFICE_STARTS):
        raise Fault(
            "cannot-edit", f"{quoted(name)} is a workbook or list, which cannot be changed here", "convert it to CSV"
        )
    if node.source.cells is not None:
        deck = workspace.latest.deck
        piles = (
            pile for pile in deck.piles if pile.cards and pile.cards[0].entries.node.source.path == node.source.path
        )
        template = next((guessed_template(deck, pile) for pile in piles), "")
        file = CsvFile(data, node.source.delimiter, template, workspace.encoding_of(name))
        file.require_rows_of(node)
        return name, file
    workspace.last_opened = YamlFile(data, workspace.last_opened, workspace.encoding_of(name))
    return name, workspace.last_opened


def nodes_of(cards: Sequence[Card]) -> list[Node]:
    return [entries.node for card in cards for entries in card.with_twins]


def nodes_in_one_sheet(pile: Pile) -> list[Node]:
    """Those of all its cards. Raises a Fault if they cannot be changed through one file."""
    nodes = nodes_of(pile.written_cards)
    if len({node.source for node in nodes}) > 1:
        raise Fault("cannot-edit", "this pile's cards are in several sheets", "convert it to CSV first")
    return nodes


def without_inherited(changes: Mapping[str, str], card: Card, snapshot: Snapshot) -> dict[str, str]:
    """A field that is typed back to what `like` gives is left empty, and so follows its model again."""
    inherited = inherited_by(card, snapshot)
    return {name: "" if text == inherited.get(name) else text for name, text in changes.items()}


def inherited_by(card: Card, snapshot: Snapshot) -> dict[str, str]:
    """What `like` would give it."""
    if "like" not in card.entries or card.pattern:
        return {}
    cards = (each for _, each in snapshot.unplaced.cards.values())
    model = next((each for each in cards if each.id == card.entries["like"] and "like" not in each.entries), None)
    if not model or model.pattern:
        return {}
    return {name: value for name, value in fields_of(model).items() if name not in ("count", "id")}


def _save_new_card(workspace: Workspace, files: Mapping[str, bytes], label: str, author: str) -> str:
    trial = workspace.try_out(files)
    key = next((key for key in trial.roster if key not in workspace.roster), "")
    workspace.keep(trial, HistoryStep(label, author, kind="cards", answer={"key": key}))
    return key


def _tidied(text: str) -> str:
    return "\n".join(lines_of(text.encode(errors="replace").decode())).strip()


def _filled(fields: Mapping[str, str]) -> dict[str, str]:
    return {name: _tidied(text) for name, text in fields.items() if text.strip()}


def _called(card: Card, changes: Mapping[str, str] | None = None) -> str:
    name = quoted((changes or {}).get("name") or written_id(card))
    return f"the pattern {name}" if card.pattern else name


def _unused(name: str, pile: Pile) -> str:
    taken = {each.casefold() for card in pile.cards for each in (card.id, written_id(card))}
    names = (f"{name} {n}" if n > 1 else name for n in count(1))
    return next(each for each in names if each.casefold() not in taken)
