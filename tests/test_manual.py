"""The README and the docs say what the service does."""

import doctest
import json
import random
import re
import shlex
import subprocess
import sys
from dataclasses import fields

import pytest

from bgrules import Settings, view_match
from bgrules.api.contract import contract
from tests.support.frames import App
from tests.support.manual import DEFAULT_URL, PAGES, blocks, readme_command
from tests.support.matches import KEY, Table, at_the_winning_roll
from tests.support.processes import ROOT, bgrules_server
from tests.support.records import OPENED, mat


def curl(api, line):
    _, url, *options = (word for word in shlex.split(line.replace("\\\n", " ")) if word != "-s")
    path = url.removeprefix(DEFAULT_URL)
    if not options:
        return api.http.get(path)
    given = dict(zip(options[::2], options[1::2], strict=True))
    assert given["-H"] == "Content-Type: application/json", "A mock server needs it."
    return api.http.post(path, data=given["-d"], content_type="application/json")


def examples():
    """Each curl line, with the block that follows it if that shows its answer."""
    for page in PAGES:
        found = [*blocks(page), ("", "")]
        for at, (_, text) in enumerate(found):
            if text.startswith("curl") and "@" not in text:
                yield pytest.param(text, *found[at + 1], id=f"{page.name} {at}")


def is_part_of(shown, actual):
    """Examples may leave out an answer's fields and items."""
    if isinstance(shown, dict) and isinstance(actual, dict):
        return all(key in actual and is_part_of(value, actual[key]) for key, value in shown.items())
    if isinstance(shown, list) and shown:
        return all(any(is_part_of(item, each) for each in actual) for item in shown)
    return shown == actual


@pytest.mark.parametrize(("line", "language", "shown"), list(examples()))
def test_a_curl_line_gets_the_answer_shown(api, line, language, shown):
    response = curl(api, line)
    if language == "json":
        assert is_part_of(json.loads(shown), response.json), response.text
    elif language == "text":
        assert response.text == shown
    else:
        assert response.status_code == 200


def test_the_first_curl_gives_the_16_plays_of_an_opening_3_1(api):
    assert len(curl(api, readme_command("curl")).json["moves"]) == 16


def test_the_readmes_diagram_is_the_services(api):
    (url,) = re.findall(r'<img src="([^"]+)"', readme_command("<img"))
    drawn = api.http.get(url.removeprefix(DEFAULT_URL).replace("&amp;", "&"))
    assert drawn.text == (ROOT / "docs" / "diagram.svg").read_text()


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in page.read_text()], ids=lambda page: page.name
)
def test_python_examples_print_what_is_shown(page):
    session = "\n".join(text for language, text in blocks(page) if language == "pycon")
    test = doctest.DocTestParser().get_doctest(session, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(test) == (0, page.read_text().count("\n>>> "))


def test_a_player_checks_the_dice_in_five_lines_without_the_package(api):
    (lines,) = (text for _, text in blocks(ROOT / "docs" / "dice.md") if "hmac" in text)
    assert len(lines.strip().splitlines()) == 5
    printed = subprocess.check_output([sys.executable, "-I", "-S", "-c", lines], text=True)
    seed, salt = re.findall(r'b"([^"]+)"', lines)[:2]
    served = api.post("/v1/dice", stream={"seed": seed, "salt": salt}, count=100)
    rolls = [f"{n} {first} {second}" for n, (first, second) in enumerate(served["rolls"])]
    assert printed.splitlines() == [served["commitment"], *rolls]


def codes_in(node):
    if not isinstance(node, dict):
        return set()
    return {code for code in node.get("x-extensible-enum", []) if code}.union(
        *map(codes_in, node.values())
    )


def test_every_code_and_setting_is_described():
    text = "".join(page.read_text() for page in PAGES)
    names = codes_in(contract()["components"]["schemas"]) - {"ok"}
    names |= {f"BGRULES_{field.name.upper()}" for field in fields(Settings)}
    assert {name for name in names if f"`{name}`" not in text} == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / (path or page.name)
        assert target.exists(), path
        headings = re.findall(r"(?m)^#+ (.*)", target.read_text().lower()) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", it).replace(" ", "-") for it in headings], path


def test_the_folder_to_table_job(tmp_path):
    (job,) = (text for _, text in blocks(ROOT / "docs" / "library.md") if "csv.writer" in text)
    (tmp_path / "matches").mkdir()
    (tmp_path / "matches" / "final.mat").write_text(mat((0, 0, OPENED)))
    subprocess.run([sys.executable, "-c", job], cwd=tmp_path, check=True)
    _, first, _ = (tmp_path / "plays.csv").read_text().splitlines()
    assert first == 'final.mat,XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:5:6,"8/5, 6/5",16'


def test_the_validating_example_prints_what_its_page_shows():
    (shown,) = (text for kind, text in blocks(ROOT / "docs" / "validating.md") if kind == "text")
    with bgrules_server() as server:
        command = [sys.executable, "docs/examples/validate_moves.py", server.url]
        assert subprocess.check_output(command, cwd=ROOT, text=True) == shown


def test_the_recipe_for_forced_moves_plays_one_and_no_other():
    (recipe,) = (text for _, text in blocks(ROOT / "docs" / "matches.md") if "forced_moves" in text)
    names = {}
    for example in doctest.DocTestParser().get_examples(recipe):
        exec(example.source, names)
    free, forced = Table().ready(), at_the_winning_roll(1)
    for table, is_forced in ((free, False), (forced, True)):
        after = names["play_forced_moves"](KEY, view_match(KEY, table.state)).view
        assert (table.view["next"]["forced"], after["result"] is not None) == (is_forced,) * 2


def test_the_page_on_batches_lists_their_paths():
    table = (ROOT / "docs" / "batches.md").read_text().partition("| for | paths |")[2]
    listed = contract()["components"]["schemas"]["BatchPath"]["enum"]
    assert sorted(re.findall(r"`(/v1/[\w/]+)`", table)) == sorted(listed)


def test_the_readme_leads_to_every_page_and_each_operation_is_on_one():
    readme, text = (ROOT / "README.md").read_text(), "".join(page.read_text() for page in PAGES)
    assert [page.name for page in PAGES if f"docs/{page.name}" not in readme] == ["README.md"]
    assert [path for path in contract()["paths"] if not re.search(rf"{path}(?![/\w])", text)] == []


def test_a_state_has_the_sizes_that_are_stated():
    names, clock = {"black": "a" * 40, "white": "b" * 40}, {"reserve": 600, "delay": 12}
    bare, full = Table(7), Table(7, players=names, clock=clock, frame=App("black", 0).frame)
    new = len(bare.state)
    assert 150 <= new < len(full.state) <= 750
    started = len(bare.ready().state)
    games = bare.play_on(random.Random(1)).record()["record"]["games"]
    assert 350 < started - new < 450
    assert 5 < (len(bare.state) - started) / sum(len(game["turns"]) for game in games) <= 10
