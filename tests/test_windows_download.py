"""The Windows download, built, unzipped and run under Wine: `bash .ci/wine pytest -m windows`."""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from pypdf import PdfReader
from pypdf.generic import StreamObject
from reading import ROOT, run
from serving import Editor

pytestmark = pytest.mark.windows

AWKWARD_NAME = "Łódź & (co) [1] yes! no! 日本語"  # Wine's cmd drops a % from %~dp0, so that has a test of its own
SHIPPED = sorted(deck.name for deck in (ROOT / "decks").iterdir())
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3" fill="red"/></svg>'
PATIENCE_SECONDS = 300
LAST_DIGIT = 0.0101  # an icon is 512 wide, and its points have two decimals


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


def assert_same_but_for_rounding(first, second):
    """An icon's arcs need sines, whose last bit depends on the system. That can round a point the other way."""
    for ours, theirs in zip(words_in(first), words_in(second), strict=True):
        assert ours == theirs or float(ours) == pytest.approx(float(theirs), abs=LAST_DIGIT), first


def words_in(pdf):
    """Every object, with its stream decompressed."""
    reader = PdfReader(pdf)
    for number in range(1, reader.trailer["/Size"]):
        part = reader.get_object(number)
        yield repr(part).replace(str(id(reader)), "")  # a reference prints its reader's id
        if isinstance(part, StreamObject):
            yield from part.get_data().split()


class Computer:
    """A Windows user with an unzipped download on the PATH, and Python settings of their own that would break it."""

    def __init__(self, folder, download):
        self.folder = folder
        self.download = download
        self.home = folder / "home"
        self.opened = folder / "opened.txt"
        (folder / "browser.cmd").write_text(f"@echo %1>>{on_windows(self.opened)}\n", newline="\r\n")
        (folder / "own-python").mkdir()
        for module in ("click", "resvg_py", "json"):
            (folder / f"own-python/{module}.py").write_text("raise SystemExit('the wrong Python')")

    def start(self, *command, cwd=None):
        environment = os.environ | {
            "LC_ALL": "C.UTF-8",
            "WINEPATH": on_windows(self.download),
            "BROWSER": on_windows(self.folder / "browser.cmd"),
            "CARDPRESS_HOME": on_windows(self.home),
            "CARDPRESS_SETTINGS": on_windows(self.folder / "settings"),
            "PYTHONHOME": on_windows(self.folder / "own-python"),
            "PYTHONPATH": on_windows(self.folder / "own-python"),
        }
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(["wine", *command], cwd=cwd or self.folder, env=environment, errors="replace", **pipes)

    def call(self, *command, cwd=None, status=0):
        process = self.start(*command, cwd=cwd)
        said = process.communicate("\n", PATIENCE_SECONDS)[0]
        assert process.returncode == status, said
        return said

    def cardpress(self, *arguments, **how):
        return self.call("cmd", "/c", "cardpress", *arguments, **how)


class HomePage(Editor):
    """The editor that a double click starts."""

    def __init__(self, computer):
        self.process = computer.start("cmd", "/c", "Cardpress.cmd", cwd=computer.download)
        self.link = self.process.stdout.readline().strip()
        assert self.link.startswith("http://"), self.link + self.process.communicate("\n")[0]
        self.port = urlsplit(self.link).port
        self.path = urlsplit(self.link).path

    def __exit__(self, *_):
        self.json("stop", {})
        said = self.process.communicate(timeout=PATIENCE_SECONDS)[0]
        assert self.process.returncode == 0, said
        assert "any key" not in said


@pytest.fixture(scope="module")
def zip_file(tmp_path_factory):
    assert "WINEPREFIX" in os.environ, "run these tests through .ci/wine"
    file = tmp_path_factory.mktemp("zip") / "cardpress.zip"
    subprocess.run(
        [sys.executable, ROOT / "scripts/portable.py", file], env=os.environ | {"TMPDIR": str(file.parent)}, check=True
    )
    return file


