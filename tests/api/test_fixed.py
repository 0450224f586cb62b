"""The fixed operations, held against the unpruned search in an app's own numbers."""

import pickle
import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bgrules import Frame, Position
from tests.support import reference
from tests.support.boards import from_counts, from_letters, position, sides_of
from tests.support.effort import examples
from tests.support.frames import App
from tests.support.rules import refused
from tests.support.strategies import APP, BOARD, COLOUR, ROLL

VARIANT = st.sampled_from(["standard", "nackgammon", "hypergammon"])
STEP = st.tuples(st.integers(0, 25), st.integers(0, 25), st.integers(1, 6))
RISING = App("black", 0)


def of_variant(board, variant):
    """Hypergammon keeps each side's three rearmost checkers."""
    if variant != "hypergammon":
        return board
    kept = ([p for p in range(25, -1, -1) for _ in range(side[p])][:3] for side in board)
    return tuple(tuple(places.count(p) for p in range(26)) for places in kept)


def asked(app, board, turn, dice, variant="standard"):
    given = {"frame": app.frame, "board": app.board(board, turn), "turn": turn, "dice": dice}
    return given | {"rules": {"variant": variant}}


def bare(steps):
    return [{name: step[name] for name in ("from", "to", "die")} for step in steps]


@settings(max_examples=examples(200))
@given(APP, BOARD, COLOUR, ROLL, VARIANT, st.data())
def test_they_agree_with_the_reference(api, app, board, turn, dice, variant, data):
    board = of_variant(board, variant)
    legal, body = reference.legal_sequences(board, dice), asked(app, board, turn, dice, variant)
    assume(len(legal) < 2000)
    listing = api.post("/v1/fixed/moves", **body)
    moves = listing["moves"] or [listing["forfeit"]]
    assert len(moves) == len(set(legal.values()))
    results = {str(app.steps(steps, turn)): app.board(legal[steps], turn) for steps in legal}
    assert all(results[str(bare(move["steps"]))] == move["board"] for move in moves)

    play = data.draw(st.sampled_from(sorted(legal)))
    steps, after = app.steps(play, turn), app.board(legal[play], turn)
    for move in ({"steps": steps}, {"after": after}):
        assert api.post("/v1/fixed/validate", **body, **move)["move"]["board"] == after
    tried = data.draw(st.sampled_from(sorted(reference.sequences(board, dice))))
    verdict = api.post("/v1/fixed/validate", **body, steps=app.steps(tried, turn))
    assert verdict["legal"] == (tried in legal)

    made = data.draw(st.integers(0, len(play)))
    offered = api.post("/v1/fixed/next", **body, steps=steps[:made])
    following = {each[made] for each in legal if each[:made] == play[:made] and each[made:]}
    assert sorted(map(str, bare(offered["next_steps"]))) == sorted(
        map(str, app.steps(following, turn))
    )
    assert offered["complete"] == (made == len(play))


@settings(max_examples=examples(400))
@given(APP, BOARD, COLOUR, ROLL, st.data())
def test_every_point_of_a_refusal_is_in_the_frames_numbers(api, app, board, turn, dice, data):
    """The same refusal in the mover's own numbers tells which points are meant."""
    occupied = [place for place in range(1, 26) if board[0][place]]
    near = st.builds(
        lambda p, die: (p, max(p - die, 0), die), *map(st.sampled_from, (occupied, dice))
    )
    steps = data.draw(st.lists(near | near | STEP, max_size=3))
    assume(app.bar[turn] != app.off[turn] or all(start and end != 25 for start, end, _ in steps))
    own = [{"from": start, "to": end, "die": die} for start, end, die in steps]
    expected = api.validate(from_counts(board, turn), dice, own).get("reason")
    body = asked(app, board, turn, dice) | {"steps": app.steps(steps, turn)}
    reason = api.post("/v1/fixed/validate", **body).get("reason")
    if not expected:
        assert reason is None
        return
    facts = expected["facts"]
    example = [(step["from"], step["to"], step["die"]) for step in facts["example"] or ()]
    places = re.findall(r"(?i)point (\d+)", expected["message"])
    places += [place for step in example for place in step[:2] if 0 < place < 25]
    named = re.findall(r"(?i)point (\d+)", reason["message"])
    assert [*map(int, named)] == [app.number(turn, int(place)) for place in places]
    assert "/" not in reason["message"]
    assert (reason["code"], reason["step"]) == (expected["code"], expected["step"])
    point = None if facts["point"] is None else app.number(turn, facts["point"])
    assert reason["facts"]["point"] == point
    assert bare(reason["facts"]["example"] or ()) == app.steps(example, turn)


@settings(max_examples=examples(200))
@given(APP, BOARD, COLOUR, ROLL, st.data())
def test_a_drag_is_read_as_notation_is(api, app, board, turn, dice, data):
    start = data.draw(st.sampled_from([place for place in range(1, 26) if board[0][place]]))
    end = max(start - data.draw(st.sampled_from([sum(dice), dice[0], 4 * dice[0]])), 0)
    written = api.validate(from_counts(board, turn), dice, f"{start}/{end}")
    steps = app.steps([(start, end, None)], turn, with_dice=False)
    dragged = api.post("/v1/fixed/validate", **asked(app, board, turn, dice), steps=steps)
    assert dragged["legal"] == written["legal"]
    if written["legal"]:
        after = sides_of(written["move"]["position"], turn)
        assert dragged["move"]["board"] == app.board(after, turn)
    else:
        assert "/" not in dragged["reason"]["message"]


