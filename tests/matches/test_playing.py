"""Each decision of the referee of a match, over HTTP."""

import hashlib
import logging
import random

import pytest

import bgrules
from tests.support.boards import other
from tests.support.frames import App
from tests.support.matches import (
    KEY,
    TAVLA,
    Table,
    at_the_winning_roll,
    decide,
    play_match,
    steps_of,
)

ACTION = "/message/action"


@pytest.fixture
def table(api):
    return Table(api=api).ready()


@pytest.fixture
def money(api):
    return Table(None, api=api).ready()


def cash(table):
    """The second player to move doubles, and wins a point. Gives that player."""
    table.move()
    doubler = table.awaited
    table.send("double")
    table.send("pass")
    return doubler


def test_a_match_starts_with_a_board_and_no_game(api):
    view = Table(api=api, rules={"variant": "nackgammon"}).view
    assert view["awaiting"] == {"player": "black", "actions": ["ready"], "can_offer": []}
    assert view["board"]["points"][-2:] == [2, 2]
    empty = ("dice", "next", "position", "last", "result", "winner", "clock", "stream")
    assert {view[name] for name in empty} == {None}


def test_black_is_ready_first_and_then_white(api):
    table = Table(api=api)
    assert table.refusal("ready", "white") == ("wrong_player", "/player")
    assert table.send("ready")["position"] is None
    assert table.refusal("ready", "black") == ("wrong_player", "/player")
    assert table.send("ready", "white")["awaiting"]["actions"] == ["move"]
    assert table.refusal("ready") == ("game_not_over", ACTION)


@pytest.mark.parametrize("action", [{"type": "roll"}, {"type": "concede", "scope": "game"}])
def test_nothing_is_played_between_games(api, action):
    assert Table(api=api).refusal(**action) == ("between_games", ACTION)


def test_the_result_stands_until_both_are_ready(table):
    winner = cash(table)
    assert (table.view["result"]["winner"], table.view["score"][winner]) == (winner, 1)
    assert table.send("ready")["result"]["points"] == 1
    view = table.send("ready")
    assert (view["result"], view["position"]["match"]["score"]) == (None, view["score"])


def test_the_game_after_match_point_is_the_crawford_game(api):
    table = Table(2, api=api).ready()
    cash(table)
    view = table.ready().move()
    assert (view["position"]["match"]["crawford"], view["awaiting"]["actions"]) == (True, ["move"])


def test_a_concession_of_one_game_that_is_sent_twice_counts_once(table):
    number = table.view["number"]
    assert table.send("concede", "black", scope="game")["score"] == {"black": 0, "white": 3}
    table.ready()
    for stale in (number, table.view["number"] + 1):
        refusal = table.refusal("concede", "black", stale, scope="game")
        assert refusal == ("stale_action", "/message/number")


def test_a_roll_is_hidden_while_its_player_may_double(table):
    view = table.move()
    assert (view["dice"], view["next"], view["awaiting"]["actions"]) == (
        None,
        None,
        ["double", "roll"],
    )
    assert table.refusal("move", steps=[]) == ("dice_required", ACTION)
    view = table.send("roll")
    assert (view["dice"], view["awaiting"]["actions"]) == (view["position"]["dice"], ["move"])


def test_the_last_action_of_a_move_is_in_the_frames_numbers(api):
    table = Table(api=api, frame=App("black", 0).frame, seed=1).ready()
    player, dice, steps = table.awaited, table.view["dice"], steps_of(table.view["next"])
    assert steps[0]["from"] == {"black": 0, "white": 23}[player]
    last = table.move()["last"]
    assert (last["player"], last["dice"], last["notation"][:3]) == (player, dice, "24/")
    assert last["steps"] == [step | {"hit": False} for step in steps]
    assert table.look()["last"] == last


@pytest.mark.parametrize(("seed", "player", "rearmost"), [(0, "black", 24), (1, "white", 1)])
def test_the_default_frame_has_blacks_own_numbers(api, seed, player, rearmost):
    table = Table(api=api, seed=seed).ready()
    assert (table.awaited, steps_of(table.view["next"])[0]["from"]) == (player, rearmost)
    assert table.view["board"]["points"][5] == 5


def test_a_refusal_points_into_the_message(table):
    assert table.refusal("move", steps=[{"from": 99, "die": 1}]) == (
        "unknown_place",
        f"{ACTION}/steps/0/from",
    )
    assert table.refusal("move", move="what") == ("unreadable_notation", f"{ACTION}/move")
    assert table.refusal("move", steps=[]) == ("must_play_more_dice", ACTION)
    assert table.refusal("resign", kind="single") == ("invalid_request", f"{ACTION}/type")


