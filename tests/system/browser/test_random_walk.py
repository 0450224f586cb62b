"""Whatever a user does, and whichever request fails, all parts of the page show one game."""

import json
import random
import re
from collections import Counter

import pytest

from tests.support.playground import Playground

STEPS = 150
STARTS = [
    "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:1:0:0:3:6",
    "XGID=-BA-A-------------a--a-b--:0:0:-1:00:0:0:2:0:6",
    "XGID=aaa-------------------A-AA:1:1:1:52:0:0:0:0:6 variant=hypergammon",
    "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:2:0:6 beavers=2 opener=winner",
    "XGID=-b----E-C---eE---c-e----B-:0:0:1:D:0:0:2:0:6 beavers=2",
    "no position",
]
SLIPS = [(0, 0)] * 4 + [(20, 0), (-20, 0), (0, 20), (0, -20), (14, 14), (-14, -14)]
NOTE_DECISIONS = """() => {
  window.confirm = () => true;
  window.decided = [];
  window.noteDecision ??= ({ target }) => {
    const control = target.closest(".decisions button:enabled, .die.ends");
    if (control) decided.push(control.textContent.trim() || "dice");
  };
  addEventListener("click", noteDecision, { capture: true });
}"""


def named_by(api, address):
    """The position, dice and steps that an address names, read without the page's code."""
    text, *options = address["position"].split(" ")
    rules = dict(option.split("=") for option in options)
    rules = {
        name: it if name in ("variant", "opener") else json.loads(it) for name, it in rules.items()
    }
    opening = {"opening": True} if rules.pop("opening", False) else {}
    position = api.convert(json.loads(text) if text.startswith("{") else text, rules=rules)
    legs = [leg.split("-") for leg in address.get("steps", "").split(".") if leg]
    steps = [dict(zip(("from", "to", "die"), map(int, leg), strict=True)) for leg in legs]
    dice = [int(die) for die in address.get("dice", "")] or None
    return position["position"] | opening, dice, steps


def assert_one_game(site, api):
    game = site.game()
    position, dice, steps = named_by(api, game["address"])
    _, request = game["request"]
    assert request["position"] == position
    if "move" not in request:
        # After a refusal, the request also has the step that was refused.
        made = request.get("steps", [])
        assert ([] if "resignation" in position else steps) in (made, made[:-1])
    assert site["#turns [aria-current]"].count() == 1
    assert game["bottom"] == game["address"].get("bottom", "black")

    result, board = api.result(position), position["board"]
    player = (result["winner"] if result else api.cube(position)["player"]).title()
    if result:
        status = f"{player} wins {result['points']} point"
    elif position.get("resignation") or position["cube"].get("offer"):
        status = f"{player} to answer"
        if steps:
            playing = {name: part for name, part in position.items() if name != "resignation"}
            board = api.post("/v1/moves/next", position=playing, dice=dice, steps=steps)["board"]
    elif not dice:
        status = f"{player} to roll"
    else:
        turn = api.post("/v1/moves/next", position=position, dice=dice, steps=steps)
        board, left = turn["board"], "-".join(map(str, turn["dice_left"] if steps else dice))
        status = f"{player} {'cannot' if turn['complete'] else 'to'} play {left}"
        if steps and turn["complete"]:
            status = f"{player} to confirm {turn['move']['notation']}"
    assert game["status"].startswith(status)
    assert game["board"] == board
    assert bool(site["#board .die"].count()) == bool(dice)
    return game


def assert_saved_as_shown(site, api):
    site["#turns button"].last.click()
    site.settle()
    result = api.result(named_by(api, site.address)[0])
    for label in ("JSON", "SGF"):
        replay = api.replay(site.download(label))
        saved = replay["record"]["games"][-1]["result"]
        assert replay["faults"] == []
        assert (saved and (saved["winner"], saved["points"])) == (
            result and (result["winner"], result["points"])
        )


