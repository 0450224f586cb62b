"""Write a replayed record as SGF, in the form that GNU Backgammon reads."""

import re
from collections.abc import Iterable, Iterator
from typing import Final

from bgrules.formats.notation.recorded import read_play
from bgrules.records.record import Record, RecordedGame, RecordedTurn
from bgrules.records.sgf_terms import COLOURS, LETTERS, OWN_PROPERTY, TAG_PROPERTIES, VARIANT_WORDS
from bgrules.rules.board import BAR, OFF, Board
from bgrules.rules.players import Player, other
from bgrules.rules.plays import Dice
from bgrules.rules.position import Position
from bgrules.version import __version__

_CUBE_WORDS: Final = {
    "double": "double",
    "beaver": "double",
    "raccoon": "double",
    "take": "take",
    "pass": "drop",
}


def write_sgf(record: Record) -> Iterator[str]:
    for game in record.games:
        yield "(;" + "".join(_root(record, game))
        if start := game.start:
            yield from _set_up(start)
            if record.dice and not game.turns and game is record.games[-1]:
                yield _roll(start.turn, record.dice)
        for turn in game.turns:
            yield from _nodes(turn)
        yield ")"


def _root(record: Record, game: RecordedGame) -> Iterator[str]:
    rules, (black, white), is_first = record.rules, game.score, game is record.games[0]
    last = game.turns[-1] if game.turns else None
    yield f"FF[4]GM[6]CA[UTF-8]AP[bgrules:{__version__}]"
    yield f"MI[length:{record.match_length or 0}][game:{game.number - 1}][ws:{black}][bs:{white}]"
    yield _property("PW", [record.names.black]) + _property("PB", [record.names.white])
    words = {
        "Crawford": rules.crawford and record.match_length,
        "CrawfordGame": game.crawford,
        "Jacoby": rules.jacoby,
        "NoCube": rules.max_cube == 1,
        VARIANT_WORDS.get(rules.variant, ""): rules.variant in VARIANT_WORDS,
    }
    if any(words.values()):
        yield f"RU[{':'.join(word for word, applies in words.items() if applies)}]"
    if game.automatic_doubles:
        yield f"CV[{min(2**game.automatic_doubles, rules.max_cube)}]"
    if result := game.result:
        is_given_up = last is not None and last.type in ("resign", "concede")
        yield f"RE[{COLOURS[result.winner]}+{result.points}{'R' * is_given_up}]"

    own: dict[str, object] = {}
    if is_first:
        # A reader would guess the first three from the play. `RU` has the variant and Jacoby.
        own |= {name: getattr(rules, name) for name in ("max_cube", "beavers", "automatic_doubles")}
        own |= {name: v for name, v in rules.changes().items() if name not in ("variant", "jacoby")}
        for name, text in record.tags.items():
            if name in TAG_PROPERTIES:
                yield _property(TAG_PROPERTIES[name], [text])
            else:
                own[name] = text
    if last and last.type == "concede":
        own["conceded"] = last.cause or "unknown"
    yield _property(OWN_PROPERTY, [f"{name}:{value}" for name, value in own.items()])


def _set_up(start: Position) -> Iterator[str]:
    yield _board(start.turn, start.board)
    yield f";CV[{start.cube.value}]"
    yield f";CP[{COLOURS[start.cube.owner].lower() if start.cube.owner else 'c'}]"


def _nodes(turn: RecordedTurn) -> Iterator[str]:
    """A turn without dice, against a closed board, goes without saying."""
    colour = COLOURS[turn.player]
    if turn.type in _CUBE_WORDS:
        yield f";{colour}[{_CUBE_WORDS[turn.type]}]"
    elif turn.type == "resign" and turn.dice:
        yield _roll(turn.position.turn if turn.position else turn.player, turn.dice)
    elif turn.type == "move" and turn.dice:
        if turn.steps is not None:
            yield _play(turn.player, turn.dice, [step[:2] for step in turn.steps])
        elif turn.notation is None or (play := read_play(turn.notation)) is None:
            yield _roll(turn.player, turn.dice)
        elif isinstance(play, Board):
            yield _roll(turn.player, turn.dice)
            yield _board(other(turn.player), play.flipped())
        else:
            yield _play(turn.player, turn.dice, play.legs)


def _play(player: Player, dice: Dice, legs: Iterable[tuple[int, int]]) -> str:
    letters = "".join(LETTERS[player][place] for leg in legs for place in leg)
    return f";{COLOURS[player]}[{dice[0]}{dice[1]}{letters}]"


def _roll(player: Player, dice: Dice) -> str:
    return f";PL[{COLOURS[player]}]DI[{dice[0]}{dice[1]}]"


def _board(turn: Player, board: Board) -> str:
    checkers = (
        _property(
            f"A{COLOURS[player]}",
            [
                LETTERS[player][place]
                for place in range(OFF + 1, BAR + 1)
                for _ in range(side[place])
            ],
        )
        for player, side in zip((turn, other(turn)), board, strict=True)
    )
    return f";PL[{COLOURS[turn]}]AE[a:y]{''.join(checkers)}"


def _property(name: str, values: list[str]) -> str:
    """Nothing at all without values."""
    escaped = (re.sub(r"[\\\]]", r"\\\g<0>", value) for value in values)
    return name * bool(values) + "".join(f"[{value}]" for value in escaped)
