"""Work on a record is not lost, and the page stays still while it is done."""

import pytest
from playwright.sync_api import expect

from tests.support import xg
from tests.support.boards import START, position
from tests.support.records import OPENED, mat, sample

CLEAN = sample("steps.mat")
FAULTY = CLEAN.replace("2) 63:", "2) 64:")
CORRECTED = FAULTY + "; seen"
AFTER = "0;-2;0;0;0;0;5;0;3;0;0;0;-5;5;0;0;0;-2;0;-5;0;0;-1;0;2;0"


@pytest.fixture
def site(site):
    site.page.set_viewport_size({"width": 375, "height": 667})
    site.press("Record")
    site.open_file("match.mat", FAULTY)
    return site


def type_at_the_end(site, text):
    site["#record-text"].press("Control+End")
    site.page.keyboard.insert_text(text)


@pytest.mark.parametrize("other", [CLEAN, "no record"])
def test_the_page_asks_before_another_file_replaces_corrections(site, other):
    type_at_the_end(site, "; seen")
    site.answers += [False, False, True]
    site.choose_file("other.mat", other)
    site.settle()
    site.press("Clear")
    assert site["#record-text"].input_value() == CORRECTED
    site.open_file("other.mat", other)
    assert site.answers == []


def test_text_that_is_not_yet_checked_survives_and_is_saved_in_an_outage(site):
    with site.outage():
        type_at_the_end(site, "; seen")
        site.reload()
        assert site["#record-text"].input_value() == CORRECTED
        assert site.download("Save the text as it stands").decode() == CORRECTED
    site.press("Try again")
    assert site.text("#record-summary").endswith("1 fault.")
    site.press("Clear")
    site.reload()
    assert (site.status, site["#record-text"].input_value()) == ("Open, drop or paste a record", "")


def test_nothing_moves_while_stepping_or_while_the_text_is_unreadable(site):
    layout = site.layout()
    for _ in range(8):
        site.press("Next turn")
        assert site.layout() == layout
    board = site.board
    type_at_the_end(site, "4) Hm")
    place = site["#editor"].bounding_box()["y"]
    expect(site["#faults"]).to_contain_text('Line 16: Cannot read "Hm"')
    assert abs(site["#editor"].bounding_box()["y"] - place) < 1
    assert (site.board, site.text("#faults").count("Line")) == (board, 1)


def test_a_pasted_record_has_neither_the_old_name_nor_the_old_place(site):
    site.press("Next turn", "Next turn")
    site["#record-text"].fill(CLEAN)
    expect(site["#record-summary"]).to_contain_text("0 faults.")
    assert (site.text("#file-name"), site.text("#where")) == (
        "Pasted text",
        "Game 1, turn 1, line 5",
    )


def test_a_position_keeps_its_dice(site, api):
    start = position({6: 2}, {3: 2})
    parts = [xg.match_record(api.replay(CLEAN)["record"]), xg.record_of(1, {48: 1})]
    parts += [xg.cube_record(start), xg.play_record(start, [5, 2])]
    site.open_file("one.xgp", xg.container(b"".join(parts)))
    assert api.replay(site.download("SGF"))["dice"] == [5, 2]
    site.press("Edit it as text")
    assert ("DI[52]" in site["#record-text"].input_value(), site.dice_left) == (True, [5, 2])


def test_an_illegal_play_shows_the_board_before_and_what_changed(site):
    site.open_file("snowie.txt", f"1) 31: Illegal play (0;0;1;0;0;;;0;0;0;1;0;{AFTER};0;0;)")
    assert (site.status, site.arrows) == ("Black rolls 3-1: an illegal play", ["8/3"])
    assert site.board == position(START, START)["board"]
    assert "1 fewer on point 8, 1 more on point 3" in site.text("#words")
    assert "0;0" not in site.text("#faults") + site.text("#turns")


@pytest.mark.parametrize("way_back", [["Game"], ["Record", "Game"], ["Back to the record", "Game"]])
def test_exploring_leaves_the_game_as_it_was(site, way_back):
    site.press("Game")
    site.click("black", 8, 5)
    game = site.game()
    site.press("Record", "Explore")
    site.enter("#notation", "24/16")
    site.press(*way_back)
    assert site.game() == game


def test_the_way_back_never_leads_into_another_file(site):
    site.press("Explore", "Back to the record")
    site.open_file("other.mat", CLEAN)
    site.back()
    assert site.text("#origin button") == "Back to the game"


def test_a_long_name_gives_way_to_the_score_and_an_empty_one_is_its_colour(site):
    site.page.set_viewport_size({"width": 320, "height": 568})
    site.open_file("names.mat", mat((4, 0, OPENED)).replace("Ann", "A" * 80).replace("Bo", ""))
    assert site.text("#black .score") == "4 of 5, Crawford"
    expect(site["#black .score"]).to_be_in_viewport(ratio=0.99)
    assert "A 4, White 0." in site.text("#record-summary")


def test_the_page_asks_before_it_is_left_with_corrections(site):
    site.reload()
    type_at_the_end(site, "; seen")
    site.reload()
    site.download("Save the text as it stands")
    site.reload()
    assert site.asked_before_leaving == 1


def test_the_page_asks_before_new_text_replaces_corrections(site):
    type_at_the_end(site, "; seen")
    site.answers.append(False)
    site["#record-text"].press("Control+a")
    site.page.keyboard.press("x")
    site.press("Game", "Record")
    assert (site["#record-text"].input_value(), site.answers) == (CORRECTED, [])


def test_the_page_asks_if_the_text_is_changed_while_another_file_opens(site):
    held = []
    site.page.route("**/replay", lambda route: held.append(route), times=1)
    with site.page.expect_request("**/replay"):
        site.choose_file("other.mat", CLEAN)
    type_at_the_end(site, "; seen")
    site.answers.append(False)
    held[0].continue_()
    site.settle()
    assert (site["#record-text"].input_value(), site.answers) == (CORRECTED, [])


def test_a_finding_leads_to_its_own_players_cell(site):
    row = (
        "  1) 31: 8/5 6/5                         42: 8/4 6/4\n  2) 65: 24/13" + " " * 26 + "65:\n"
    )
    site.open_file("same.mat", text := mat((0, 0, row + "  3) 21: 13/10")))
    site["#faults button"].first.click()
    site.settle()
    area = site["#record-text"]
    assert area.evaluate("it => it.selectionStart") == text.rindex("65:") + 3
    assert area.evaluate("it => it.scrollLeft") > 50


def test_each_files_findings_start_at_their_top(site):
    many = mat((0, 0, "".join(f"{row}) 65:  65:\n" for row in range(1, 12))))
    site.open_file("one.mat", many)
    assert site.page.evaluate("scrollTo(0, 80), scrollY") == 80
    site.open_file("two.mat", many)
    assert site.page.evaluate("scrollY") == 0


def test_the_last_board_of_a_money_game_has_the_score_after_it(site):
    site.open_file("money.mat", mat((2, 0, OPENED + "2) Doubles => 2  Drops"), length=0))
    site.press(*["Next turn"] * 4)
    assert site.text("#black .score") == "3 for money"