def test_only_the_awaited_player_may_offer_to_resign(table):
    refusal = table.refusal("offer_resignation", other(table.awaited), kind="single")
    assert refusal == ("wrong_player", "/player")


def test_each_offer_of_a_turn_is_higher_than_the_last(table):
    dice = table.view["dice"]
    view = table.send("offer_resignation", kind="gammon")
    assert (view["awaiting"]["can_offer"], view["dice"], view["next"]) == ([], dice, None)
    view = table.send("reject_resignation")
    assert (view["awaiting"]["can_offer"], view["awaiting"]["actions"]) == (
        ["backgammon"],
        ["move"],
    )
    for kind in ("single", "gammon"):
        assert table.refusal("offer_resignation", kind=kind) == ("resignation_too_low", ACTION)
    table.move()
    assert table.move()["awaiting"]["can_offer"] == ["single", "gammon", "backgammon"]


def test_neither_a_roll_nor_a_double_renews_the_offers(table):
    table.move()
    table.send("offer_resignation", kind="backgammon")
    table.send("reject_resignation")
    assert table.answer_to("roll")["view"]["awaiting"]["can_offer"] == []
    assert len(table.send("double")["awaiting"]["can_offer"]) == 3
    assert table.send("take")["awaiting"]["can_offer"] == []


def test_a_player_concedes_only_by_choice_and_in_full(api, money):
    assert money.refusal("concede", cause="time") == ("not_players_choice", ACTION)
    assert money.refusal("concede", kind="single") == ("not_players_choice", ACTION)
    assert Table(api=api).refusal("concede", cause="absence") == ("not_players_choice", ACTION)


@pytest.mark.parametrize("games", [0, 1])
def test_a_match_is_conceded_between_games_too(api, games):
    table = Table(api=api)
    for _ in range(games):
        cash(table.ready())
    view = table.send("concede", "white")
    assert (view["winner"], view["score"]["black"], view["awaiting"]) == ("black", 5, None)
    assert (view["last"]["type"], view["last"]["cause"]) == ("concede", "choice")
    assert table.refusal("concede", "black") == ("match_over", ACTION)
    assert bgrules.replay(table.record()).winner == "black"


def test_a_money_session_goes_on_until_a_player_leaves(money):
    assert money.refusal("leave") == ("game_not_over", ACTION)
    view = money.send("concede", "white", scope="game")
    assert (view["awaiting"]["actions"], view["stream"]) == (["ready", "leave"], None)
    assert money.refusal("leave", "white") == ("wrong_player", "/player")
    view = money.send("leave")
    assert (view["awaiting"], view["winner"], view["score"]["black"]) == (None, None, 3)
    assert (view["last"]["type"], bool(view["stream"])) == ("leave", True)


def test_a_concession_ends_a_money_session_and_costs_nothing_between_games(money):
    in_play = money.answer_to("concede", "white")["view"]
    assert (in_play["awaiting"], in_play["score"]) == (None, {"black": 3, "white": 0})
    cash(money)
    score = money.view["score"]
    view = money.send("concede", "white", kind="single")
    assert (view["awaiting"], view["score"]) == (None, score)


def test_a_match_cannot_be_left(api):
    assert Table(api=api).refusal("leave") == ("leave_not_allowed", ACTION)


@pytest.mark.parametrize(("black", "white"), [("ann", "bo"), (None, "bo"), (None, None)])
def test_the_stream_has_both_salts_and_fits_the_first_commitment(api, black, white):
    table = Table(api=api)
    commitment = table.view["commitment"]
    for salt in (black, white):
        table.send("ready", **({"salt": salt} if salt else {}))
    stream = table.send("concede")["stream"]
    assert (stream["salt"], stream["index"]) == (f"{black or ''}+{white or ''}", 0)
    assert hashlib.sha256(stream["seed"].encode()).hexdigest() == commitment


def test_only_a_players_first_ready_has_a_salt(table):
    cash(table)
    assert table.refusal("ready", salt="") == ("salt_too_late", f"{ACTION}/salt")
    table.send("ready")
    assert table.refusal("ready", salt="late") == ("salt_too_late", f"{ACTION}/salt")


def test_each_match_has_dice_of_its_own(api):
    assert len({api.post("/v1/matches", key=KEY)["view"]["commitment"] for _ in range(3)}) == 3


