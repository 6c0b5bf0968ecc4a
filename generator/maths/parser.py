"""Reads a formula, typed plainly or as LaTeX or as a mix of both. What it does not know is an error."""

import re
import unicodedata

from generator import limits
from generator.diagnostics import quoted
from generator.maths import signs
from generator.maths.commands import read_command
from generator.maths.cursor import BadMaths, Cursor, never_closed, never_opened
from generator.maths.pieces import Piece, as_row, is_factor, joined, symbol, unwrapped, with_fractions
from generator.maths.tree import Accent, Brackets, Fraction, Node, Number, Root, Row, Scripts, Space, Symbol, Text

_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.", re.DOTALL)
_DIGITS = r"[0-9](?!\u0307)"
_ENDING = rf"(?:\.(?:{_DIGITS})+|\.(?=\\(?:dot|bar|overline)|dot\(|bar\(|\([0-9]|[0-9]))?"
_NUMBER = re.compile(rf"(?:{_DIGITS})+(?:(?:\{{,\}}|,(?=[0-9]{{3}}(?![0-9/])))[0-9]+)*{_ENDING}|\.(?:{_DIGITS})+")
_DECIMAL_COMMA = re.compile(r"(?<![,/])[0-9]+,[0-9]+(?![0-9,.])")  # inside brackets it is a pair instead
_NAMES = sorted((*signs.FUNCTIONS, *signs.PLAIN_NAMES, *signs.ROOTS), key=lambda name: (-len(name), name))
# In "mut" and "xi" the letters are unknowns, so a name that short has to stand alone.
_NAME = re.compile(
    "|".join(name if len(name) > len("mu") or name in ("pi", "ln") else rf"(?<![A-Za-z]){name}\b" for name in _NAMES)
    + rf"|(?:{'|'.join(signs.CALLS)})(?=\()"
)
_UNIT = re.compile(rf"(?<=[0-9] )(?:{'|'.join(sorted(signs.UNITS, key=len, reverse=True))})(?![A-Za-z])")
_TIMES = re.compile(r"(?<=[0-9] )x(?= [0-9])")
# Not the "!=" of 5!=120, the "+-" of 5+-3 or the "<-" of x<-2.
_TYPED_SIGN = re.compile(rf"(?!(?<=[0-9])(?:!=|\+-[0-9]))(?:{'|'.join(map(re.escape, signs.TYPED_SIGNS))})")
_SCRIPT = re.compile(r"\s*(?:(?P<mark>\^|\*\*|_(?!_))|(?P<small>[⁰¹²³⁴-⁹⁺⁻ⁿ]+|[₀-₉₊₋]+))")
_SIZES = re.compile(rf"(?:\s*\\(?:{'|'.join(sorted(signs.SIZES))})(?![A-Za-z]))+")
# The space in "pi r" only ends the name, so a slash takes both.
_ENDS_WITH_NAME = re.compile(rf"(?:\\[A-Za-z]+|{'|'.join(signs.GREEK)})\Z")
_LONGEST_NAME = len("\\measuredangle")
_NOT_ALONE = {"#": "to print it, write \\#", "&": "to print it, write \\&", "\\": "delete it"}
_THIN = Space(signs.SPACES[","])


def parse_formula(formula: str) -> Row:
    """`formula` has its dollar signs. Raises BadMaths."""
    if len(formula) > limits.FORMULA_CHARACTERS:
        message = f"this maths has {len(formula):,} characters; the limit is {limits.FORMULA_CHARACTERS:,}"
        raise BadMaths(message, "split it into shorter parts, each between dollar signs", (0, 1))
    dollars = 2 if formula.startswith("$$") else 1
    row = Parser(Cursor(formula, dollars, len(formula) - dollars)).whole()
    if not row.items:
        raise BadMaths("there is nothing to print here", "to print a dollar sign, write \\$", (0, len(formula)))
    return row


