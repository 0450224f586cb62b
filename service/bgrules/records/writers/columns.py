"""Write a replayed record as the numbered table or as a .mat file."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Final

from bgrules.formats.notation.recorded import UNWRITTEN
from bgrules.formats.notation.writer import NO_PLAY
from bgrules.formats.text import counted
from bgrules.records.names import write_name
from bgrules.records.record import Record, RecordedGame, RecordedTurn
from bgrules.records.transcript import Names
from bgrules.records.writers.header import game_tags, header
from bgrules.rules.board import has_finished
from bgrules.rules.cube import OFFERS
from bgrules.rules.match import Score
from bgrules.rules.options import DEFAULT_RULES
from bgrules.rules.players import Player
from bgrules.rules.plays import legal_plays
from bgrules.rules.scoring import Result

_Cell = tuple[Player, str]
_CANNOT_MOVE: Final = "Cannot Move"
_MAT_COLUMN: Final = 27
_TABLE_COLUMN: Final = 22
_MAT_WORDS: Final = {"take": "Takes", "pass": "Drops"}


def write_table(record: Record) -> Iterator[str]:
    if _is_one_bare_game(record):
        return _table(_shown(record.games[0], is_in_doubt=False), wins=None)
    return _with_headings(record, _table)


def write_mat(record: Record) -> Iterator[str]:
    return _with_headings(record, _mat)


def _with_headings(
    record: Record, rows: Callable[[list[RecordedTurn], _Cell | None], Iterator[str]]
) -> Iterator[str]:
    yield from header(record)
    black, white = map(write_name, record.names)
    codes: defaultdict[int | None, set[str]] = defaultdict(set)
    for fault in record.findings.faults:
        codes[fault.game].add(fault.code)
    with_void_doubles = {each.game for each in record.findings.warnings if each.code == "dead_cube"}
    for game in record.games:
        left = f"{black} : {game.score.black}"
        yield from ("", f" Game {game.number}", f" {left:<30}  {white} : {game.score.white}")
        yield from game_tags(game, codes[game.number])
        is_in_doubt = bool(codes[game.number]) or game.number in with_void_doubles
        yield from rows(_shown(game, is_in_doubt=is_in_doubt), _wins(game))


def _shown(game: RecordedGame, *, is_in_doubt: bool) -> list[RecordedTurn]:
    """The turns that get a cell. `Wins` implies a sound resignation, and a tag a concession."""
    shown = []
    for turn in game.turns:
        if turn.type == "resign" and turn.dice:
            roller = turn.position.turn if turn.position else turn.player
            shown.append(RecordedTurn(turn.line, roller, "move", None, turn.dice))
        is_implied = turn is game.turns[-1] and turn.position and not (is_in_doubt and turn.kind)
        if turn.type != "concede" and not (turn.type == "resign" and is_implied):
            shown.append(turn)
    return shown


def _is_one_bare_game(record: Record) -> bool:
    """Whether the table's rows alone say all that there is."""
    if len(record.games) != 1 or record.match_length or record.findings.faults:
        return False
    game = record.games[0]
    played_out = isinstance(game.result, Result) and game.result.reason in ("bear_off", "pass")
    return (
        (record.names, record.rules, game.number, game.score)
        == (Names(), DEFAULT_RULES, 1, Score())
        and not record.tags
        and bool(game.turns)
        and (played_out or game.result is None)
    )


def _wins(game: RecordedGame) -> _Cell | None:
    if not (result := game.result):
        return None
    and_match = " and the match" if result.match_winner else ""
    return result.winner, f"Wins {counted(result.points, 'point')}{and_match}"


def _table(turns: list[RecordedTurn], wins: _Cell | None) -> Iterator[str]:
    rows = _rows(turns, _table_entry)
    margin = max(len(str(len(rows))) + 1, 4)
    column = max([_TABLE_COLUMN, *(len(left) + 2 for left, _ in rows)])
    yield f"{'':<{margin}}{'BLACK':<{column}}WHITE"
    for number, (left, right) in enumerate(rows, start=1):
        yield f"{number:<{margin}}{left:<{column}}{right}"
    if wins:
        yield " " * (margin + column * (wins[0] == "white")) + wins[1]


