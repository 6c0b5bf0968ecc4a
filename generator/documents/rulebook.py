"""A deck's rulebook, as blocks."""

from generator.deck.scope import DeckScope
from generator.diagnostics import Fault, Position, Source, plural, quoted
from generator.documents.blocks import Block, Cover, Heading, english, marked, plain
from generator.documents.formulas import hold_formulas
from generator.documents.inline import Slots
from generator.documents.markdown import MarkdownReader
from generator.documents.misreadings import check_braces
from generator.documents.opening import Faces, Opening, players_in_words
from generator.documents.parts import Parts
from generator.documents.pen import Pen
from generator.documents.typed_counts import check_typed_counts
from generator.expressions.data import Function
from generator.expressions.script import line_position, run_script


def rulebook_blocks(scope: DeckScope, parts: Parts, faces: Faces, pen: Pen) -> list[Block] | None:
    """None if it cannot be read. Needs a budget in use."""
    deck = scope.deck
    problems = pen.problems
    at = deck.places.value("rulebook")
    functions = parts.functions() | Opening(scope, faces, pen).functions()
    blocks = _read_file(scope, functions, pen) if deck.rulebook.file else []
    if blocks is None:
        return None
    if deck.rulebook.reference or not deck.rulebook.file:
        with problems.at(at):
            blocks += [Heading(english(plain("Card reference", at)), 2), *parts.card_reference().blocks(at)]
    title = blocks[0] if blocks else None
    if not (isinstance(title, Heading) and title.level == 1):
        title = Heading(marked(deck.title, deck.places.value("title"), deck.maths), 1)
        blocks.insert(0, title)
    if len(blocks) > 1 and isinstance(cover := blocks[1], Cover):
        title.cover = cover
        del blocks[1]
    subtitle = deck.subtitle if title.cover else _subtitle(scope)  # a cover has its own place for the numbers
    title.subtitle = marked(subtitle, deck.places.value("subtitle"), deck.maths)
    return blocks


def _read_file(scope: DeckScope, functions: dict[str, Function], pen: Pen) -> list[Block] | None:
    deck = scope.deck
    file = deck.rulebook.file
    is_named = "rulebook" in deck.places
    at = deck.places.value("rulebook") if is_named else Position(Source(str(deck.files.folder / file)))
    with pen.problems.at(at):
        if not file.lower().endswith((".md", ".markdown", ".txt")):
            raise Fault("wrong-file", f"{quoted(file)} is not a Markdown file", "save the rules as rulebook.md")
        source = deck.files.read_source(deck.files.find(file), pen.problems)
        return _from_markdown(source, scope, functions, pen)
    return None


def _from_markdown(source: Source, scope: DeckScope, functions: dict[str, Function], pen: Pen) -> list[Block] | None:
    for number, line in enumerate(source.lines, 1):
        if "\0" in line:  # Markdown would replace it silently
            message = "there is an invisible control character (U+0000) here"
            at = line_position(source, number, "\0")
            pen.problems.error("control-character", message, "delete it, or type this line again", at)
    slots = Slots(scope.deck.maths)
    lines = run_script(source, scope.names | functions, slots.hold, pen.problems, scope.deck.maths)
    if lines is None:
        return None
    check_typed_counts(source, lines, scope.deck, pen.problems)
    if scope.deck.maths:
        lines = hold_formulas(source, lines, slots, pen.problems)
    check_braces(source, lines, scope.deck.values, pen.problems)
    return MarkdownReader(source, lines, slots, scope.deck.pictures, pen).read()


def _subtitle(scope: DeckScope) -> str:
    deck = scope.deck
    players = ", ".join(players_in_words(scope))
    return " · ".join(filter(None, (deck.subtitle, players, plural(deck.total, deck.noun))))
