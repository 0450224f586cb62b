"""The playground in a Playwright page, as a user sees and handles it."""

import json
import shlex
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlencode, urlsplit

from playwright.sync_api import expect

_CHECKERS = (
    """stacks => stacks.map(({ dataset }) => [dataset.player, dataset.place, +dataset.count])"""
)
_LAYOUT = """() => {
  const lasting = "#board, #buttons, #cube-line, #panels :is(button, input, select)";
  const stage = document.getElementById("table");
  const isSticky = getComputedStyle(stage).position === "sticky";
  const controls = [...document.querySelectorAll(lasting)]
    .filter((each) => !each.closest("#moves, #turns, #report"));
  return Object.fromEntries(controls.map((control) => {
    const { x, y } = control.getBoundingClientRect();
    const own = control.closest(isSticky ? "#panels, #table" : "#panels");
    const frame = own ?? document.body;
    const name = control.id || control.textContent.replace(/Change|Set| as (Black|White)/, "");
    return [name, [Math.round(x), Math.round(y - frame.getBoundingClientRect().y)]];
  }));
}"""
_OPEN = """() => document.querySelectorAll("details").forEach((drawer) => (drawer.open = true))"""
_PLACES = {"25": "bar", "0": "off"}


class Playground:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.answers = []
        """For each question that the page is expected to ask, whether to agree."""
        self.asked_before_leaving = 0
        self.asked_before_replacing = 0
        self.replaces_games = True
        self.opens_drawers = True

    def answer(self, dialog):
        if dialog.type == "beforeunload":
            self.asked_before_leaving += 1
            dialog.accept()
            return True
        if "replaces the game" in dialog.message:
            self.asked_before_replacing += 1
            dialog.accept() if self.replaces_games else dialog.dismiss()
            return True
        is_expected = bool(self.answers)
        dialog.accept() if is_expected and self.answers.pop(0) else dialog.dismiss()
        return is_expected

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def await_answer(self):
        self.page.wait_for_selector("main[aria-busy='false']")

    def settle(self):
        self.await_answer()
        if self.opens_drawers:
            self.page.evaluate(_OPEN)

    def visit(self, **address):
        self.page.goto(f"{self.url}/#{urlencode(address)}" if address else self.url)
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def back(self):
        self.page.go_back()
        self.settle()

    def forward(self):
        self.page.go_forward()
        self.settle()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()
            self.settle()

    def enter(self, field, text):
        self[field].fill(text)
        self[field].press("Enter")
        self.settle()

    def new_game(self, variant="standard", length=""):
        self.press("New game")
        self["#variant"].select_option(variant)
        self["#length"].fill(length)
        self.press("Start")

    def load(self, position):
        self.enter("#position-id", position if isinstance(position, str) else json.dumps(position))

    def play(self, dice, notation):
        self.enter("#dice", dice)
        self.enter("#notation", notation)

    def place(self, colour, number):
        return self[f"#board [data-{colour}='{number}']"]

    def click(self, colour, *places):
        for number in places:
            self.place(colour, number).click()
            self.settle()

    def double_click(self, control, pause_ms=180, slip=(0, 0), between=lambda: None):
        """With a pause, the answer has arrived and the second click meets the next page."""
        control.hover()
        box = control.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.click_at(x, y)
        self.page.wait_for_timeout(pause_ms)
        between()
        self.click_at(x + slip[0], y + slip[1])
        self.settle()

    def click_at(self, x, y):
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.up()

    def tap_unsteadily(self, place, slip=(8, 0)):
        place.hover()
        box = place.bounding_box()
        self.page.mouse.down()
        self.page.mouse.move(
            box["x"] + box["width"] / 2 + slip[0], box["y"] + box["height"] / 2 + slip[1], steps=2
        )
        self.page.mouse.up()
        self.settle()

    def layout(self):
        """Where each lasting control is. The board may be sticky, and words may push the panels."""
        return self.page.evaluate(_LAYOUT)

    def choose_file(self, name, content):
        data = content if isinstance(content, bytes) else content.encode()
        self["#record-file"].set_input_files({"name": name, "mimeType": "", "buffer": data})

    def open_file(self, name, content):
        self.choose_file(name, content)
        expect(self["#file-name"]).to_have_text(name)
        self.settle()

    def download(self, label):
        with self.page.expect_download() as started:
            self.press(label)
        return started.value.path().read_bytes()

    @contextmanager
    def outage(self, answer=lambda route: route.abort()):
        self.page.route("**/v1/**", answer)
        yield
        self.page.unroute("**/v1/**")

    def text(self, selector):
        return " ".join(self[selector].text_content().split())

    @property
    def status(self):
        return self.text("#status")

    @property
    def message(self):
        return self.text("#message")

    @property
    def board(self):
        board = {"black": {}, "white": {}}
        for player, place, count in self["#board [data-count]"].evaluate_all(_CHECKERS):
            if count:
                board[player][_PLACES.get(place, place)] = count
        return board

    def attributes(self, selector, name):
        return self[selector].evaluate_all(f"all => all.map(each => each.getAttribute('{name}'))")

    @property
    def dice_left(self):
        return [int(die) for die in self.attributes("#board .die:not(.played)", "data-die")]

    @property
    def arrows(self):
        return self.attributes("#board .arrow", "data-leg")

    @property
    def turns(self):
        return [" ".join(row.split()) for row in self["#turns li"].all_text_contents()]

    @property
    def bottom(self):
        return self.attributes(".player", "id")[-1]

    @property
    def address(self):
        return dict(parse_qsl(urlsplit(self.page.evaluate("location.href")).fragment))

    @property
    def request(self):
        """The path and the body of the curl line."""
        _, url, *_, body = shlex.split(self["#curl"].text_content())
        return urlsplit(url).path, json.loads(body)

    def game(self):
        """All that shows the state of the game."""
        parts = ("address", "status", "board", "dice_left", "arrows", "bottom", "request")
        return {part: getattr(self, part) for part in parts}
