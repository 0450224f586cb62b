"""Small screens, and the reference page."""

import pytest
from playwright.sync_api import expect

from tests.support.examples import EXAMPLES, OPERATIONS, requests_of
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
    screen.click("black", 8, 5, 6, 5)
    assert_in_view(screen, "Play")
    screen.press("Play")
    assert_in_view(screen, "Roll")
    screen.press("Double")
    assert_in_view(screen, "Take")
    screen.new_game()
    assert_in_view(screen, "Play")
    screen.enter("#notation", "6/7")
    assert_in_view(screen, "Play")
    screen.press("Set up")
    assert_in_view(screen, "Done")


def test_the_board_and_the_next_control_are_in_view_while_stepping(screen):
    screen.press("Record")
    screen.open_file("match.mat", sample("steps.mat").replace("2) 63:", "2) 64:"))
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


@pytest.mark.parametrize("key", [key for key in OPERATIONS if key[1].startswith("/v1/")], ids=str)
def test_every_prefilled_example_answers_as_it_says(site, key):
    operation = OPERATIONS[key]
    site.page.goto(f"{site.url}/docs#/{operation['tags'][0]}/{operation['operationId']}")
    statuses = {each.name: each.status for each in EXAMPLES if each[:2] == key}
    names = list(requests_of(operation))
    for name in names if key[0] == "POST" else names[:1]:
        if name != names[0]:
            site[".opblock-section-request-body .examples-select select"].select_option(name)
        with site.page.expect_response(lambda response: key[1] in response.url) as answered:
            site.button("Execute").click()
        assert answered.value.status == statuses.get(name, 200), name


def test_a_request_from_the_reference_page(site):
    expect(executed(site, "moves/listMoves")).to_contain_text("24/13")


def test_the_buttons_cover_no_line_of_an_answer(site):
    answer = executed(site, "games/getCubeStatus").locator(".highlight-code").first
    text = answer.locator("code").evaluate(
        """it => {
          const all = new Range();
          all.selectNodeContents(it);
          return all.getBoundingClientRect().bottom;
        }"""
    )
    for cover in (".copy-to-clipboard", ".download-contents"):
        assert answer.locator(cover).bounding_box()["y"] >= text


def test_arrays_stand_on_one_line(site):
    live = executed(site, "fixed/validateFixedMove")
    assert '"start": [2, 0, 0, 0, 0, -5,' in site["textarea"].input_value()
    for shown in (live, site[".responses-table:not(.live-responses-table)"]):
        assert '"points": [1, 0, 0, 0, 0, -5,' in shown.text_content()


def test_each_media_type_of_a_replay_has_an_example_that_works(site):
    site.page.goto(f"{site.url}/docs#/records/replayRecord")
    site[".body-param-content-type select"].select_option("application/vnd.bgrules.record+json")
    with site.page.expect_response("**/replay") as answered:
        site.button("Execute").click()
    assert answered.value.json().get("format") == "json"


@pytest.mark.parametrize("operation", ["drawDiagramById", "drawDiagram"])
def test_the_first_example_of_a_diagram_is_a_picture(site, operation):
    picture = executed(site, f"positions/{operation}").get_by_alt_text("The diagram")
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


def test_the_board_is_most_of_a_wide_page(site):
    assert site["#board"].bounding_box()["width"] > 0.6 * 1280


def test_the_rest_is_one_click_away(site):
    site.opens_drawers = False
    site.reload()
    assert site["button.primary:visible"].all_text_contents() == ["Play"]
    for words, part in (("share", "#ids"), ("Save", "text=SGF"), ("curl", "#curl")):
        expect(site[part]).to_be_hidden()
        site["summary"].filter(has_text=words).click()
        expect(site[part]).to_be_visible()


def test_a_phone_has_whole_lists_large_tabs_and_done_below_the_form(site):
    site.page.set_viewport_size({"width": 390, "height": 844})
    assert all(tab.bounding_box()["height"] >= 44 for tab in site["nav button"].all())
    site.press("Set up", "Done with the set-up", "Record")
    site.open_file("match.mat", sample("steps.mat").replace("Ann", "Annabel Featherstonehaugh"))
    is_whole = "all => all.every(it => it.scrollWidth <= it.clientWidth)"
    assert site["#turns, #turns button"].evaluate_all(is_whole)
    site["#games"].evaluate(
        "it => Object.assign(it.style, { width: 'max-content', maxWidth: 'none' })"
    )
    assert site["#games"].bounding_box()["width"] <= site["#turns"].bounding_box()["width"]


def test_an_answer_in_the_reference_has_its_short_fields_before_its_graph(site):
    site.page.goto(f"{site.url}/docs#/games/applyAction")
    site[".opblock-section-request-body .examples-select select"].select_option("walk02Move")
    site.button("Execute").click()
    answer = site[".live-responses-table .highlight-code"].first.text_content()
    assert answer.index('"stream_index"') < answer.index('"next"')


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("width", [320, 1280])
def test_axe_finds_nothing_serious(site, node_tools, width, theme):
    site.page.emulate_media(color_scheme=theme)
    paper = site["html"].evaluate("it => getComputedStyle(it).backgroundColor")
    assert (int(paper[4:].split(",")[0]) < 128) == (theme == "dark")
    site.page.set_viewport_size({"width": width, "height": 700})
    site.page.evaluate((node_tools.parent / "axe-core" / "axe.min.js").read_text())

    def serious():
        found = site.page.evaluate("axe.run()")["violations"]
        return [each for each in found if each["impact"] in ("serious", "critical")]

    site.click("black", 8)
    assert serious() == []
    site.press("Offer to resign as Black")
    site.click("black", 8)
    assert serious() == []
    site.press("Reject", "Set up")
    site.click("black", 7)
    site.press("Done")
    assert serious() == []
    site.press("The opening", "Done")
    site.enter("#notation", "8/5")
    assert serious() == []
    site.enter("#notation", "6/5")
    assert serious() == []
    site.press("Double", "Pass", "New game")
    assert serious() == []
    site.press("Record")
    assert serious() == []
    site.open_file("match.mat", sample("steps.mat").replace("2) 63:", "2) 64:"))
    site["#faults button"].click()
    assert serious() == []
