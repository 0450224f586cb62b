"""An ID inside other text is that ID, and an ID that is written says what it leaves out."""

import random

import pytest

import bgrules
from tests.support.effort import examples

BOARD, MATCH = "4HPwAGjgc/ABUA", "AYHqAEAAEAAE"
WRAPPERS = [
    *("{}", "> {}", ">> {} ", "({})", "[{}]", '"{}"', "\u201c{}\u201d", "`{}`", "**{}**", "_{}_"),
    *("<b>{}</b>", "<td>{}</td>", "[code]{}[/code]", "&quot;{}&quot;", "{}.", "{},", "- {}"),
    *("ID: {}", "ID de position\u00a0: {}", "Stellungs-ID: {}", "局面ID\uff1a{}", "Ид. матча: {}"),
]
WORDS = ["", "What would you play?", "congratulating DISCONNECTED DEFAULTVALUE", "at 12:30: see"]
BETWEEN = [" ", "\n", "\r\n> ", "<br>", " with ", ", ", "\t", " | "]


def read(api, text):
    response = api.http.post("/v1/positions/convert", json={"position": text})
    assert response.status_code in (200, 422), response.text
    return response.json


def positions(draw):
    while True:
        position = bgrules.Position.start(match=draw.choice([None, 3, 9, 25]), opening=False)
        for _ in range(draw.randrange(30)):
            moves = position.moves((draw.randint(1, 6), draw.randint(1, 6)))
            position = draw.choice(moves).position if moves else position
        yield position


@pytest.mark.parametrize("name", ["xgid", "gnubg_id", "fibs", "ogid", "snowie"])
def test_a_wrapped_id_is_read_as_the_clean_one_or_refused(api, name):
    draw, refused = random.Random(name), 0
    for position, _ in zip(positions(draw), range(examples(200)), strict=False):
        clean = position.to_id(name, (5, 2))
        parts = clean.split(":") if name == "gnubg_id" else [clean]
        pieces = [draw.choice(WRAPPERS).format(part) for part in parts] + draw.sample(WORDS, 2)
        draw.shuffle(pieces)
        text = "".join(piece + draw.choice(BETWEEN) for piece in pieces)
        answer = read(api, text)
        if answer.get("code") == "unreadable_id":
            refused += 1
        else:
            assert answer == read(api, clean), text
    assert refused <= (0 if name == "gnubg_id" else examples(20, 5))


@pytest.mark.parametrize(
    "rest",
    [
        f"Match ID: {MATCH[:-1]}",
        f"ID de match : {MATCH}x",
        f"{MATCH[:6]}\n> {MATCH[6:]}",
        f"\\n{MATCH}",
        "Match ID: unknown",
    ],
)
def test_a_damaged_match_id_is_never_passed_over(api, rest):
    assert "Match ID" in read(api, f"> Position ID: {BOARD}\n> {rest}")["detail"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"Is it {BOARD} with {MATCH} or with cIkFAAAAAAAE?", "two different positions"),
        (f"Is it {BOARD} or 4HPwATDgc/ABMA with {MATCH}?", "two different positions"),
        (f"ID de position: {BOARD[:-2]}\nID de match: {MATCH}", "no whole Position ID"),
        ("Dear all: here it is: enjoy", "no whole position ID"),
    ],
)
def test_a_refusal_names_its_cause(api, text, cause):
    assert cause in read(api, text)["detail"]


@pytest.mark.parametrize(
    "link",
    [
        "https://example.org/position/{}:{}",
        "example.org/p/{}/{}/view",
        "https://a.org/?id={}%3A{}&x=1",
    ],
)
def test_a_gnubg_id_in_a_link(api, link):
    assert read(api, link.format(BOARD, MATCH)) == read(api, f"{BOARD}:{MATCH}")


def test_a_link_without_an_id_is_not_taken_for_an_xgid(api):
    assert (
        "no whole position ID"
        in read(api, f"https://example.org/{BOARD[:-1]}:{MATCH[1:]}")["detail"]
    )


@pytest.mark.parametrize(
    "marks",
    [
        "[code]{}[/code]",
        "<{}>",
        "\xab{}\xbb",
        "\u2018{}\u2019",
        "\u201e{}\u201c",
        "{{{}}}",
        "\u300c{}\u300d",
    ],
)
def test_an_ogid_between_brackets_or_quotation_marks(api, marks):
    ogid = read(api, f"{BOARD}:{MATCH}")["ogid"]
    assert read(api, marks.format(ogid)) == read(api, ogid)


@pytest.mark.parametrize(
    "word", ["BAZAAR", "NCAA", "AAAAARGH", "https://example.org/AAb3xZ", "KRAAIENNEST"]
)
def test_a_word_with_aa_in_it_is_no_match_id(api, word):
    assert read(api, f"See {word} and {BOARD} {word} now") == read(api, BOARD)


def test_hyphens_that_became_dashes_are_named(api):
    xgid = read(api, "4HPwATDgc/ABMA")["xgid"]
    assert "dashes" in read(api, xgid.replace("---", "\u2014"))["detail"]
    assert read(api, xgid.replace("-", "\u2013")) == read(api, xgid)


@pytest.mark.parametrize(
    ("match_id", "offer"),
    [("cEHgAAAAAAAE", ("black", "gammon")), ("MCngAAAAAAAE", ("white", "single"))],
)
def test_a_gnubg_ids_offer_to_resign_is_kept(api, match_id, offer):
    assert (
        tuple(read(api, f"4HPwATDgc/ABMA:{match_id}")["position"]["resignation"].values()) == offer
    )


def test_a_position_id_by_itself_gives_way_to_a_fuller_id(api):
    full = read(api, f"{BOARD}:{MATCH}")
    assert read(api, f"It is {BOARD}, or {full['ogid']}")["position"] == full["position"]


def lost(answer):
    return {warning["id"]: warning["left_out"] for warning in answer.get("warnings", [])}


def test_each_id_names_what_it_leaves_out(api):
    assert lost(api.convert(BOARD)) == {}
    assert lost(api.convert(BOARD, rules={"jacoby": True, "max_cube": 8})) == {
        "gnubg_id": ["max_cube"],
        "fibs": ["max_cube", "jacoby"],
        "ogid": ["max_cube", "jacoby"],
        "snowie": ["max_cube"],
    }


def test_the_ids_of_moves_and_of_the_library_do_too(api):
    start = bgrules.Position.start(rules={"variant": "hypergammon"})
    assert lost(api.convert(start.to_json()))["xgid"] == ["variant", "opening"]
    assert lost(api.moves(start.to_json(), [3, 1], include=["xgid"])) == {"xgid": ["variant"]}
    assert lost(api.moves(start.to_json(), [3, 1])) == {}
    with pytest.warns(UserWarning, match="variant=hypergammon"):
        start.to_id()


@pytest.mark.parametrize(
    "link",
    [
        "https://example.org/board?id={}:{}",
        "see example.org/b?p={}&m={} now",
        "https://example.org/{}/{}",
    ],
)
@pytest.mark.parametrize("space", [" ", "%20"])
def test_a_link_whose_plus_has_become_a_space(api, link, space):
    ids = "sGfwATDgc+EBKA", "cAkgBAAA+AAE"
    pasted = api.convert(link.format(*ids).replace("+", space))
    assert pasted["position"] == api.convert(":".join(ids))["position"]
