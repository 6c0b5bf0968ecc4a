"""The rulebook's Markdown: CommonMark with tables, changed so that sums, blanks and typed lists print as typed."""

import re
from collections.abc import Sequence
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode

from generator import limits
from generator.text.stars import paired_stars

_TYPED_BULLET = re.compile(r"^([ \t>]*)[•◦‣⁃·][ \t]*(?=[^\s•◦‣⁃·])")
_DEFINITION = re.compile(
    r"(\[[^\[\]]+\]):\s*<?(?:https?://|mailto:|\ufdd2|.*\.(?:png|jpe?g|svg|gif|webp)\b)", re.IGNORECASE
)
_STARS = re.compile(r"\\.|\*+")
_BETWEEN_TERMS = re.compile(r"(?<=[\w%°)\]\ufdd3])\*+(?=[-−+$€£]?\.?\d|[-−]?[^\W_]|[(√\ufdd2])")
_NOT_MARKUP = re.compile(
    r"_{4,}"  # a blank to fill in
    r"|(?<![^\W_])_{3}(?!\w)(?![^_]*\w___)"
    r"|(?<=[(\[])[_*]+(?=[)\]])"  # a box to tick, or a footnote's mark
    r"|(?<=[(/+=])_+(?=[/+=])|(?<=[/+=])_+(?=[).,])"  # a date or a sum to fill in
    r"|(?<=[^\W\d_])`(?=(?:t|s|d|m|re|ve|ll)\b)"  # typed for an apostrophe
    r"|\\(?=[/?,;%@^])"  # these never need a backslash, so it is meant
)
# How a line starts in a list that was typed without Markdown's marks: a), (1), 2., 30 Food, Step 2, Time:, [Setup]:
_ENTRY = re.compile(
    r"\s*(?:\(?(?:[a-zA-Z]|[ivx]+|[0-9]+)\\?[.)]\s|[0-9]+x? .{1,30}(?<![.,])$|(?:Step|Round|Rule) [0-9]"
    r"|[*\[]*[A-Z][\w']*(?: [\w']+){0,2}[*\]]*:[*]*\s|[–—→➤►▪■●○★✓☐]|.{1,30} [x×] ?[0-9]+$)"
)


class _Parser(MarkdownIt):
    """Passes every address on as typed. Which of them become links is decided later."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url


def parse_markdown(lines: Sequence[str]) -> SyntaxTreeNode:
    parser = _Parser("commonmark", {"html": False, "typographer": True, "maxNesting": limits.NESTING})
    parser.enable(["table", "smartquotes"])
    parser.block.ruler.at("reference", _used_definition)
    parser.core.ruler.before("inline", "entries", _keep_entries_apart)
    parser.inline.ruler.before("escape", "as_typed", _AsTyped())
    return SyntaxTreeNode(parser.parse("\n".join(_TYPED_BULLET.sub(r"\1- ", line) for line in lines)))


def _used_definition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Markdown hides "[Setup]: Shuffle". Here that is only done for the address of a link or picture that is used."""
    line = state.src[state.bMarks[start] + state.tShift[start] : state.eMarks[start]]
    found = _DEFINITION.match(line)
    if not found or not re.search(re.escape(found[1]) + "(?![:(])", state.src, re.IGNORECASE):
        return False
    return reference(state, start, end, silent)


def _keep_entries_apart(state: StateCore) -> None:
    """Markdown joins a paragraph's lines. Two or more that look like a list's entries each start a line."""
    for token in state.tokens:
        if token.type == "inline":
            lines = token.content.split("\n")
            entries = [index for index, line in enumerate(lines) if _ENTRY.match(line)]
            if len(entries) > 1:
                for index in entries:
                    if index and not lines[index - 1].endswith("\\"):
                        lines[index - 1] += "  "
                token.content = "\n".join(lines)


class _AsTyped:
    """Takes the marks that are meant to print, before Markdown can read them as markup."""

    def __init__(self) -> None:
        self._times_signs = cache(_times_signs)

    def __call__(self, state: StateInline, silent: bool) -> bool:
        found = self._times_signs(state.src).get(state.pos) or _NOT_MARKUP.match(state.src, state.pos, state.posMax)
        if not found:
            return False
        if not silent:
            state.pending += found[0]
        state.pos = found.end()
        return True


def _times_signs(text: str) -> dict[int, re.Match[str]]:
    """By their offsets: the stars between two terms that would print on a card too."""
    stars = [token for token in _STARS.finditer(text) if token[0].startswith("*")]
    switches = paired_stars(text, stars)
    return {
        group.start(): group
        for group in stars
        if group.start() not in switches and _BETWEEN_TERMS.match(text, group.start())
    }
