"""A match as it arrives in a mail, a chat or a web page: the clean file's result, or the cause."""

import random
import re

import pytest

import bgrules
from tests.support.api import problem
from tests.support.effort import examples
from tests.support.matches import HYPER, play_match
from tests.support.records import BLACK_CASHES, OPENED, findings, mat, right, turns

CASHED = mat((0, 0, BLACK_CASHES))


def stripped(text):
    return re.sub(r"(?m)^ +", "", text)


def collapsed(text):
    return re.sub(" +", " ", text)


def refusal(api, text):
    answer = problem(api.http.post("/v1/records/replay", data=text), 422)
    return answer["line"], answer["detail"]


def score(replay):
    return tuple(replay["record"]["score"].values())


@pytest.mark.parametrize(
    "paste",
    [
        stripped,
        collapsed,
        lambda text: re.sub(" +", "\t", text),
        lambda text: re.sub("(?m)^ *", "    ", text),
    ],
)
@pytest.mark.parametrize(("indent", "after"), [(6, (1, 0)), (34, (0, 1))])
def test_only_the_next_score_says_who_won_a_resigned_game(api, paste, indent, after):
    resigned = (0, 0, f" {OPENED}{' ' * indent}Wins 1 point")
    alone = api.replay(paste(mat(resigned)))
    assert (alone["record"]["games"][0]["result"], score(alone)) == (None, (0, 0))
    assert findings(alone, "warnings") == [(5, "unknown_winner")]
    followed = api.replay(paste(mat(resigned, (*after, OPENED))))
    assert (followed["faults"], followed["warnings"], score(followed)) == ([], [], after)


def test_the_play_says_who_won_after_a_pass(api):
    rows = f"1){right('61: 13/7 8/7')}\n2) 52: 13/8 13/11  Doubles => 2\n3) Drops\n"
    rows += right("Wins 1 point")
    replay = api.replay(stripped(collapsed(mat((0, 0, rows)))))
    assert (replay["faults"], replay["warnings"], score(replay)) == ([], [], (0, 1))
    assert turns(replay)[0] == ("white", "13/7, 8/7")


def test_a_lone_answer_to_a_double_is_the_doubled_players(api):
    replay = api.replay(collapsed(mat((0, 0, f"{OPENED}2) Doubles => 2\n3) Drops"))))
    assert (replay["faults"], turns(replay)[-1]) == ([], ("white", "pass"))


@pytest.mark.parametrize("word", ["Resigns", "Losses 1 point"])
def test_a_word_of_giving_up_in_no_column_names_nobody_either(api, word):
    replay = api.replay(stripped(mat((0, 0, f"{OPENED}{word}\nWins 1 point"))))
    assert (score(replay), findings(replay, "warnings")[-1][1]) == ((0, 0), "unknown_winner")


def test_a_losses_in_its_column_does(api):
    replay = api.replay(mat((0, 0, f"{OPENED}2)  Losses 1 point\nWins 1 point")))
    assert (replay["warnings"], score(replay)) == ([], (0, 1))


@pytest.mark.parametrize(
    "rows", ["2)  Losses 1 point\n      Wins 1 point", "2)  Losses 2 points  Wins 1 point"]
)
def test_losses_must_fit_wins(api, rows):
    assert "does not fit" in refusal(api, mat((0, 0, OPENED + rows)))[1]


@pytest.mark.parametrize(("left", "other"), [("Bo", "Ann"), ("BO", "ann,1500"), ("Cy", "Anne")])
def test_names_that_change_sides_are_refused(api, left, other):
    text = f"{CASHED}Game 2\n{left} : 1   {other} : 0\n"
    assert (refusal(api, text)[0], "changed sides" in refusal(api, text)[1]) == (8, True)
    sgf = f"(;GM[6]PW[Ann]PB[Bo]RE[W+1R])(;GM[6]PW[{left}]PB[{other}])"
    assert "changed sides" in refusal(api, sgf)[1]


def test_a_name_that_is_only_spelt_otherwise_is_a_warning(api):
    replay = api.replay(f"{CASHED}Game 2\nAnne : 1   Bob : 0\n")
    assert findings(replay, "warnings") == [(8, "names_changed")]


@pytest.mark.parametrize(
    "title", ["Match to 7 points", "7 pt match", "MATCH TO 7", "Match length: 7", "7pt. match"]
)
def test_a_length_in_other_words_is_read(api, title):
    assert api.replay(CASHED.replace("5 point match", title))["record"]["match_length"] == 7


@pytest.mark.parametrize(
    "title",
    [
        "Final, first to seven",
        "Match auf 7 Punkte",
        "7 piont match",
        "; A seven-point match",
        '; [Event "7pt final"]',
    ],
)
def test_a_line_that_may_hold_the_only_length_is_not_passed_over(api, title):
    line, detail = refusal(api, CASHED.replace("5 point match", title))
    assert (line, '"7 point match" or "money session"' in detail) == (1, True)
    assert api.replay(f"{title}\n{CASHED}")["record"]["match_length"] == 5


def test_nor_is_one_below_the_match_or_a_win_of_a_match_without_a_length(api):
    money = CASHED.replace("5 point match", "Club night, 2026-05-01")
    assert api.replay(money)["valid"]
    assert refusal(api, f"{money}It was a match to 7")[0] == 7
    assert refusal(api, money.replace("1 point", "1 point and the match"))[0] == 6


