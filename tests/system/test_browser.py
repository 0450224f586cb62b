"""The playground and the reference page in headless Chromium."""

import json
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.records import sample

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser(program):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture
def page(browser, server):
    """The playground. The test fails on a console error, a dialog or a request to another host."""
    page, trouble = browser.new_page(), []
    page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    page.on("pageerror", trouble.append)
    page.on("dialog", trouble.append)
    page.on(
        "request",
        lambda sent: sent.url.startswith((server.url, "data:", "blob:")) or trouble.append(sent),
    )
    page.goto(server.url)
    status_is(page, "Black to play 3-1")
    yield page
    page.close()
    assert trouble == []


def settle(page):
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")


def status_is(page, text):
    expect(page.locator("#status")).to_have_text(text)
    settle(page)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    settle(page)


def enter(page, field, text):
    page.fill(field, text)
    page.press(field, "Enter")
    settle(page)


def click_places(page, colour, *places):
    for place in places:
        page.locator(f"#board [data-{colour}='{place}']").click()
        settle(page)


def test_the_shortest_game(page):
    enter(page, "#dice", "62")
    click_places(page, "black", 24, 18)
    status_is(page, "Black to play 2")
    click_places(page, "black", 13, 11)
    status_is(page, "White to roll")
    enter(page, "#dice", "5-5")
    enter(page, "#notation", "8/3(2), 6/1*(2)")
    enter(page, "#dice", "63")
    status_is(page, "Black cannot play 6-3")
    press(page, "Pass the turn")
    press(page, "Double")
    press(page, "Take")
    status_is(page, "White to roll")
    press(page, "Undo")
    status_is(page, "Black to answer the double")
    press(page, "Pass")
    status_is(page, "White wins 1 point")
    page.reload()
    status_is(page, "White wins 1 point")


def test_an_illegal_move_shows_its_reason(page):
    enter(page, "#notation", "8/5")
    expect(page.get_by_role("alert")).to_contain_text("Both dice can be played here")
    click_places(page, "black", 13, 12)
    expect(page.get_by_role("alert")).to_contain_text("Point 12 is blocked")
    status_is(page, "Black to play 3-1")


def test_a_move_can_be_previewed_and_played_by_keyboard(page):
    page.get_by_label("24/23, 24/21").focus()
    page.keyboard.press("ArrowDown")
    expect(page.locator("#board svg > title")).to_contain_text("Black plays 3-1: 24/20")
    expect(page.locator("#board [data-part='step']")).to_have_count(2)
    for name in ("Point 8: pick up", "Point 4: move here"):
        page.get_by_role("button", name=name).press("Enter")
        settle(page)
    status_is(page, "White to roll")


def test_an_id_lives_in_the_address_and_the_curl_line_works(page, program):
    enter(page, "#position-id", "Position ID: 4HPwAGjgc/ABUA Match ID: AYHqAEAAEAAE")
    page.reload()
    status_is(page, "White to play 5-2")
    line = page.inner_text("#curl").replace("curl", program("curl"), 1)
    answer = json.loads(subprocess.check_output(line, shell=True))
    assert answer == json.loads(page.text_content("#answer"))
    assert answer["position"]["cube"] == {"value": 2, "owner": "white"}


def test_a_new_game_and_a_roll(page):
    page.fill("#length", "3")
    page.select_option("#variant", "hypergammon")
    press(page, "New game")
    expect(page.locator("#board")).to_contain_text("69 pips, score 0")
    page.get_by_role("radio").first.check()
    press(page, "Play")
    press(page, "Roll")
    expect(page.locator("#board [data-part='die']")).to_have_count(2)


def test_a_record_with_a_player_named_script(page):
    name = "<script>alert(1)</script>"
    page.fill("#record-text", sample("steps.mat").replace("Ann", name).replace("2) 63:", "2) 64:"))
    press(page, "Replay")
    expect(page.locator("#record-summary")).to_contain_text(f"{name} 4, Bo Li 1. 2 games, 1 fault.")
    expect(page.locator("#turns .fault")).to_have_text(f"\u2717 {name}: 6-4 0")
    status_is(page, "White to roll")
    press(page, "Next turn")
    status_is(page, "Black to roll")
    press(page, "Next turn")
    expect(page.get_by_role("alert")).to_contain_text("Both dice can be played here")
    press(page, "Next turn")
    status_is(page, "Black to answer the double")
    assert page.locator("main script").count() == 0


def test_at_phone_width_nothing_sticks_out(page):
    page.set_viewport_size({"width": 360, "height": 740})
    click_places(page, "black", 8, 5, 6, 5)
    status_is(page, "White to roll")
    assert page.locator("html").evaluate("(root) => root.scrollWidth") == 360


def test_a_request_from_the_reference_page(page, server):
    page.goto(f"{server.url}/docs#/moves/listMoves")
    page.get_by_role("button", name="Execute").click()
    live = page.locator(".live-responses-table .response")
    expect(live.locator(".response-col_status")).to_have_text("200")
    expect(live).to_contain_text("8/5, 6/5")
