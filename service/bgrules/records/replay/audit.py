"""Hold a record's rolls against the stream that should have made them."""

from collections.abc import Iterator
from math import inf

from bgrules.records.record import Record, RecordedGame
from bgrules.records.transcript import Finding
from bgrules.rules.dice_stream import DiceStream, advanced, check_commitment, due, is_due, rolls_of
from bgrules.rules.errors import RulesError
from bgrules.rules.opening import open_game, starting_position
from bgrules.rules.options import Rules
from bgrules.rules.position import Position


def audit(record: Record, stream: DiceStream) -> None:
    """Add to the record's findings. A wrong roll comes before what it has made illegal."""
    order = {game.number: index for index, game in enumerate(record.games)}

    def place(fault: Finding) -> tuple[float, float]:
        game = inf if fault.game is None else order[fault.game]
        return game, inf if fault.turn is None else fault.turn

    faults: list[Finding] = []
    try:
        check_commitment(stream)
    except RulesError as error:
        faults.append(Finding(error.code, error.message, line=None))
    for fault in sorted([*_faults(record, stream), *record.findings.faults], key=place):
        follows = faults and faults[-1].game == fault.game and fault.code != "dice_mismatch"
        faults.append(
            fault._replace(after_fault=True) if follows and fault.turn is not None else fault
        )
    record.findings.faults = faults
    message = "The stream vouches for this game's rolls, but not for its set-up or who moves first."
    record.findings.warnings += [
        Finding("unaudited_set_up", message, line=None, game=game.number)
        for game in record.games
        if not _is_from_the_start(game, record.rules)
    ]


def _faults(record: Record, stream: DiceStream) -> Iterator[Finding]:
    """A roll that is not the stream's does not shift the rolls after it."""
    for at, game in enumerate(record.games):
        if _is_from_the_start(game, record.rules):
            opening = open_game(rolls_of(stream), None, record.rules, record.winner_before(at))
            stream = advanced(stream, opening.rolls_before)
            if message := _wrong_opening(game, opening.position, stream):
                yield _mismatch(message, game, 0)
        for index, turn in enumerate(game.turns):
            if turn.dice and not is_due(stream, turn.dice):
                yield _mismatch(_what_is_due(stream), game, index)
            stream = advanced(stream, turn.type == "move")
        is_last = game is record.games[-1]
        is_in_a_turn = game.turns and game.unplayed_roll
        if is_last and record.dice and not is_in_a_turn and not is_due(stream, record.dice):
            yield _mismatch(_what_is_due(stream), game, len(game.turns))
        if not is_last and not (game.result and game.result.points):
            message = "Nobody has won this game, so it could stand for rolls that were thrown away."
            yield Finding("unfinished_game", message, line=None, game=game.number)
        if not game.turns or game.turns[-1].type != "move":
            stream = advanced(stream)  # The roll that was due is never used again.


def _is_from_the_start(game: RecordedGame, rules: Rules) -> bool:
    return not game.start or game.start.board == starting_position("black", None, rules).board


def _wrong_opening(game: RecordedGame, start: Position, stream: DiceStream) -> str | None:
    first = game.turns[0] if game.turns else None
    if first and first.dice and not is_due(stream, first.dice):
        return None  # That is the fault.
    opener = first.player if first and first.type == "move" else start.turn
    if start.turn != (game.start.turn if game.start else opener):
        return f"{start.turn.title()} is to open this game, with roll {stream.index}."
    usual = starting_position(opener, None, start.rules, game.automatic_doubles)
    if (game.start or usual).cube != start.cube:
        return f"The opening rolls leave the cube in the centre at {start.cube.value}."
    return None


def _what_is_due(stream: DiceStream) -> str:
    return "Roll {} of the stream is {}-{}.".format(stream.index, *due(stream))


def _mismatch(message: str, game: RecordedGame, index: int) -> Finding:
    if index >= len(game.turns):
        return Finding("dice_mismatch", message, line=None, game=game.number)
    turn = game.turns[index]
    text = "{}-{}: {}".format(*turn.dice, turn.notation or "").strip() if turn.dice else turn.type
    return Finding("dice_mismatch", message, turn.line, text, turn.player, game.number, index)
