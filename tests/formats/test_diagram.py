"""The SVG diagram and the text board."""

import re
from xml.etree import ElementTree

import pytest

from tests.support.boards import BAR, START, other, position

SVG = "{http://www.w3.org/2000/svg}"


def draw(api, start, **more):
    return ElementTree.fromstring(api.post("/v1/diagram", position=start, **more))


def place(svg, colour, number):
    return svg.find(f"{SVG}g[@data-{colour}='{number}']")


def parts(svg, name):
    return svg.findall(f"{SVG}g[@data-part='{name}']")


def texts(group):
    return [text.text for text in group.iter(f"{SVG}text")]


def centre(svg, group):
    """Where a group's first rectangle stands, as fractions of the picture."""
    box = {name: float(group[0].get(name)) for name in ("x", "y", "width", "height")}
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    return x / float(svg.get("width")), y / float(svg.get("height"))


def test_points_are_numbered_for_the_player_at_the_bottom(api, colour):
    svg = draw(api, position(), bottom=colour)
    for point in range(1, 25):
        assert texts(place(svg, colour, point)) == [str(point)]
        assert len(place(svg, colour, point).findall(f"{SVG}circle")) == START.get(
            point, START.get(25 - point, 0)
        )
    assert all(
        x > 0.45 and y > 0.5 for x, y in (centre(svg, place(svg, colour, p)) for p in range(1, 7))
    )


def test_black_is_at_the_bottom_by_default(api):
    assert texts(place(draw(api, position(turn="white")), "black", 1)) == ["1"]


def test_the_cube_stands_by_its_owner_and_a_centred_1_shows_64(api, colour):
    def cube(**given):
        svg = draw(api, position(cube=given), bottom=colour)
        (group,) = parts(svg, "cube")
        x, y = centre(svg, group)
        assert x > 0.9
        return texts(group), ["upper", "midway", "lower"][int(y * 3)]

    assert cube(value=1) == (["64"], "midway")
    assert cube(value=2) == (["2"], "midway")
    assert cube(value=4, owner=colour) == (["4"], "lower")
    assert cube(value=8, owner=other(colour)) == (["8"], "upper")


def test_neighbouring_points_differ_in_colour(api):
    svg = draw(api, position())
    fills = [place(svg, "black", point).find(f"{SVG}polygon").get("fill") for point in range(1, 25)]
    assert fills == fills[:2] * 12
    assert fills[0] != fills[1]


def test_tall_stacks_the_bar_and_the_tray_show_their_count(api, colour):
    svg = draw(api, position({6: 15}, {BAR: 4, 5: 2}, colour), bottom=colour)
    assert texts(place(svg, colour, 6)) == ["6", "15"]
    assert texts(place(svg, colour, BAR)) == ["4"]
    assert texts(place(svg, other(colour), 0)) == ["9"]


def test_dice_and_an_arrow_for_each_step(api, colour):
    svg = draw(api, position({24: 1}, {7: 1}, colour), dice=[5, 6], move="24/18*/13")
    assert [len(die.findall(f"{SVG}circle")) for die in parts(svg, "die")] == [6, 5]
    assert (len(parts(svg, "hit")), len(parts(svg, "step"))) == (1, 1)


def test_an_illegal_move_is_not_drawn(api):
    refusal = api.refused("/v1/diagram", position=position(), dice=[5, 1], move="24/19 6/5")
    assert (refusal["code"], refusal["errors"][0]["pointer"]) == ("point_blocked", "/move")


def test_title_and_description_tell_the_position(api):
    match = {"length": 7, "score": {"black": 2, "white": 4}}
    svg = draw(api, position({BAR: 1, 6: 2}, {3: 1}, match=match), dice=[1, 3])
    assert svg.find(f"{SVG}title").text == "Backgammon position: Black to play 3-1"
    description = svg.find(f"{SVG}desc").text
    assert "Black (37 pips, score 2) has 1 on the bar, 2 on point 6, 12 borne off" in description
    assert "White: 3 pips, score 4" in texts(svg)


@pytest.mark.parametrize(
    ("fields", "headline"),
    [
        ({"cube": {"value": 1, "offer": "double"}}, "Black doubles to 2."),
        ({"ended": {"winner": "white", "reason": "pass"}}, "White wins 1 point by a pass."),
    ],
)
def test_the_last_line_says_what_happens(api, fields, headline):
    text = api.post("/v1/diagram", position=position(**fields), format="text")
    assert text.splitlines()[-1] == headline


def test_the_text_board(api):
    start = position({BAR: 1, 13: 2, 6: 11}, {24: 1, 1: 3}, cube={"value": 2, "owner": "black"})
    assert api.post("/v1/diagram", position=start, dice=[2, 4], format="text").splitlines() == [
        "White (O): 27 pips, 11 off",
        "  13 14 15 16 17 18       19 20 21 22 23 24",
        "+-------------------+---+-------------------+",
        "|  X  .  .  .  .  . | X |  .  .  .  .  .  O |",
        "|  X                |   |                 O |",
        "|                   |   |                 O |",
        "|                   |   |                   |",
        "|                   |   |                   |",
        "|                   |BAR|                   |",
        "|                   |   | 11                |",
        "|                   |   |  X                |",
        "|                   |   |  X                |",
        "|                   |   |  X                |",
        "|  .  .  .  .  .  . |   |  X  .  .  .  .  O | [2]",
        "+-------------------+---+-------------------+",
        "  12 11 10  9  8  7        6  5  4  3  2  1",
        "Black (X): 117 pips, 1 off",
        "Money game. Cube at 2, owned by Black.",
        "Black to play 4-2.",
    ]


def test_the_home_boards_can_be_on_the_left(api):
    given = {"position": "4HPwATDgc/ABMA", "home": "left"}
    lines = api.post("/v1/diagram", **given, format="text").splitlines()
    assert (lines[1].split()[0], lines[3][:4], lines[15].split()[0]) == ("24", "|  X", "1")
    svg = api.post("/v1/diagram", **given)
    left = {
        int(place): float(x)
        for place, x in re.findall(r'data-black="(\d+)"[^>]*><rect x="(\S+)"', svg)
    }
    assert sorted([0, 1, 6, 25, 7, 12], key=left.get) == [0, 1, 6, 25, 7, 12]


def test_an_offer_or_a_concession_is_drawn_and_has_no_xgid(api):
    offered = api.act(position(), "white", "offer_resignation", kind="gammon")["position"]
    conceded = api.act(position(), "white", "concede", cause="time")["position"]
    for state, words in ((offered, "White offers to resign a gammon"), (conceded, "by concession")):
        assert words in api.post("/v1/diagram", position=state, format="text")
        assert api.convert(state)["xgid"] is None


@pytest.mark.parametrize(("bottom", "is_low"), [("black", False), ("white", True)])
def test_checkers_on_the_bar_stand_on_it_and_in_the_half_where_they_enter(api, bottom, is_low):
    svg = draw(api, position({BAR: 2}, {6: 2}), bottom=bottom)
    bar, width, height = place(svg, "black", BAR), *map(float, map(svg.get, ("width", "height")))
    spots = {(float(it.get("cx")), float(it.get("cy"))) for it in bar.findall(f"{SVG}circle")}
    assert len(spots) == 2
    assert {(x / width, y > height / 2) for x, y in spots} == {(centre(svg, bar)[0], is_low)}
