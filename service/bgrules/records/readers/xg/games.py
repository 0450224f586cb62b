"""Read a match or a single position of eXtreme Gammon's into a transcript."""

import struct
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Final

from bgrules.formats.errors import UnreadableRecord
from bgrules.formats.notation.writer import write_as_written
from bgrules.formats.positions.signed import board_from_signed
from bgrules.records.readers.shown_rules import for_a_match, shown_rules
from bgrules.records.readers.source import Source
from bgrules.records.readers.xg.container import records_of
from bgrules.records.readers.xg.records import (
    CubeRecord,
    GameRecord,
    GapRecord,
    MatchRecord,
    PlayRecord,
    Record,
    ResultRecord,
    unpacked,
    wide_text,
)
from bgrules.records.transcript import (
    HIGHEST_GAME_NUMBER,
    Entry,
    Names,
    Transcript,
    Win,
    WrittenGame,
    check_size,
)
from bgrules.rules.board import BAR, OFF, Board, with_rest_off
from bgrules.rules.claims import Movement, WrittenPlay
from bgrules.rules.cube import OFFERS
from bgrules.rules.match import LONGEST_MATCH, Score
from bgrules.rules.options import (
    CUBE_VALUES,
    MOST_AUTOMATIC_DOUBLES,
    MOST_CHECKERS,
    STARTING_SIDES,
    Rules,
    Variant,
)
from bgrules.rules.players import Player, other
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cube, Position
from bgrules.rules.steps import FACES

_MONEY: Final = 99_999
_VARIANTS: Final[dict[int, Variant]] = {0: "standard", 1: "nackgammon", 2: "hypergammon"}
_PLAYERS: Final[dict[int, Player]] = {1: "black", -1: "white"}
_PASS, _TAKE, _REDOUBLE = range(3)


class _Damage(Exception):
    """A field of the current record that cannot be."""


def read_xg(source: Source) -> Transcript:
    """Raises `UnreadableRecord`, naming the record and the game where the file is damaged."""
    assert isinstance(source.content, bytes)
    records: list[Record | None] = []
    for raw in records_of(source.content):
        record = unpacked(raw)
        records.append(None if records and isinstance(record, MatchRecord) else record)
    match = records[0] if records else None
    if not isinstance(match, MatchRecord) or match.magic != b"DMLI":
        raise UnreadableRecord("The match is damaged: its first record does not describe it.")

    transcript, number = Transcript(format="xg"), 0
    try:
        _read_match(match, transcript)
        is_position = _is_one_position(records)
        for number, record in enumerate(records):  # noqa: B007
            _read_record(record, transcript, is_position=is_position)
    except _Damage as damage:
        place = f"record {number + 1}" + "".join(
            f", in game {g.number}" for g in transcript.games[-1:]
        )
        raise UnreadableRecord(f"The match is damaged at {place}: it has {damage}.") from None
    transcript.rules = _rules(match, transcript)
    for game in transcript.games:
        if not is_position and game.start and _is_usual_start(game.start, transcript.rules):
            game.start = None
    if is_position:
        transcript.format = "xgp"
    return transcript


def _read_match(match: MatchRecord, transcript: Transcript) -> None:
    if match.variant not in _VARIANTS:
        raise UnreadableRecord("This is LongGammon, or another variant that is not played here.")
    transcript.rules = Rules(variant=_VARIANTS[match.variant])
    if match.length != _MONEY:
        transcript.match_length = _within(match.length, 0, LONGEST_MATCH, "a length") or None
    names = [Source(match.short_left).text, Source(match.short_right).text]
    if match.version >= 24:
        names = [wide_text(match.left) or names[0], wide_text(match.right) or names[1]]
        tags = {"event": match.event, "round": match.round, "site": match.site}
        transcript.tags = {name: text for name, field in tags.items() if (text := wide_text(field))}
    transcript.names = Names(*names)


