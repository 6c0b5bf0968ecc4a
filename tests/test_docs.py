"""The docs' examples run, and their lists match the program."""

import ast
import re
import runpy
import shlex
import shutil

import pytest
import workbooks
from reading import ROOT, run

from generator.cli import main
from generator.expressions.library import FILTERS, TESTS

PAGES = {path.name: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]}
RUN = ["tutorial.md", "class.md", "playtest.md"]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.DOTALL)


def test_reference_tables_are_up_to_date():
    refresh = runpy.run_path(str(ROOT / "scripts/update_docs.py"))["with_fresh_tables"]
    assert [name for name, page in PAGES.items() if refresh(page) != page] == []


def test_reference_tables_say_what_to_type_in_everyday_words():
    tables = re.findall(r"<!-- keys.*?<!-- end -->", "".join(PAGES.values()), re.DOTALL)
    values = [row.split(" | ")[1] for table in tables for row in table.splitlines() if row.startswith("| `")]
    assert values and [value for value in values if re.search(r"group|mapping|each with|or .* or .* or", value)] == []


@pytest.mark.parametrize("page", ["README.md", "tutorial.md", "decks.md", "documents.md"])
def test_example_decks_build(scratch, page):
    assert blocks(page, "yaml")
    for block in blocks(page, "yaml"):
        assert not scratch.check(block).problems


def test_example_templates_build(scratch):
    square = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#eee"/></svg>'
    for name in ("dots", "shield", "laurel"):
        scratch.write(square, f"art/{name}.svg")
    for block in blocks("templates.md", "yaml"):
        scratch.write(block, "templates/plain.yaml")
        assert not scratch.check("template: plain\ncards: [{name: A, icon: key, text: Hi, cost: 2}]").problems


def test_the_example_effect_has_no_problems(scratch):
    scratch.write(blocks("playtest.md", "yaml")[-1], "cards.yaml")
    assert not scratch.check("playtest: national-catastrophe\ncards: cards.yaml").problems


def test_the_example_workbook_deck(scratch):
    scratch.write(workbooks.xlsx({"Tools": [["name"], ["A"], ["B"]], "Events": [["name"], ["C"]]}), "cards.xlsx")
    result = scratch.check(blocks("files.md", "yaml")[0])
    assert [pile.total for pile in result.deck.piles] == [2, 1] and not result.problems


def test_the_example_stock_is_usable(scratch):
    scratch.write(blocks("class.md", "yaml")[1], "stock.yaml")
    assert scratch.check("cards: [A]", stock="my-labels").as_json()["printing"]["per_sheet"] == 10


def test_the_example_rulebook_builds(scratch):
    scratch.write(blocks("documents.md", "markdown")[0], "rulebook.md")
    assert not scratch.check(blocks("decks.md", "yaml")[0]).problems


def test_the_readmes_error_is_the_real_one(scratch, monkeypatch):
    scratch.write(blocks("README.md", "yaml")[0].replace("count: 2", "count: 1"), "my-game/deck.yaml")
    monkeypatch.chdir(scratch.folder)
    assert run("build", "my-game").stderr.replace("\\", "/").strip() == blocks("README.md", "text")[0].strip()


@pytest.mark.parametrize("page", RUN)
def test_commands_work_from_top_to_bottom(tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "assignment.yaml").write_text(blocks("class.md", "yaml")[0])
    for line in "".join(blocks(page, "sh")).splitlines():
        assert run(*shlex.split(line, comments=True)[1:]).exit_code == 0, line


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "decks", tmp_path / "decks")
    monkeypatch.chdir(tmp_path)
    exec(blocks("commands.md", "python")[0])
    assert "\nTrue [" in capsys.readouterr().out


def test_every_problem_code_is_documented_and_no_other():
    used = set()
    for path in (ROOT / "generator").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""
            if name in ("Fault", "FaultOnLine", "error", "warning", "note", "Problem") and node.args:
                used.add(getattr(node.args[name == "Problem"], "value", None))
    passed_on = {"unknown-type", "backslash", "missing-space"}  # chosen in one function, and reported in another
    used = {code for code in used if isinstance(code, str)} | passed_on
    rows = re.findall(r"^\| (`.*?) \|", PAGES["problems.md"], re.MULTILINE)
    assert set(re.findall(r"`([a-z-]+)`", "".join(rows))) == used


def test_every_option_and_filter_is_documented():
    options = {name for command in main.commands.values() for option in command.params for name in option.opts}
    page = PAGES["commands.md"]
    assert [n for n in options if n[:2] == "--" and n not in page and f"`{n[2:].replace('-', '_')}`" not in page] == []
    assert [name for name in (*FILTERS, *TESTS) if f"`{name}`" not in PAGES["templates.md"]] == []


def test_every_command_in_running_text_is_a_real_one():
    spans = [span for page in PAGES.values() for span in re.findall(r"`cardpress ([a-z][^`\[]*)`", page)]
    assert spans
    for name, *arguments in map(shlex.split, spans):
        known = {option for parameter in main.commands[name].params for option in parameter.opts}
        assert {word.partition("=")[0] for word in arguments if word.startswith("-")} <= known


def test_every_page_with_commands_is_run():
    assert {name for name in PAGES if blocks(name, "sh")} == {*RUN, "README.md"}  # CI runs that one's


def test_links_lead_somewhere():
    for name, page in PAGES.items():
        for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", re.sub(r"(?s)```.*?```|`.*?`", "", page)):
            path = ROOT / ("" if name == "README.md" else "docs") / (file or name)
            assert path.exists(), (name, file)
            titles = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE) if heading else []
            assert not heading or heading in [re.sub(r"[^\w-]", "", each.lower().replace(" ", "-")) for each in titles]