class Parser:
    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self._in_brackets = False
        self._in_script = False  # where a stacked fraction would be too small to read

    def whole(self) -> Row:
        """All that is left, with every bracket in it closed."""
        row = self._row()
        if closer := self.cursor.take(_TOKEN):
            raise never_opened(closer)
        return row

    def argument(self, command: re.Match[str], example: str) -> Row:
        """A group in braces, or one character as in \\frac12."""
        cursor = self.cursor
        cursor.skip_spaces()
        if brace := cursor.take(r"\{"):
            with cursor.up_to(cursor.group_end(brace)):
                row = self.whole()
            if row.items:
                return row
        elif digit := cursor.take("[0-9]"):
            return as_row(Number(digit[0]))
        elif is_factor(node := self._operand()):
            return unwrapped(node)
        raise BadMaths(f"a part of this {command[0]} is missing", f"write it like {example}", command.span())

    def optional(self) -> Row | None:
        """A part in square brackets, like a root's index."""
        opener = self.cursor.take(r"\[")
        if not opener:
            return None
        with self.cursor.deeper():
            row = self._row()
        if not self.cursor.take(r"\]"):
            raise never_closed(opener, "]")
        return row

    def _row(self, bar: str = "") -> Row:
        cursor = self.cursor
        pieces: list[Piece] = []
        while True:
            cursor.take(_SIZES)
            ends_name = bool(_ENDS_WITH_NAME.search(cursor.text, max(cursor.at - _LONGEST_NAME, 0), cursor.at))
            after_space = cursor.skip_spaces() and not ends_name
            token = cursor.peek(_TOKEN)
            follows_factor = bool(pieces) and is_factor(pieces[-1].node)
            if not token or _is_closer(token[0]) or (token[0] == bar and follows_factor):
                break
            node = self._scripted(Row() if self._starts_with_script(token) else self._atom())
            if after_space and follows_factor and _needs_gap(pieces[-1].node, node):
                pieces.append(Piece(_THIN, token.span(), after_space))
            pieces.append(Piece(node, token.span(), after_space))
        return joined([piece.node for piece in pieces] if self._in_script else with_fractions(pieces, cursor))

    def _starts_with_script(self, token: re.Match[str]) -> bool:
        return token[0] != "*" and bool(self.cursor.peek(_SCRIPT))

    def _scripted(self, base: Node) -> Node:
        cursor = self.cursor
        scripts: dict[str, Row] = {}
        cursor.take(_SIZES)
        if cursor.take(r"\^(?:\\circ(?![A-Za-z])|\{\\circ\})"):
            return Row((base, Symbol("°")))
        while mark := cursor.take(_SCRIPT):
            typed = mark[0].strip()
            span = (mark.end() - len(typed), mark.end())
            kind = "subscript" if typed[0] in "_₀₁₂₃₄₅₆₇₈₉₊₋" else "power"
            if kind in scripts:
                hint = "use braces to show what belongs together, like x^{2^3} or a_{n_1}"
                raise BadMaths(f"this is a second {kind} on the same thing", hint, span)
            scripts[kind] = _small_script(typed) if mark["small"] else self._script()
            if not scripts[kind].items:
                hint = "write it like x^2 or x^(n+1)" if kind == "power" else "write it like x_1, or ___ for a blank"
                raise BadMaths(f"this {typed} has no {kind} after it", hint, span)
        if not scripts:
            return base
        is_stacked = isinstance(base, Symbol) and base.text in signs.STACKED
        return Scripts(base, scripts.get("power"), scripts.get("subscript"), is_stacked)

    def _script(self) -> Row:
        cursor = self.cursor
        was_in_script = self._in_script
        self._in_script = True
        cursor.skip_spaces()
        sign = cursor.take("[-−+*]")
        items: list[Node] = [Symbol(sign[0].replace("-", "−"))] if sign else []
        if brace := cursor.take(r"\{"):
            with cursor.up_to(cursor.group_end(brace)):
                items += self.whole().items
        elif number := cursor.take(r"[0-9]+(?:\.[0-9]+)?"):
            items.append(Number(number[0]))
        elif not sign or cursor.peek(r"[\w(\\]"):
            node = self._operand()
            if sign and isinstance(node, Brackets):
                items.append(node)
            else:
                items = items + list(unwrapped(node).items) if is_factor(node) else []
        self._in_script = was_in_script
        return Row(tuple(items))

    def _operand(self) -> Node:
        """The next thing, or a space if there is none."""
        self.cursor.skip_spaces()
        token = self.cursor.peek(_TOKEN)
        if not token or _is_closer(token[0]) or self._starts_with_script(token):
            return _THIN
        if token[0] == "(":
            return self._atom()
        with self.cursor.deeper():
            return self._atom()

    def _atom(self) -> Node:
        cursor = self.cursor
        if number := (not self._in_brackets and cursor.take(_DECIMAL_COMMA)) or cursor.take(_NUMBER):
            return Number(number[0].replace("{,}", ","))
        if recurring := cursor.take("([0-9])\u0307"):
            return Accent("dot", as_row(Number(recurring[1])))
        if words := cursor.take("__+") or cursor.take(_UNIT):
            return Text(words[0])
        if cursor.take(_TIMES):
            return symbol("×")
        if cursor.take(r"(?<= )\|\|(?= )"):
            return symbol("∥")
        if sign := cursor.take(_TYPED_SIGN):
            return symbol(signs.TYPED_SIGNS[sign[0]])
        if name := cursor.take(_NAME):
            return self._named(name)
        token = cursor.take(_TOKEN)
        assert token  # the callers have looked
        if token[0] == "{":
            return self._group(token)
        if token[0] in (*signs.OPENERS, *signs.BARS, "\\left"):
            return self._brackets(token)
        if token[0].startswith("\\") and token[0] != "\\":
            return read_command(token, self)
        return _character(token)

    def _named(self, name: re.Match[str]) -> Node:
        if name[0] in signs.FUNCTIONS:
            return Symbol(name[0], "binary" if name[0] == "mod" else "operator")
        if name[0] in signs.PLAIN_NAMES:
            return symbol(signs.PLAIN_NAMES[name[0]])
        node = self._operand()
        body = unwrapped(node)
        if not is_factor(node) or not body.items:
            raise BadMaths(f"this {name[0]} has nothing after it", f"write it like {name[0]}(x)", name.span())
        if name[0] in signs.ROOTS:
            index = signs.ROOTS[name[0]]
            return Root(body, as_row(Number(index)) if index else None)
        return Brackets("|", body, "|") if name[0] == "abs" else Accent(signs.ACCENTS[name[0]], body)

    def _group(self, brace: re.Match[str]) -> Node:
        """Braces only hold things together, unless they hold a list, like the set {1, 2}."""
        was_in_brackets = self._in_brackets
        self._in_brackets = True
        with self.cursor.up_to(self.cursor.group_end(brace)):
            row = self.whole()
        self._in_brackets = was_in_brackets
        if row.items == (symbol(","),):
            return Symbol(",")
        return Brackets("{", row, "}") if symbol(",") in row.items else row

    def _brackets(self, opener: re.Match[str]) -> Node:
        cursor = self.cursor
        is_bar = opener[0] in signs.BARS
        if is_bar and not self._has_partner(opener[0]):
            return symbol("∣")
        left = self._bracket_after(opener) if opener[0] == "\\left" else (signs.OPENERS | signs.BARS)[opener[0]]
        was_in_brackets = self._in_brackets
        self._in_brackets = True
        with cursor.deeper():
            body = self._row(opener[0] if is_bar else "")
        self._in_brackets = was_in_brackets
        closer = cursor.take(_TOKEN)
        partner = signs.PARTNERS.get(left, left or ".")
        if opener[0] == "\\left":
            if not closer or closer[0] != "\\right":
                raise never_closed(opener, "\\right" + partner.replace("}", "\\}"))
            return Brackets(left, body, self._bracket_after(closer))
        right = (signs.CLOSERS | signs.BARS).get(closer[0]) if closer else None
        is_interval = left in "([" and right in (")", "]") and {symbol(","), symbol(";")} & set(body.items)
        if not right or (right != partner and not is_interval):
            raise never_closed(opener, partner.replace("}", "\\}"))
        return Brackets(left, body, right)

    def _bracket_after(self, command: re.Match[str]) -> str:
        self.cursor.skip_spaces()
        token = self.cursor.take(_TOKEN)
        brackets = signs.OPENERS | signs.CLOSERS | signs.BARS | {".": ""}
        if not token or token[0] not in brackets:
            hint = "write it like \\left( x \\right), or \\left\\{ x \\right\\} for braces"
            raise BadMaths(f"this {command[0]} has no bracket after it", hint, command.span())
        return brackets[token[0]]

    def _has_partner(self, bar: str) -> bool:
        """A bar alone, as in P(A|B), is a sign and no bracket."""
        depth = 0
        for token in _TOKEN.findall(self.cursor.text, self.cursor.at, self.cursor.end):
            if token == bar and not depth:
                return True
            depth += (token in signs.OPENERS or token == "{") - (token in signs.CLOSERS or token == "}")
            if depth < 0:
                break
        return False