@pytest.mark.parametrize(
    ("letters", "steps", "outcome"),
    [
        ("------------------a-----B-", [(24, 13)], "24/13"),
        ("------------------ab----B-", [(24, 13)], "24/18*/13"),
        ("------------------aa----B-", [(24, 13)], "ambiguous_move"),
        ("------------------bb----B-", [(24, 13)], "point_blocked"),
        ("-------------A----------aA", [(13, 8), (25, 19)], "must_enter_from_bar"),
    ],
)
def test_drags_with_a_6_5(api, colour, letters, steps, outcome):
    board = sides_of(from_letters(letters, colour), colour)
    steps = RISING.steps([(*step, None) for step in steps], colour, with_dice=False)
    verdict = api.post("/v1/fixed/validate", **asked(RISING, board, colour, [6, 5]), steps=steps)
    assert (
        verdict["move"]["notation"] if verdict["legal"] else verdict["reason"]["code"]
    ) == outcome


OPENING = asked(RISING, sides_of(position(), "black"), "black", [3, 1]) | {"steps": []}
SHORT = OPENING["board"] | {"points": [1, *OPENING["board"]["points"][1:]]}


@pytest.mark.parametrize(
    ("change", "code", "pointer", "words"),
    [
        (
            {"frame": RISING.frame | {"start": SHORT["points"]}},
            "invalid_frame",
            "/frame/start",
            "opening",
        ),
        (
            {"frame": RISING.frame | {"off": {"black": 24, "white": 0}}},
            "invalid_frame",
            "/frame/off/white",
            "0 is a point",
        ),
        ({"steps": [{"from": 0, "to": 25}]}, "unknown_place", "/steps/0/to", "0 to 23"),
        ({"board": SHORT}, "impossible_position", "/board", "Black has 14"),
        ({"steps": None, "after": SHORT}, "impossible_position", "/after", "Black has 14"),
        ({"rules": {"variant": "hypergammon"}}, "impossible_position", "/board", "instead of 3"),
        ({"board": {"points": SHORT["points"]}}, "invalid_request", "/board/bar", "required"),
        ({"board": SHORT | {"points": [0] * 26}}, "invalid_request", "/board/points", "24 items"),
        ({"steps": None}, "invalid_request", "/steps", "after"),
    ],
)
def test_bad_input_names_the_field_and_the_cause(api, change, code, pointer, words):
    body = {name: value for name, value in (OPENING | change).items() if value is not None}
    problem = api.refused("/v1/fixed/validate", 400 if code == "invalid_request" else 422, **body)
    assert (problem["code"], problem["errors"][0]["pointer"]) == (code, pointer)
    assert words in problem["detail"]


@given(APP, BOARD, COLOUR)
def test_convert_and_the_library_go_both_ways(api, app, board, turn):
    fixed, frame = app.board(board, turn), Frame(**app.frame)
    converted = api.post("/v1/positions/convert", frame=app.frame, fixed=fixed, turn=turn)
    assert sides_of(converted["position"], turn) == board
    assert api.convert(converted["xgid"], frame=app.frame)["fixed"] == fixed
    own = Position.from_fixed(fixed, frame, turn)
    assert (own.to_json(), own.to_fixed(frame)) == (converted["position"], fixed)
    assert pickle.loads(pickle.dumps(frame)) == frame


def test_the_library_judges_in_a_frames_numbers():
    frame, start = Frame(**RISING.frame), Position.start()
    move = start.play((6, 5), [(0, 11)], frame=frame)
    assert (move.notation, [step[:2] for step in move.fixed_steps(frame)]) == (
        "24/13",
        [(0, 6), (6, 11)],
    )
    assert start.play((6, 5), move.position.to_fixed(frame), frame=frame) == move
    assert (6, 11, 5, False) in start.next_steps((6, 5), [(0, 6)], frame=frame)
    refusal = refused(start.play, (6, 5), [(0, 5)], frame=frame)
    assert (refusal.facts.point, refusal.message[:18]) == (5, "Point 5 is blocked")


def test_they_are_batch_items_and_a_422_is_in_the_frames_numbers_too(api):
    body = OPENING | {"steps": [{"from": 11, "to": 12}]}
    requests = [{"path": f"/v1/fixed/{name}", "body": body} for name in ("validate", "next")]
    verdict, problem = (
        each["body"] for each in api.post("/v1/batch", requests=requests)["responses"]
    )
    assert verdict["reason"]["facts"] == problem["facts"]
    assert (problem["facts"]["point"], problem["detail"][:19]) == (12, "Point 12 is blocked")


def test_next_has_the_paths_of_a_drag_and_at_last_the_move(api):
    body = asked(RISING, sides_of(position({24: 1}, {3: 2}), "black"), "black", [4, 4])
    paths = api.post("/v1/fixed/next", **body, steps=[])["next_paths"]
    assert sorted((path["from"], path["to"]) for path in paths) == [(0, 8), (0, 12), (0, 16)]
    done = api.post("/v1/fixed/next", **body, steps=[{"from": 0, "to": 16}])
    assert (done["complete"], done["move"]["notation"]) == (True, "24/8")


def test_a_forfeit_has_the_unmoved_board(api):
    body = asked(RISING, sides_of(position({25: 1}, {6: 2}), "black"), "black", [6, 6])
    forfeit = api.post("/v1/fixed/moves", **body)["forfeit"]
    assert (forfeit["reason"], forfeit["board"]) == ("no_entry", body["board"])
