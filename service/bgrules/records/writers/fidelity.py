"""No export may repair or change a record, so each is read back and compared before it is given."""

from collections import defaultdict
from itertools import zip_longest

from bgrules.errors import Error
from bgrules.formats.errors import UnreadableRecord
from bgrules.records.readers import read_transcript
from bgrules.records.readers.source import Source
from bgrules.records.record import Record, RecordedGame, RecordedTurn
from bgrules.records.replay import replay
from bgrules.rules.options import OPTIONS


class Unwritable(Error):
    def __init__(self, form: str, what: str, pointer: str, can: str = "A JSON record") -> None:
        message = f'The format "{form}" cannot hold {what} as it stands. {can} can.'
        super().__init__("unwritable_record", message, pointer)


def check_fidelity(record: Record, form: str, text: bytes) -> None:
    """Raise `Unwritable`, naming the first turn or game that `text` would change."""
    try:
        again = replay(read_transcript(Source(text)))
    except UnreadableRecord:
        games: list[RecordedGame] = []
        codes: dict[int | None, list[str]] = {}
    else:
        for option in OPTIONS:
            if getattr(record.rules, option) != getattr(again.rules, option):
                raise Unwritable(form, f'the option "{option}"', f"/record/rules/{option}")
        games, codes = again.games, _codes(again)
        is_sound = not record.findings.faults and not again.findings.faults
        if _verdict(record) == _verdict(again) and (is_sound or _gist(record) == _gist(again)):
            return

    own_codes = _codes(record)
    for index, (game, other) in enumerate(zip_longest(record.games, games[: len(record.games)])):
        at, name = f"/record/games/{index}", f"game {game.number}"
        if game.start and not (other and other.start):
            can = "A JSON record" if form == "sgf" else "SGF or a JSON record"
            raise Unwritable(form, f"the set-up of {name}", f"{at}/start", can)
        if (turn := _first_changed_turn(record, game, other)) is not None:
            what = f"turn {turn + 1} of {name} ({_described(game.turns[turn])})"
            raise Unwritable(form, what, f"{at}/turns/{turn}")
        if other and (own_codes[game.number], _end(game)) != (codes[other.number], _end(other)):
            raise Unwritable(form, f"the score or the result of {name}", at)
    raise Unwritable(form, "this record", "/record")


def _first_changed_turn(
    record: Record, game: RecordedGame, other: RecordedGame | None
) -> int | None:
    if other is None:  # The text cannot be read at all, which only a fault can cause.
        faults = (fault.turn for fault in record.findings.faults if fault.game == game.number)
        return next((turn for turn in faults if turn is not None and turn < len(game.turns)), None)
    pairs = zip_longest(map(_said, game.turns), map(_said, other.turns[: len(game.turns)]))
    return next((index for index, (own, theirs) in enumerate(pairs) if own != theirs), None)


def _verdict(record: Record) -> object:
    faults = [(fault.game, fault.code) for fault in record.findings.faults]
    starts = [bool(game.start) for game in record.games]
    return faults, starts, record.match_length, record.score, record.winner


def _gist(record: Record) -> object:
    return [([*map(_said, game.turns)], _end(game)) for game in record.games]


def _codes(record: Record) -> dict[int | None, list[str]]:
    codes = defaultdict(list)
    for fault in record.findings.faults:
        codes[fault.game].append(fault.code)
    return codes


def _said(turn: RecordedTurn) -> object:
    """An answer to an offer means the same with dice as without."""
    dice = turn.dice if turn.type in ("move", "double") else None
    return turn.player, turn.type, dice, turn.notation, turn.wrong_cube


def _end(game: RecordedGame) -> object:
    return game.score, game.result and (game.result.winner, game.result.points)


def _described(turn: RecordedTurn) -> str:
    roll = "with {}-{}".format(*turn.dice) if turn.dice else "without dice"
    return f"{turn.player.title()}'s {turn.type}" + (
        f" {roll}" if turn.type in ("move", "double") else ""
    )
