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


def tap_twice(phone, part, pause_ms, slip):
    """The page's clock stands still but for the pause, however slow this machine is."""
    phone.page.evaluate("window.now = performance.now(); performance.now = () => now; 0")
    x, y = middle(part)
    phone.page.touchscreen.tap(x, y)
    phone.await_answer()
    phone.page.evaluate(f"now += {pause_ms}")
    phone.page.touchscreen.tap(x + slip[0], y + slip[1])
    phone.settle()


TWO_TAPS = [(420, (0, 0)), (100, (-22, 0)), (420, (0, -22))]


@pytest.mark.parametrize(("pause_ms", "slip"), [*TWO_TAPS, (420, (-150, -45))])
def test_two_taps_on_double_only_double(phone, pause_ms, slip):
    phone.load(XGID.format("00", 0))
    tap_twice(phone, phone.button("Double"), pause_ms, slip)
    assert phone.status == "White to answer the double"


@pytest.mark.parametrize(("pause_ms", "slip"), TWO_TAPS)
@pytest.mark.parametrize("is_last", [False, True])
def test_two_taps_on_the_board_are_one_decision(phone, pause_ms, slip, is_last):
    phone.click("black", *((8, 5, 6) if is_last else (8,)))
    tap_twice(phone, phone.place("black", 5), pause_ms, slip)
    assert phone.board["black"] == (POINT_MADE if is_last else ONE_STEP)
    assert (phone.message, phone["#board .selected"].count()) == ("", 0)


def test_enter_twice_only_doubles(site):
    site.load(XGID.format("00", 0))
    site.page.evaluate("const now = performance.now(); performance.now = () => now; 0")
    site.button("Double").press("Enter")
    expect(site.button("Take")).to_be_focused()
    site.page.keyboard.press("Enter")
    site.settle()
    assert site.status == "White to answer the double"


def test_no_answer_appears_under_double(screen):
    screen.load(XGID.format("00", 0))
    place = screen.button("Double").bounding_box()
    screen.press("Double")
    answers = screen["#actions"].bounding_box()
    assert screen.button("Double").bounding_box() == place
    assert answers["y"] + answers["height"] < place["y"]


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


def test_a_step_and_the_focus_outlast_an_offer_to_resign(site):
    site.click("black", 8, 5)
    half = site.game()
    site.button("Offer to resign as Black").press("Enter")
    site.settle()
    expect(site.button("Accept")).to_be_focused()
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


@pytest.mark.parametrize("pause_ms", [0, 150])
def test_a_double_click_on_the_board_is_one_decision(site, pause_ms):
    site.enter("#dice", "52")
    site.click("black", 13)
    site.double_click(site.place("black", 8), pause_ms)
    site.click("black", 6)
    assert site.board["black"] == {**SIDE, "13": 4, "8": 4}
    assert site.attributes("#board .selected", "data-black") == ["6"]
    site.double_click(site.place("black", 4), pause_ms)
    assert (site.status, site.message) == ("White to roll", "")
    site.load("XGID=-C----------------------a-:0:0:1:21:0:0:0:0:6")
    site.click("black", 1)
    site.double_click(site.place("black", 0), pause_ms)
    assert (site.board["black"], site.message) == ({"1": 2, "off": 13}, "")


def test_a_double_tap_is_one_decision_too(phone):
    phone.enter("#dice", "52")
    phone.place("black", 13).tap()
    phone.settle()
    box = phone.place("black", 8).bounding_box()
    for _ in range(2):
        phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    phone.settle()
    assert (phone.board["black"]["8"], phone["#board .selected"].count()) == (4, 0)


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


def test_the_focus_is_on_what_comes_next(site):
    def enter():
        site.page.keyboard.press("Enter")
        site.settle()

    site.enter("#notation", "8/5 6/5")
    expect(site.button("Roll")).to_be_focused()
    site.button("Double").focus()
    enter()
    expect(site.button("Take")).to_be_focused()
    enter()
    enter()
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
