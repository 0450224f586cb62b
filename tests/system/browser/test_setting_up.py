"""Settling a dispute: a position is set up, and a move gets its verdict."""

import pytest
from playwright.sync_api import expect

from tests.support.records import sample

BLACK, WHITE = {25: 1, 6: 5, 5: 4, 4: 2}, {6: 2, 5: 2}
BOARD = {
    "black": {"bar": 1, "6": 5, "5": 4, "4": 2, "off": 3},
    "white": {"6": 2, "5": 2, "off": 11},
}


def assert_the_verdicts(site):
    assert (site.status, site.board) == ("Black to play 6-2", BOARD)
    site.enter("#notation", "bar/19 6/4")
    assert site.message.startswith("That move is not legal. Point 19 is blocked")
    site.enter("#notation", "bar/17")
    assert (site.text("#verdict"), site.status) == ("Bar/17 is a legal move.", "White to roll")


@pytest.mark.parametrize(("device", "touch"), [("site", "click"), ("phone", "tap")])
def test_by_mouse_and_by_finger(request, device, touch):
    site = request.getfixturevalue(device)

    def use(control):
        getattr(control, touch)()
        site.settle()

    for name in ("Set up", "An empty board"):
        use(site.button(name))
    for colour, side in (("black", {**BLACK, 25: 2}), ("white", WHITE)):
        use(site.button(colour.title()))
        for place, count in side.items():
            for _ in range(count):
                use(site.place(colour, place))
    use(site.button("Remove"))
    use(site.place("black", 25))
    site["#set-dice"].fill("62")
    use(site.button("Done"))
    assert_the_verdicts(site)


def test_by_keyboard(site):
    def keys(*names):
        for name in names:
            site.page.keyboard.press(name)
            site.settle()

    def tab_to(control, key="Tab"):
        for _ in range(20):
            if not control.evaluate("it => it === document.activeElement"):
                keys(key)
        expect(control).to_be_focused()

    for name in ("Set up", "An empty board"):
        tab_to(site.button(name))
        keys("Enter")
    tab_to(site.place("black", 25), "Shift+Tab")
    keys("Enter", "Enter", "Delete", "ArrowRight", "ArrowDown", "5", "ArrowRight", "4")
    keys("ArrowRight", "Space", "Space", "ArrowLeft", "ArrowUp")
    tab_to(site.button("White"))
    keys("Enter")
    tab_to(site.place("white", 5), "Shift+Tab")
    keys("2", "ArrowLeft", "2")
    tab_to(site["#set-dice"])
    keys("Control+a", "6", "2", "Enter")
    expect(site["#notation"]).to_be_focused()
    assert_the_verdicts(site)


def test_an_impossible_set_up_is_explained_and_kept(site):
    site.press("Set up")
    site.click("black", 7)
    site["#set-length"].fill("5")
    site["#set-black"].fill("5")
    site.press("Done")
    assert site.message == "Black has 16 checkers instead of 15: 1 too many."
    site.place("black", 6).click(button="right")
    site.press("Game", "Set up")
    site.reload()
    site.press("Done")
    assert site.message == "The match is over: Black has 5 of 5 points."
    assert (site.board["black"]["7"], site.board["black"]["6"]) == (1, 4)


def test_the_result_has_all_that_was_chosen_in_its_address_and_its_ids(site):
    site.press("Set up")
    chosen = {"set-turn": "white", "set-cube": "2", "set-owner": "black"}
    for name, value in (chosen | {"option-variant": "hypergammon", "option-max_cube": "8"}).items():
        site[f"#{name}"].select_option(value)
        site.settle()
    for name, value in {"dice": "5-2", "length": "7", "black": "2", "white": "4"}.items():
        site[f"#set-{name}"].fill(value)
    site["#option-dead_cube"].uncheck()
    site.press("The opening", "Done")
    xgid = "XGID=-aaa------------------AAA-:1:1:-1:52:2:4:0:7:3"
    assert site.address["position"] == f"{xgid} variant=hypergammon dead_cube=false"
    assert site["#ids dd"].first.text_content() == xgid
    assert site["#ids dt"].first.text_content() == "XGID (without variant, dead_cube)"


