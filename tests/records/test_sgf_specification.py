"""What SGF's specification allows or forbids, and GNU Backgammon happens not to write."""

import pytest

import bgrules
from tests.support.api import problem
from tests.support.boards import START, position
from tests.support.records import findings, turns

OPENED = ";W[31hefe];B[62agln]"
RACE = ";PL[W]AE[a:y]AW[f][f][e]AB[s][s][t]"


def sgf(rest):
    return f"(;FF[4]GM[6]{rest})"


def first_game(api, rest):
    return api.replay(sgf(rest))["record"]["games"][0]


@pytest.mark.parametrize(
    ("cube", "codes"),
    [
        (";CV[2]CO[b]", ["not_cube_owner"]),
        (";CV[2];CO[W]", []),
        (";CV[2]CP[b]", ["not_cube_owner"]),
        (";CO[c]", []),
        (";CO[n]", ["cube_at_limit"]),
        (";CP[n]", ["cube_at_limit"]),
    ],
)
def test_the_cubes_owner(api, cube, codes):
    replay = api.replay(sgf(f"{RACE}{cube};W[double];B[take]"))
    assert [code for _, code in findings(replay)] == codes


def test_a_copyright_and_a_cube_that_is_only_restated_are_no_set_up(api):
    game = first_game(api, f"CP[(c) A Club]CO[c]{OPENED};W[double];B[take];CV[2]CO[b]")
    assert ("start" in game, len(game["turns"])) == (False, 4)


@pytest.mark.parametrize(
    ("name", "charset", "saved_as"),
    [
        ("\u041b\u0435\u0432", "windows-1251", "cp1251"),
        ("\u041b\u0435\u0432", "windows-1251", "utf-8-sig"),
        ("\u8868\u80fd", "Shift_JIS", "shift_jis"),  # The second byte of each is a backslash.
        ("Zoe", "no such", "ascii"),
    ],
)
def test_the_charset(api, name, charset, saved_as):
    data = sgf(f"CA[{charset}]PW[{name}]{OPENED}").encode(saved_as)
    assert api.replay(data)["record"]["players"]["black"] == name


@pytest.mark.parametrize(
    "about",
    [
        "MI[Length:7][GAME:3][WS:2][bS:1]",
        "MI[length:7]MI[game:3][ws:2][bs:1]",
        ";MatchInfo[ length : 7 ][game:3][ws:2][bs:1]",
        f"MI[x:{' ' * 5000}][length:7][game:3][ws:2][bs:1]",
    ],
    ids=range(4),
)
def test_the_match_is_never_lost(api, about):
    record = api.replay(sgf(about + OPENED))["record"]
    game = record["games"][0]
    assert (record["match_length"], game["number"]) == (7, 4)
    assert game["score"] == {"black": 2, "white": 1}


@pytest.mark.parametrize(
    ("set_up", "black", "white"),
    [
        (";AE[a:y]AW[a:c]AB[v:x][x]", {3: 1, 2: 1, 1: 1}, {3: 1, 2: 1, 1: 2}),
        (";AE[a:y];AW[a][b];AW[c];AB[x]AB[w]", {3: 1, 2: 1, 1: 1}, {2: 1, 1: 1}),
        (";AW[w][w]AE[x]", {23: 2, 13: 5, 8: 3, 6: 5}, START),
        (";AE[a];AB[y]", START, {25: 1, 13: 5, 8: 3, 6: 5}),
    ],
)
def test_a_set_up_changes_the_board_that_is_there(api, set_up, black, white):
    game = first_game(api, set_up + ";PL[W]")
    assert (game["start"]["board"], game["result"]) == (position(black, white)["board"], None)


def test_a_sixteenth_checker_is_a_fault(api):
    assert findings(api.replay(sgf(";AW[f]" + OPENED))) == [(1, "impossible_position")]


def test_the_board_after_an_illegal_play_may_span_nodes(api):
    replay = api.replay(sgf(f"{RACE};W[21fdde];PL[B]DI[21];AE[a:y];AW[f][e][e];AB[s][t][x]"))
    assert [fault["turn"] for fault in replay["faults"]] == [0, 1]
    after = replay["record"]["games"][0]["turns"][1]["position"]
    assert after["board"] == position({6: 1, 5: 2}, {6: 1, 5: 1, 1: 1})["board"]


@pytest.mark.parametrize(
    ("rest", "winner", "reason", "points"),
    [
        ("RE[W+R]" + OPENED, "black", "resignation", 1),
        ("RE[B+Resign]" + OPENED + ";W[double];B[take]", "white", "resignation", 2),
        ("RE[W+]" + OPENED + ";W[double];B[drop]", "black", "pass", 1),
        ("RE[W+2.0]" + OPENED, "black", "resignation", 2),
        ("MI[length:5][ws:1][bs:0]RE[W+T]" + OPENED, "black", "concession", 4),
        ("MI[length:5][ws:1][bs:0]RE[B+Forfeit]" + OPENED, "white", "concession", 5),
        (f"MI[ws:0][bs:0]RE[W+R]{OPENED})(;GM[6]MI[ws:2][bs:0]", "black", "resignation", 2),
    ],
)
def test_a_result_without_points(api, rest, winner, reason, points):
    replay = api.replay(sgf(rest))
    result = replay["record"]["games"][0]["result"]
    assert replay["faults"] == []
    assert (result["winner"], result["reason"], result["points"]) == (winner, reason, points)


