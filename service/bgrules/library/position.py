"""A position, with everything that can be asked of it or done in it."""

import warnings
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Unpack, cast, final, get_args

from bgrules.documents import Json, render
from bgrules.documents.schemas.base import RequestSchema
from bgrules.documents.schemas.boards import ConvertSchema
from bgrules.documents.schemas.games import NewGameSchema, resolve_action
from bgrules.documents.schemas.position import StakeFields, around_board
from bgrules.errors import Error
from bgrules.formats.diagram import DRAWERS, DiagramFormat
from bgrules.formats.diagram.scene import Home
from bgrules.formats.positions import ID_FORMATS, IdFormat, left_out, read_id
from bgrules.formats.positions.arrays import LAYOUTS, Layout
from bgrules.library.arguments import (
    SWITCH,
    argument,
    as_array,
    dice_argument,
    match_as_json,
    one_of,
    player_argument,
    request_of,
)
from bgrules.library.frame import FIXED_BOARD, FixedBoard, Frame, frame_argument
from bgrules.library.move import Move, legal_moves
from bgrules.library.outcomes import Graph, Outcome, public_graph, public_outcome
from bgrules.library.results import explained_in_full
from bgrules.library.stated import (
    ActionFields,
    StatedMove,
    stated_action,
    stated_move,
    stated_roll,
    stated_steps,
)
from bgrules.library.stream import Stream, stream_argument
from bgrules.library.types import (
    ActionType,
    CubeOptions,
    MatchOptions,
    Numbers,
    Roll,
    RuleOptions,
    Steps,
)
from bgrules.operations import moves
from bgrules.operations.games import apply_action
from bgrules.operations.positions import draw_diagram, get_cube_status
from bgrules.operations.requests import (
    ActionRequest,
    DiagramRequest,
    GraphRequest,
    PositionRequest,
)
from bgrules.rules import position as core
from bgrules.rules.actions import Awaiting, awaiting
from bgrules.rules.board import occupied, pips
from bgrules.rules.cube import CubeStatus
from bgrules.rules.errors import IllegalAction
from bgrules.rules.match import Match
from bgrules.rules.opening import starting_position
from bgrules.rules.options import Rules
from bgrules.rules.players import Player
from bgrules.rules.plays import Dice, Play
from bgrules.rules.scoring import Result, game_result
from bgrules.rules.steps import Step


class _Stakes(RequestSchema[Json], StakeFields):
    def build(self, data: Json) -> Json:
        return data


