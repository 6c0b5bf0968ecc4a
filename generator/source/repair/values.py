"""Values that YAML would misread: those with a colon or a #, or that begin with one of its signs."""

import re

from generator.diagnostics import Fault, quoted
from generator.source.repair.fixed_lines import FixedLines, Typo, indent_of, is_content, stops_at

_ENTRY = re.compile(r"( *(?:- +)*)(?:([^\W\d][\w -]{0,40}?|\"[^\"]*\"|[0-9]+) *:(?: +|$))?(.*)")
_ORDINARY = re.compile(r" *(?:- )?[a-z_]+:(?: [\w(+][^:#\u00a0]*)?")
_BARE_NAME = re.compile(r"( *- )\w[\w ]*")
_NO_SPACE = re.compile(r"( *(?:- +)?[A-Za-z_]+:)(?!//|\\)[\t\u00a0]*(?=[^\s:])")
_DASH_NO_SPACE = re.compile(r"( *-)[\t\u00a0]*(?=[A-Za-z_]+:)")
_BLOCK = re.compile(r"(?:&\S+ +)?[|>][-+0-9]{0,2}(?: +#.*)? *")
_KEY_LINE = re.compile(r" *(?:- *)?[A-Za-z_]+:")
_BARE_COLOR = re.compile(r"((?:colou?r|fill|border): +)(#[0-9a-f]{6}|#[0-9a-f]{3})(?=\s*(?:[,}]|$)| +#)", re.IGNORECASE)
_CURLY = re.compile(r"[“„”]([^“”\"]*)[”“]|‘([^‘’\"]*)’")
_PROSE = ("text", "flavor", "back", "why")
_WORDS = (*_PROSE, "name", "title", "subtitle", "label", "badge")
_NAMES = ("color", "colour", "icon", "image", "template", "count", "total", "type", "cards", "card_size", "players")
_FILES = ("image", "cards", "file", "picture", "rulebook", "template")
_GROUP_OF_PICTURES = re.compile(r"""\{[^{}:]+\.(png|jpe?g|webp|gif|svg)["']?\s*:\s""", re.IGNORECASE)
_SIGNS = "*{[&>|-!%@`?,]}'\""


def repair_values(fixed_lines: FixedLines) -> None:
    text = fixed_lines.text()
    labels = {*re.findall(r"&([\w-]+)", text), *re.findall(r"\*[\w-]+", text)} if "&" in text else set()
    if "$" in text and "\\" in text:
        from generator.source.repair.backslashes import repair_backslashes

        repair_backslashes(fixed_lines)
    lines = fixed_lines.lines
    index = 0
    while index < len(lines):
        following = lines[index + 1] if index + 1 < len(lines) else ":"
        if bare := _BARE_NAME.fullmatch(lines[index]):
            is_ordinary = following.startswith(bare[1])
        else:
            is_ordinary = ":" in following and bool(_ORDINARY.fullmatch(lines[index]))
        index = index + 1 if is_ordinary or not is_content(lines[index]) else _repair_entry(fixed_lines, index, labels)


def _repair_entry(fixed_lines: FixedLines, index: int, labels: set[str]) -> int:
    """Returns the next line that is not part of this entry's value."""
    lines = fixed_lines.lines
    for pattern, sign in ((_DASH_NO_SPACE, "dash"), (_NO_SPACE, "colon")):
        if match := pattern.match(lines[index]):
            line = f"{match[1]} {lines[index][match.end() :]}"
            fixed_lines.fix(index, len(match[1]), line, "missing-space", f"the {sign} needs an ordinary space after it")
    if match := _BARE_COLOR.search(lines[index]):
        line = _BARE_COLOR.sub(r'\1"\2"', lines[index])
        fixed_lines.fix(
            index, match.start(2), line, "needs-quotes", "a colour code needs quotes, since # starts a note"
        )
    entry = _ENTRY.fullmatch(lines[index])
    if not entry or not (value := entry[3].rstrip()) or lines[index].startswith(("---", "...", "%")):
        return index + 1
    key = (entry[2] or "").lower()
    start = entry.start(3)
    end = _end_of_value(lines, index, len(entry[1]) if key else len(entry[1].rstrip()) - 1)
    if _BLOCK.fullmatch(value):
        return end
    if value[0] in "[{\"'" and stops_at(f"k: {value}") is not None and (last := _closing_line(lines, index, start)):
        return last + 1
    if not key and not entry[1].strip():  # a value on a line of its own
        return index + 1
    goes_on = value[0] != "#" and end > index + 1 and not _KEY_LINE.match(lines[_next_content(lines, index)])
    if goes_on and value[0] not in _SIGNS:
        _look_for_folded_list(fixed_lines, index, end)
        return end
    if found := _typo_in(key, value, labels):
        meant, code, cause = found
        fixed_lines.fix(index, start, lines[index][:start] + meant + entry[3][len(value) :], code, cause)
    elif doubt := _doubt_about(key, value):
        fixed_lines.typos.append(Typo(index, start + max(value.find("#"), 0), doubt, "warning"))
    return index + 1


def _next_content(lines: list[str], index: int) -> int:
    return next((later for later in range(index + 1, len(lines)) if is_content(lines[later])), index)


def _end_of_value(lines: list[str], index: int, indent: int) -> int:
    end = index + 1
    for later in range(index + 1, len(lines)):
        if is_content(lines[later]):
            if indent_of(lines[later]) <= indent:
                break
            end = later + 1
    return end


