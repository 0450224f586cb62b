"""The spellings that docs/file-formats.md lists for .mat, .txt and .gam files."""

import pytest

from tests.support.records import (
    OPENED,
    findings,
    mat,
    right,
    turns,
    verdict,
)

NACK = "1) 52: 23/18 13/11  43: 24/20 23/20"


def test_a_raccoon_written_as_a_second_beaver(api):
    rows = OPENED + "2) Doubles => 2  Beavers => 4\n3) Beavers => 8\n4) 65: 24/13\n Wins 8 points"
    replay = api.replay(mat((0, 0, rows), length=0))
    assert [kind for _, kind in turns(replay)[2:6]] == ["double", "beaver", "raccoon", "take"]
    assert (replay["faults"], replay["record"]["score"]) == ([], {"black": 8, "white": 0})


def test_nackgammon_set_up_by_a_first_row(api):
    board = "0;-2;-2;0;0;0;4;0;3;0;0;0;-4;4;0;0;0;-3;0;-4;0;0;0;2;2;0"
    rows = f"1) 12: Illegal play (5;0;1;0;0;Ann;Bo;0;0;0;1;0;{board};0;0;) 21: 23/20"
    replay = api.replay(mat((0, 0, rows)))
    assert (replay["faults"], replay["record"]["rules"]) == ([], {"variant": "nackgammon"})


def test_the_tags_of_a_mat_file(api):
    header = '; [Site "Club"]\n; [Event "Open"]\n; [Round "2"]\n; [EventDate "2024.05.01"]\n'
    tags = api.replay(mat((0, 0, OPENED), header=header))["tags"]
    assert tags == {"site": "Club", "event": "Open", "round": "2", "date": "2024.05.01"}


@pytest.mark.parametrize(
    ("rows", "variant"), [(NACK, "nackgammon"), ("1) 21: 22/20 23/22  43: 22/15", "hypergammon")]
)
def test_an_untagged_variant_is_inferred_from_the_plays(api, rows, variant):
    replay = api.replay(mat((0, 0, rows)))
    assert (replay["faults"], findings(replay, "warnings")) == ([], [(4, "variant_inferred")])
    assert replay["record"]["rules"] == {"variant": variant}


@pytest.mark.parametrize(
    "text",
    [
        mat((0, 0, NACK), header='; [Variation "Backgammon"]\n'),
        "1 5-2: 23/18, 13/11",
        mat((0, 0, "1) 52: 23/18 13/11  55: 13/8(4)\n2) 31: 8/5 6/5  21: 13/10")),
    ],
    ids=["a tag", "a table", "a slip"],
)
def test_no_variant_is_inferred_against_a_tag_in_a_table_or_if_it_fits_no_better(api, text):
    replay = api.replay(text)
    assert (replay["faults"][0]["code"], replay["record"]["rules"]) == ("no_checker", {})


@pytest.mark.parametrize("words", ["(no play)", "(no move)", "[Cannot Move]", "(0)"])
def test_no_play_may_stand_in_brackets(api, words):
    replay = api.replay(f"1) 41: 24/23 13/9  55: 8/3(2) 6/1(2)\n2) 63: {words}  42: 8/4 6/4")
    assert (replay["faults"], turns(replay)[2]) == ([], ("black", "0"))


@pytest.mark.parametrize(
    ("words", "wins", "points"),
    [
        *(
            (it, "", 4)
            for it in ("(gammon)", "[a gammon]", ": gammon", "2", "(2)", "4", "4 points")
        ),
        ("2", "Wins 4 points", 4),
        ("2", "Wins 2 points", 2),
    ],
)
def test_a_resignation_gives_its_kind_or_its_points(api, words, wins, points):
    rows = f"{OPENED}2) Doubles => 2  Takes\n3) Resigns {words}  {wins}".replace(" :", ":")
    replay = api.replay(mat((0, 0, rows), length=9))
    assert (replay["faults"], replay["record"]["score"]) == ([], {"black": 0, "white": points})


def test_a_resignations_number_must_fit_the_points(api):
    replay = api.replay(mat((0, 0, f"{OPENED}2) Resigns 1  Wins 2 points")))
    assert findings(replay) == [(5, "wrong_points")]