def test_it_starts_from_the_position_of_a_record(site):
    site.press("Record")
    site.open_file("match.mat", sample("steps.mat"))
    site.press("Next turn")
    shown = site.board
    site.press("Set up")
    assert (site.board, site["#set-dice"].input_value()) == (shown, "5-5")


def test_half_a_typed_move_is_said_to_be_half(site):
    site.load("XGID=---BBCD-----g------bbb--bA:0:0:1:62:0:0:0:0:6")
    site.enter("#notation", "bar/23")
    assert site.text("#verdict").startswith("The move may not end there. Both dice can be played")
    assert site.status == "Black to play 6"


def test_it_starts_from_a_position_that_was_loaded_since(site):
    site.press("Set up")
    site.click("black", 7)
    left = site.board
    site.press("Game")
    site.load("XGID=---BBCD-----g------bbb--bA:0:0:1:62:0:0:0:0:6")
    game = site.game()
    site.press("Set up")
    assert site.board == game["board"]
    site.press("Undo")
    assert site.board == left
    site.press("The game", "Done")
    assert site.game() == game


def test_in_mid_move_it_starts_from_the_board_that_the_dice_belong_to(site):
    before = site.board
    site.click("black", 8, 5)
    half = site.game()
    site.press("Set up")
    assert (site.board, site.dice_left) == (before, [3, 1])
    site.press("Done")
    assert site.game() == half


@pytest.mark.parametrize(
    ("offer", "status"),
    [
        ("Double", "Black to answer the double"),
        ("Offer to resign as White", "Black to answer the offer to resign a single game"),
    ],
)
def test_an_offer_that_awaits_its_answer_is_kept(site, offer, status):
    site.enter("#notation", "8/5 6/5")
    site.press(offer, "Set up")
    site.place("black", 6).click(button="right")
    site.press("Done")
    assert (site.status, site.board["black"]["off"]) == (status, 1)


def test_an_empty_board_can_be_undone(site):
    site.press("Set up")
    site.click("black", 7)
    entered = site.board
    site.press("An empty board", "Undo")
    assert site.board == entered


def test_a_checker_of_either_colour_is_dragged(site):
    def drag(colour, start, end):
        site.place(colour, start).drag_to(site.place(colour, end))
        site.settle()

    site.press("Set up")
    for start, end in ((13, 25), (6, 0), (8, 7), (7, 12)):
        drag("white", start, end)
    assert site.board["white"] == {"bar": 1, "24": 2, "13": 4, "8": 2, "7": 1, "6": 4, "off": 1}
    assert site.message.startswith("A point holds checkers of one colour.")


def test_its_address_holds_it_even_if_it_cannot_be(site):
    site.press("Set up")
    site.click("black", 7, 25)
    site["#set-length"].fill("5")
    site["#set-crawford"].check()
    site["#set-cube"].select_option("4")
    site["#option-dead_cube"].uncheck()
    site.settle()
    board, address = site.board, site.address
    site.page.evaluate("sessionStorage.clear()")
    site.page.goto("about:blank")
    site.visit(**address)
    assert (site.board, site.address, site.text("#board .cube")) == (board, address, "4")
    expect(site["#set-crawford"]).to_be_checked()
    expect(site["#option-dead_cube"]).not_to_be_checked()


def test_nonsense_in_its_address_is_left_out(site):
    site.visit(view="setup", board="99x1.6x2.5x900_<b>", turn="red", cube="many", checkers="2")
    expect(site["#set-cube"]).to_have_value("1")
    assert site.board == {"black": {"6": 2}, "white": {"off": 2}}


def test_undo_takes_a_checker_back_and_leaves_the_form(site):
    site.press("Set up")
    board = site.board
    site.click("black", 7)
    site["#set-dice"].fill("65")
    site["#set-cube"].select_option("4")
    site.press("Undo")
    assert (site.board, site.address["dice"], site.address["cube"]) == (board, "65", "4")


def test_the_browsers_back_keeps_a_set_up(site):
    site.press("Set up")
    site.click("black", 7)
    site["#set-dice"].fill("65")
    entered = site.address
    site.back()
    site.press("Set up")
    assert site.address == entered
