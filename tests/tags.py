"""Reads a PDF's structure tree back, as a screen reader would."""

import re
from dataclasses import dataclass, field

import pypdf
from pypdf.generic import ContentStream, DictionaryObject

PAINTING = {b"TJ", b"Do", b"f", b"f*", b"S", b"B", b"B*"}


@dataclass
class Tag:
    name: str
    entries: dict
    children: list = field(default_factory=list)  # tags, and the text of each mark
    annotations: list = field(default_factory=list)

    @property
    def text(self):
        """A figure is read as its description, in square brackets."""
        if "/Alt" in self.entries:
            return f"[{self.entries['/Alt']}]"
        if "/ActualText" in self.entries:
            return self.entries["/ActualText"].strip()
        return " ".join("".join(each if isinstance(each, str) else f" {each.text} " for each in self.children).split())

    @property
    def tags(self):
        return [child for child in self.children if isinstance(child, Tag)]

    def all(self, pattern):
        found = [self] if re.fullmatch(pattern, self.name) else []
        return found + [tag for child in self.tags for tag in child.all(pattern)]

    def texts(self, pattern):
        return [tag.text for tag in self.all(pattern)]


class TaggedPdf:
    """Fails unless all that is drawn is an artifact or has just one tag, and the parent tree leads back to that."""

    def __init__(self, path):
        self.reader = pypdf.PdfReader(path)
        self.catalog = self.reader.root_object
        self.artifacts = []  # their texts
        self._unread = {}
        self._fonts = {}
        for page in self.reader.pages:
            self._read_marks(page, page.get_contents())
        root = self.catalog["/StructTreeRoot"]
        numbers = root["/ParentTree"]["/Nums"]
        self._parents = dict(zip(numbers[::2], numbers[1::2], strict=True))
        self.document = self._tag(root["/K"])
        assert self._unread == {}

    @property
    def claims_to_conform(self):
        return b"<pdfuaid:part>1<" in self.catalog["/Metadata"].get_data()

    def _tag(self, element):
        tag = Tag(element["/S"][1:], element)
        for child in (each.get_object() for each in element["/K"]):
            if not isinstance(child, DictionaryObject):
                tag.children.append(self._take(element["/Pg"], child, element))
            elif "/MCID" in child:
                tag.children.append(self._take(child["/Stm" if "/Stm" in child else "/Pg"], child["/MCID"], element))
            elif "/Obj" in child:
                assert self._parents[child["/Obj"]["/StructParent"]] == element.indirect_reference
                tag.annotations.append(child["/Obj"])
            else:
                assert child.raw_get("/P") == element.indirect_reference
                tag.children.append(self._tag(child))
        return tag

    def _take(self, holder, number, element):
        assert self._parents[holder["/StructParents"]][number] == element.indirect_reference
        return self._unread.pop((holder["/StructParents"], number))

    def _read_marks(self, holder, content):
        resources = holder["/Resources"]
        opened = []
        text = ""
        for operands, operator in ContentStream(content, self.reader, "bytes").operations:
            if operator in (b"BMC", b"BDC"):
                opened.append(operands)
            elif operator == b"EMC":
                closed = opened.pop()
                if closed[0] == "/Artifact":
                    self.artifacts += filter(None, [text])
                    text = ""
                elif not opened:
                    self._unread[holder["/StructParents"], closed[1]["/MCID"]] = text
                    text = ""
            elif operator == b"Do" and not opened:
                form = resources["/XObject"][operands[0]]
                self._read_marks(form, form)
            elif operator == b"Tf":
                letters = self._letters(resources["/Font"], operands[0])
            elif operator in PAINTING:
                assert opened
                if operator == b"TJ":
                    codes = b"".join(each for each in operands[0] if isinstance(each, bytes)).hex()
                    text += "".join(letters[code] for code in re.findall("....", codes))

    def _letters(self, fonts, name):
        if name not in self._fonts:
            pairs = re.findall(r"(?m)^<(\w{4})> <(\w+)>$", fonts[name]["/ToUnicode"].get_data().decode())
            self._fonts[name] = {code: bytes.fromhex(text).decode("utf-16-be") for code, text in pairs}
        return self._fonts[name]