@pytest.mark.parametrize("line", [" Ann Li     Computer (easy)", "Ann Li,1500\tComputer (easy)"])
def test_names_without_scores_under_a_game_line(api, line):
    replay = api.replay(f"0 point match\nGame 1\n{line}\n{OPENED}")
    assert (replay["warnings"], *replay["record"]["players"].values()) == (
        [],
        "Ann Li",
        "Computer (easy)",
    )


@pytest.mark.parametrize(
    "line", ["Ann : 0   Bo", "Ann", "Ann  Bo  Cy", "1) 31 8/5 6/5  42 8/4 6/4"]
)
def test_a_damaged_score_line_or_row_is_not_taken_for_names(api, line):
    assert api.refused("/v1/records/replay", text=f"0 point match\nGame 1\n{line}\n")["line"] == 3


@pytest.mark.parametrize("cell", ["{} ILLEGAL?", "{} (illegal move)", "[Illegal!] {}"])
def test_a_play_that_is_marked_illegal_is_judged_like_any_other(api, cell):
    for play, faults in (("13/9 13/9", [(1, "die_not_rolled")]), ("13/9 13/10", [])):
        assert findings(api.replay(f"1) 31: 8/5 6/5  43: {cell.format(play)}")) == faults


# Black bears off the last two checkers with any roll. White has borne off nine.
RACE = "; Set Pos=-AA----------------cc-----/0\n"


@pytest.mark.parametrize(
    ("rows", "faults", "warnings", "score"),
    [
        (RACE + "1) 43: 2/0 1/0  Wins 1 point", [], ["misplaced_result"], (1, 0)),
        (RACE + "1) 43: 2/0 1/0\n" + right("Wins 1 point"), ["wrong_winner"], [], (1, 0)),
        (OPENED + "2) 61: 13/7 8/7  Wins 1 point", [], [], (0, 1)),
        (RACE.replace("-AA", "--A") + "1) 43: 2/0 0/0\n Wins 1 point", [], [], (1, 0)),
        (RACE + "1) 43: 2/0 0/0  21: 6/4 6/5", ["must_play_more_dice"], [], (0, 0)),
        (OPENED + "2) Resign normal\n" + right("Wins 1 point"), [], [], (0, 1)),
        (OPENED + "2) Resigns normal game  Accepts\n" + right("Wins 1 point"), [], [], (0, 1)),
        (OPENED + "2) Resign normal\n" + right("Wins 2 points"), ["wrong_points"], [], (0, 1)),
        (OPENED + "2) 61: Illegal play  53: 8/3 6/3", ["unrecorded_play"], [], (0, 0)),
        (OPENED + "2) 61: illegal move\n Wins 1 point", ["unrecorded_play"], [], (1, 0)),
        (OPENED + "2) 61: 13/7\n" + right("Wins 1 point"), [], ["unfinished_play"], (0, 1)),
        (OPENED + "2) 33: 13/10(3)  Wins 2 points", [], ["unfinished_play"], (0, 2)),
        (OPENED + "2) 61: 13/7\n Wins 1 point", ["must_play_more_dice"], [], (1, 0)),
        (OPENED + "2) 61: 13/8\n" + right("Wins 1 point"), ["die_not_rolled"], [], (0, 1)),
        ("1) 31: 8/5! 6/5 !?  42: 8/4 6/4??\n2) Doubles => 2?!  Drops ??", [], [], (1, 0)),
        ("1) 62: 24/18 13/11  61: 13/7* 8/7\n2) 66: fan  21: 13/10!", [], [], (0, 0)),
        (OPENED + "2) 61: dances  53: 8/3 6/3", ["must_play_more_dice"], [], (0, 0)),
    ],
)
def test_a_spelling_gets_its_verdict_and_keeps_it_as_json(api, rows, faults, warnings, score):
    replay = api.replay(mat((0, 0, rows)))
    assert verdict(replay) == (faults, warnings, score)
    assert verdict(api.replay(replay["record"]))[::2] == (faults, score)