@final
class Position:
    """Everything about a game in progress. Immutable, and always consistent."""

    __slots__ = ("_state",)
    _state: core.Position

    def __init__(self, *_: object, **__: object) -> None:
        raise TypeError(
            "Make a position with Position.start, parse, from_json, from_array or from_fixed."
        )

    @staticmethod
    def start(
        turn: Player = "black",
        *,
        match: Match | MatchOptions | int | None = None,
        rules: Rules | RuleOptions | None = None,
        opening: bool = True,
    ) -> "Position":
        """The set-up. While `opening` is true, nobody doubles, and rule 3 may forbid a doublet."""
        game = request_of(NewGameSchema, match=match_as_json(match), rules=rules)
        state = starting_position(player_argument(turn, "turn"), game.match, game.rules)
        return public_position(replace(state, opening=argument(SWITCH, "opening", opening)))

    @staticmethod
    def parse(text: str, *, rules: Rules | RuleOptions | None = None) -> "Position":
        """Read any ID that the API takes. Each option in `rules` overrides the ID's own."""
        return Position.parse_with_dice(text, rules=rules)[0]

    @staticmethod
    def parse_with_dice(
        text: str, *, rules: Rules | RuleOptions | None = None
    ) -> tuple["Position", Dice | None]:
        """Like `parse`, and with the ID's dice if it has any."""
        request = request_of(ConvertSchema, position=text, rules=rules)
        for warning in request.warnings:
            warnings.warn(warning.message, stacklevel=2)
        return public_position(request.position), request.dice

    @staticmethod
    def from_json(
        document: Mapping[str, Any], *, rules: Rules | RuleOptions | None = None
    ) -> "Position":
        """Read the API's position object, as `json.loads` gives it."""
        return public_position(request_of(ConvertSchema, position=document, rules=rules).position)

    @staticmethod
    def from_array(
        board: Numbers,
        layout: Layout,
        *,
        turn: Player = "black",
        rules: Rules | RuleOptions | None = None,
        cube: core.Cube | CubeOptions | None = None,
        match: Match | MatchOptions | int | None = None,
        opening: bool | None = None,
    ) -> "Position":
        """Read an engine's board, which is from the side of the player on `turn`."""
        given = {"board": as_array(board), "layout": layout, "turn": turn, "rules": rules}
        stakes = {"cube": cube, "match": match_as_json(match), "opening": opening}
        return public_position(request_of(ConvertSchema, **given, **stakes).position)

    @staticmethod
    def from_fixed(
        board: FixedBoard,
        frame: Frame,
        turn: Player,
        *,
        rules: Rules | RuleOptions | None = None,
        cube: core.Cube | CubeOptions | None = None,
        match: Match | MatchOptions | int | None = None,
        opening: bool | None = None,
    ) -> "Position":
        """Read an app's own board, which never turns round."""
        given, player = argument(FIXED_BOARD, "board", board), player_argument(turn, "turn")
        sides = frame_argument(frame).read_board(given, player)
        stakes = request_of(_Stakes, cube=cube, match=match_as_json(match), opening=opening)
        options = request_of(NewGameSchema, rules=rules).rules
        return public_position(around_board(sides, player, stakes, options, "/board"))

    def to_fixed(self, frame: Frame) -> FixedBoard:
        """The board as an app with that frame holds it, as a new dictionary."""
        board = frame_argument(frame).write_board(self._state.board, self.turn)
        return cast(FixedBoard, board._asdict())

    def to_array(self, layout: Layout) -> list[int]:
        """The board as an engine holds it, from the side of the player on turn."""
        return LAYOUTS[one_of("layout", layout, LAYOUTS)].write(*self._state.board)

    def to_json(self) -> Json:
        """The API's position object, as a new dictionary."""
        return render.position(self._state)

    def to_id(self, format: IdFormat = "xgid", dice: Roll | None = None) -> str | None:
        """None for a state that the format cannot express. Warns of each option that it loses."""
        name = one_of("format", format, ID_FORMATS)
        for lost in left_out([name], replace(self._state, opening=False)):
            warnings.warn(lost.message, stacklevel=2)
        return ID_FORMATS[name].write(self._state, self._roll(dice))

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
    def dice(self) -> Dice | None:
        """A roll that is made and not yet played. It serves wherever no other dice are given."""
        return self._state.dice

    @property
    def awaiting(self) -> Awaiting | None:
        """Who acts next and how, with your own dice. With a stream, follow the outcome's."""
        return awaiting(self._state)

    @property
    def result(self) -> Result | None:
        """None while the game goes on."""
        return game_result(self._state)

    def checkers(self, player: Player) -> dict[int, int]:
        """A player's checkers by place, in their own numbering: 25 is the bar and 0 is off."""
        return occupied(self._state.side(player_argument(player)))

    def pips(self, player: Player) -> int:
        return pips(self._state.side(player_argument(player)))

    def cube_status(self, dice: Roll | None = None) -> CubeStatus:
        """Who may do what with the cube. Give `dice` once they are rolled."""
        return get_cube_status(PositionRequest(self._state, self._roll(dice)))

    def moves(self, dice: Roll | None = None) -> tuple[Move, ...]:
        """One move for each distinct result, in the API's order.

        There are none if the turn is forfeited, an offer is pending or the game is over.
        """
        return legal_moves(self, self._roll(dice))

    def play(self, dice: Roll | None, move: StatedMove, *, frame: Frame | None = None) -> Move:
        """Judge notation, steps, a `Move` or `{"board": ...}`. Raises `IllegalAction` with why not.

        A forfeited turn is played with `[]`. With a `frame`, the move is steps in its numbers or
        the fixed board afterwards, and a refusal is in its numbers too.
        """
        judged = moves.validate_move(stated_move(self._state, dice, move, frame))
        if isinstance(judged, IllegalAction):
            with explained_in_full():
                raise judged
        return Move(self, judged)

    def next_steps(
        self, dice: Roll | None, steps: Steps = (), *, frame: Frame | None = None
    ) -> tuple[Step, ...]:
        """What may follow `steps` without a dead end. Nothing, once they are a whole play.

        With a `frame`, steps go in and come out in its numbers.
        """
        request = stated_steps(self._state, dice, steps, frame)
        with explained_in_full():
            found = moves.next_steps(request).steps
        return request.frame.write_steps(found, self.turn) if request.frame else tuple(found)

    def graph(self, dice: Roll | None = None) -> Graph:
        """The whole turn, in every order of steps."""
        roll = self._roll(dice)
        return public_graph(self, roll, moves.build_graph(GraphRequest(self._state, roll)))

    def act(
        self,
        player: Player,
        action: ActionType | Mapping[str, Any],
        dice: Roll | None = None,
        *,
        next_dice: Roll | None = None,
        stream: Stream | None = None,
        accepted_by: Player | None = None,
        relayed: bool = True,
        frame: Frame | None = None,
        **fields: Unpack[ActionFields],
    ) -> Outcome:
        """Apply what a player does. Raises `IllegalAction` if it is out of turn or illegal.

        `action` is the API's object, or its type with its other `fields` as keywords. It is the
        player's own, and can gain them nothing, unless a server says `relayed=False`. With a
        `frame`, a move may be `steps` or `after`, and a refusal is in that frame's numbers.
        """
        actor, stated = player_argument(player), stated_action(action, fields)
        acceptor = None if accepted_by is None else player_argument(accepted_by, "accepted_by")
        coming = dice_argument(next_dice, "next_dice")
        source = stream_argument(stream, in_game=True)
        is_relayed = relayed is True or argument(SWITCH, "relayed", relayed)
        roll, own = self._roll(dice), None if frame is None else frame_argument(frame)
        resolved = resolve_action(stated, self._state, actor, acceptor, own, roll, source)
        request = ActionRequest(
            self._state, roll, actor, resolved, coming, source, is_relayed, frame=own
        )
        with explained_in_full():
            done = apply_action(request)
        return public_outcome(self, public_position(done.standing.position), done, own)

    def diagram(
        self,
        dice: Roll | None = None,
        move: StatedMove | None = None,
        *,
        bottom: Player = "black",
        format: DiagramFormat = "svg",
        home: Home = "right",
    ) -> str:
        """A picture, with arrows for a legal `move`."""
        side = player_argument("black" if bottom is None else bottom, "bottom")
        form = one_of("format", "svg" if format is None else format, DRAWERS)
        boards = one_of("home", home, get_args(Home))
        claim = None if move is None else stated_move(self._state, dice, move).move
        roll = self._roll(dice)
        with explained_in_full():
            return draw_diagram(DiagramRequest(self._state, roll, claim, side, form, boards))

    def _repr_svg_(self) -> str:
        return self.diagram()

    def __str__(self) -> str:
        return self.diagram(format="text")

    def __repr__(self) -> str:
        xgid = ID_FORMATS["xgid"].write(self._state, self._state.dice)
        if xgid and _reads_as(xgid, self):
            return f"Position.parse({xgid!r})"
        return f"Position.from_json({self.to_json()!r})"

    def __eq__(self, other: object) -> bool:
        return self._state == other._state if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._state)

    def _after(self, play: Play) -> "Position":
        return public_position(self._state.after_move(play.board))

    def _roll(self, dice: Roll | None) -> Dice | None:
        return stated_roll(self._state, dice)


def public_position(state: core.Position) -> Position:
    position = object.__new__(Position)
    position._state = state
    return position


def _reads_as(xgid: str, position: Position) -> bool:
    try:
        return read_id(xgid, {}).position == position._state
    except Error:
        return False