def test_the_record_has_the_stream_only_at_the_end(api):
    table = Table(api=api, players={"black": "Ann", "white": "Zoë"}).ready()
    table.move()
    assert table.record().keys() == {"record"}
    assert "Zoë : 0" in table.record("mat")
    assert table.send("concede")["stream"] == table.record()["stream"]


def test_a_game_that_is_given_up_at_once_does_not_give_the_loser_the_opening_roll(table):
    opener, dice = table.awaited, table.view["dice"]
    for player, recorded in ((opener, dice), (other(opener), None)):
        state = table.answer_to("concede", player, scope="game")["state"]
        (turn,) = bgrules.match_record(KEY, state)["record"]["games"][0]["turns"]
        assert (turn["player"], turn["dice"]) == (player, recorded)


def test_neither_the_key_nor_the_seed_is_in_an_answer_or_a_log(api, caplog):
    caplog.set_level(logging.DEBUG)
    table = Table(api=api).ready()
    said = [table.view, table.state, table.record(), table.answer_to("take"), table.answer_to("?")]
    seed = table.send("concede")["stream"]["seed"]
    text = f"{said}{[vars(each) for each in caplog.records]}"
    assert (KEY in text, seed in text) == (False, False)


@pytest.mark.parametrize(
    ("request_", "status", "pointer"),
    [
        ({"key": "k" * 31}, 400, "/key"),
        ({"length": 100}, 400, "/length"),
        ({"length": 3, "rules": {"jacoby": True}}, 422, "/rules/jacoby"),
        ({"clock": {"reserve": 0}}, 422, "/clock"),
        ({"clock": {"reserve": 0, "increment": 5}}, 422, "/clock"),
        ({"length": 5, "score": {"black": 0, "white": 5}}, 422, "/score/white"),
        ({"length": 5, "score": {"black": 4, "white": 0}}, 422, "/crawford"),
        ({"length": 5, "crawford": True}, 422, "/crawford"),
        ({"crawford": True}, 422, "/crawford"),
        ({"frame": {"start": [0] * 24, "first_point": 0}}, 422, "/frame/start"),
        *(
            ({"at": at}, 400, "/at")
            for at in (
                1777636800,
                "noon",
                "2026-05-01",
                "2026-05-01T12:00:00",
                "2026-02-30T12:00:00Z",
            )
        ),
    ],
    ids=str,
)
def test_bad_settings_are_named(api, request_, status, pointer):
    refusal = api.refused("/v1/matches", status, **{"key": KEY} | request_)
    assert refusal["errors"][0]["pointer"] == pointer


def test_the_library_answers_as_the_service_does(api):
    settings = {"frame": App("white", 1).frame, "clock": {"reserve": 60, "delay": 5}}
    tables = [Table(api=door, **settings).ready() for door in (api, None)]
    served, called = ((it.move(after=7), it.state, it.record(), it.record("sgf")) for it in tables)
    assert served == called


def test_a_view_after_a_reconnect_has_the_move_to_come():
    table = Table().ready()
    shown = table.view["next"]
    assert len(shown["nodes"]) > 1
    assert table.look()["next"] == shown


def test_the_games_of_a_record_are_numbered_from_one():
    table = Table().ready()
    table.send("concede", scope="game")
    assert table.view["last"]["cause"] == "choice"
    assert [game["number"] for game in table.ready().record()["record"]["games"]] == [1, 2]


@pytest.mark.parametrize(
    ("length", "words"), [(5, "The match is over."), (None, "The session is over.")]
)
def test_a_refusal_after_the_end_says_what_has_ended(length, words):
    table = Table(length).ready()
    table.send("concede")
    assert table.answer_to("ready", "black")["detail"] == words


def test_a_view_has_the_pips_and_each_node_the_dice_left(table):
    mover, dice, graph = table.awaited, table.view["dice"], table.view["next"]
    assert table.view["pips"] == {"black": 167, "white": 167}
    first = graph["nodes"][0]["next"][0]
    assert graph["nodes"][0]["dice_left"] == dice
    assert graph["nodes"][first["node"]]["dice_left"] == [sum(dice) - first["die"]]
    assert table.move()["pips"] == {mover: 167 - sum(dice), other(mover): 167}


def test_a_views_graph_comes_last(table):
    assert list(table.view)[-1] == "next"