def test_a_score_line_without_its_game_line_is_not_a_title(api):
    replay = api.replay(f"5 point match\nAnn : 4   Bo : 0\n{BLACK_CASHES}")
    assert (replay["record"]["players"]["black"], findings(replay)) == (
        "Ann",
        [(4, "crawford_game")],
    )


@pytest.mark.parametrize(
    "below", ["See you at 7:30", "Take care\nAnn\n1) Bring dice", "-- \nTel. 0123 45/67"]
)
def test_text_below_the_match_is_one_warning(api, below):
    replay = api.replay(CASHED + below)
    assert (replay["valid"], score(replay), len(replay["warnings"])) == (True, (1, 0), 1)


def test_below_an_unfinished_game_it_needs_a_blank_line(api):
    assert api.replay(f"{OPENED}\nWhat now?")["valid"]
    assert refusal(api, f"{OPENED}What now?")[0] == 2


@pytest.mark.parametrize(
    "row", ["2) 6x: 24/18 13/11", "2) Doubls", "62 24/18 13/11", "Wins 1 pont", "Wnis 1 point"]
)
def test_a_damaged_last_row_is_no_signature(api, row):
    assert refusal(api, f"{OPENED}\n{row}\n")[0] == 3


@pytest.mark.parametrize("heading", ["Gmae 2\nAnn : 1   Bo : 0", "Bye\nGame 2"])
def test_nor_is_a_damaged_line_between_two_games(api, heading):
    assert refusal(api, f"{CASHED}{heading}\n{OPENED}")[0] == 7


@pytest.mark.parametrize("wrap", ["```\n{}```", "```text\n{}\n```", "```{}```", "~~~\n{}~~~"])
def test_a_code_fence_is_no_part_of_it(api, wrap):
    replay = api.replay(wrap.format(CASHED))
    assert (replay["warnings"], replay["record"]["match_length"], score(replay)) == ([], 5, (1, 0))


def test_a_name_may_start_as_a_quotation_does(api):
    assert api.replay(CASHED.replace("Ann", ">Ann"))["record"]["players"]["black"] == ">Ann"


@pytest.mark.parametrize("cell", ["wants to resign", "Offers to resign a single game"])
def test_other_words_for_a_resignation(api, cell):
    replay = api.replay(mat((0, 0, f"{OPENED}2) {cell}  Wins 1 point")))
    assert (replay["valid"], score(replay)) == (True, (0, 1))


def test_two_marks_after_a_play_or_a_cube_action(api):
    replay = api.replay("1) 31: 8/5 6/5 ? ?!  Doubles => 2 ?? !\n2) Takes")
    assert (replay["valid"], len(turns(replay))) == (True, 3)


LONG = "The player with a long name"


@pytest.mark.parametrize(
    ("line", "points", "name"),
    [
        ("0Right", 0, "Right"),
        ("10Right", None, None),
        ("010cc", 0, "10cc"),
        ("012 Monkeys", 0, "12 Monkeys"),
        ("12 Monkeys", None, None),
        ("12  Monkeys", 12, "Monkeys"),
        ("0007", 0, "007"),
    ],
)
def test_a_left_score_that_runs_into_the_right_name(api, line, points, name):
    text = f"25 point match\nGame 1\n {LONG} : {line} : 0\n"
    if name:
        record = api.replay(text)["record"]
        assert (record["score"]["black"], record["players"]) == (
            points,
            {"black": LONG, "white": name},
        )
    else:
        assert "could be" in refusal(api, text)[1]


def test_later_games_are_read_by_the_first_ones_names(api):
    text = (
        f"5 point match\nGame 1\n{LONG} : 02 Pac : 0\n{BLACK_CASHES}\nGame 2\n{LONG} : 12 Pac : 0"
    )
    replay = api.replay(text)
    assert (replay["faults"], replay["warnings"], score(replay)) == ([], [], (1, 0))


def test_a_gam_has_its_names_above_the_columns_and_a_title_has_not(api):
    names = api.replay(f" {'Left one':<31}Right one\n{OPENED}")["record"]["players"]
    assert names == {"black": "Left one", "white": "Right one"}
    assert api.replay(f"Club night    Final\n{OPENED}")["record"]["players"]["black"] == "Black"


PASTES = [
    stripped,
    collapsed,
    lambda text: re.sub("(?m)^", "> ", text),
    lambda text: re.sub("(?m)^", ">>", text),
    lambda text: f"```\n{text}\n```",
    lambda text: f"Dear all,\nhere it is:\n\n{text}\n\nSee you on the 12th\n-- \nAnn",
]


@pytest.mark.parametrize("seed", range(examples(80, 6)))
def test_a_pasted_match_is_the_clean_one_or_says_why_not(seed):
    rng = random.Random(seed)
    clock = {"reserve": rng.choice([40, 10**6])}
    table = play_match(seed, rng.choice([1, 3, 5]), rules=HYPER if seed % 3 else {}, clock=clock)
    for form in ("mat", "table"):
        clean = bgrules.replay(text := table.record(form))
        results = [game.result for game in clean.games]
        for _ in range(8):
            pasted = text
            for paste in rng.sample(PASTES, rng.randint(1, 3)):
                pasted = paste(pasted)
            replay = bgrules.replay(pasted)
            warned = {each.code for each in replay.warnings} - {"ignored_line"}
            expected = results
            if "unknown_winner" in warned:
                assert results[-1].reason in ("resignation", "concession")
                expected = [*results[:-1], None]
            else:
                assert (warned, replay.winner, replay.score) == (set(), clean.winner, clean.score)
            assert (replay.faults, [game.result for game in replay.games]) == ((), expected), pasted
