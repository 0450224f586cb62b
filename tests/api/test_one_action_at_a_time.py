"""What docs/actions.md says of `/v1/games` and `/v1/actions`: nothing is forgotten in silence."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bgrules
from tests.support import reference
from tests.support.boards import from_counts, other, position, sides_of
from tests.support.effort import examples
from tests.support.frames import App
from tests.support.rules import at, refused
from tests.support.strategies import APP, BOARD, COLOUR

STREAM = {"seed": "secret".ljust(32, "\0"), "salt": "ann+bo", "index": 0}
DUE = list(bgrules.Stream(**STREAM).rolls()[0])
NOT_DUE = [DUE[0] % 6 + 1, DUE[1]]
AT_MATCH_POINT = {"length": 5, "score": {"black": 4, "white": 0}}
PASSED = {"winner": "black", "reason": "pass"}
ROLL = {"type": "roll"}
RISING = App("black", 0)


def act(api, start, player, action, **more):
    return api.post("/v1/actions", position=start, player=player, action=action, **more)


def test_a_player_who_may_double_is_asked_to_roll(api):
    game = api.post("/v1/games", stream=STREAM)
    assert game["position"]["dice"] == game["dice"] == game["next"]["dice"]
    play = next(node["notation"] for node in game["next"]["nodes"] if node["complete"])
    first, stream = game["position"]["turn"], STREAM | {"index": game["stream_index"]}
    for known in ({}, {"dice": game["dice"]}):
        moved = act(
            api, game["position"], first, {"type": "move", "move": play}, stream=stream, **known
        )
        assert (moved["awaiting"]["actions"], moved["next"]) == (["double", "roll"], None)
        assert "dice" not in moved["position"]
    stream["index"] += 1
    rolled = act(api, moved["position"], other(first), ROLL, stream=stream)
    assert rolled["position"] == moved["position"] | {
        "dice": api.post("/v1/dice", stream=stream)["dice"]
    }
    assert (rolled["awaiting"]["actions"], rolled["recorded"]) == (["move"], None)
    assert (rolled["stream_index"], rolled["next"]["dice"]) == (
        stream["index"],
        rolled["position"]["dice"],
    )


@pytest.mark.parametrize(
    "stakes",
    [
        {"match": AT_MATCH_POINT | {"crawford": True}},
        {"cube": {"value": 2, "owner": "white"}},
        {"rules": {"max_cube": 1}},
    ],
)
def test_a_player_who_may_not_double_is_rolled_for(api, stakes):
    forfeit = position({25: 1}, dict.fromkeys(range(1, 7), 2), "white", **stakes, dice=DUE)
    answer = act(api, forfeit, "white", {"type": "move", "move": []}, stream=STREAM)
    dice = api.post("/v1/dice", stream=STREAM | {"index": 1})["dice"]
    assert (answer["position"]["dice"], answer["awaiting"]["actions"]) == (dice, ["move"])
    assert "dice" not in answer["recorded"]["position"] | answer["move"]["position"]


def test_a_positions_dice_serve_wherever_an_ids_do(api):
    held, xgid = position(dice=[3, 1]), api.convert(position(), dice=[3, 1])["xgid"]
    for path in ("/v1/moves/graph", "/v1/cube", "/v1/diagram", "/v1/moves/compact"):
        assert api.post(path, position=held) == api.post(path, position=xgid)
    assert (api.convert(held)["xgid"], api.verdict(held, None, "8/4")) == (xgid, "8/4")
    assert (
        api.verdict(
            position({1: 1}, {6: 1}, dice=[3, 1]), None, {"board": position({}, {6: 1})["board"]}
        )
        == "1/off"
    )


def ask(start=None, action=ROLL, player="black", **more):
    return "/v1/actions", {
        "position": start or position(),
        "player": player,
        "action": action,
        **more,
    }


@pytest.mark.parametrize(
    ("asked", "code", "pointer", "words"),
    [
        (ask(), "stream_required", "/stream", '"dice"'),
        (ask(position(dice=DUE), stream=STREAM), "already_rolled", "/action", "must now be played"),
        (ask(player="white", stream=STREAM), "wrong_player", "/player", "Black"),
        (
            ask(position(cube={"value": 1, "offer": "double"}), stream=STREAM),
            "double_pending",
            "/action",
            "answered",
        ),
        (ask(position(dice=DUE), {"type": "double"}), "already_rolled", "/action", "before"),
        (
            ask(action={"type": "move", "move": "24/2"}, stream=STREAM),
            "dice_required",
            "/dice",
            '"roll"',
        ),
        (
            ask(position(dice=NOT_DUE), stream=STREAM),
            "dice_mismatch",
            "/position/dice",
            "stream_index",
        ),
        (
            ask(position(dice=DUE), {"type": "double"}, dice=NOT_DUE),
            "dice_mismatch",
            "/dice",
            "Send that one, or none",
        ),
        (ask(position(dice=DUE, ended=PASSED)), "impossible_position", "/position/dice", "over"),
        (ask(position(dice=[2, 2], opening=True)), "opening_doublet", "/position/dice", "tie"),
        (ask(stream={"seed": "s"}), "invalid_request", "/stream/index", "stream_index"),
        (ask(action={"type": "move", "steps": []}), "frame_required", "/action/steps", '"frame"'),
        (
            ask(action={"type": "move", "steps": [], "move": []}),
            "invalid_request",
            "/action/move",
            "one of",
        ),
        (
            ask(action={"type": "move", "steps": [{"from": 1}]}),
            "invalid_request",
            "/action/steps/0/to",
            '"die"',
        ),
        (
            ask(action={"type": "move", "steps": [{"from": 77, "die": 1}]}, frame=RISING.frame),
            "unknown_place",
            "/action/steps/0/from",
            "0 to 23",
        ),
        (
            ask(position(match=AT_MATCH_POINT)),
            "crawford_required",
            "/position/match/crawford",
            "true for the first",
        ),
        (
            ("/v1/games", {"match": AT_MATCH_POINT}),
            "crawford_required",
            "/match/crawford",
            "true for the first",
        ),
        (
            ("/v1/games", {"stream": {"seed": "s"}}),
            "invalid_request",
            "/stream/index",
            "0 at first",
        ),
        (("/v1/games", {"previous": position()}), "game_not_over", "/previous", '"result"'),
        (
            ("/v1/games", {"previous": position(match={"length": 1}, ended=PASSED)}),
            "match_over",
            "/previous",
            '"match"',
        ),
        (
            ("/v1/games", {"previous": position(), "match": {"length": 1}}),
            "invalid_request",
            "/previous",
            "neither",
        ),
        (
            ("/v1/games", {"previous": position(), "rules": {}}),
            "invalid_request",
            "/previous",
            "neither",
        ),
        (
            ("/v1/games", {"previous": position(total=16)}),
            "impossible_position",
            "/previous/board/black",
            "16",
        ),
        (
            ("/v1/cube", {"position": position(), "cube": {"value": 2}}),
            "invalid_request",
            "/cube",
            "its own",
        ),
    ],
)
def test_a_refusal_names_its_field_and_what_to_send(api, asked, code, pointer, words):
    problem = api.refused(asked[0], 400 if code == "invalid_request" else 422, **asked[1])
    assert (problem["code"], problem["errors"][0]["pointer"]) == (code, pointer)
    assert words in problem["detail"]


def test_the_library_forgets_nothing_either():
    match, stream = bgrules.Match(5, bgrules.Score(4, 0)), bgrules.Stream("seed")
    assert refused(bgrules.start_game, match).code == "crawford_required"
    assert refused(bgrules.start_game, stream=stream).pointer == "/stream/index"
    assert refused(at().act, "black", "roll", stream=stream).pointer == "/stream/index"
    assert bgrules.start_game(match, rules={"crawford": False}).position.match.score == match.score


def test_a_stored_record_needs_no_crawford_flag(api):
    game = {"start": position(match=AT_MATCH_POINT), "score": AT_MATCH_POINT["score"], "turns": []}
    assert api.replay({"match_length": 5, "games": [game]})["valid"]


def test_previous_carries_the_score_the_crawford_game_and_the_options_on(api):
    rules, flags = {"variant": "nackgammon", "max_cube": 4}, []
    game = api.post("/v1/games", match={"length": 3}, rules=rules)
    for loser in ("white", "white", "black", "black"):
        loss = {"type": "concede", "cause": "absence", "scope": "game", "kind": "single"}
        over = act(api, game["position"], loser, loss, relayed=False)
        game = api.post("/v1/games", previous=over["position"], match=None)
        match = game["position"]["match"]
        flags.append((*match["score"].values(), match["crawford"]))
    assert flags == [(1, 0, False), (2, 0, True), (2, 1, False), (2, 2, False)]
    assert game["position"]["rules"] == rules


@pytest.mark.parametrize("form", ["table", "mat", "sgf"])
@pytest.mark.parametrize("loser", ["black", "white"])
def test_a_game_that_is_given_up_is_a_resignation_in_every_format(api, form, loser):
    game = api.post("/v1/games", match={"length": 7}, stream=STREAM)
    loss = {"type": "concede", "cause": "choice", "scope": "game"}
    over = act(api, game["position"], loser, loss, stream=STREAM | {"index": game["stream_index"]})
    result = over["result"]
    assert (result["points"], result["reason"], result["match_winner"]) == (3, "resignation", None)
    games = [game["recorded"] | {"turns": [over["recorded"]], "result": result}]
    text = api.export({"match_length": 7, "games": games}, form)
    replay = api.post("/v1/records/replay", text=text, stream=STREAM)
    assert (replay["faults"], replay["record"]["games"][0]["result"]) == ([], result)


def bare(step):
    return {name: step[name] for name in ("from", "to", "die")}


def in_own_numbers(app, steps, turn):
    return app.steps([(step["from"], step["to"], step["die"]) for step in steps], turn)


@settings(max_examples=examples(150))
@given(APP, BOARD, COLOUR, st.integers(0, 99), st.data())
def test_fixed_agrees_with_the_position(api, app, board, turn, index, data):
    known = {"frame": app.frame, "stream": STREAM | {"index": index}}
    rolled = act(api, from_counts(board, turn), turn, ROLL, **known)
    fixed, graph = rolled["fixed"], rolled["next"]
    assert (fixed["board"], fixed["steps"]) == (app.board(board, turn), None)
    for own, usual in zip(fixed["next"]["nodes"], graph["nodes"], strict=True):
        assert own["board"] == app.board(sides_of(usual, turn), turn)
        assert [*map(bare, own["next"])] == in_own_numbers(app, usual["next"], turn)
        assert [edge["node"] for edge in own["next"]] == [edge["node"] for edge in usual["next"]]

    legal = reference.legal_sequences(board, graph["dice"])
    play = data.draw(st.sampled_from(sorted(legal)))
    steps, after = app.steps(play, turn), app.board(legal[play], turn)
    without_to = [{"from": step["from"], "die": step["die"]} for step in steps]
    for move in ({"steps": steps}, {"steps": without_to}, {"after": after}):
        moved = act(api, rolled["position"], turn, {"type": "move", **move}, **known)
        assert (moved["fixed"]["board"], sides_of(moved["position"], turn)) == (after, legal[play])
        assert [*map(bare, moved["fixed"]["steps"])] == in_own_numbers(
            app, moved["move"]["steps"], turn
        )


def test_a_refusal_is_in_the_frames_numbers_at_both_doors(api):
    steps, frame = [{"from": 0, "die": 5}], bgrules.Frame(**RISING.frame)
    path, body = ask(action={"type": "move", "steps": steps}, dice=[6, 5], frame=RISING.frame)
    problem = api.refused(path, **body)
    refusal = refused(at().act, "black", "move", (6, 5), steps=steps, frame=frame)
    assert (problem["facts"]["point"], problem["detail"]) == (5, refusal.message)
    served = api.post("/v1/games", stream=STREAM, frame=RISING.frame)
    assert bgrules.start_game(stream=STREAM, frame=frame).fixed == served["fixed"]


def test_the_stakes_beside_a_board_give_the_true_points(api, colour):
    board = RISING.board(sides_of(position({1: 1}, {6: 15}, colour), colour), colour)
    stakes = {"cube": {"value": 4, "owner": colour}, "match": {"length": 7}}
    given = {"frame": RISING.frame, "turn": colour, **stakes}
    steps = RISING.steps([(1, 0, 1)], colour)
    verdict = api.post("/v1/fixed/validate", **given, board=board, dice=[2, 1], steps=steps)
    result = verdict["move"]["result"]
    assert (result["points"], result["match_winner"]) == (8, colour)
    converted = api.post("/v1/positions/convert", **given, fixed=board, layout="pgx")
    array = {"layout": "pgx", "board": converted["array"], "turn": colour}
    assert api.post("/v1/cube", **array, opening=True)["cube"]["reason"] == "opening_move"
    assert api.post("/v1/positions/convert", **array, **stakes)["position"] == converted["position"]
    frame = bgrules.Frame(**RISING.frame)
    own = bgrules.Position.from_fixed(board, frame, colour, **stakes)
    assert own == bgrules.Position.from_array(
        array["board"], "pgx", turn=colour, cube=own.cube, match=7
    )
    assert own.to_json() == converted["position"]
    problem = api.refused("/v1/cube", **array, cube={"value": 1, "owner": colour})
    assert problem["errors"][0]["pointer"] == "/cube/owner"


def test_whatever_may_hold_a_streams_dice_is_never_stored(api):
    path, body = ask(stream=STREAM)
    for response in (
        api.http.post("/v1/batch", json={"requests": [{"path": path, "body": body}]}),
        api.http.post("/v1/records/replay", json={"text": "31: 8/4", "stream": STREAM}),
    ):
        assert (response.status_code, response.headers["Cache-Control"]) == (200, "no-store")
