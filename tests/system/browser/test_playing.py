"""Playing a game in the playground, which opens with Black to play 3-1."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.records import turns

SIDE = {"24": 2, "13": 5, "8": 3, "6": 5}
START = {"black": SIDE, "white": SIDE}
POINT_MADE = {"24": 2, "13": 5, "8": 2, "6": 4, "5": 2}
BEFORE_THE_ROLL = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:2:0:6"


def test_the_shortest_game_is_played_and_saved(site, api):
    site.enter("#dice", "62")
    site.click("black", 24, 18)
    assert site.status == "Black to play 2"
    site.click("black", 13, 11)
    site.press("Play")
    site.play("5-5", "8/3(2), 6/1*(2)")
    site.enter("#dice", "63")
    assert site.status == "Black cannot play 6-3"
    site.press("End turn", "Double", "Take", "Undo", "Pass")
    site.reload()
    assert site.status == "White wins 1 point by a pass"
    for label in (".mat", "SGF", "Table", "JSON"):
        saved = site.download(label)
        replay = api.replay(json.loads(saved)["record"] if label == "JSON" else saved)
        assert (replay["faults"], replay["record"]["score"]) == ([], {"black": 0, "white": 1})
        assert [what for _, what in turns(replay)] == [
            *("24/18, 13/11", "8/3(2), 6/1*(2)", "0", "double", "pass")
        ]


def test_a_turn_needs_no_request_between_the_roll_and_the_finished_move(site):
    site.play("31", "8/5 6/5")
    site.enter("#dice", "22")
    sent = []
    site.page.on("request", lambda request: "/v1/" in request.url and sent.append(request))
    site.click("white", 6, 4, 6, 4, 13, 11, 13)
    site.press("Undo")
    site.click("white", 24, 22)
    assert (site.status, sent) == ("White to play 2", [])


def test_back_forward_and_undo_after_a_reload(site):
    first = site.game()
    site.enter("#notation", "8/5 6/5")
    second = site.game()
    site.enter("#dice", "42")
    site.back()
    assert site.game() == second
    site.back()
    assert site.game() == first
    site.forward()
    site.reload()
    assert site.game() == second
    site.press("Undo")
    assert site.game() == first


def test_half_a_move_is_in_the_address(site):
    site.click("black", 8, 5, 6, 5)
    site.press("Undo")
    half = site.game()
    assert (half["board"]["black"], half["dice_left"]) == ({**SIDE, "8": 2, "5": 1}, [1])
    site.reload()
    assert site.game() == half
    site.page.goto("about:blank")
    site.visit(**half["address"])
    assert site.game() == half


def test_the_move_shown_is_the_move_played(site):
    site.click("black", 24, 21)
    site.press("8/5, 6/5")
    assert (site.board, site.arrows) == (START, ["8/5", "6/5"])
    site.click("black", 6, 5)
    assert (site.status, site.arrows) == ("Black to play 3", [])
    assert site.board["black"] == {**SIDE, "6": 4, "5": 1}
    site.press("24/20", "Play")
    assert site.board["black"] == {**SIDE, "24": 1, "20": 1}


@pytest.mark.parametrize("typed", ["6/5", "8/5 6/5"])
def test_one_die_is_clicked_and_the_rest_typed(site, typed):
    site.click("black", 8, 5)
    assert site.dice_left == [1]
    site.enter("#notation", typed)
    assert (site.status, site.board["black"]) == ("White to roll", POINT_MADE)


@pytest.mark.parametrize("pause_ms", [0, 300])
def test_a_double_click_is_one_decision(site, pause_ms):
    def double_click(name):
        site.double_click(site.button(name), pause_ms)
        return site.status

    site["#notation"].fill("8/5 6/5")
    assert double_click("Play") == "White to roll"
    assert double_click("Double") == "Black to answer the double"
    assert double_click("Take") == "White to roll"


def test_a_match_ends_with_its_final_score(site):
    site.load("XGID=-b----E-C---eE---c-e----B-:0:0:1:D:1:0:0:3:6")
    site.press("Pass", "Next game")
    assert site.text("#black .score") == "2 of 3, Crawford"
    site.load("XGID=-A----------------------a-:0:0:1:21:2:1:0:3:6")
    site.click("black", 1, 0)
    site.press("Play")
    assert site.status == "Black wins 1 point and the match: Black 3, White 1"
    assert site.text("#result") == "Black wins the match 1 point"
    assert site["#actions button"].all_text_contents() == ["New match"]


def test_a_score_past_the_length_of_the_match_is_not_said_to_be_of_it(site):
    site.load("XGID=-A----------------------a-:3:1:1:21:4:1:0:7:6")
    site.click("black", 1, 0)
    site.press("Play")
    assert site["#table .score"].all_text_contents() == ["1 of 7", "12 match won"]


def test_a_resignation_is_offered_rejected_and_accepted(site):
    site.click("black", 8, 5, 6, 5)
    site.press("Play")
    site.enter("#dice", "42")
    before = site.game()
    site["#kind"].select_option("gammon")
    site.press("Offer to resign as White")
    site.reload()
    assert site.status == "Black to answer the offer to resign a gammon"
    site.press("Reject")
    assert site.game() == before
    site.press("Undo", "Accept")
    assert site.status == "Black wins 2 points (gammon) by resignation"
    assert "{" not in site["#position-id"].input_value() + site.text("#ids")


def test_the_curl_line_reproduces_the_view(site, program):
    def answer():
        line = site["#curl"].text_content().replace("curl", program("curl"), 1)
        return json.loads(subprocess.check_output(line, shell=True))

    site.new_game()
    listing = answer()
    assert sorted(listing["dice"], reverse=True) == site.dice_left
    assert {move["notation"] for move in listing["moves"]} == set(
        site["#moves button"].all_text_contents()
    )
    site.load("XGID=-b----E-C:0")
    assert "XGID" in site.message
    assert answer() == listing
    notation = listing["moves"][-1]["notation"]
    site.press(notation, "Show its answer")
    assert answer() == json.loads(site.text("#answer"))
    assert answer()["move"]["notation"] == notation


@pytest.mark.parametrize("how", ["typed", "half typed", "dragged"])
def test_the_curl_line_gives_the_verdict_on_a_refused_move(site, program, how):
    if how == "dragged":
        site.place("black", 13).drag_to(site.place("black", 12))
        site.settle()
    else:
        site.enter("#notation", "13/12 8/5" if how == "typed" else "8/5")
    shown = site.text("#words")
    line = site["#curl"].text_content().replace("curl", program("curl"), 1)
    answer = json.loads(subprocess.check_output(line, shell=True))
    reason = answer["detail"] if how == "dragged" else answer["reason"]["message"]
    assert reason in shown
    assert ("Both dice" if how == "half typed" else "Point 12 is blocked") in reason
    site.press("Show its answer")
    assert json.loads(site["#answer"].text_content()) == answer


def test_a_disputed_move_can_be_typed_when_the_roll_cannot_be_played(site):
    site.load("XGID=-----EE--D---------bbbbbbA:0:0:1:63:0:0:0:0:6")
    assert site.status == "Black cannot play 6-3"
    site.enter("#notation", "bar/22")
    assert site.message.startswith("That move is not legal. Point 22 is blocked")
    site["#notation"].fill("")
    site.press("End turn")
    assert site.status == "White to roll"


@pytest.mark.parametrize(
    ("state", "words"),
    [
        ("0:0:1:00:0:0:0:0:6", "Black may double, to 2."),
        ("1:-1:1:00:0:0:0:0:6", "Black may not double: the opponent owns the cube."),
        ("1:-1:1:52:0:0:0:0:6", "Black may not double: the opponent owns the cube."),
        ("0:0:1:52:0:4:1:5:6", "Black may not double: this is the Crawford game."),
        ("6:1:1:00:0:0:0:0:6", "Black may not double: the cube is at its limit."),
        ("1:1:1:00:3:0:0:5:6", "Black may not double: the cube already wins the match."),
        ("0:0:1:52:0:0:0:0:6", "Black may double before the roll, but has rolled."),
    ],
)
def test_the_page_says_whether_the_player_may_double(site, state, words):
    assert site.text("#cube-words") == "Black may not double: this is the opening move."
    site.load(f"XGID=-b----E-C---eE---c-e----B-:{state}")
    assert site.text("#cube-words") == words
    assert site.button("Double").is_enabled() == ("may double," in words)
    assert site.button("Before the roll").count() == ("has rolled" in words)


def test_dice_that_came_with_a_set_up_can_be_left_aside_to_double(site):
    site.press("Set up")
    site.click("white", 6)
    site.click("black", 6)
    site.place("black", 6).click(button="right")
    site.press("Done", "Before the roll", "Double")
    assert site.status == "White to answer the double"


@pytest.mark.parametrize(("wish", "flights"), [("no-preference", 2), ("reduce", 0)])
def test_a_checker_is_seen_to_move_unless_that_is_unwanted(site, wish, flights):
    site.page.emulate_media(reduced_motion=wish)
    site.page.evaluate(
        """() => {
          window.flown = 0;
          const count = (changes) => changes.forEach((it) => (flown += it.addedNodes.length));
          new MutationObserver(count).observe(flights, { childList: true });
        }"""
    )
    site.enter("#notation", "8/5 6/5")
    assert site.page.evaluate("flown") == flights
    expect(site["#flights > *"]).to_have_count(0)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda route: route.abort(), "The service does not answer."),
        (lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"), "just now (502)."),
    ],
)
def test_an_outage_loses_nothing_and_offers_a_retry(site, answer, words):
    first = site.game()
    site.enter("#notation", "8/5 6/5")
    second = site.game()
    with site.outage(answer):
        for name in ("Roll", "Undo"):
            site.press(name)
            assert words in site.message
            assert site.game() == second
    site.press("Try again")
    assert (site.game(), site.message) == (first, "")


def test_an_answer_that_never_comes_is_given_up(site):
    site.page.evaluate("const wait = AbortSignal.timeout; AbortSignal.timeout = () => wait(200); 0")
    held = []
    with site.outage(lambda route: held.append(route)):
        site.enter("#notation", "8/5 6/5")
        assert site.message == "The service does not answer. Nothing is lost."
    assert site["#notation"].input_value() == "8/5 6/5"


def test_roll_is_not_offered_in_mid_move(site):
    assert site.button("Roll").count() == 0
    site.click("black", 8, 5)
    assert site.button("Roll").count() == 0
    expect(site.button("Change dice")).to_be_disabled()


def test_a_checker_is_dragged(site):
    site.place("black", 13).drag_to(site.place("black", 12))
    site.settle()
    assert "Point 12 is blocked" in site.message
    site.place("black", 24).drag_to(site.place("black", 20))
    site.settle()
    assert site.status == "Black to confirm 24/20"


def test_a_move_is_made_by_keyboard(site):
    for name in ("Point 8: pick up", "Point 4: move here"):
        site.button(name).press("Enter")
        site.settle()
    for key in ("Enter", "Tab", "Enter"):
        assert site.status == "Black to confirm 8/4"
        site.page.keyboard.press(key)
        site.settle()
    assert site.status == "White to roll"


def test_a_click_that_moves_nothing_says_why(site):
    site.click("black", 0)
    assert "borne off" in site.message
    site.click("white", 0)
    assert "the other player" in site.message
    site.load(BEFORE_THE_ROLL)
    site.click("black", 8)
    assert site.message == "Roll first."
    site.load("XGID=-b----E-C---eE---c-e----AA:0:0:1:31:0:0:0:0:6")
    site.click("black", 8)
    assert "on the bar" in site.message


def test_the_play_stays_visible_and_the_chosen_side_stays_down(site):
    site.enter("#notation", "8/5 6/5")
    assert (site.bottom, site.arrows) == ("black", ["8/5", "6/5"])
    site.press("Turn board", "Roll", "Undo")
    site.reload()
    assert site.bottom == "white"


def test_a_hypergammon_games_own_id_is_the_same_game(site):
    site.new_game("hypergammon")
    game, own = site.game(), site.address["position"]
    assert game["board"]["black"] == {"24": 1, "23": 1, "22": 1}
    site.load(own)
    assert site.game() == game
    site.load(BEFORE_THE_ROLL)
    site.load(own)
    assert site.game() == game


def test_an_id_is_found_in_a_pasted_export(site):
    site["#position-id"].select_text()
    site.page.keyboard.insert_text(
        "GNU Backgammon  Position ID: 4HPwAGjgc/ABUA\n  Match ID   : AYHqAEAAEAAE\n +13-14-15-+\n"
    )
    site.press("Load")
    assert site.status == "White to play 5-2"


def test_an_address_of_release_1_0_0_opens(site):
    site.visit(position=json.dumps({"board": START, "turn": "white"}), dice="65")
    assert site.status == "White to play 6-5"


def test_an_address_that_names_nothing_is_put_right(site):
    before = site.game()
    site.visit(position="XGID=nothing")
    expect(site["#message"]).to_contain_text("The address cannot be shown.")
    site.settle()
    assert site.game() == before