class User:
    """Each method is something to do. It does nothing where the page does not offer it."""

    def __init__(self, site, rng):
        self.site, self.rng = site, rng
        self.earlier_turns_seen = 0
        self.clicks_repeated = Counter()

    def _any(self, selector, words=""):
        found = self.site[selector]
        shown = found.evaluate_all(
            "all => all.map(it => it.checkVisibility() ? it.textContent : null)"
        )
        offered = [
            at for at, text in enumerate(shown) if text is not None and re.match(words, text)
        ]
        return found.nth(self.rng.choice(offered)) if offered else None

    def _click_any(self, selector, words=""):
        """The click is repeated at once, there or 20 px away, and must then decide nothing."""
        if control := self._any(selector, words):
            self.site.page.evaluate(NOTE_DECISIONS)
            slip, first = self.rng.choice(SLIPS), []

            def note():
                self.site.await_answer()
                first.extend(self.site.page.evaluate("decided.splice(0)"))

            name = control.text_content()
            self.site.double_click(control, 0, slip, note)
            # After a refusal or a request that failed, the same decision is still on offer.
            second = self.site.page.evaluate("decided")
            assert second == [] or (second == first and self.site.message), (name, slip)
            self.clicks_repeated.update(first)

    def _type(self, field, texts):
        if self._any(f"{field}:enabled"):
            self.site.enter(field, self.rng.choice(texts))

    def decide(self):
        self._click_any(
            "#controls button:enabled, #steps button:enabled, .die.ends", "(?!Undo|New match|Prev)"
        )

    def visit_a_turn(self):
        """Looking changes no turn, and the last row leads back to the game as it was."""
        site = self.site
        if len(site.turns) == 1:
            self.preview()
            self._click_any(".decisions button", "Play|End turn")
        game, turns, is_latest = site.game(), site.turns, not self._any("#earlier")
        self._click_any("#turns li:not(:last-child) button")
        self.earlier_turns_seen += site["#earlier"].count()
        for _ in range(self.rng.randrange(3)):
            key = self.rng.choice(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"])
            site["#turns [aria-current]"].press(key)
            site.settle()
        assert site.turns == turns
        if self.rng.random() < 0.7:
            self._any("#turns li:last-child button").click()
            site.settle()
            shown = site.game() | {"request": game["request"]}
            assert shown == game or site.message or not is_latest

    def move_a_checker(self):
        if source := self._any("#board .source"):
            source.click()  # A second click would put it back.
            self.site.settle()
        self._click_any("#board .target")

    def play_a_turn(self):
        for _ in range(4):
            for mark in ("source", "target"):
                if place := self._any(f"#board .{mark}"):
                    place.click()
                    self.site.settle()
        self._click_any(".decisions button:enabled, .die.ends", "(?!New match)")

    def set_up(self):
        """It ends with the position that was entered, or with a reason and nothing lost."""
        site = self.site
        self._click_any("nav button", "Set up")
        if not self._any("#set-up"):
            return
        self._click_any("#panels button", "The game|The opening|An empty")
        for _ in range(self.rng.randrange(8)):
            self._click_any("#tools button")
            self._click_any("#board .editable")
        site["#set-dice"].fill(self.rng.choice(["31", "6-6"]))
        site.settle()
        entered = site.board
        if self.rng.random() < 0.3:
            site.reload()
        self._click_any("#done")
        assert site.board == entered or "steps" in site.address
        if self._any("#set-up"):
            assert site.message
            self._click_any("#panels button", "The opening")
            self._click_any("#done")
        self._leave_the_set_up()

    def move_unsteadily(self):
        for mark in ("source", "target"):
            if place := self._any(f"#board .{mark}"):
                slip = self.rng.randint(-8, 8), self.rng.randint(-8, 8)
                self.site.tap_unsteadily(place, slip)
                assert "no checker" not in self.site.message

    def type_in_mid_move(self):
        self.move_a_checker()
        steps, board = self.site.address.get("steps"), self.site.board
        if steps and (move := self._any("#moves button")):
            notation = move.text_content()
            self.site.enter("#notation", self.rng.choice([notation, notation.split(",")[-1]]))
            assert not self.site.message or self.site.board == board

    def click_anywhere(self):
        self._click_any("#board .place")

    def preview(self):
        self._click_any("#moves button")

    def type_a_move(self):
        self._type("#notation", [*self.site["#moves button"].all_text_contents()[:3], "6/5", "x"])

    def type_dice(self):
        self._type("#dice", ["11", "21", "43", "66"])

    def load(self):
        self._type("#position-id", STARTS)

    def use_a_panel(self):
        self._click_any("#panels button:enabled", "Turn board|Home board|Offer to resign")

    def start_anew(self):
        self.site["#new"].click()
        self._click_any("#new-game button")

    def undo(self):
        self._click_any("button:enabled", "Undo")

    def back(self):
        if self.site.page.evaluate("navigation.canGoBack"):
            self.site.back()
            self._leave_the_set_up()

    def forward(self):
        if self.site.page.evaluate("navigation.canGoForward"):
            self.site.forward()
            self._leave_the_set_up()

    def _leave_the_set_up(self):
        if self._any("#set-up"):
            self._click_any("nav button", "Game")

    def reload(self):
        before = self.site.game() | {"request": None}
        self.site.reload()
        assert self.site.game() | {"request": None} == before


WEIGHTS = {
    User.decide: 6,
    User.move_a_checker: 8,
    User.play_a_turn: 6,
    User.set_up: 2,
    User.move_unsteadily: 3,
    User.type_in_mid_move: 3,
    User.click_anywhere: 2,
    User.preview: 2,
    User.type_a_move: 3,
    User.type_dice: 2,
    User.load: 1,
    User.use_a_panel: 1,
    User.start_anew: 0.5,
    User.visit_a_turn: 4,
    User.undo: 3,
    User.back: 3,
    User.forward: 1,
    User.reload: 2,
}


NETWORK = """({ failure, dice }) => {
  window.confirm = () => true;
  window.realFetch ??= window.fetch.bind(window);
  window.fetch = async (path, request) => {
    if (failure === "abort") throw new TypeError("There is no network.");
    if (failure) return new Response("", { status: failure });
    if (path.endsWith("/dice")) return Response.json({ dice });
    if (!path.endsWith("/games")) return realFetch(path, request);
    const rolls = [{ black: dice[0], white: dice[1] }, { black: 3, white: 1 }];
    const opening_rolls = rolls.slice(0, dice[0] === dice[1] ? 2 : 1);
    const game = { opening_rolls, ...JSON.parse(request.body) };
    return realFetch(path, { ...request, body: JSON.stringify(game) });
  };
}"""
"""It fails when told to, makes the service's dice the seed's, and agrees to every question."""
AT_FIRST = (User.play_a_turn, User.set_up)
IN_SEVERAL_STEPS = (
    User.visit_a_turn,
    User.type_in_mid_move,
    User.play_a_turn,
    User.set_up,
    User.move_a_checker,
    User.undo,
    User.decide,
)


def walk(site, api, seed, *, saves):
    rng, seen = random.Random(seed), Counter()
    user = User(site, rng)
    game, layout = assert_one_game(site, api), site.layout()
    for count in range(STEPS):
        (action,) = rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
        failure = rng.choice(["abort", 502, 503]) if rng.random() < 0.2 else None
        if count < len(AT_FIRST):
            action, failure = AT_FIRST[count], None
        network = {"failure": failure, "dice": [rng.randint(1, 6), rng.randint(1, 6)]}
        site.page.evaluate(NETWORK, network)
        had_failed, before = site["#trouble button"].count(), game
        action(user)
        game = assert_one_game(site, api)
        assert site.layout() == layout
        if site["#trouble button"].count() and not had_failed:
            assert game | {"request": before["request"]} == before or action in IN_SEVERAL_STEPS
            seen["failure"] += 1
        if saves and (count % 10 == 0 or (" wins " in game["status"] and game != before)):
            site.page.evaluate(NETWORK, network | {"failure": None})
            assert_saved_as_shown(site, api)
            game = site.game()
        seen[action] += game != before
    needed = (User.move_a_checker, User.play_a_turn, User.set_up, User.undo, User.back)
    assert all(seen[each] for each in ("failure", *needed)), seen
    assert user.earlier_turns_seen
    assert {"Roll", "Play", "Double"} <= user.clicks_repeated.keys(), user.clicks_repeated


@pytest.mark.parametrize(("seed", "width"), [(1, 1280), (2, 390)])
def test_a_random_walk_in_chromium(site, api, seed, width):
    site.page.set_viewport_size({"width": width, "height": 800})
    walk(site, api, seed, saves=True)


def test_a_random_walk_in_firefox(firefox, server, api):
    site = Playground(firefox, server.url)
    site.visit()
    walk(site, api, 3, saves=False)
