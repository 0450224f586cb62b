"""The table as it is typed, each .mat dialect, and what is not a record."""

import json

import pytest

from tests.support.api import problem
from tests.support.records import findings, mat, right, sample, turns, without_lines

SHORTEST = [
    ("black", "24/18, 13/11"),
    ("white", "8/3(2), 6/1*(2)"),
    ("black", "0"),
    ("white", "double"),
    ("black", "pass"),
]
DIALECTS = ["steps.mat", "starless.mat", "galaxy.txt", "joined.txt"]


@pytest.mark.parametrize(
    "text",
    [
        sample("table.txt"),
        "----- BLACK WHITE ----- 1 6-2: 24/18, 13/11 5-5: 8/3(2), 6/1*(2) "
        "2 6-3: 0 Double 3 Pass -----",
        "1. 6-2: 24/18, 13/11 5-5: 8/3(2), 6/1*(2)\n2. 6-3: 0 Double\n3. Pass",
        "1)\t6-2: 24/18, 13/11\t5-5: 8/3(2), 6/1*(2)\n2)\t6-3: 0\tDouble\n3)\tPass\t\n",
        "-----\n\tBlack\tWhite\n-----\n1 62: 24-18 13-11  55: 8-3(2) 6-1(2)\n"
        "2 63:  double\n3 drop\n---",
        "".join(" " * 24 + line for line in sample("table.txt").splitlines(keepends=True)),
        sample("table.txt").replace(" ", "\u00a0").replace("-", "\u2013"),
        "|   | Black | White |\n|---|---|---|\n| 1 | 6-2: 24/18, 13/11 | 5-5: 8/3(2), 6/1*(2) |\n"
        "| 2 | 6-3: 0 | Double |\n| 3 | Pass | |",
    ],
)
def test_the_table_as_it_is_typed_or_pasted(api, text):
    replay = api.replay(text)
    assert (replay["valid"], replay["warnings"], turns(replay)) == (True, [], SHORTEST)
    result = replay["record"]["games"][0]["result"]
    assert (result["winner"], result["points"], result["reason"]) == ("white", 1, "pass")


@pytest.mark.parametrize("gap", [" " * 25, "\t\t", " ", " ... ", " \u2014 "])
@pytest.mark.parametrize("line_break", ["\n", " "])
def test_white_opens(api, gap, line_break):
    rows = [f"1{gap}3-1: 8/5, 6/5", "2 Double Take", "3 6-5: 24/13 Redouble", "4 Pass"]
    replay = api.replay(line_break.join(rows))
    assert replay["valid"]
    assert [player for player, _ in turns(replay)] == ["white", "black"] * 3
    assert replay["record"]["score"] == {"black": 0, "white": 2}


# The one who blitzes closes the board in five turns, and then the victim has no roll to write.
BLITZ = [
    ("3-1: 8/5, 6/5", "2-1: 24/23, 13/11"),
    ("5-5: 8/3(2), 6/1*(2)", "6-5: 0"),
    ("3-3: 13/7(2)", "6-5: 0"),
    ("3-3: 13/10(2), 7/4(2)", "6-5: 0"),
    ("4-4: 10/2*(2)", None),
    ("2-1: 13/10", None),
    ("2-1: 10/7", None),
]


@pytest.mark.parametrize("line_break", ["\n", " "])
def test_blank_entries_against_a_closed_board(api, colour, line_break):
    entries = [entry or "" for pair in BLITZ for entry in pair]
    cells = ([""] if colour == "white" else []) + entries
    pairs = [cells[at : at + 2] for at in range(0, len(cells) - 1, 2)]
    replay = api.replay(line_break.join(f"{n} {a} {b}" for n, (a, b) in enumerate(pairs, start=1)))
    assert replay["faults"] == []
    written = [entry.partition(": ")[2] for entry in entries[:-1]]
    assert [notation for _, notation in turns(replay)] == written
    assert [player == colour for player, _ in turns(replay)] == [True, False] * 6 + [True]
    blank = replay["record"]["games"][0]["turns"][-2]
    assert (blank["dice"], blank["notation"]) == (None, "")


@pytest.mark.parametrize("name", DIALECTS)
def test_each_dialect_tells_the_same_match(api, name):
    replay = api.replay(sample(name))
    record = replay["record"]
    assert (replay["faults"], replay["warnings"]) == ([], [])
    assert (record["players"], record["match_length"]) == ({"black": "Ann", "white": "Bo Li"}, 5)
    assert (record["rules"], record["score"]) == ({}, {"black": 4, "white": 1})
    assert turns(replay, 0) == SHORTEST
    assert turns(replay, 1) == [
        ("white", "13/11, 6/5"),
        ("black", "24/20*(2), 13/9(2)"),
        ("white", "Bar/24, 11/8"),
        ("black", "double"),
        ("white", "take"),
        ("black", "20/9"),
        ("white", "resign"),
    ]
    assert record["games"][1]["result"]["kind"] == "gammon"


SAVED_AS = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "Latin-1": lambda text: text.encode("latin-1"),
    "upper case": lambda text: (
        text.upper().replace("REN\u00c9E", "Ren\u00e9e").replace("BO LI", "Bo Li")
    ),
    "lower case": lambda text: text.lower().replace("ren", "Ren").replace("bo li", "Bo Li"),
    "blank rows": lambda text: text.replace("\n", "\n \t\n\n"),
    "title": lambda text: "2026 Club Final, table 3 (19:30)\n\n" + text,
    "no final newline": lambda text: text.rstrip(),
}