def _rules(match: MatchRecord, transcript: Transcript) -> Rules:
    shown = shown_rules(transcript.games)
    has_limit = match.version >= 8 and match.log2_of_limit > 0
    allowed = match.most_automatic_doubles if match.doubles_automatically else 0
    made = [game.automatic_doubles for game in transcript.games]
    rules = replace(
        transcript.rules,
        max_cube=CUBE_VALUES[min(match.log2_of_limit, len(CUBE_VALUES) - 1)]
        if has_limit
        else shown.max_cube,
        crawford=match.crawford or not transcript.match_length,
        jacoby=match.jacoby,
        beavers=max(shown.beavers, 1) if match.beavers else 0,
        automatic_doubles=min(max([0, allowed, *made]), MOST_AUTOMATIC_DOUBLES),
    )
    return for_a_match(rules) if transcript.match_length else rules


def _is_one_position(records: list[Record | None]) -> bool:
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


def _read_record(record: Record | None, transcript: Transcript, *, is_position: bool) -> None:
    if isinstance(record, GameRecord):
        transcript.games.append(_game(record, transcript))
        check_size(len(transcript.games), 0)
    if record is None or isinstance(record, MatchRecord | GameRecord):
        return
    if not transcript.games:
        raise _Damage("play before the first game")
    game, length = transcript.games[-1], transcript.match_length
    entries = game.late_entries if game.win else game.entries
    match record:
        case CubeRecord():
            # The game's own record may hold an empty board, so the start is taken from here.
            game.start = game.start or _position(record, record.board, game, transcript.rules)
            entries += () if is_position else _cube_entries(record)
        case PlayRecord() if is_position:
            game.start = _position(record, record.before, game, transcript.rules)
            transcript.dice = _dice(record)
        case PlayRecord():
            entries.append(_play_entry(record))
            transcript.dice = None if record.is_played else entries[-1].dice
        case GapRecord():
            entries.append(
                Entry(
                    None, other(entries[-1].player or "white") if entries else "black", "", "move"
                )
            )
        case ResultRecord(winner=sign) if sign:
            winner, points = _player(sign), _within(record.points, 0, 2**31 - 1, "points")
            ends_match = bool(length and game.score and game.score.of(winner) + points >= length)
            game.win, transcript.dice = (
                Win(None, winner, f"Wins {points}", points, ends_match),
                None,
            )


def _game(record: GameRecord, transcript: Transcript) -> WrittenGame:
    scores = (
        _within(each, 0, 2**31 - 1, "a score") for each in (record.left_score, record.right_score)
    )
    number = _within(record.number, 0, HIGHEST_GAME_NUMBER, "a game number")
    game = WrittenGame(number, Score(*scores))
    if not transcript.match_length:
        game.automatic_doubles = _within(record.automatic_doubles, 0, 12, "automatic doubles")
    elif transcript.match_length > 1:
        game.crawford = record.crawford
    return game


def _position(
    record: CubeRecord | PlayRecord, counts: bytes, game: WrittenGame, rules: Rules
) -> Position:
    black, white = (with_rest_off(side, rules.checkers) for side in _board(counts))
    turn, owner = _player(record.player), _PLAYERS.get((record.cube > 0) - (record.cube < 0))
    turns = _within(abs(record.cube) + game.automatic_doubles, 0, len(CUBE_VALUES) - 1, "a cube")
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
        (_within(start + 1, 1, BAR, "a point"), _within(max(end + 1, OFF), OFF, BAR, "a point"))
        for start, end in pairs
    ]
    play = WrittenPlay(tuple(map(Movement, legs)))
    board = _board(record.after) if any(record.after) else None
    return Entry(None, player, roll + write_as_written(play), "move", dice, play, board)


def _board(counts: bytes) -> Board:
    signed = struct.unpack("26b", counts)
    _within(max(map(abs, signed)), 0, MOST_CHECKERS, "a stack")
    if signed[0] > 0 or signed[BAR] < 0:
        raise _Damage("checkers on the wrong bar")
    return board_from_signed(signed)


def _dice(record: PlayRecord) -> Dice | None:
    dice = record.first_die, record.second_die
    if any(dice) and not all(die in FACES for die in dice):
        raise _Damage("the dice {}-{}".format(*dice))
    return dice if any(dice) else None


def _player(sign: int) -> Player:
    if sign not in _PLAYERS:
        raise _Damage(f"the player {sign}")
    return _PLAYERS[sign]


def _within(number: int, lowest: int, highest: int, what: str) -> int:
    if not lowest <= number <= highest:
        raise _Damage(f"{what} of {number}")
    return number
