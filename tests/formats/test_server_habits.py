"""What the FIBS server and OpenGammon write, beyond the lines that GNU Backgammon does."""

import pytest

FIBS = (
    "board:You:Other:7:{score}:0:0:-2:0:0:0:0:5:0:3:0:0:0:-5:5:0:0:0:-3:0:-5:0:0:0:0:2:0"
    ":{turn}:0:0:{dice}:{cube}:0:0:0:1:-1:0:25:0:0:0:0:0:0:0:0"
)
SIDES = "11ccccchhhjjjjj:66666888dddddoo"


@pytest.mark.parametrize(
    ("changes", "cube"),
    [
        ({}, {"value": 1, "owner": None, "offer": "double"}),
        ({"cube": 2}, {"value": 2, "owner": "white", "offer": "double"}),
        ({"dice": "3:1"}, {"value": 1, "owner": None}),
        ({"turn": 1}, {"value": 1, "owner": None}),
        ({"score": 6}, {"value": 1, "owner": None}),
    ],
)
def test_two_zeros_are_the_opponents_double_where_there_can_be_one(api, changes, cube):
    line = FIBS.format(**{"score": 0, "turn": -1, "dice": "0:0", "cube": 1} | changes)
    assert api.convert(line)["position"]["cube"] == cube


@pytest.mark.parametrize(("length", "crawford"), [("9G15", False), ("9CG2", True), ("9L", False)])
def test_an_ogid_may_count_the_games_left(api, length, crawford):
    match = api.convert(f"{SIDES}:N0N:65:W:R:8:0:{length}")["position"]["match"]
    assert (match["length"], match["crawford"]) == (9, crawford)


@pytest.mark.parametrize(
    ("field", "cube"),
    [
        ("?0N", {"value": 1, "owner": None}),
        ("?1O", {"value": 2, "owner": "black", "offer": "double"}),
    ],
)
def test_an_unknown_owner_is_worked_out_where_it_can_be(api, field, cube):
    assert api.convert(f"{SIDES}:{field}::W:C:0:0:9")["position"]["cube"] == cube


@pytest.mark.parametrize(
    "text",
    [f"{SIDES}:?1N", f"{SIDES}:X0N:65", f"{SIDES}:n0n", f"{SIDES}:0:65", SIDES, "11z$:66:N0N"],
)
def test_what_looks_like_an_ogid_is_refused_as_one(api, text):
    assert "OGID" in api.refused("/v1/positions/convert", position=text)["detail"]
