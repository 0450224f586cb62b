"""What a position's methods return, beside positions and moves."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from bgrules.documents import Json
from bgrules.documents.render_games import fixed_view
from bgrules.documents.render_record import render_turn
from bgrules.formats.frame import Frame
from bgrules.library.move import Move
from bgrules.library.results import frozen_json, thawed_json
from bgrules.library.stream import Stream, public_stream
from bgrules.operations.games import Progression
from bgrules.rules.actions import Awaiting
from bgrules.rules.guidance import GraphNode, is_forced
from bgrules.rules.players import Player
from bgrules.rules.plays import Dice
from bgrules.rules.steps import Step

if TYPE_CHECKING:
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


@dataclass(frozen=True, slots=True)
class Outcome:
    """What an action has led to, and what comes next."""

    position: Position
    move: Move | None
    awaiting: Awaiting | None
    next: Graph | None
    """The move to come, once its dice are known and its player can no longer double."""
    stream: Stream | None
    """To be given with the next action. It holds the seed, and so is the server's alone."""
    _recorded: bytes = field(repr=False)
    _fixed: bytes = field(default=b"null", repr=False)

    @property
    def recorded(self) -> Json | None:
        """A new dictionary to append to a JSON game's `turns`, unless a record leaves this out."""
        return thawed_json(self._recorded)

    @property
    def fixed(self) -> Json | None:
        """With a `frame`, a new dictionary with `board`, `steps` and `next` in its numbers."""
        return thawed_json(self._fixed)


def public_graph(position: Position, dice: Dice | None, nodes: list[GraphNode]) -> Graph:
    public = (
        Node(
            node.progress.dice_left,
            tuple(map(Edge, node.steps, node.targets)),
            Move(position, node.progress.play),
        )
        for node in nodes
    )
    return Graph(dice, is_forced(nodes), tuple(public))


def public_outcome(
    before: Position, after: Position, done: Progression, frame: Frame | None
) -> Outcome:
    return Outcome(
        position=after,
        move=done.play and Move(before, done.play),
        awaiting=done.standing.awaiting,
        next=public_graph(after, done.standing.dice, done.graph) if done.graph else None,
        stream=public_stream(done.standing.stream),
        _recorded=frozen_json(done.recorded and render_turn(done.recorded)),
        _fixed=frozen_json(frame and fixed_view(done, frame)),
    )
