"""What `/v1/actions` says of what comes next."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.boards import from_counts, other, position
from tests.support.effort import examples
from tests.support.frames import App
from tests.support.strategies import BOARD, COLOUR

TYPES = ["double", "take", "pass", "beaver", "raccoon", "accept_resignation", "reject_resignation"]
STAKES = st.sampled_from(
    [
        {},
        {"rules": {"beavers": 2}},
        {"rules": {"beavers": 1, "max_cube": 2}},
        {"cube": {"value": 2, "owner": "white"}, "match": {"length": 2}},
        {"match": {"length": 3, "score": {"black": 2, "white": 0}, "crawford": True}},
    ]
)


@settings(max_examples=examples(60))
@given(BOARD, COLOUR, STAKES, st.randoms(use_true_random=True))
def test_exactly_the_awaited_actions_are_accepted(api, board, colour, stakes, rng):
    start = from_counts(board, colour, **stakes)
    state = api.act(start, rng.choice([colour, other(colour)]), "offer_resignation", kind="single")
    for _ in range(6):
        now, awaiting = state["position"], state["awaiting"]
        listing = api.moves(now, [2, 1])
        steps = listing["moves"][0]["steps"] if listing["moves"] else []
        accepted = {}
        for player in ("black", "white"):
            tries = {kind: api.act(now, player, kind) for kind in TYPES}
            tries["move"] = api.act(now, player, "move", [2, 1], move=steps)
            accepted |= {(player, kind): each for kind, each in tries.items() if "code" not in each}
        if awaiting is None:
            assert (accepted, bool(state["result"])) == ({}, True)
            break
        assert accepted.keys() == {(awaiting["player"], kind) for kind in awaiting["actions"]}
        goes_on = [each for each in accepted.values() if not each["result"]]
        state = rng.choice(goes_on * 4 + list(accepted.values()))


@settings(max_examples=examples(60))
@given(BOARD, COLOUR, COLOUR, st.integers(0, 3))
def test_a_rejected_resignation_restores_the_position(api, board, colour, resigner, offers):
    before = api.convert(from_counts(board, colour, rules={"beavers": 2}))["position"]
    for at, offer in enumerate(["double", "beaver", "raccoon"][:offers]):
        before = api.act(before, other(colour) if at == 1 else colour, offer)["position"]
    offered = api.act(before, resigner, "offer_resignation", kind="single")
    rejected = api.act(offered["position"], other(resigner), "reject_resignation")
    assert (rejected["position"], offered["recorded"], rejected["recorded"]) == (before, None, None)


def test_the_next_graph_is_for_the_next_dice_and_is_never_cached(api):
    asked = {"position": position(), "player": "black", "action": {"type": "move", "move": "8/4"}}
    answer = api.post("/v1/actions", **asked, dice=[3, 1], next_dice=[6, 5], rules={"max_cube": 1})
    assert answer["next"] == api.post("/v1/moves/graph", position=answer["position"], dice=[6, 5])
    doubled = {**asked, "action": {"type": "double"}, "stream": {"seed": "seed", "index": 0}}
    response = api.http.post("/v1/actions", json=doubled)
    assert (response.json["next"], response.headers["Cache-Control"]) == (None, "no-store")


def test_next_dice_are_not_shown_while_their_player_may_double(api):
    asked = {"position": position(), "player": "black", "action": {"type": "move", "move": "8/4"}}
    known = {"dice": [3, 1], "frame": App("black", 0).frame}
    answer = api.post("/v1/actions", **asked, **known, next_dice=[6, 5])
    assert (answer["next"], answer) == (None, api.post("/v1/actions", **asked, **known))


def test_what_a_record_leaves_out_is_not_recorded(api):
    stream = {"seed": "s", "index": 0}
    roll = {"player": "black", "action": {"type": "roll"}, "stream": stream}
    offered = api.act(position(), "black", "offer_resignation", kind="single")
    rejected = api.act(offered["position"], "white", "reject_resignation")
    rolled = api.post("/v1/actions", position=position(), **roll)
    assert [each["recorded"] for each in (rolled, offered, rejected)] == [None] * 3


@pytest.mark.parametrize(
    "fields",
    [
        {"resignation": {"player": "black", "kind": "single"}},
        {"ended": {"winner": "white", "reason": "pass", "kind": "single"}},
    ],
)
def test_no_move_and_no_forfeit_is_listed_during_an_offer_or_after_the_end(api, fields):
    listed = api.moves(position(**fields), [3, 1])
    assert (listed["moves"], listed["forfeit"]) == ([], None)


@pytest.mark.parametrize(
    ("fields", "player", "action", "index"),
    [
        ({"dice": [5, 4]}, "black", {"type": "move", "move": "24/15"}, 1),
        ({}, "black", {"type": "double"}, 0),
        ({"cube": {"value": 1, "offer": "double"}}, "white", {"type": "take"}, 0),
        ({"cube": {"value": 1, "offer": "double"}}, "white", {"type": "pass"}, 1),
        ({}, "black", {"type": "offer_resignation", "kind": "single"}, 0),
        (
            {"resignation": {"player": "black", "kind": "single"}},
            "white",
            {"type": "accept_resignation"},
            1,
        ),
        ({}, "white", {"type": "concede", "cause": "choice"}, 1),
    ],
)
def test_a_move_and_the_end_of_a_game_use_a_roll_up(api, fields, player, action, index):
    """The stream's first roll is 5-4."""
    stream = {
        "seed": "9f2c6d0b7e41a85c3d96f0e2b1a47c58d03e6b92f7a15c84e0d3b6a9c2f5817e",
        "index": 0,
    }
    asked = {"position": position(**fields), "player": player, "action": action, "stream": stream}
    assert api.post("/v1/actions", **asked)["stream_index"] == index


def test_an_id_cannot_stand_for_a_previous_game_or_a_start(api):
    over, games = "XGID=-------------------a------:0:0:-1:00:0:0:0:5:6", "/v1/records/replay"
    assert api.result(over)["winner"] == "black"
    assert api.refused("/v1/games", 400, previous=over)["errors"][0]["pointer"] == "/previous"
    assert api.refused(games, 400, record={"games": [{"start": over, "turns": []}]})
