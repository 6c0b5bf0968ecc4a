"""After a card is renamed, the rest of the deck can be made to follow: `like`, `deal`, the checks and the rulebook."""

import json
import re

from generator.diagnostics import quoted
from generator.edit.cards import open_file
from generator.edit.csv_file import CsvFile
from generator.edit.history import HistoryStep
from generator.edit.lines import rewritten, text_in
from generator.edit.texts import rulebook_name
from generator.edit.workspace import Workspace
from generator.edit.yaml_file import YamlFile
from generator.source.nodes import Node, scalars
from generator.source.schema import Entries


def renames(workspace: Workspace) -> dict[str, str]:
    """Each name that no card has any more, and the name that its card has now."""
    cards = workspace.latest.cards
    present = {card.name for _, card in cards.values()}
    pairs = ((workspace.first_names.get(key, ""), card.name) for key, (_, card) in cards.items())
    return {old: new for old, new in pairs if old and new and old not in present}


def follow_renames(workspace: Workspace, author: str) -> None:
    with workspace.editing() as snapshot:
        deck = snapshot.deck
        names = renames(workspace)
        opened: dict[str, YamlFile | CsvFile] = {}

        def file_of(node: Node) -> YamlFile | CsvFile:
            if (name := workspace.name_of(node.source.path)) not in opened:
                opened[name] = open_file(workspace, node)[1]
            return opened[name]

        for _, card in deck.cards():
            if card.entries.get("like") in names:
                file_of(card.entries.node).set(card.entries.node, "like", names[card.entries["like"]])
        deal = deck.entries.get("deal")
        checks = deck.entries.node_of("checks")
        for share in deal.values() if isinstance(deal, Entries) else ():
            for old in names.keys() & share if isinstance(share, Entries) else ():
                if isinstance(file := file_of(share.node), YamlFile):
                    file.rename(share.node, old, names[old])
        for check in scalars(checks) if checks else ():
            if (text := _requoted(check.text, names)) != check.text and isinstance(file := file_of(check), YamlFile):
                file.replace(check, text.strip())
        files = {name: file.data for name, file in opened.items()}
        if (book := rulebook_name(deck)) and (data := workspace.read(book)):
            text = re.sub(r"\{[{%].*?[%}]\}", lambda tag: _requoted(tag[0], names), text_in(data))
            files[book] = rewritten(data, text_in(data), text)
        workspace.save(files, HistoryStep(f"Used the new name for {', '.join(map(quoted, names))} everywhere", author))
        workspace.first_names = {key: card.name for key, (_, card) in workspace.latest.cards.items()}


def _requoted(expression: str, names: dict[str, str]) -> str:
    """What follows an = is a type or a field's value, which may be spelled like the card."""

    def new(match: re.Match[str]) -> str:
        name = match[2][1:-1]
        return (
            match[1] + json.dumps(names[name], ensure_ascii=False)
            if name in names and "=" not in match[1]
            else match[0]
        )

    return re.sub(r"""(=\s*|)("[^"]*"|'[^']*')""", new, expression)
