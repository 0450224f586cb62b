"""Hold a record's rolls against the stream that should have made them."""

from collections.abc import Iterator
from math import inf

from bgrules.records.record import Game, Record, RecordedTurn
from bgrules.records.transcript import Finding
from bgrules.rules.dice_stream import Stream, advanced, due, is_due, rolls_of
from bgrules.rules.opening import open_game, roll_for_opening
from bgrules.rules.position import Position


def with_audit(record: Record, stream: Stream) -> list[Finding]:
    """The record's faults and its wrong rolls. A roll comes before what it has made illegal."""
    order = {game.number: index for index, game in enumerate(record.games)}

    def place(fault: Finding) -> tuple[float, float]:
        game = inf if fault.game is None else order[fault.game]
        return game, inf if fault.turn is None else fault.turn

    faults: list[Finding] = []
    for fault in sorted([*_mismatches(record, stream), *record.findings.faults], key=place):
        follows = faults and faults[-1].game == fault.game and fault.code != "dice_mismatch"
        faults.append(
            fault._replace(after_fault=True) if follows and fault.turn is not None else fault
        )
    return faults


def _mismatches(record: Record, stream: Stream) -> Iterator[Finding]:
    """A fault for each roll that is not the stream's. It does not shift the rolls after it."""
    for game in record.games:
        if not game.start:
            rolls = roll_for_opening(rolls_of(stream))
            stream = advanced(stream, len(rolls) - 1)
            start, _ = open_game(rolls, None, record.rules)
            yield from _opening_faults(game, start, stream)
        for index, turn in enumerate(game.turns):
            if turn.type in ("move", "resign") and turn.dice and not is_due(stream, turn.dice):
                message = "Roll {} of the stream is {}-{}.".format(stream.index, *due(stream))
                yield _fault(game, index, turn, message)
            stream = advanced(stream, turn.type == "move")
        if not game.turns or game.turns[-1].type != "move":
            stream = advanced(stream)  # The roll that was due is never used again.


def _opening_faults(game: Game, start: Position, stream: Stream) -> Iterator[Finding]:
    first = game.turns[0] if game.turns else None
    if not first or first.type != "move" or not first.dice or not is_due(stream, first.dice):
        return
    if first.player != start.turn:
        yield _fault(game, 0, first, f"Roll {stream.index} gives {start.turn.title()} the opening.")
    elif first.position and first.position.cube != start.cube:
        yield _fault(game, 0, first, f"The opening rolls leave the cube at {start.cube.value}.")


def _fault(game: Game, index: int, turn: RecordedTurn, message: str) -> Finding:
    text = "{}-{}: {}".format(*turn.dice or (0, 0), turn.notation or "").strip()
    return Finding("dice_mismatch", message, turn.line, text, turn.player, game.number, index)
