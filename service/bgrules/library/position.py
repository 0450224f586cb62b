"""A position, with everything that can be asked of it or done in it."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Final, Literal, final

from bgrules.documents import Json, render
from bgrules.documents.schemas.base import explained
from bgrules.documents.schemas.diagram import DiagramRequest
from bgrules.documents.schemas.engines import PositionOrArrayRequest
from bgrules.documents.schemas.games import ActionRequest, GameRequest
from bgrules.documents.schemas.moves import MoveField, NextRequest, resolve_move
from bgrules.documents.schemas.position import RollRequest
from bgrules.documents.schemas.strict import Boolean
from bgrules.errors import Error
from bgrules.formats.diagram import draw
from bgrules.formats.positions import ID_FORMATS, read_id
from bgrules.formats.positions.arrays import LAYOUTS
from bgrules.library.arguments import (
    as_list,
    checked,
    checked_dice,
    checked_field,
    one_of,
    steps_as_json,
    with_examples,
)
from bgrules.library.move import Move, legal_moves
from bgrules.library.outcomes import Edge, Graph, Node, Outcome
from bgrules.library.stream import Stream, public_stream, stream_as_json
from bgrules.records import live
from bgrules.rules import position as core
from bgrules.rules.actions import Awaiting, awaiting
from bgrules.rules.board import occupied, pips
from bgrules.rules.cube import CubeStatus, cube_status
from bgrules.rules.guidance import guide, is_forced, step_graph
from bgrules.rules.judge import judge
from bgrules.rules.match import Match
from bgrules.rules.opening import starting_position
from bgrules.rules.options import Rules
from bgrules.rules.players import PLAYERS, Player
from bgrules.rules.plays import Dice, Play
from bgrules.rules.scoring import Result, game_result
from bgrules.rules.steps import Step
from bgrules.rules.turn import Turn, check_roll

Roll = Sequence[int] | None
Options = Rules | Mapping[str, Any] | None
MatchOrLength = Match | Mapping[str, Any] | int | None
Steps = Sequence[Sequence[int] | Mapping[str, Any]]

_MOVE: Final = explained(MoveField())
_SWITCH: Final = explained(Boolean())


@final
class Position:
    """Everything about a game in progress but the roll. Immutable, and always consistent."""

    __slots__ = ("_state",)
    _state: core.Position

    def __init__(self, *_: object, **__: object) -> None:
        raise TypeError("Make a position with Position.start, parse, from_json or from_array.")

    @staticmethod
    def start(
        turn: Player = "black",
        *,
        match: MatchOrLength = None,
        rules: Options = None,
        opening: bool = True,
    ) -> "Position":
        """The set-up. While `opening` is true, no doublet is rolled and nobody doubles."""
        game = checked(GameRequest, match=match_as_json(match), rules=rules)
        state = starting_position(_player(turn, "turn"), game["match"], game["rules"])
        is_opening = checked_field(_SWITCH.deserialize, "opening", opening)
        return public_position(replace(state, opening=bool(is_opening)))

    @staticmethod
    def parse(text: str, *, rules: Options = None) -> "Position":
        """Read any ID that the API takes. Each option in `rules` overrides the ID's own."""
        return Position.parse_with_dice(text, rules=rules)[0]

    @staticmethod
    def parse_with_dice(text: str, *, rules: Options = None) -> tuple["Position", Dice | None]:
        """Like `parse`, and with the ID's dice if it has any."""
        loaded = checked(RollRequest, position=text, rules=rules)
        for warning in loaded.get("warnings", ()):
            warnings.warn(warning.message, stacklevel=2)
        return public_position(loaded["position"]), loaded["dice"]

    @staticmethod
    def from_json(document: Mapping[str, Any], *, rules: Options = None) -> "Position":
        """Read the API's position object, as `json.loads` gives it."""
        return public_position(checked(RollRequest, position=document, rules=rules)["position"])

    @staticmethod
    def from_array(
        board: Iterable[int], layout: str, *, turn: Player = "black", rules: Options = None
    ) -> "Position":
        """Read an engine's board, which is from the side of the player on `turn`."""
        array = as_list(board)
        loaded = checked(PositionOrArrayRequest, board=array, layout=layout, turn=turn, rules=rules)
        return public_position(loaded["position"])

    def to_array(self, layout: str) -> list[int]:
        """The board as an engine holds it, from the side of the player on turn."""
        return one_of("layout", layout, LAYOUTS).write(*self._state.board)

    def to_json(self) -> Json:
        """The API's position object, as a new dictionary."""
        return render.position(self._state)

    def to_id(self, format: str = "xgid", dice: Roll = None) -> str | None:
        """None for a state that the format cannot express."""
        return one_of("format", format, ID_FORMATS).write(self._state, self._roll(dice))

    @property
    def turn(self) -> Player:
        """Who is to roll, also while the opponent considers an offer."""
        return self._state.turn

    @property
    def cube(self) -> core.Cube:
        return self._state.cube

    @property
    def match(self) -> Match | None:
        """None in money play."""
        return self._state.match

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def resignation(self) -> core.ResignationOffer | None:
        """The offer to resign that awaits its answer."""
        return self._state.resignation

    @property
    def awaiting(self) -> Awaiting | None:
        """Who acts next and how, before the roll. None once the game is over."""
        return awaiting(self._state)

    @property
    def result(self) -> Result | None:
        """None while the game goes on."""
        return game_result(self._state)

    def checkers(self, player: Player) -> dict[int, int]:
        """A player's checkers by place, in their own numbering: 25 is the bar and 0 is off."""
        return occupied(self._state.side(_player(player)))

    def pips(self, player: Player) -> int:
        return pips(self._state.side(_player(player)))

    def cube_status(self, dice: Roll = None) -> CubeStatus:
        """Who may do what with the cube. Give `dice` once they are rolled."""
        return cube_status(self._state, rolled=self._roll(dice) is not None)

    def moves(self, dice: Roll) -> tuple["Move", ...]:
        """One move for each distinct result, in the API's order.

        There are none if the turn is forfeited, an offer is pending or the game is over.
        """
        return legal_moves(self, checked_dice(dice))

    def play(self, dice: Roll, move: "StatedMove") -> "Move":
        """Judge notation, steps, a `Move` or `{"board": ...}`. Raises `IllegalAction` with why not.

        A forfeited turn is played with `[]`.
        """
        state = self._state
        stated: Any = checked_field(_MOVE.deserialize, "move", _move_as_json(move))
        roll, claim = self._roll(dice), resolve_move(stated, state, "/move")
        with with_examples():
            return Move(self, judge(Turn(state, roll), claim))

    def next_steps(self, dice: Roll, steps: Steps = ()) -> tuple[Step, ...]:
        """What may follow `steps` without a dead end. Nothing, once they are a whole play."""
        loaded = self._request(NextRequest, dice=dice, steps=steps_as_json(steps))
        with with_examples():
            return tuple(guide(Turn(self._state, loaded["dice"]), loaded["steps"]).steps)

    def graph(self, dice: Roll) -> Graph:
        """The whole turn, in every order of steps."""
        state, roll = self._state, self._roll(dice)
        nodes = step_graph(Turn(state, roll))
        public = (
            Node(
                node.progress.dice_left,
                tuple(map(Edge, node.steps, node.targets)),
                Move(self, node.progress.play),
            )
            for node in nodes
        )
        return Graph(roll, is_forced(nodes), tuple(public))

    def act(
        self,
        player: Player,
        action: str | Mapping[str, Any],
        dice: Roll = None,
        *,
        next_dice: Roll = None,
        stream: Stream | None = None,
        accepted_by: Player | None = None,
        **fields: Any,
    ) -> Outcome:
        """Apply what a player does. Raises `IllegalAction` if it is out of turn or illegal.

        `action` is the API's object, or its type with its other `fields` as keywords.
        """
        stated = {**action, **fields} if isinstance(action, Mapping) else {"type": action, **fields}
        if "move" in stated:
            stated["move"] = _move_as_json(stated["move"])
        loaded = self._request(
            ActionRequest,
            player=player,
            action=stated,
            dice=dice,
            next_dice=next_dice,
            stream=stream_as_json(stream),
            accepted_by=accepted_by,
        )
        with with_examples():
            done = live.take_action(**loaded)
        after = public_position(done.position)
        return Outcome(
            position=after,
            move=done.play and Move(self, done.play),
            awaiting=awaiting(done.position, rolled=done.is_rolled),
            next=after.graph(done.next_dice) if done.next_dice else None,
            stream=public_stream(done.stream),
            _recorded=done.recorded,
        )

    def diagram(
        self,
        dice: Roll = None,
        move: "StatedMove | None" = None,
        *,
        bottom: Player = "black",
        format: Literal["svg", "text"] = "svg",
    ) -> str:
        """A picture, with arrows for a legal `move`."""
        stated = _move_as_json(move)
        loaded = self._request(DiagramRequest, dice=dice, move=stated, bottom=bottom, format=format)
        with with_examples():
            return draw(**loaded)

    def _repr_svg_(self) -> str:
        return self.diagram()

    def __str__(self) -> str:
        return self.diagram(format="text")

    def __repr__(self) -> str:
        xgid = self.to_id()
        if xgid and _reads_as(xgid, self):
            return f"Position.parse({xgid!r})"
        return f"Position.from_json({self.to_json()!r})"

    def __eq__(self, other: object) -> bool:
        return self._state == other._state if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._state)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickled as its JSON, which every later release reads."""
        return Position.from_json, (self.to_json(),)

    def _after(self, play: Play) -> "Position":
        return public_position(self._state.after_move(play.board))

    def _roll(self, dice: Roll) -> Dice | None:
        roll = checked_dice(dice)
        check_roll(self._state, roll)
        return roll

    def _request(self, schema: Any, **fields: Any) -> Any:
        return checked(schema, position=self.to_json(), **fields)


StatedMove = str | Move | Steps | Mapping[str, Any]


def public_position(state: core.Position) -> Position:
    position = object.__new__(Position)
    position._state = state
    return position


def match_as_json(match: MatchOrLength) -> object:
    return {"length": match} if isinstance(match, int) else match


def _player(player: object, name: str = "player") -> Player:
    return one_of(name, player, {each: each for each in PLAYERS})


def _move_as_json(move: object) -> object:
    if isinstance(move, Mapping):
        return dict(move)
    return steps_as_json(move.steps if isinstance(move, Move) else move)


def _reads_as(xgid: str, position: Position) -> bool:
    try:
        return read_id(xgid, {}).position == position._state
    except Error:
        return False
