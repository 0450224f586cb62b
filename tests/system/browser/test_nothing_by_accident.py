"""A game in the playground changes only as its player means it to. It opens with 3-1 for Black."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

SIDE = {"24": 2, "13": 5, "8": 3, "6": 5}
ONE_STEP = {**SIDE, "8": 2, "5": 1}
POINT_MADE = {"24": 2, "13": 5, "8": 2, "6": 4, "5": 2}
XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:{}:0:0:0:{}:6"


@pytest.fixture(params=[320, 375, 1280])
def screen(request, site):
    site.page.set_viewport_size({"width": request.param, "height": 700})
    return site


@pytest.mark.parametrize(
    ("name", "status"),
    [
        ("Accept", "White wins 1 point by resignation and the match"),
        ("Reject", "Black to roll"),
    ],
)
def test_a_double_click_on_an_answer_is_not_undone(screen, name, status):
    screen.load(XGID.format("00", 1))
    screen.press("Offer to resign as Black")
    screen.double_click(screen.button(name))
    assert screen.status.startswith(status)


def test_undo_stays_under_the_pointer(screen):
    screen.load(XGID.format("00", 0))
    layout = screen.layout()
    screen.double_click(screen.button("Double"))
    assert screen.text("#cube-words") == "Take, and the cube is at 2. Pass, and lose 1 point."
    screen.double_click(screen.button("Pass"))
    assert (screen.status, screen.layout()) == ("Black wins 1 point by a pass", layout)
    screen.press("Undo", "Take")
    screen.double_click(screen.button("Undo"))
    assert (screen.status, screen.text("#board .cube")) == ("Black to roll", "64")


def middle(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("gap_ms", [100, 250, 600])
@pytest.mark.parametrize(
    ("dice", "taps", "play"),
    [
        ("31", (8, 5, 6, 5), "8/5, 6/5"),
        ("11", (8, 7, 8, 7, 6, 5, 6, 5), "8/7(2), 6/5(2)"),
        ("11", (6, 5, 5, 4, 4, 3, 3, 2), "6/2"),
    ],
)
def test_every_tap_counts_and_the_dice_end_the_turn(phone, gap_ms, dice, taps, play):
    phone.page.set_viewport_size({"width": 390, "height": 844})
    phone.visit(position=XGID.format(dice, 0))
    spots = [middle(phone.place("black", point).locator("rect").first) for point in taps]
    for spot in spots:
        phone.page.touchscreen.tap(*spot)
        phone.page.wait_for_timeout(gap_ms)
    assert phone.status == f"Black to confirm {play}"
    phone.page.touchscreen.tap(*middle(phone["#board .die"].first))
    expect(phone["#status"]).to_have_text("White to roll")
    phone.await_answer()
    phone.page.touchscreen.tap(*middle(phone.button("Roll")))
    expect(phone["#status"]).to_contain_text("White to play")


def test_a_whole_move_can_be_undone_until_it_is_confirmed(site):
    expect(site.button("Play")).to_be_disabled()
    site.click("black", 8, 5, 6, 5, 5)
    assert (site.board["black"], site.message, site.turns) == (POINT_MADE, "", ["Now"])
    site.reload()
    site.press("Undo")
    assert (site.status, site["#board .die.ends"].count()) == ("Black to play 1", 0)


RACCOONS = XGID.format("00", 0) + " beavers=2"
BLOCKED = "XGID=-bA--A------------------b-:0:0:1:44:0:0:0:0:6"
OFFER = "Offer to resign as {}"


@pytest.mark.parametrize(
    ("start", "presses"),
    [
        (RACCOONS, ["Double", "Beaver", "Raccoon", "Take", "Roll"]),
        (RACCOONS, ["Double", "Pass", "Next game"]),
        (RACCOONS, [OFFER.format("Black"), "Reject", "Double", OFFER.format("White"), "Reject"]),
        (RACCOONS, ["Double", "Beaver", OFFER.format("Black"), "Reject", "Undo", "Accept"]),
        (RACCOONS, ["Double", "Previous turn", "Next turn", "Previous turn", "Play from here"]),
        (RACCOONS, ["Double", "Set up", "Done"]),
        (BLOCKED, [OFFER.format("Black"), "Reject", "End turn"]),
        (XGID.format("31", 0), ["8/5, 6/5", "Play", "Undo"]),
        (XGID.format("31", 0), ["Before the roll"]),
    ],
    ids=lambda it: it[-1] if isinstance(it, list) else "",
)
def test_no_decision_appears_where_the_last_click_was(screen, start, presses):
    screen.visit(position=start)
    for name in presses:
        screen.button(name).hover()
        was, scrolled = screen.button(name).bounding_box(), screen.page.evaluate("scrollY")
        screen.press(name)
        assert screen.page.evaluate("scrollY") == scrolled or name in ("Set up", "Done")
        for decision in screen[".decisions button:enabled, .die.ends"].all():
            now = decision.bounding_box()
            is_apart = [
                now[at] >= was[at] + was[size] - 1 or was[at] >= now[at] + now[size] - 1
                for at, size in (("x", "width"), ("y", "height"))
            ]
            assert any(is_apart), (name, decision.text_content())


def test_next_stops_at_now(site):
    site.load(XGID.format("00", 0))
    site.press("Double", "Previous turn")
    site.double_click(site.button("Next turn"))
    assert site.status == "White to answer the double"
    expect(site.button("Next turn")).to_be_disabled()


@pytest.mark.parametrize(
    ("start", "name", "status"),
    [(RACCOONS, "Double", "White to answer the double"), (BLOCKED, "End turn", "White to roll")],
)
def test_a_second_enter_decides_nothing(site, start, name, status):
    site.load(start)
    site.button(name).press("Enter")
    site.settle()
    site.page.keyboard.press("Enter")
    site.settle()
    assert site.status == status


@pytest.mark.parametrize("way", ["New game", "Set up", "an ID"])
def test_the_page_asks_before_it_replaces_a_game_that_is_under_way(site, way):
    def replace():
        if way == "Set up":
            site.press("Set up", "The opening", "Done", "Game")
        else:
            site.new_game() if way == "New game" else site.load(XGID.format("65", 0))

    site.enter("#notation", "8/5 6/5")
    game, site.replaces_games = site.game(), False
    replace()
    assert (site.asked_before_replacing, site.game()) == (1, game)
    site.replaces_games = True
    replace()
    assert (site.asked_before_replacing, site.turns) == (2, ["Now"])
    site.new_game()
    assert site.asked_before_replacing == 2


def test_a_finished_money_game_that_was_loaded_keeps_its_points(site, api):
    site.load("XGID=-------------o------------:1:1:-1:00:0:0:0:0:6")
    site.press("Next game")
    assert site.text("#black .score") == "4 for money"
    replay = api.replay(site.download("JSON"))
    assert (replay["faults"], replay["record"]["score"]) == ([], {"black": 4, "white": 0})


def test_the_last_winner_opens_the_next_game_and_keeps_that_roll(site):
    site.press("New game")
    site["#opener"].select_option("winner")
    site.press("Start")
    loser = site.status.split()[0]
    site.press(OFFER.format(loser), "Accept", "Next game")
    opening = site.status
    assert (opening.startswith(loser), "opener=winner" in site.address["position"]) == (False, True)
    site.press("Undo", "Next game")
    assert site.status == opening


@pytest.mark.parametrize("slip", [(8, 0), (-8, 0), (0, 30)])
def test_a_slip_on_the_target_is_a_click(screen, slip):
    screen.click("black", 8)
    screen.tap_unsteadily(screen.place("black", 5), slip)
    assert (screen.board["black"], screen.message) == (ONE_STEP, "")


def test_a_typed_move_never_drops_a_clicked_step(site):
    site.enter("#dice", "21")
    site.click("black", 24, 23)
    site.enter("#notation", "13/10")
    assert (site.board["black"]["23"], "Undo it first" in site.message) == (1, True)
    site.enter("#notation", "24/21")
    assert site.text("#last") == "Black played 2-1: 24/21"


def test_one_die_is_typed_and_the_other_clicked(site):
    site.enter("#notation", "8/5")
    assert (site.status, site.board["black"]) == ("Black to play 1", ONE_STEP)
    site.click("black", 6, 5)
    site.press("Play")
    assert (site.status, site.board["black"]) == ("White to roll", POINT_MADE)


def test_a_click_keeps_what_is_typed(site):
    site["#notation"].fill("8/5")
    site.click("black", 6, 5)
    site.press("Play")
    assert site.board["black"] == POINT_MADE


def test_undo_never_changes_the_dice(site):
    site.enter("#notation", "8/5 6/5")
    site.press("Roll")
    rolled = site.game()
    site["#moves button"].first.click()
    site.press("Undo")
    assert site.game() == rolled
    site.press("Undo")
    with site.page.expect_request("**/v1/**") as first:
        site.press("Roll")
    assert (site.game(), first.value.url.endswith("/dice")) == (rolled, False)


def test_a_step_in_an_address_can_be_undone(site):
    site.click("black", 8, 5)
    address = site.address
    site.page.evaluate("sessionStorage.clear()")
    site.page.goto("about:blank")
    site.visit(**address)
    site.press("Undo")
    assert (site.status, site.board["black"]) == ("Black to play 3-1", SIDE)


def test_a_step_outlasts_an_offer_to_resign(site):
    site.click("black", 8, 5)
    half = site.game()
    site.button("Offer to resign as Black").press("Enter")
    site.settle()
    assert site.board["black"] == ONE_STEP
    site.press("Reject")
    assert site.game() == half
    site.press("Undo", "Undo", "Undo")
    assert site.board["black"] == SIDE


@pytest.mark.parametrize(
    ("pending", "answer", "score"),
    [
        ({"resignation": {"player": "black", "kind": "gammon"}}, "Accept", [0, 2]),
        ({"cube": {"value": 2, "owner": "black", "offer": "double"}}, "Pass", [2, 0]),
        ({"cube": {"value": 2, "owner": "white", "offer": "beaver"}}, "Pass", [0, 2]),
        ({"cube": {"value": 8, "owner": "white", "offer": "raccoon"}}, "Pass", [8, 0]),
        ({"cube": {"value": 1, "owner": None, "offer": "double"}}, "Take", [0, 0]),
        ({"ended": {"winner": "black", "reason": "pass", "kind": "single"}}, "Turn board", [1, 0]),
    ],
)
def test_a_link_with_an_offer_is_answered_and_saved(site, api, pending, answer, score):
    position = {"board": {"black": SIDE, "white": SIDE}, "turn": "black", "rules": {"beavers": 2}}
    site.page.goto("about:blank")
    site.visit(position=json.dumps(position | pending))
    site.press(answer)
    expect(site.button(".mat")).to_be_disabled()
    for label in ("SGF", "JSON"):
        replay = api.replay(site.download(label))
        assert (replay["faults"], list(replay["record"]["score"].values())) == ([], score)


def test_loading_the_unchanged_id_keeps_the_record(site, api):
    site.enter("#notation", "8/5 6/5")
    site.load(site.address["position"])
    assert len(api.replay(site.download(".mat"))["record"]["games"][0]["turns"]) == 1


def test_an_address_is_pasted_as_an_id(site):
    site.new_game("hypergammon")
    game, address = site.game(), site.page.url
    site.load(XGID.format("00", 0))
    site.load(address)
    assert site.game() == game


def test_a_service_that_hangs_shows_as_waiting(site):
    held = []
    with site.outage(lambda route: held.append(route)):
        site["#notation"].fill("8/5 6/5")
        site.button("Play").click()
        expect(site["#waiting"]).to_be_visible()
        held[0].abort()
        expect(site["#waiting"]).to_be_hidden()


def test_each_move_list_starts_at_its_top(site):
    site.load(XGID.format("11", 0))
    assert site["#moves"].evaluate("list => (list.scrollTop = 60, list.scrollTop)") == 60
    site.enter("#dice", "22")
    assert site["#moves"].evaluate("list => list.scrollTop") == 0


def test_escape_puts_a_checker_back(site):
    site.click("black", 8)
    site.page.keyboard.press("Escape")
    assert site["#board .selected"].count() == 0
    site.place("black", 8).hover()
    site.page.mouse.down()
    site.place("black", 5).hover()
    site.page.keyboard.press("Escape")
    site.page.mouse.up()
    site.settle()
    assert (site["#board .selected"].count(), site.board["black"]) == (0, SIDE)


def test_copy_says_that_it_has(site):
    site.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    site.press("Copy")
    expect(site["#copied"]).to_have_text("Copied")
    assert site.page.evaluate("navigator.clipboard.readText()") == site["#curl"].text_content()


def test_the_home_board_on_the_left(site):
    site.press("Home board on the left")
    site.reload()
    off, ace, midpoint = (site.place("black", at).bounding_box()["x"] for at in (0, 1, 12))
    assert (off < ace < midpoint, site.address["home"]) == (True, "left")
    site.place("black", 8).drag_to(site.place("black", 5))
    site.settle()
    assert site.board["black"] == ONE_STEP


def test_no_way_back_gives_other_dice(site):
    asked = []

    def note(request):
        is_opening = request.url.endswith("/games") and "opening_rolls" not in request.post_data
        asked.extend([request] * (is_opening or request.url.endswith("/dice")))

    site.page.on("request", note)
    site.enter("#notation", "8/5 6/5")
    site.press("Roll")
    rolled = site.dice_left
    site.back()
    site.press("Roll")
    assert site.dice_left == rolled
    site.press("Undo", "Undo")
    site.enter("#notation", "24/20")
    site.press("Roll")
    assert (site.dice_left, len(asked)) == (rolled, 1)
    site.press("Undo", "Double", "Pass", "Next game")
    opening = site.status
    site.press("Undo", "Undo", "Pass", "Next game")
    assert (site.status, len(asked)) == (opening, 2)


@pytest.mark.parametrize("box", ["#position-id", "#notation"])
def test_a_click_and_a_paste_replace_a_boxs_text(site, box):
    site.press("8/5, 6/5")
    for text in ("first", "second"):
        site[box].click()
        site.page.keyboard.insert_text(text)
        assert site[box].input_value() == text
        site.page.wait_for_timeout(600)


def test_the_seat_and_a_typed_move_outlast_turning_the_board_and_back(site):
    site.click("black", 8, 5)
    site["#notation"].fill("24/20")
    site.press("Turn board")
    site.back()
    assert (site.board["black"], site.bottom, site.address["bottom"]) == (SIDE, "white", "white")
    assert site["#notation"].input_value() == "24/20"


def test_the_next_decision_is_one_tab_from_the_focus(site):
    def press(*keys):
        for key in keys:
            site.page.keyboard.press(key)
            site.settle()

    site.enter("#notation", "8/5 6/5")
    expect(site["#status"]).to_be_focused()
    press("Tab")
    expect(site.button("Roll")).to_be_focused()
    press("Enter")
    expect(site["#notation"]).to_be_focused()


def test_on_a_phone_turning_the_board_leaves_the_page_where_it_is(phone):
    phone.button("Turn board").scroll_into_view_if_needed()
    before = phone.page.evaluate("scrollY")
    phone.button("Turn board").tap()
    phone.settle()
    assert (phone.bottom, phone.page.evaluate("scrollY"), before > 0) == ("white", before, True)


def swipe(phone, start, end):
    touch = phone.page.context.new_cdp_session(phone.page)
    (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
    for at in range(11):
        point = {"x": x + dx * at / 10, "y": y + dy * at / 10}
        kind = "touchMove" if at else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    phone.settle()


def test_a_finger_drags_a_checker_and_elsewhere_scrolls(phone):
    checker = phone.place("black", 13).locator(".black .checker").first
    swipe(phone, middle(checker), middle(phone.place("black", 10)))
    assert (phone.board["black"]["10"], phone.page.evaluate("scrollY")) == (1, 0)
    x, y = middle(phone.place("black", 3))
    swipe(phone, (x, y), (x, y - 150))
    assert phone.page.evaluate("scrollY") > 50


def test_the_saved_json_replays_with_plain_curl(site, program, tmp_path):
    site.enter("#notation", "8/5 6/5")
    site.enter("#dice", "42")
    (tmp_path / "game.json").write_bytes(site.download("JSON"))
    command = [program("curl"), "-s", f"{site.url}/v1/records/replay", "-d", "@game.json"]
    replay = json.loads(subprocess.check_output(command, cwd=tmp_path))
    assert (replay["valid"], replay["dice"]) == (True, [4, 2])
