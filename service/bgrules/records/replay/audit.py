"""Hold a record's rolls against the stream that should have made them."""

from collections.abc import Iterator
from math import inf
from typing import Final

from bgrules.records.record import Audit, Record, RecordedGame
from bgrules.records.transcript import Finding
from bgrules.rules.dice_stream import DiceStream, advanced, check_commitment, due, is_due, rolls_of
from bgrules.rules.errors import RulesError
from bgrules.rules.opening import open_game, starting_position
from bgrules.rules.options import Rules
from bgrules.rules.position import Position
from bgrules.rules.receipt import SHORTEST_SALT, Proof, misfit

_OF_THE_DICE: Final = (
    *("commitment_mismatch", "proof_mismatch", "dice_mismatch", "unfinished_game"),
    "dice_required",  # A roll is left out.
)


def audit(record: Record, stream: DiceStream, proof: Proof | None) -> Audit:
    """Adds to the record's findings too."""
    _add_findings(record, stream, proof)
    rolls = sum(bool(turn.dice) for game in record.games for turn in game.turns)
    rolls += _has_a_further_roll(record)
    for fault in record.findings.faults:
        if fault.code in _OF_THE_DICE:
            return Audit("failed", rolls, f"The dice fail the check. {fault.message}")
    if not rolls:
        return Audit("consistent", 0, "The record has no roll to check.")
    follow = f"Every roll follows from the stream ({rolls} in all)"
    if not proof:
        doubt = "Without a receipt and your salt, the server could have picked the first few."
    elif len(proof.salt) < SHORTEST_SALT:
        doubt = "This salt is short enough to guess, so the server could have picked the first few."
    elif not all(_is_from_the_start(game, record.rules) for game in record.games):
        doubt = "A game starts from a set-up, which could have been picked to suit them."
    else:
        message = (
            f"{follow}, and the stream is the one that the receipt promised. Nobody can have "
            "picked a roll, if this salt is yours and you had the receipt before you sent it."
        )
        return Audit("proven", rolls, message)
    return Audit("consistent", rolls, f"{follow}, so the dice did not react to the play. {doubt}")


def _has_a_further_roll(record: Record) -> bool:
    """Whether it stops at a roll that is in none of its turns."""
    last = record.games[-1] if record.games else None
    return bool(record.dice and last and not (last.turns and last.unplayed_roll))


def _add_findings(record: Record, stream: DiceStream, proof: Proof | None) -> None:
    """A wrong roll comes before what it has made illegal."""
    order = {game.number: index for index, game in enumerate(record.games)}

    def place(fault: Finding) -> tuple[float, float]:
        game = inf if fault.game is None else order[fault.game]
        return game, inf if fault.turn is None else fault.turn

    faults: list[Finding] = []
    try:
        check_commitment(stream)
    except RulesError as error:
        faults.append(Finding(error.code, error.message, line=None))
    if proof and (message := misfit(proof, stream)):
        faults.append(Finding("proof_mismatch", message, line=None))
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
        mover = None
        for index, turn in enumerate(game.turns):
            if turn.dice and not is_due(stream, turn.dice):
                yield _mismatch(_what_is_due(stream), game, index)
            elif turn.type == "move" and turn.player == mover:
                yield _mismatch(f"Roll {stream.index} is the other player's.", game, index)
            if turn.type == "move":
                stream, mover = advanced(stream), turn.player
        is_last = game is record.games[-1]
        if (
            is_last
            and record.dice
            and _has_a_further_roll(record)
            and not is_due(stream, record.dice)
        ):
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
