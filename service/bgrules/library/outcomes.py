"""What a position's methods return, beside positions and moves."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from bgrules.documents import Json
from bgrules.documents.render_record import render_turn
from bgrules.library.results import as_plain_json
from bgrules.library.stream import Stream
from bgrules.records.record import RecordedTurn
from bgrules.rules.actions import Awaiting
from bgrules.rules.players import Player
from bgrules.rules.plays import Dice
from bgrules.rules.steps import Step

if TYPE_CHECKING:
    from bgrules.library.move import Move
    from bgrules.library.position import Position


class Edge(NamedTuple):
    """A step that may come next in a `Graph`."""

    step: Step
    node: int
    """The index in the graph's `nodes` of where the step leads."""


@dataclass(frozen=True, slots=True)
class Node:
    """A board in mid-turn, with the dice left."""

    dice_left: tuple[int, ...]
    next: tuple[Edge, ...]
    _so_far: Move = field(repr=False)

    @property
    def move(self) -> Move | None:
        """None until the play is complete."""
        return None if self.next else self._so_far

    def checkers(self, player: Player) -> dict[int, int]:
        return self._so_far.position.checkers(player)


@dataclass(frozen=True, slots=True)
class Graph:
    """A turn step by step, from `nodes[0]`. It is `forced` if it has one result only."""

    dice: Dice | None
    forced: bool
    nodes: tuple[Node, ...] = field(repr=False)


@dataclass(frozen=True)
class Outcome:
    """What an action has led to, and what comes next."""

    position: Position
    move: Move | None
    awaiting: Awaiting | None
    next: Graph | None
    """The move to come, if `next_dice` or a stream was given."""
    stream: Stream | None
    """To be given with the next action."""
    _recorded: RecordedTurn | None = field(repr=False)

    @property
    def recorded(self) -> Json | None:
        """A new dictionary to append to a JSON game's `turns`, unless a record leaves this out."""
        return as_plain_json(render_turn(self._recorded)) if self._recorded else None

    def __getstate__(self) -> list[Any]:
        """The recorded turn goes as a plain tuple, and without its copy of the position."""
        recorded = self._recorded and tuple(self._recorded._replace(position=None))
        return [self.position, self.move, self.awaiting, self.next, self.stream, recorded]

    def __setstate__(self, state: list[Any]) -> None:
        position, move, awaiting, graph, stream, turn = state
        recorded = turn and RecordedTurn(*turn)._replace(position=position._state)
        Outcome.__init__(self, position, move, awaiting, graph, stream, recorded)