@pytest.mark.parametrize(("crawford", "actions"), [(True, ["move"]), (False, ["double", "roll"])])
def test_a_match_starts_from_a_score_at_match_point(api, crawford, actions):
    score = {"black": 4, "white": 2}
    table = Table(api=api, score=score, crawford=crawford)
    assert (table.view["score"], table.record()["record"]["score"]) == (score, score)
    assert table.ready().move()["awaiting"] | {"can_offer": 0} == {
        "player": "white",
        "actions": actions,
        "can_offer": 0,
    }
    table.send("concede", "black")
    for form in ("json", "mat", "sgf", "table"):
        replayed = bgrules.replay(table.record(form))
        assert (replayed.faults, replayed.score, replayed.games[0].score) == ((), (4, 5), (4, 2))
        assert replayed.games[0].turns[0].before.match.crawford is crawford


def test_a_money_session_starts_from_a_score():
    table = Table(None, score=bgrules.Score(10, 200)).ready()
    assert table.send("concede", "white")["score"] == {"black": 13, "white": 200}
    assert bgrules.replay(table.record("mat")).score == (13, 200)


@pytest.mark.parametrize("door", ["http", "library"])
def test_a_tavla_match_is_played_exported_and_replayed(api, door):
    table = play_match(0, 5, api=api if door == "http" else None, rules=TAVLA)
    stream = bgrules.Stream(**table.view["stream"])
    for form in ("json", "mat", "sgf", "table"):
        replayed = bgrules.replay(table.record(form), stream=stream)
        assert (replayed.faults, replayed.winner) == ((), table.view["winner"])
        assert replayed.rules == bgrules.Rules(**TAVLA)
        games = replayed.games
        assert [it.turns[0].player for it in games[1:]] == [it.result.winner for it in games[:-1]]
        assert any(len(set(game.turns[0].dice)) == 1 for game in games)


def test_a_winning_roll_that_was_not_played_is_written_so_that_no_program_plays_it():
    table, early = at_the_winning_roll(0), Table().ready()
    for each, mark in ((table, "?"), (early, "???")):
        roll = "{}{}:".format(*each.view["dice"])
        each.send("concede", scope="game")
        assert f"{roll} {mark}\n" in each.record("mat")
        assert bgrules.replay(each.record("mat")).games[0].turns[-1].dice is not None


def test_an_empty_name_is_never_written_as_nothing():
    table = Table(players={"black": "", "white": "(no name)"}).ready()
    assert "\n (no name) : 0 " in table.record("mat")
    assert bgrules.replay(table.record("mat")).players == ("", "(no name)")


@pytest.mark.parametrize("door", ["api", "library"])
@pytest.mark.parametrize("players", [None, {"black": "Ann", "white": "Bo"}])
@pytest.mark.parametrize("form", ["json", "mat", "sgf", "table"])
def test_each_format_of_the_record_has_the_settings(api, door, players, form):
    settings = {"rules": {"max_cube": 8}, **({"players": players} if players else {})}
    table = Table(7, api=api if door == "api" else None, **settings).ready()
    table.move()
    replayed = bgrules.replay(table.record(form))
    assert replayed.players == (("Ann", "Bo") if players else ("Black", "White"))
    assert (replayed.match_length, replayed.rules.max_cube) == (7, 8)
    assert replayed.format == form


def test_the_record_is_json_by_default(api, table):
    by_default = api.post("/v1/matches/record", key=KEY, state=table.state)
    assert by_default == bgrules.match_record(KEY, table.state) == table.record("json")


@pytest.mark.parametrize("frame", [{}, {"frame": App("black", 0).frame}], ids=["none", "own"])
def test_a_move_may_be_steps_the_board_after_it_or_notation(api, frame):
    table = Table(api=api, **frame).ready()
    view = table.answer_to("move", steps=steps_of(table.view["next"]))["view"]
    for move in ({"after": view["board"]}, {"move": view["last"]["notation"]}):
        assert table.answer_to("move", **move)["view"]["board"] == view["board"]


def test_a_roll_that_cannot_be_played_has_one_node_and_is_played_with_no_steps():
    table, rng = Table(25, rules={"max_cube": 1}).ready(), random.Random(1)
    while not table.view["next"] or table.view["next"]["nodes"][0]["next"]:
        table.send(**decide(table.view, rng, 0))
    graph, board = table.view["next"], table.view["board"]
    assert (len(graph["nodes"]), graph["forced"]) == (1, True)
    view = table.send("move", steps=[])
    assert (view["board"], view["last"]["steps"]) == (board, [])