def _closing_line(lines: list[str], index: int, start: int) -> int | None:
    """Where a quote or bracket that opens on this line properly closes."""
    opener = lines[index][start]
    closer = {"[": "]", "{": "}"}.get(opener, opener)
    depth = 0
    for later in range(index, len(lines) if opener != closer else min(index + 200, len(lines))):
        line = lines[later][start if later == index else 0 :]
        depth += line.count(opener) - line.count(closer)
        if opener != closer and depth <= 0:
            return later if later > index else None
        if opener == closer and later > index:
            if _KEY_LINE.match(line) and indent_of(line) < start:
                return None
            if (
                closer in line
                and stops_at("\n ".join((f"k: {lines[index][start:]}", *lines[index + 1 : later + 1]))) is None
            ):
                return later
    return None


def _look_for_folded_list(fixed_lines: FixedLines, index: int, end: int) -> None:
    for later in range(index + 1, end):
        if fixed_lines.lines[later].lstrip().startswith("- "):
            message = "this line is indented under the one above, so the two are read as one line of text"
            hint = 'line it up with the other dashes; for a list on a card, write "text: |" and start the text below it'
            fixed_lines.typos.append(
                Typo(later, indent_of(fixed_lines.lines[later]), Fault("indent", message, hint), "warning")
            )
            return


def _typo_in(key: str, value: str, labels: set[str]) -> tuple[str, str, str] | None:
    """The value as it was meant, with the typo's code and cause."""
    first = value[0]
    if key in _NAMES and (curly := _CURLY.match(value)):
        meant = _in_quotes(curly[1] or curly[2] or "") + value[curly.end() :]
        return meant, "curly-quotes", "these quotes are curly, and YAML knows only straight ones"
    if (inside := re.fullmatch(r'"([^"]*\\[^"]*)"(\s+#.*|)', value)) and "\\\\" not in value:
        is_path = key in _FILES or re.search(r"\b[A-Za-z]:\\", value)
        if is_path or stops_at(f"k: {value}") is not None:
            return _in_quotes(inside[1]) + inside[2], "backslash", "between double quotes, \\ starts a special code"
    text, note = (match[1], match[2]) if (match := re.fullmatch(r"(.*?)(\s+#\s.*)", value)) else (value, "")
    meant = _in_quotes(text) + note
    if first in _SIGNS:
        cause = f"YAML gives the {first} at the start of this text a meaning of its own"
        return (meant, "needs-quotes", cause) if _is_text(key, text, value, labels) else None
    if key and re.search(r"(?:^|\s)#[0-9]", text) and (key in _WORDS or first == "#" or not text[0].isdigit()):
        return meant, "needs-quotes", "a # starts a note, so the rest of this text would be lost"
    if key and first != "#" and re.search(r":(\s|$)", text.partition(" #")[0]):
        if key not in _PROSE and re.search(r"\b(count|text|type|icon|name): ", text):
            return None  # two settings on one line, more likely than not
        return meant, "needs-quotes", "the colon in this text would be read as the start of another setting"
    return None


def _is_text(key: str, text: str, value: str, labels: set[str]) -> bool:
    """Whether a value that starts with one of YAML's signs can only be meant as text."""
    first = value[0]
    if first in "*&":
        label = re.match(r".([\w-]+)(\s|$)", value)
        if first == "*":
            return not (label and label[1] in labels and text == f"*{label[1]}")
        return key in _WORDS and " " in text and not (label and f"*{label[1]}" in labels)
    if first == "!":
        return not value.startswith("!!")
    if first == "{":
        is_group = re.match(r"\{\s*(\}|$|[\"']?[\w <-]+[\"']?\s*:(\s|(?<=\":)))", value)
        is_group = is_group or _GROUP_OF_PICTURES.match(value)
        return not is_group or (key in _WORDS and bool(re.match(r"\{icon: [\w-]+\}\s*\w", value)))
    if first == "[":
        has_text_after = re.match(r"\[[^\[\]]*\][\s:]*\w", value) and stops_at(f"k: {value}") is not None
        return bool(has_text_after or (key in _WORDS and re.fullmatch(r"\[[^\[\],]*\]", text)))
    if first in "\"'" and (not key or first not in text[1:]):
        return False  # an unclosed quote: is its partner missing, or is it part of the text?
    if first in "\"'" and text.endswith(first) and (first == "'" or text.count('"') % 2):
        return False
    return stops_at(f"k: {value}") is not None


def _doubt_about(key: str, value: str) -> Fault | None:
    if key in _WORDS and key != "flavor" and _CURLY.fullmatch(value):
        hint = 'to leave them out, use straight quotes ("); to keep them, put straight quotes around them'
        return Fault("curly-quotes", "these curly quotes will be printed", hint)
    lost = re.search(r"(?:^|\S )(#.+)" if key in _PROSE else r"(?:^|\S )(#\S.*)", value)
    is_remark = lost and value.startswith("#") and key == "back"  # a pile's back has its settings below
    if key in _WORDS and lost and value[0] not in _SIGNS and not is_remark:
        message = f"{quoted(lost[1])} is read as a note, and will not be printed"
        return Fault(
            "needs-quotes", message, "to print it, put the whole text in quotes; if not, put two spaces before #"
        )
    return None


def _in_quotes(text: str) -> str:
    return f'"{text}"' if '"' not in text and "\\" not in text else "'" + text.replace("'", "''") + "'"
