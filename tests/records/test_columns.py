"""Who won a game in two columns: its place, the play, a resigner or the next score."""

import random

import pytest

import bgrules
from tests.support.dialects import DIALECTS, at_width, indented, with_tabs, written
from tests.support.effort import examples
from tests.support.matches import Table, decide
from tests.support.records import mat

ENDINGS = ["bear_off", "pass", "resignation", "resignation at once", "concession"]
ROWS = "  1) 31: 8/5 6/5                 42: 8/4 6/4\n"


def ended_by(ending, seed):
    """A replay, whose last game has this ending. The seed's lowest bit is its winner."""
    rng, loser = random.Random(seed), ("white", "black")[seed % 2]
    table = Table(25, seed=seed).ready()
    if seed & 2:
        table.move()
        table.send("double")
        table.send("pass")
        table.ready()
    moves = {"bear_off": 999, "resignation at once": rng.randrange(3)}.get(
        ending, rng.randrange(2, 24)
    )
    while moves > 0 and not table.view["result"]:
        moves -= table.send(**decide(table.view, rng, eagerness=0))["last"]["type"] == "move"
    if ending == "pass":
        if table.awaited == loser:
            table.move()
        table.send("double")
        table.send("pass")
    elif ending != "bear_off":
        lower = (
            {}
            if ending == "concession"
            else {"scope": "game", "kind": rng.choice(["single", "gammon"])}
        )
        table.rule("forfeit", player=loser, cause="time", **lower)
    return bgrules.replay(table.record())


def results_of(replay):
    return [game.result and (game.result.winner, game.result.points) for game in replay.games]


def read(text):
    try:
        return bgrules.replay(text)
    except bgrules.Unreadable:
        return None


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("seed", range(examples(8, 1)))
def test_no_paste_of_any_dialect_gives_a_valid_record_with_another_result(ending, seed):
    played, rng = ended_by(ending, seed), random.Random(f"{ending} {seed}")
    for name, dialect in DIALECTS.items():
        if ending == "concession" and not dialect.has_scores:
            continue  # Its points follow from a score that is not there.
        if not (dialect.has_headings or played.games[-1].turns[0].move):
            continue  # Nothing but names and a result is no record.
        text = written(played, dialect)
        clean = bgrules.replay(text)
        expected = results_of(played)[-len(clean.games) :]
        if clean.games[-1].turns and name != "all left":
            assert (clean.faults, results_of(clean)) == ((), expected), text
        for indent in (" " * rng.randrange(1, 40), " " * 2000, "\t" * rng.randrange(1, 4)):
            assert bgrules.replay(indented(indent)(text)).to_json() == clean.to_json(), text
        for _ in range(examples(12, 2)):
            pastes = at_width(rng.randrange(16, 130)) | with_tabs(rng.choice([1, 2, 3, 4, 8]))
            for how, paste in pastes.items():
                pasted = paste(indented(" " * rng.choice([0, 0, 3, 12]))(text))
                if (replay := read(pasted)) and replay.valid:
                    for found, right in zip(results_of(replay), expected, strict=False):
                        assert found in (right, None), f"{name}, {how}:\n{pasted}"


def verdict(text):
    replay = bgrules.replay(text)
    findings = [each.code for each in (*replay.faults, *replay.warnings)]
    return replay.games[0].result and replay.games[0].result.winner, findings


UNKNOWN = (None, ["unknown_winner"])


@pytest.mark.parametrize(
    ("right", "indent", "expected"),
    [
        (35, 2, UNKNOWN),
        (35, 3, ("black", [])),
        (35, 14, ("black", [])),
        (35, 15, UNKNOWN),
        (35, 25, UNKNOWN),
        (35, 26, ("white", [])),
        (95, 34, ("black", [])),
        (18, 14, ("white", [])),
    ],
)
def test_a_result_is_in_a_column_if_it_is_within_a_third_of_the_way_to_the_other(
    right, indent, expected
):
    row = f"{'  1) 31: 8/5 6/5':<{right}}42: 8/4 6/4"
    assert verdict(mat((0, 0, f"{row}\n{' ' * indent}Wins 1 point"))) == expected


