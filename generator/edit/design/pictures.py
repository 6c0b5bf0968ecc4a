"""A card's picture: its place under `pictures:`, and taking it off the card."""

from pathlib import PurePosixPath

from generator.deck.model import Card, Deck
from generator.diagnostics import Fault, quoted
from generator.edit.cards import inherited_by, open_file, set_fields
from generator.edit.changes import text_or_nothing
from generator.edit.design.controls import Group, Setting
from generator.edit.design.trees import tree_of
from generator.edit.design.yaml_tree import YamlTree
from generator.edit.saves import HistoryStep
from generator.edit.workspace import Workspace


def picture_on(card: Card) -> str:
    if not (name := card.entries.get("image")):
        raise Fault("cannot-edit", "this card has no picture that can be opened", "upload one")
    return str(name)


def crop_setting(deck: Deck, name: str) -> Setting:
    """It keeps the name that the deck already has for this picture."""
    known = deck.pictures.settings_of(name)
    return Setting(("pictures", known.name if known else name), "Picture settings")


def picture_groups(deck: Deck) -> list[Group]:
    """They are changed from each card's form, and are in no section of the Design tab."""
    users = {name: name for name in deck.entries.get("pictures", {})}
    users |= {picture_on(card): card.id for _, card in deck.cards() if card.entries.get("image")}
    return [Group("Picture", [crop_setting(deck, name)], of=quoted(user)) for name, user in reversed(users.items())]


def remove_picture(workspace: Workspace, key: str, author: str) -> None:
    """Its settings go too, unless it is used somewhere else. Its file stays, for Undo."""
    with workspace.editing() as snapshot:
        _, card = snapshot.card(key)
        if inherited_by(card, snapshot).get("image"):
            hint = "remove it from that card, or upload another one here"
            raise Fault("cannot-edit", "this card takes a picture from the card that it is like", hint)
        name, file = open_file(workspace, card.entries.node)
        set_fields(file, card, {"image": ""})
        files = {name: file.data}
        settings = snapshot.deck.pictures.settings_of(card.entries.get("image", ""))
        if settings and _times_named(workspace, files, settings.name) == 1:
            deck_name = workspace.location.file.name
            tree = YamlTree(files.get(deck_name) or workspace.read(deck_name) or b"")
            tree.clear(("pictures", settings.name))
            if not tree_of(tree.node(("pictures",))):
                tree.clear(("pictures",))
            files[deck_name] = tree.data
        step = HistoryStep(f"Removed the picture of {quoted(card.id)}", author, kind="cards", replaces=True)
        workspace.save(files, step, same_cards=True)


def _times_named(workspace: Workspace, changed: dict[str, bytes], picture: str) -> int:
    """In all the deck's texts, since a back, a template or the rulebook can show it too."""
    texts = (
        text_or_nothing(changed.get(name) or workspace.read(name), workspace.encoding_of(name))
        for name in workspace.latest.texts
    )
    return sum(text.casefold().count(PurePosixPath(picture).name.casefold()) for text in texts)
