"""Read a match or a single position of eXtreme Gammon's into a transcript."""

import struct
from collections.abc import Iterator
from itertools import takewhile
from typing import Final

from bgrules.formats.errors import UnreadableRecord
from bgrules.formats.notation.writer import write_as_written
from bgrules.formats.positions.signed import board_from_signed
from bgrules.records.readers.source import Source
from bgrules.records.readers.xg.container import records_of
from bgrules.records.readers.xg.header import read_match, rules_of
from bgrules.records.readers.xg.records import (
    AnyRecord,
    CubeRecord,
    Damage,
    GameRecord,
    GapRecord,
    MatchRecord,
    PlayRecord,
    ResultRecord,
    unpacked,
    within,
)
from bgrules.records.readers.xg.watch import Watch
from bgrules.records.transcript import (
    HIGHEST_GAME_NUMBER,
    Entry,
    Transcript,
    Win,
    WrittenGame,
    check_size,
)
from bgrules.rules.board import BAR, OFF, Board, with_rest_off
from bgrules.rules.claims import Movement, WrittenPlay
from bgrules.rules.cube import OFFERS
from bgrules.rules.match import Score
from bgrules.rules.options import (
    CUBE_VALUES,
    MOST_CHECKERS,
    STARTING_SIDES,
    Rules,
)
from bgrules.rules.players import Player, other
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cube, Position
from bgrules.rules.steps import FACES

_FIRST_SETTLEMENT: Final = 1_000
_PLAYERS: Final[dict[int, Player]] = {1: "black", -1: "white"}
_PASS, _TAKE, _REDOUBLE = range(3)


def read_xg(source: Source) -> Transcript:
    """Raises `UnreadableRecord`, naming the record and the game where the file is damaged."""
    assert isinstance(source.content, bytes)
    records: list[AnyRecord | None] = []
    for raw in records_of(source.content):
        record = unpacked(raw)
        records.append(None if records and isinstance(record, MatchRecord) else record)
    match = records[0] if records else None
    if not isinstance(match, MatchRecord) or match.magic != b"DMLI":
        raise UnreadableRecord("The match is damaged: its first record does not describe it.")

    transcript, number = Transcript(format="xg"), 0
    try:
        read_match(match, transcript, source.charset)
        is_position, watch = _is_one_position(records), Watch()
        for number, record in enumerate(records):  # noqa: B007
            _read_record(record, transcript, watch, is_position=is_position)
    except Damage as damage:
        place = f"record {number + 1}" + "".join(
            f", in game {g.number}" for g in transcript.games[-1:]
        )
        raise UnreadableRecord(f"The match is damaged at {place}: it has {damage}.") from None
    transcript.rules = rules_of(match, transcript)
    for game in transcript.games:
        if not is_position and game.start and _is_usual_start(game.start, transcript.rules):
            game.start = None
    if is_position:
        transcript.format = "xgp"
    return transcript


def _is_one_position(records: list[AnyRecord | None]) -> bool:
    kinds = [type(record) for record in records if record is not None]
    is_played = any(isinstance(record, PlayRecord) and record.is_played for record in records)
    return (
        kinds[:3] == [MatchRecord, GameRecord, CubeRecord]
        and kinds[3:] in ([], [PlayRecord])
        and not is_played
    )


def _is_usual_start(start: Position, rules: Rules) -> bool:
    side = STARTING_SIDES[rules.variant]
    return start.board == Board(side, side) and not start.cube.owner