def _mat(turns: list[RecordedTurn], wins: _Cell | None) -> Iterator[str]:
    rows = _rows([*_with_winning_rolls_held(_without_implied_takes(turns))], _mat_entry)
    if wins and wins[0] == "white" and rows[-1:] == [[f" {_MAT_WORDS['pass']}", ""]]:
        # On a line of its own, GNU Backgammon would take it for the result of another game.
        rows[-1][1], wins = f" {wins[1]}", None
    for number, (left, right) in enumerate(rows, start=1):
        yield f"{number:3}) {left:<{_MAT_COLUMN}} {right}"
    if wins:
        yield " " * (6 + (_MAT_COLUMN + 1) * (wins[0] == "white")) + wins[1]


def _without_implied_takes(turns: list[RecordedTurn]) -> list[RecordedTurn]:
    """In a .mat file the next roll accepts a beaver. GNU Backgammon misreads a `Takes` there."""
    implied = {
        index
        for index, (offer, answer, then) in enumerate(
            zip(turns, turns[1:], turns[2:], strict=False), 1
        )
        if (offer.type, answer.type, then.type) == ("beaver", "take", "move") and then.dice
    }
    return [turn for index, turn in enumerate(turns) if index not in implied]


def _with_winning_rolls_held(turns: list[RecordedTurn]) -> Iterator[RecordedTurn]:
    """For `???`, but not for `?`, GNU Backgammon makes a forced play and so ends the game."""
    before = None
    for turn in turns:
        if before and turn.type == "move" and turn.dice and turn.notation is None:
            wins = any(has_finished(play.mover) for play in legal_plays(before.board, turn.dice))
            turn = turn._replace(notation="?" if wins else None)
        yield turn
        before = turn.position


def _rows(
    turns: list[RecordedTurn], write: Callable[[RecordedTurn, int | None], str]
) -> list[list[str]]:
    """Black's entry starts a row, and White's ends one."""
    rows: list[list[str]] = []
    is_open, owned = False, False
    for index, turn in enumerate(turns):
        follows = turns[index + 1].type if index + 1 < len(turns) else None
        player, cube = turn.player, turn.position and turn.position.cube
        if turn.type == "resign":
            text = f"Resigns {turn.kind or ''}".rstrip()
        elif turn.type == "move" and not turn.dice:
            # A reader sees a blank cell only by the opponent's entry after it.
            is_implied = turn.steps == () and follows in ("move", "double")
            text = "" if is_implied else _CANNOT_MOVE
        else:
            offered = cube.doubled if cube and cube.offer else None
            text = write(turn, offered if turn.wrong_cube is None else turn.wrong_cube)
            text = "Redouble" if text == "Double" and owned else text
        owned = bool(cube and cube.owner)
        if player == "white" and is_open:
            rows[-1][1] = text
        else:
            rows.append([text, ""] if player == "black" else ["", text])
        is_open = player == "black"
    return rows


def _table_entry(turn: RecordedTurn, offered: int | None) -> str:
    if turn.type != "move" or not turn.dice:
        return turn.type.title() + ("" if turn.wrong_cube is None else f" => {offered}")
    play = UNWRITTEN if turn.notation is None else turn.notation or NO_PLAY
    return f"{turn.dice[0]}-{turn.dice[1]}: {play}"


def _mat_entry(turn: RecordedTurn, offered: int | None) -> str:
    if turn.type in OFFERS:
        return f" {turn.type.title()}s" + ("" if offered is None else f" => {offered}")
    if turn.type != "move" or not turn.dice:
        return f" {_MAT_WORDS[turn.type]}"
    if turn.steps is not None:
        play = " ".join(f"{step.start}/{step.end}{'*' * step.hit}" for step in turn.steps)
    elif turn.notation is None:
        play = UNWRITTEN
    else:
        play = _CANNOT_MOVE if turn.notation == NO_PLAY else turn.notation.replace(",", "")
    return f"{turn.dice[0]}{turn.dice[1]}: {play}"