@pytest.fixture(scope="module")
def download(zip_file, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unzipped") / AWKWARD_NAME
    with ZipFile(zip_file) as archive:
        archive.extractall(folder)
    (top,) = folder.iterdir()
    return top


@pytest.fixture
def computer(tmp_path, download):
    """No test may leave a file in the download."""
    before = set(download.rglob("*"))
    yield Computer(tmp_path, download)
    assert set(download.rglob("*")) == before


def test_the_top_of_the_folder_is_short_and_nothing_names_this_computer(download, zip_file):
    assert sorted(path.name for path in download.iterdir()) == ["Cardpress.cmd", "Licences", "Read me.txt", "program"]
    for file in filter(Path.is_file, download.rglob("*")):
        content = file.read_bytes()
        assert bytes(ROOT) + b"/" not in content and bytes(zip_file.parent) not in content, file


def test_every_module_has_bytecode_that_ignores_file_times(download):
    unchecked_hash = (1).to_bytes(4, "little")
    sources = list(download.rglob("*.py"))
    assert sources
    for source in sources:
        bytecode = source.parent / "__pycache__" / f"{source.stem}.{sys.implementation.cache_tag}.pyc"
        assert bytecode.read_bytes().startswith(importlib.util.MAGIC_NUMBER + unchecked_hash)


def test_the_licences_are_there(download):
    packages = {folder.name.split()[0].lower() for folder in (download / "Licences").iterdir()}
    assert {"python", "openssl", "libffi", "vc14_runtime", "pillow", "pypdfium2", "cardpress"} <= packages
    (own,) = download.glob("Licences/cardpress *")
    for licence in [ROOT / "LICENSE", *ROOT.glob("fonts/licences/*"), *ROOT.glob("templates/icons/LICENSE*")]:
        assert (own / licence.relative_to(ROOT)).read_bytes() == licence.read_bytes()
    index = (download / "Licences/Libraries inside other libraries.txt").read_text(encoding="utf-8")
    assert all(f"\n{library}" in index for library in ("tiny-skia ", "unicode-bidi ", "HarfBuzz: "))


def test_the_shipped_decks_and_an_svg_give_the_same_pdfs_as_on_linux(computer, scratch):
    scratch.write(SVG, "dot.svg")
    scratch.write("cards: [{name: Łódź, image: dot.svg}]")
    for name in SHIPPED:
        computer.cardpress("new", name, "--from", name)
    computer.cardpress("build", *SHIPPED, "game", "--paper", "a4", "-o", "windows")
    linux = computer.folder / "linux"
    assert run("build", ROOT / "decks", scratch.folder, "--paper", "a4", "-o", linux).exit_code == 0
    pdfs = sorted(pdf.relative_to(linux) for pdf in linux.rglob("*.pdf"))
    windows = computer.folder / "windows"
    assert {pdf.parent.name for pdf in pdfs} >= {*SHIPPED, "game"}
    assert sorted(pdf.relative_to(windows) for pdf in windows.rglob("*.pdf")) == pdfs
    for pdf in pdfs:
        if (windows / pdf).read_bytes() != (linux / pdf).read_bytes():
            assert_same_but_for_rounding(windows / pdf, linux / pdf)


def test_a_double_click_opens_the_home_page_where_an_edit_is_saved(computer):
    deck = computer.home / "game/deck.yaml"
    deck.parent.mkdir(parents=True)
    deck.write_text("cards:\n  - name: Rope\n")
    with HomePage(computer) as page:
        (listed,) = page.json("decks")["decks"]
        path = urlsplit(listed["open"]).path
        key = page.json(f"{path}state")["state"]["piles"][0]["cards"][0]["key"]
        page.json(f"{path}cards/{key}", {"edits": {"name": {"seen": "Rope", "typed": "Łódź"}}})
        assert deck.read_text(encoding="utf-8") == "cards:\n  - name: Łódź\n"
        assert page.json(f"{path}cards/{key}/preview", {"edits": {}})["faces"]  # these two need worker processes
        assert page.request(f"{path}pdf/cards.pdf")[2].startswith(b"%PDF")
        assert computer.opened.read_text().split() == [page.link]


def test_a_second_start_opens_the_running_copy_and_says_if_it_is_another_download(computer):
    newer = shutil.copytree(computer.download, computer.folder / "newer", copy_function=os.link)
    with HomePage(computer) as page:
        again = computer.cardpress()
        assert page.link in again and "another copy" not in again
        other = computer.call("cmd", "/c", "Cardpress.cmd", cwd=newer, status=1)
        assert "another copy, which is still running" in other and "any key" in other
        assert computer.opened.read_text().split() == [page.link] * 3


def test_from_inside_the_zip_it_says_to_unzip_and_waits(computer):
    copied = computer.folder / "Temp1_cardpress.zip"
    copied.mkdir()
    shutil.copy(computer.download / "Cardpress.cmd", copied)
    said = computer.call("cmd", "/c", "Cardpress.cmd", cwd=copied, status=1)
    assert "Extract All" in said and "any key" in said


def test_a_deck_started_inside_the_download_goes_to_the_home_folder(computer):
    assert "note: working in" in computer.cardpress("new", "mine", cwd=computer.download)
    assert (computer.home / "mine/deck.yaml").is_file()
    assert "any key" not in computer.cardpress("check", "missing", status=1)


def test_from_a_network_folder_the_command_reaches_the_launcher(computer):
    """Wine cannot load Python's DLL modules from such a path, so a stand-in takes the launcher's place."""
    share = Path(os.environ["WINEPREFIX"], "dosdevices/unc/school/programs/cardpress")
    shutil.copytree(computer.download, share, copy_function=os.link, ignore=shutil.ignore_patterns("launcher.*"))
    (share / "program/launcher.py").write_text("import sys, generator; print(generator.__file__, sys.argv[1:])")
    said = computer.call("cmd", "/c", r"\\school\programs\cardpress\Cardpress.cmd", "new", "my game")
    assert said.startswith(r"\\school\programs\cardpress\program\Lib") and "['new', 'my game']" in said


def test_its_python_runs_from_a_folder_with_a_percent_sign(computer):
    moved = shutil.copytree(computer.download, computer.folder / "100% %PATH%", copy_function=os.link)
    for command in ("new", "build"):
        computer.call(moved / "program/python.exe", "-I", "-m", "launcher", command, "mine")
    assert (computer.folder / "out/mine/cards.pdf").is_file()