def _read_record(
    record: AnyRecord | None, transcript: Transcript, watch: Watch, *, is_position: bool
) -> None:
    if isinstance(record, GameRecord):
        transcript.games.append(_game(record, transcript))
        check_size(len(transcript.games), 0)
    if record is None or isinstance(record, MatchRecord | GameRecord):
        return
    if not transcript.games:
        raise Damage("play before the first game")
    game, length = transcript.games[-1], transcript.match_length
    entries = game.late_entries if game.win else game.entries
    # The game's own record may hold an empty board, so the start is taken from these too.
    if isinstance(record, CubeRecord | PlayRecord) and any(record.before) and not game.win:
        watch.compare(game, _position(record, game, transcript.rules))
    match record:
        case CubeRecord():
            entries += () if is_position else watch.follow(*_cube_entries(record))
        case PlayRecord() if is_position:
            transcript.dice = _dice(record)
        case PlayRecord():
            entries += watch.follow(_play_entry(record))
            transcript.dice = None if record.is_played else entries[-1].dice
        case GapRecord():
            player = other(entries[-1].player or "white") if entries else "black"
            entries += watch.follow(Entry(None, player, "", "move"))
        case ResultRecord(winner=sign) if sign:
            winner, points = _player(sign), within(record.points, 0, 2**31 - 1, "points")
            ends_match = bool(length and game.score and game.score.of(winner) + points >= length)
            is_settled = record.ending >= _FIRST_SETTLEMENT
            game.win = Win(
                None, winner, f"Wins {points}", points, ends_match, is_settled=is_settled
            )
            transcript.dice = None


def _game(record: GameRecord, transcript: Transcript) -> WrittenGame:
    scores = (
        within(each, 0, 2**31 - 1, "a score") for each in (record.left_score, record.right_score)
    )
    number = within(record.number, 0, HIGHEST_GAME_NUMBER, "a game number")
    game = WrittenGame(number, Score(*scores))
    if not transcript.match_length:
        game.automatic_doubles = within(record.automatic_doubles, 0, 12, "automatic doubles")
    elif transcript.match_length > 1:
        game.crawford = record.crawford
    return game


def _position(record: CubeRecord | PlayRecord, game: WrittenGame, rules: Rules) -> Position:
    black, white = (with_rest_off(side, rules.checkers) for side in _board(record.before))
    turn, owner = _player(record.player), _PLAYERS.get((record.cube > 0) - (record.cube < 0))
    turns = within(abs(record.cube) + game.automatic_doubles, 0, len(CUBE_VALUES) - 1, "a cube")
    return Position(Board.for_turn(turn, black, white), turn, Cube(CUBE_VALUES[turns], owner))


def _cube_entries(record: CubeRecord) -> Iterator[Entry]:
    if record.action != 1:
        return
    player = _player(record.player)
    for offer, reply in zip(
        OFFERS, (record.reply, record.reply_to_beaver, record.reply_to_raccoon), strict=True
    ):
        yield Entry(None, player, offer, offer)
        player = other(player)
        if reply in (_PASS, _TAKE):
            yield Entry(None, player, "take" if reply else "pass", "take" if reply else "pass")
        if reply != _REDOUBLE:
            return


def _play_entry(record: PlayRecord) -> Entry:
    player, dice = _player(record.player), _dice(record)
    roll = "{}{}: ".format(*dice) if dice else ""
    if not record.is_played:
        return Entry(None, player, roll.strip(), "move", dice)
    # Each number is the point less one. A negative start ends the list, and junk may follow it.
    pairs = takewhile(lambda pair: pair[0] >= 0, struct.iter_unpack("<2i", record.steps))
    legs = [
        (within(start + 1, 1, BAR, "a point"), within(max(end + 1, OFF), OFF, BAR, "a point"))
        for start, end in pairs
    ]
    play = WrittenPlay(tuple(map(Movement, legs)))
    board = _board(record.after) if any(record.after) else None
    return Entry(None, player, roll + write_as_written(play), "move", dice, play, board)


def _board(counts: bytes) -> Board:
    signed = struct.unpack("26b", counts)
    within(max(map(abs, signed)), 0, MOST_CHECKERS, "a stack")
    if signed[0] > 0 or signed[BAR] < 0:
        raise Damage("checkers on the wrong bar")
    return board_from_signed(signed)


def _dice(record: PlayRecord) -> Dice | None:
    dice = record.first_die, record.second_die
    if any(dice) and not all(die in FACES for die in dice):
        raise Damage("the dice {}-{}".format(*dice))
    return dice if any(dice) else None


def _player(sign: int) -> Player:
    if sign not in _PLAYERS:
        raise Damage(f"the player {sign}")
    return _PLAYERS[sign]