def _is_closer(token: str) -> bool:
    return token in signs.CLOSERS or token in ("}", "\\right")


def _needs_gap(before: Node, after: Node) -> bool:
    """Typed spaces are dropped, but "1 000" and "5 cm" need theirs."""
    base = after.base if isinstance(after, Scripts) else after
    if isinstance(base, Text):
        return not base.text.startswith(" ") and not (isinstance(before, Text) and before.text.endswith(" "))
    return isinstance(before, Number) and isinstance(base, Number)


def _small_script(typed: str) -> Row:
    parts = re.findall("[0-9]+|.", unicodedata.normalize("NFKC", typed))
    return joined([Number(part) if part.isdecimal() else symbol(part) for part in parts])


def _character(token: re.Match[str]) -> Node:
    character = token[0]
    top, slash, bottom = unicodedata.normalize("NFKC", character).partition("⁄")
    if slash and top and bottom:  # ½
        return Fraction(as_row(Number(top)), as_row(Number(bottom)))
    if character in _NOT_ALONE or unicodedata.category(character)[0] in "CM":
        shown = quoted(character) if character in _NOT_ALONE else f"the character U+{ord(character):04X}"
        raise BadMaths(f"{shown} means nothing in maths", _NOT_ALONE.get(character, "delete it"), token.span())
    return symbol(character)