@pytest.mark.parametrize("name", [*DIALECTS, "table.txt"])
@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_however_the_file_was_saved(api, name, saved_as):
    text = sample(name).replace("Ann", "Ren\u00e9e")
    replay = api.replay(SAVED_AS[saved_as](text))
    assert without_lines(replay["record"]) == without_lines(api.replay(text)["record"])
    assert replay["record"]["players"]["black"] == (
        "Black" if name == "table.txt" else "Ren\u00e9e"
    )
    guessed = [(None, "encoding_guessed")] * (not text.isascii())
    warnings = {"title": [(1, "ignored_line")], "Latin-1": guessed}
    assert findings(replay, "warnings") == warnings.get(saved_as, [])


@pytest.mark.parametrize(
    ("line", "names"),
    [
        (" : 0    Bo : 0", ("", "Bo")),
        ("Ann : 0    : 0", ("Ann", "")),
        ("ann 2@example.com: 0 #1 fan: 0", ("ann 2@example.com", "#1 fan")),
        ("Dr: No : 0  100% : 0", ("Dr: No", "100%")),
    ],
)
def test_names_come_from_the_score_line(api, line, names):
    assert (
        tuple(api.replay(f"3 point match\nGame 1\n{line}\n")["record"]["players"].values()) == names
    )


@pytest.mark.parametrize(
    ("header", "rules"),
    [
        (
            '; [CubeLimit "1024"]\n; [Jacoby "On"]\n; [Beaver "On"]',
            {"max_cube": 1024, "jacoby": True, "beavers": 1},
        ),
        ("; [Cube Limit 8]\n[crawford rule off]", {"max_cube": 8, "crawford": False}),
        ('; [Variation "NackGammon"]', {"variant": "nackgammon"}),
        ('; [Variant "HyperGammon (3)"]', {"variant": "hypergammon"}),
        ('; Jacoby was a great player\n; [Crawford Game "3"]', {}),
    ],
)
def test_header_tags(api, header, rules):
    assert api.replay(mat(length=0, header=header + "\n"))["record"]["rules"] == rules


def test_without_a_limit_a_cube_above_64_raises_it(api):
    rows = ["3-1: 8/5 6/5"]
    for play in (
        "3-1: 8/5 6/5",
        "2-1: 13/10",
        "2-1: 13/10",
        "2-1: 13/10",
        "2-1: 13/10",
        "2-1: 13/10",
    ):
        rows += ["Double", "Take", play]
    rows += ["Double", "Pass"]
    text = "\n".join(
        f"{n + 1} {a}  {b}"
        for n, (a, b) in enumerate(zip(rows[::2], [*rows[1::2], ""], strict=True))
    )
    replay = api.replay(text)
    assert (replay["valid"], replay["record"]["rules"]) == (True, {"max_cube": 4096})
    assert replay["record"]["score"] == {"black": 0, "white": 64}


def test_a_beaver_needs_no_tag_and_no_written_take(api):
    rows = f"1) 31: 8/5 6/5  Doubles => 2\n2) Beavers => 4  42: 8/4 6/4\n{right('Wins 4 points')}"
    replay = api.replay(mat((0, 0, rows), length=0))
    assert (replay["valid"], replay["record"]["rules"]) == (True, {"beavers": 1})
    assert turns(replay)[1:4] == [("white", "double"), ("black", "beaver"), ("white", "take")]


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (b"", 1, "not a record"),
        (b"\n\nDear Ann,\nsee you at 7.", 3, "Dear Ann"),
        (b'{"format":"BGF","version":"1.0"}\n\x1f\x8b', 1, "In BGBlitz, export"),
        (b"OGXM\x01\x00", 1, "OGXM"),
        (b"GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n Match ID : cAkAAAAAAAAA\n +", 1, ".sgf"),
        (b"PK\x03\x04\x00\x00", 1, "Unpack it"),
        (b"\x01\x02\x00\x00", 1, "binary"),
        (b"1 3-1: 8/5 6/5  4-2: 8/4 6/4\nwhat a roll\n2 6-5: 24/13", 2, "what a roll"),
        (b"Final\n1 3-1: 8/5 6/x", 2, "6/x"),
        (b"1 3-1: 8/5 6/5  7-1: 13/5", 1, "7-1"),
        (b"1 3-1: 8/5 6/5 9", 1, '"9"'),
        (b"1 3-1: 8/5(999999999)", 1, "999999999"),
        (b"1 3-1: 8/4  3-1: 8/4  3-1: 8/4", 1, "two columns"),
        (b"WHITE  BLACK\n1 3-1: 8/4", 1, "left"),
        (b'; [CubeLimit "5"]\n3 point match', 1, '"5"'),
        (b"3 point match\nGame 1\n3 point match", 3, "second match"),
        (b"3 point match\nGame 1\nWins 1 point\nWins 1 point", 4, "line 3"),
        (b"1) 31: Illegal play (1;2;3;)", 1, "damaged"),
        (b'{"games": [\n', 2, "JSON"),
        (b'{"games": [],\n\n"games": []}', 3, 'duplicate key "games"'),
    ],
)
def test_what_cannot_be_read_is_named_with_its_line(api, data, line, cause):
    response = api.http.post("/v1/records/replay", data=data, content_type="text/plain")
    refusal = problem(response, 422)
    assert (refusal["code"], refusal["line"]) == ("unreadable_record", line)
    assert cause in refusal["detail"]


@pytest.mark.parametrize(
    "content_type", ["text/plain", "application/octet-stream", "application/x-www-form-urlencoded"]
)
def test_the_format_is_detected_under_any_content_type(api, content_type):
    text = sample("steps.mat")
    expected = api.replay(text)
    for body in (text, json.dumps({"text": text}), json.dumps({"record": expected["record"]})):
        answer = api.http.post("/v1/records/replay", data=body, content_type=content_type).json
        assert answer | {"format": "mat"} == expected
