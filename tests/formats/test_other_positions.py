"""FIBS, OGID and Snowie positions, IDs inside other text, and other programs' odd IDs."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.boards import from_counts, match, position
from tests.support.strategies import BOARD, COLOUR, ROLL

XGID = "XGID=aa----E-C---eD---c-e----AB:1:-1:1:52:2:4:0:7:6"
# What GNU Backgammon 1.07 prints for that XGID.
FIBS = (
    "board:Right:Left:7:2:4:-1:-1:0:0:0:0:5:0:3:0:0:0:-5:4:0:0:0:-3:0:-5:0:0:0:0:1:2:"
    "1:5:2:5:2:2:0:1:0:1:-1:0:25:0:0:0:0:0:0:0:1"
)
GNUBG_ID = "4HPwAVDgc/AAaA:QYnqAEAAEAAE"
ANALYSIS = "\n +13-14-15-16-17-18------19-20-21-22-23-24-+\n 1. 4-ply  8/5 6/5  eq:+0.17\n" * 40


def test_a_fibs_line_from_either_seat(api):
    fields = FIBS.split(":")
    fields[6:32] = [str(-int(count)) for count in reversed(fields[6:32])]
    fields[32], fields[41:45] = "-1", ["-1", "1", "25", "0"]
    assert api.convert(FIBS)["xgid"] == api.convert(":".join(fields))["xgid"] == XGID
    assert api.convert(XGID)["fibs"] == FIBS.replace("Right:Left", "Black:White")


def test_a_published_ogid(api):
    ogid = "00jjj:ppp66:N0N::W:C:0:0:0"
    assert api.convert(ogid)["xgid"] == "XGID=c-----C------------b-----B:0:0:-1:00:0:0:0:0:6"


@pytest.mark.parametrize("name", ["fibs", "ogid", "snowie"])
@given(
    BOARD, COLOUR, st.none() | ROLL, st.sampled_from([None, (0, 3), (6, 2), (6, 2, True)]), COLOUR
)
def test_round_trip(api, name, board, turn, dice, score, owner):
    stakes = {"match": match(7, "black", *score)} if score else {}
    cube = {} if score and score[2:] else {"cube": {"value": 4, "owner": owner}}
    first = api.convert(from_counts(board, turn, **stakes, **cube), dice=dice)
    assert api.convert(first[name])["xgid"] == first["xgid"]


def test_any_operation_takes_them(api):
    assert api.notations(FIBS, None) == api.notations(XGID, None) == {"Bar/23, Bar/20"}
    assert api.http.get("/v1/diagram", query_string={"position": FIBS}).status_code == 200


@pytest.mark.parametrize(
    "text",
    [
        XGID + ANALYSIS,
        f"Have a look at {XGID}, would you double?",
        f"GNU Backgammon  Position ID: {GNUBG_ID[:14]}\n    Match ID   : {GNUBG_ID[15:]}{ANALYSIS}",
        f"Position-ID: {GNUBG_ID[:14]}  Match-ID: {GNUBG_ID[15:]}",
        f"GNUBGID={GNUBG_ID}",
        f"{XGID}\n{GNUBG_ID}{ANALYSIS}{XGID}",
        f"> {FIBS}\n> It's your turn to move.",
    ],
    ids=range(7),
)
def test_an_id_inside_pasted_text(api, text):
    assert api.convert(text)["xgid"] == XGID


@pytest.mark.parametrize("second", [XGID.replace(":52:", ":61:"), "4HPwATDgc/ABMA:cIkFAAAAAAAE"])
def test_two_positions_in_one_text(api, second):
    refusal = api.refused("/v1/positions/convert", position=f"{XGID}\nor\n{second}")
    assert (refusal["code"], "two different positions" in refusal["detail"]) == (
        "unreadable_id",
        True,
    )


@pytest.mark.parametrize(
    ("text", "offer", "value"),
    [("4HPkASjgc/ABMA:QRkAAAAAAAAE", "beaver", 2), ("4HPkASLgc/ABMA:EhkAAAAAAAAE", "raccoon", 4)],
)
def test_gnubgs_ids_of_a_pending_redouble(api, text, offer, value):
    cube = api.convert(text)["position"]["cube"]
    assert (cube["offer"], cube["value"]) == (offer, value)


def test_an_xgid_that_ends_in_0(api):
    centred = api.post("/v1/cube", position="XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:0")
    assert centred["cube"]["reason"] == "cube_at_limit"
    assert [each["code"] for each in centred["warnings"]] == ["cube_limit_one"]
    assert api.convert(XGID.removesuffix("6") + "0")["position"]["cube"]["value"] == 2
    assert "warnings" not in api.convert(XGID)


def test_open_spiels_pass_for_a_die_that_cannot_be_played(api):
    assert api.verdict(position({24: 1}, {12: 2}), [6, 5], "24/18 Pass") == "24/18"
    assert api.verdict(position({25: 1}, {6: 2}), [6, 6], "Pass") == "0"
    assert api.verdict(position(), [6, 5], "24/18 Pass") == "must_play_more_dice"