def test_the_winner_of_a_result_without_points_is_checked(api):
    replay = api.replay(sgf(f"RE[B+]{OPENED};W[double];B[drop]"))
    assert findings(replay) == [(1, "wrong_winner")]


def test_an_empty_move_is_no_turn_at_the_start_and_a_pass_later(api):
    assert turns(api.replay(sgf(";W[];B[62agln]"))) == [("white", "24/18, 13/11")]
    assert not api.replay(sgf(OPENED + ";W[];B[31qtst]"))["valid"]


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        (";W[66aaaa]W[31hefe]", "one move"),
        (";W[31hefe][66aaaa]", "one move"),
        (";W[31hefe]B[31qtst]", "one move"),
        (";W[66aaaa]White[31hefe]", "one move"),
        ("RE[W+1]RE[B+1]" + OPENED, "given once"),
        (f"RE[W+1]{OPENED};RE[B+1]", "given once"),
        ("MI[length:7][Length:5]", "given once"),
        ("MI[length 7]", "pairs such as"),
        ("(;W[31hefe]);B[66aaaa]", "Cannot read"),
        (OPENED + ";CV[2]CO[w]", "edited"),
        (OPENED + ";PL[W]DI[21];AE[x]AW[a][a]", "edited"),
        (";CO[x]", "no cube"),
        (f"{OPENED})(;GM[6]CO[n]{OPENED};W[double]", "without a cube"),
    ],
)
def test_nothing_that_a_file_states_is_dropped(api, rest, words):
    assert words in problem(api.http.post("/v1/records/replay", data=sgf(rest)), 422)["detail"]


@pytest.mark.parametrize(
    ("length", "first", "second", "is_changed"),
    [
        (0, "", "RU[Jacoby]", True),
        (0, "RU[Jacoby]", "RU[]", True),
        (0, "RU[Jacoby]", "RU[Jacoby:Nackgammon]", True),
        (7, "", "RU[Crawford]", True),
        (0, "RU[Jacoby]", "", False),
        (2, "RU[Crawford]", "RU[CrawfordGame:NoCube]", False),
    ],
)
def test_a_later_games_other_rules_are_pointed_out(api, length, first, second, is_changed):
    cashed = f"MI[length:{length}]{first}RE[W+1]{OPENED};W[double];B[drop]"
    replay = api.replay(f"{sgf(cashed)}\n{sgf(second + OPENED)}")
    assert findings(replay, "warnings") == [(2, "rules_changed")] * is_changed
    assert replay["record"]["rules"].get("jacoby", False) == ("Jacoby" in first)


@pytest.mark.parametrize("filler", ["MI" + "[]" * 500_000, "GC[" + "\\:" * 500_000 + "]"], ids=len)
def test_values_and_escapes_count_towards_the_limit(filler):
    with pytest.raises(bgrules.Error, match="at most 500000"):
        bgrules.replay(sgf(filler))


@pytest.mark.parametrize(("score", "points"), [(1, 1), (2, 2), (4, 4)])
def test_missing_points_are_what_the_next_score_has_gained(api, score, points):
    first = "(;GM[6]MI[length:9][ws:3][bs:0]RE[W+R];W[31hefe];B[double];W[take])"
    text = f"{first}(;GM[6]MI[length:9][ws:{3 + score}][bs:0])"
    assert api.replay(text)["record"]["games"][0]["result"]["points"] == points


def test_a_later_game_without_names_keeps_the_first_ones(api):
    replay = api.replay("(;GM[6]PW[Ann]PB[Bo]RE[W+1R];W[31hefe])(;GM[6];B[31qtst])")
    assert (replay["warnings"], replay["record"]["players"]["black"]) == ([], "Ann")


def test_the_jacoby_rule_is_dropped_in_a_match(api):
    assert api.replay("(;GM[6]MI[length:5]RU[Crawford:Jacoby])")["record"]["rules"] == {}


@pytest.mark.parametrize(("length", "faults"), [(1, []), (2, ["wrong_crawford"])])
def test_a_crawford_game_is_checked_except_in_a_1_point_match(api, length, faults):
    text = f"(;GM[6]MI[length:{length}][ws:0][bs:0]RU[Crawford:CrawfordGame];W[31hefe])"
    assert [fault["code"] for fault in api.replay(text)["faults"]] == faults


def test_dice_after_a_play_are_the_other_players(api):
    replay = api.replay("(;GM[6];W[31hefe];DI[62])")
    assert (replay["dice"], replay["faults"]) == ([6, 2], [])


@pytest.mark.parametrize("pair", ["length:32768", "length:x", "ws:-1", "game:-2"])
def test_a_number_in_mi_that_cannot_be_is_refused(api, pair):
    assert "property MI" in api.refused("/v1/records/replay", text=f"(;GM[6]MI[{pair}])")["detail"]
