"""A deck's rulebook, as blocks."""

from generator.deck.model import Deck
from generator.deck.scope import DeckScope
from generator.diagnostics import Fault, Position, Problems, Source, quoted
from generator.documents.blocks import Block, Heading, marked, plain
from generator.documents.inline import Slots
from generator.documents.markdown import MarkdownReader
from generator.documents.parts import Parts
from generator.documents.pen import Pen
from generator.documents.typed_counts import check_typed_counts
from generator.expressions.script import line_position, run_script


def rulebook_blocks(scope: DeckScope, parts: Parts, pen: Pen) -> list[Block] | None:
    """None if it cannot be read. Needs a budget in use."""
    deck, problems = scope.deck, pen.problems
    at = deck.entries.at("rulebook")
    blocks: list[Block] | None = []
    if file := deck.rulebook_file:
        blocks = None
        with problems.at(at if "rulebook" in deck.entries else Position(Source(str(deck.files.folder / file)))):
            if not file.lower().endswith((".md", ".markdown", ".txt")):
                raise Fault("wrong-file", f"{quoted(file)} is not a Markdown file", "save the rules as rulebook.md")
            blocks = _from_markdown(deck.files.read_source(deck.files.find(file), problems), scope, parts, pen)
    if blocks is None:
        return None
    if deck.wants_reference or not file:
        with problems.at(at):
            blocks += [Heading(plain("Card reference", at), 2), *parts.card_reference().blocks(at)]
    if not (blocks and isinstance(title := blocks[0], Heading) and title.level == 1):
        blocks.insert(0, title := Heading(marked(deck.title, deck.entries.at("title")), 1))
    title.subtitle = marked(_subtitle(scope), deck.entries.at("subtitle"))
    return blocks


def _from_markdown(source: Source, scope: DeckScope, parts: Parts, pen: Pen) -> list[Block] | None:
    for number, line in enumerate(source.lines, 1):
        if "\0" in line:  # Markdown would replace it without a word
            message, at = "there is an invisible control character (U+0000) here", line_position(source, number, "\0")
            pen.problems.error("control-character", message, "delete it, or type this line again", at)
    slots = Slots()
    lines = run_script(source, scope.names | parts.functions(), slots.hold, pen.problems)
    if lines is None:
        return None
    check_typed_counts(source, lines, scope.deck, pen.problems)
    _look_for_single_braces(source, lines, scope.deck, pen.problems)
    return MarkdownReader(source, lines, slots, scope.deck.pictures, pen).read()


def _look_for_single_braces(source: Source, lines: list[tuple[str, int]], deck: Deck, problems: Problems) -> None:
    for text, line in lines:
        for name in (part.partition("}")[0] for part in text.split("{")[1:]):
            if name in deck.values:
                message = f"{quoted('{' + name + '}')} works on cards, but in a rulebook it prints as typed"
                at = line_position(source, line, f"{{{name}}}")
                problems.warning("unknown-placeholder", message, f"write {{{{ values.{name} }}}}", at)


def _subtitle(scope: DeckScope) -> str:
    deck = scope.names["deck"].values
    players = f"{deck['players']} player{'s' * (deck['max_players'] > 1)}" if deck["players"] else ""
    best = f", best with {deck['best_with']}" if players and deck["best_with"] else ""
    return " · ".join(filter(None, (deck["subtitle"], players + best, f"{deck['total']:,} cards")))