def test_each_game_has_columns_of_its_own():
    game = f"{ROWS}      Wins 1 point"
    replay = bgrules.replay(mat((0, 0, game), (1, 0, indented(" " * 30)(game))))
    assert replay.score == (2, 0)


@pytest.mark.parametrize(("indent", "winner"), [(6, "black"), (34, "white")])
def test_a_game_without_a_full_row_needs_its_line_of_names(indent, winner):
    rows = f"  1) 31: 8/5 6/5\n{' ' * indent}Wins 1 point"
    assert (verdict(mat((0, 0, rows))), verdict(rows)) == ((winner, []), UNKNOWN)


@pytest.mark.parametrize("loser", ["black", "white"])
def test_a_long_name_does_not_move_the_columns_of_a_game_without_plays(loser):
    table = Table(players={"black": "n" * 200, "white": "Bo"})
    winner = table.send("concede", loser)["winner"]
    assert [bgrules.replay(table.record(form)).winner for form in ("mat", "table")] == [winner] * 2


@pytest.mark.parametrize(
    "rows",
    [
        "  1) 31: 8/5 6/5\n     42: 8/4 6/4\n      Wins 1 point",
        "  1) 31: 8/5 6/5  42: 8/4 6/4  2) 61: 13/7 8/7  Wins 1 point",
        "  1) 31: 8/5 6/5  42: 8/4 6/4  Wins 1 point",
    ],
)
def test_no_place_counts_where_lines_were_broken_or_joined(rows):
    assert verdict(mat((0, 0, rows))) == UNKNOWN


def test_a_wrapped_row_is_one_row():
    replay = bgrules.replay("1) 31: 8/5 6/5\nDoubles => 2\n2) Drops\nWins 1 point")
    assert (replay.faults, replay.score) == ((), (0, 1))


@pytest.mark.parametrize(("indent", "winner"), [(6, "black"), (34, "white")])
def test_tabs_count_unless_their_width_would_change_the_winner(indent, winner):
    text = mat((0, 0, f"{ROWS}{' ' * indent}Wins 1 point"))
    assert verdict(with_tabs(8)["unexpand"](text)) == (winner, [])
    assert verdict(with_tabs(2)["leading"](text))[0] in (winner, None)


def test_a_table_from_a_spreadsheet_has_white_two_tabs_in():
    assert verdict("1\t3-1: 8/5, 6/5\t4-2: 8/4, 6/4\n\t\tWins 1 point") == ("white", [])


def test_galaxys_repeated_number_starts_a_row_whose_left_cell_is_blacks():
    rows = f"{ROWS}  2) 61: 13/7 8/7                  2)  Losses 1 point\nWins 1 point"
    assert verdict(mat((0, 0, rows))) == ("white", [])


@pytest.mark.parametrize("words", ["Resigns", "Resigned", "Resigns the game", "Concedes match"])
def test_a_resigner_names_the_winner_unless_wins_stands_in_the_same_column(words):
    assert verdict(mat((0, 0, f"{ROWS}  2)  {words}\nWins 1 point"))) == ("white", [])
    both = (0, 0, f"{ROWS}  2)  {words}\n      Wins 1 point")
    assert verdict(mat(both)) == (None, ["conflicting_result", "unknown_winner"])
    for after, winner in (((1, 0), "black"), ((0, 1), "white")):
        assert verdict(mat(both, (*after, ROWS))) == (winner, ["conflicting_result"])


def test_a_resignation_in_no_column_and_without_wins_names_nobody():
    assert verdict(mat((0, 0, f"{ROWS}Resigns"))) == (None, ["missing_result"])


@pytest.mark.parametrize(
    ("after", "code"),
    [("  2)  Doubles => 2                Drops\n", "wrong_winner"), ("", "wrong_score")],
)
def test_a_place_that_the_play_or_the_next_score_contradicts_is_a_fault(after, code):
    game = (0, 0, f"{ROWS}{after}{' ' * 34}Wins 1 point")
    assert verdict(mat(game, (1, 0, ROWS)))[1] == [code]


def test_one_tab_may_stand_for_the_way_to_either_column():
    assert verdict(mat((0, 0, f"{ROWS}\tWins 1 point"))) == UNKNOWN
