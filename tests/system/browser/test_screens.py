"""Small screens, and the reference page."""

import pytest
from playwright.sync_api import expect

from tests.support.records import sample

SIZES = [(320, 568), (375, 553), (844, 390), (820, 1100), (1280, 800)]


@pytest.fixture(params=SIZES, ids=str)
def screen(request, site):
    width, height = request.param
    site.page.set_viewport_size({"width": width, "height": height})
    return site


def assert_in_view(site, control):
    for part in (site["#board"], site["#status"], site.button(control)):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert site["html"].evaluate("root => root.scrollWidth <= root.clientWidth")


def test_the_board_and_the_next_control_are_in_view_while_playing(screen):
    assert_in_view(screen, "Play")
    screen.press("8/5, 6/5")
    assert_in_view(screen, "Play")
    screen.press("Play")
    assert_in_view(screen, "Roll")
    screen.press("Double")
    assert_in_view(screen, "Take")
    screen.press("New game")
    assert_in_view(screen, "Play")
    screen.enter("#notation", "6/7")
    assert_in_view(screen, "Play")


def test_the_board_and_the_next_control_are_in_view_while_stepping(screen):
    screen.press("Record")
    screen.open_file("match.mat", sample("steps.mat").replace("2) 63:", "2) 64:"))
    assert_in_view(screen, "Next turn")
    screen["#faults button"].click()
    for _ in range(4):
        screen.settle()
        assert_in_view(screen, "Next turn")
        screen.press("Next turn")


def executed(site, operation, **parameters):
    site.page.set_viewport_size({"width": 375, "height": 553})
    site.page.goto(f"{site.url}/docs#/{operation}")
    for name, value in parameters.items():
        site[f"[data-param-name='{name}'] select"].last.select_option(value)
    site.button("Execute").click()
    live = site[".live-responses-table .response"]
    expect(live.locator(".response-col_status")).to_have_text("200")
    return live


def test_a_request_from_the_reference_page(site):
    expect(executed(site, "moves/listMoves")).to_contain_text("24/13")


def test_the_reference_page_shows_an_svg_as_a_picture(site):
    picture = executed(site, "positions/drawDiagramById", format="svg").get_by_alt_text(
        "The diagram"
    )
    assert picture.evaluate("async image => (await image.decode(), image.naturalWidth)") > 0


def test_the_reference_page_does_not_wrap_a_text_diagram(site):
    text = executed(site, "positions/drawDiagramById", format="text").locator("pre").first
    expect(text).to_contain_text("|BAR|")
    lines = text.evaluate(
        """block => {
          const range = new Range();
          range.selectNodeContents(block);
          return new Set([...range.getClientRects()].map((box) => Math.round(box.bottom))).size;
        }"""
    )
    assert lines <= len(text.text_content().split("\n"))
