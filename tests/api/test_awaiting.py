"""What `/v1/actions` says of what comes next."""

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
