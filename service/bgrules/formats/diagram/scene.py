"""What a diagram shows, and the words for it that the SVG and the text board share."""

from dataclasses import dataclass
from typing import Final, Literal

from bgrules.formats.notation.writer import write_steps
from bgrules.formats.text import counted
from bgrules.rules.board import BAR, OFF, occupied, pips
from bgrules.rules.players import Player, other
from bgrules.rules.plays import Dice
from bgrules.rules.position import Position
from bgrules.rules.scoring import game_result
from bgrules.rules.steps import Step

Home = Literal["right", "left"]

TALLEST_STACK: Final = 5
TOP_ROW: Final = range(13, 25)
BOTTOM_ROW: Final = range(12, 0, -1)

_ENDINGS: Final = {
    "bear_off": "",
    "pass": " by a pass",
    "resignation": " by resignation",
    "concession": " by concession",
}


@dataclass(frozen=True)
class Scene:
    position: Position
    dice: Dice | None = None
    steps: tuple[Step, ...] = ()
    """A legal play from the position, to be shown on it."""
    bottom: Player = "black"
    home: Home = "right"
    """The side on which the home boards are."""

    @property
    def top(self) -> Player:
        return other(self.bottom)

    def point_of(self, player: Player, point: int) -> int:
        """Between a player's own numbering and the diagram's, either way."""
        return point if player == self.bottom else BAR - point

    def stack(self, point: int) -> tuple[Player, int]:
        """Who stands on a point of the diagram, and with how many checkers."""
        count = self.position.side(self.bottom)[point]
        if count:
            return self.bottom, count
        return self.top, self.position.side(self.top)[BAR - point]

    @property
    def cube_face(self) -> int:
        value = self.position.cube.value
        return 64 if value == 1 else value

    @property
    def headline(self) -> str:
        """What happens next, or what the result was."""
        position = self.position
        if result := game_result(position):
            kind = "" if result.kind == "single" else f" ({result.kind})"
            points = counted(result.points, "point")
            return f"{result.winner.title()} wins {points}{kind}{_ENDINGS[result.reason]}"
        if resignation := position.resignation:
            kind = "single game" if resignation.kind == "single" else resignation.kind
            return f"{resignation.player.title()} offers to resign a {kind}"
        if offer := position.cube.offer:
            offerer = other(position.decider).title()
            return f"{offerer} {offer}s to {position.cube.doubled}"
        mover = position.turn.title()
        if not self.dice:
            return f"{mover} on roll"
        roll = f"{max(self.dice)}-{min(self.dice)}"
        if self.steps:
            return f"{mover} plays {roll}: {write_steps(self.steps)}"
        return f"{mover} to play {roll}"

    @property
    def stakes(self) -> str:
        match, rules = self.position.match, self.position.rules
        if match:
            return f"Match to {match.length}" + ", Crawford game" * bool(match.crawford)
        return "Money game" + ", Jacoby" * rules.jacoby + ", beavers" * bool(rules.beavers)

    @property
    def cube_words(self) -> str:
        cube = self.position.cube
        return f"{cube.value}, " + (f"owned by {cube.owner.title()}" if cube.owner else "centred")

    def standing(self, player: Player) -> str:
        """A player's pip count and score."""
        count, match = pips(self.position.side(player)), self.position.match
        score = f", score {match.score.of(player)}" if match else ""
        return counted(count, "pip") + score

    def description(self) -> str:
        """The whole position in sentences, for a screen reader."""
        sentences = [self.stakes, f"The cube is at {self.cube_words}"]
        for player in (self.bottom, self.top):
            places = {BAR: "on the bar", OFF: "borne off"}
            checkers = ", ".join(
                f"{count} {places.get(place, f'on point {place}')}"
                for place, count in occupied(self.position.side(player)).items()
            )
            sentences.append(f"{player.title()} ({self.standing(player)}) has {checkers}")
        sentences.append("Each player's points are in their own numbering")
        return ". ".join(sentences) + "."
