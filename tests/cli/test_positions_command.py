"""`bgrules positions`, and the use of every core on a folder."""

import csv
import json
import subprocess

import pytest
from click.testing import CliRunner

from bgrules.cli import main
from tests.support.processes import BIN
from tests.support.records import BLACK_CASHES, GAMMON, HYPER, OPENED, mat, sample

OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:2:1:0:5:6"


def rows(text):
    outcome = CliRunner().invoke(main, ["positions", "--json", "-"], input=text)
    return outcome.exit_code, [*map(json.loads, outcome.stdout.splitlines())]


def test_a_row_for_each_decision():
    status, (first, _, double, drop) = rows(mat((2, 1, BLACK_CASHES)))
    assert (status, first) == (
        0,
        {
            "file": "-",
            "game": 1,
            "turn": 1,
            "player": "black",
            "name": "Ann",
            "black_score": 2,
            "white_score": 1,
            "match_length": 5,
            "xgid": OPENING,
            "dice": [3, 1],
            "action": "move",
            "notation": "8/5, 6/5",
            "legal_plays": 16,
            "legal": True,
        },
    )
    assert [(row["action"], row["legal_plays"], row["legal"]) for row in (double, drop)] == [
        ("double", None, True),
        ("pass", None, True),
    ]
    assert ":D:" in drop["xgid"]


@pytest.mark.parametrize(
    ("text", "legal"),
    [
        ("1) 31: 8/5 6/5  65: 24/18 13/9\n2) 21: 24/21", [True, False, True]),
        ("1) 31: 7/4 6/5  65: 24/13", [False, None]),
        ("1) 31: 8/5 6/5  Doubles => 4\n2) Takes", [True, False, True]),
        ("1) Doubles => 2  Takes", [False, False]),
    ],
)
def test_a_fault_is_a_row_too(text, legal):
    status, found = rows(text)
    assert (status, [row["legal"] for row in found]) == (1, legal)


def test_a_name_stays_text_in_the_csv():
    text = mat((0, 0, BLACK_CASHES)).replace("Ann", "=1+1").replace("Bo", "007")
    printed = CliRunner().invoke(main, ["positions", "-"], input=text).stdout_bytes
    first, second, *_ = csv.DictReader(printed.decode("utf-8-sig").splitlines())
    assert (first["name"], second["name"], first["dice"], first["legal"]) == (
        "'=1+1",
        "'007",
        "31",
        "true",
    )


@pytest.mark.parametrize("command", ["positions", "replay"])
def test_a_folder_keeps_its_order_and_goes_on_past_an_unreadable_file(tmp_path, command):
    names = [f"{number:02}.mat" for number in range(40)]
    for number, name in enumerate(names):
        (tmp_path / name).write_text(sample("steps.mat") + ";\n" * (number % 3 == 0) * 5000)
    (tmp_path / names[7]).write_text("no record")

    def run(*paths):
        return subprocess.run([BIN / "bgrules", command, *paths], cwd=tmp_path, capture_output=True)

    done = run(".")
    found = [line.lstrip('"')[:6] for line in done.stdout.decode().splitlines()]
    listed = names if command == "replay" else names[:7] + names[8:]
    assert (done.returncode, [name for name in dict.fromkeys(found) if name in names]) == (
        2,
        listed,
    )
    assert b"07.mat:1: This is not a record" in done.stdout + done.stderr


def rows_of(text):
    result = CliRunner().invoke(main, ["positions", "-"], input=text)
    return list(csv.DictReader(result.stdout.splitlines())), result.stderr


def test_no_play_in_the_table_looks_like_a_date(api):
    (row, _), _ = rows_of("1) 65: 24/13  31: 8/5 6/5")
    assert row["notation"] == "24/13(1)"
    assert api.verdict(row["xgid"], [6, 5], row["notation"]) == "24/13"


def test_the_table_says_what_its_ids_leave_out():
    assert "variant=hypergammon" in rows_of(mat((0, 0, GAMMON), header=HYPER))[1]
    assert rows_of(mat((0, 0, OPENED)))[1] == ""
