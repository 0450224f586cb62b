"""A record as other programs write it, and what pasting does to it. Our writers are not used."""

import re
import textwrap
from typing import NamedTuple


class Dialect(NamedTuple):
    right: int = 33
    """Where the right column starts."""
    no_play: str = ""
    is_joined: bool = False
    """Whether plays are in notation, and not one step a die."""
    has_numbered_result: bool = False
    resigns: str | None = None
    """The resigner's cell."""
    marker: str | None = None
    """What the winner's column has above `Wins`, after a resignation."""
    has_losses: bool = False
    has_every_win_on_the_left: bool = False
    has_scores: bool = True
    has_headings: bool = True


DIALECTS = {
    "gnubg": Dialect(),
    "gam": Dialect(right=32, has_scores=False, has_headings=False),
    "xg text": Dialect(right=39, no_play="Cannot Move", is_joined=True),
    "studio": Dialect(right=40, no_play="Cannot Move", is_joined=True, has_numbered_result=True),
    "galaxy": Dialect(has_losses=True),
    "opengammon": Dialect(right=48, marker="Resigned Game"),
    "narrow": Dialect(right=29, no_play="(no play)", resigns="Resigns ({kind})"),
    "names alone": Dialect(
        right=29, no_play="(no move)", resigns="Resigns {times}", has_scores=False
    ),
    "all left": Dialect(resigns="Resigns", has_every_win_on_the_left=True),
}
TIMES = {"single": 1, "gammon": 2, "backgammon": 3}


def _cells(game, dialect):
    for turn in game.turns:
        roll = turn.dice and "{}{}:".format(*turn.dice)
        if turn.type == "move" and turn.move:
            steps = " ".join(f"{step.start}/{step.end}" for step in turn.move.steps)
            play = turn.notation.replace(",", "") if dialect.is_joined else steps
            yield turn.player, f"{roll} {play if steps else dialect.no_play}"
        elif turn.type == "double":
            yield turn.player, f" Doubles => {turn.before.cube.value * 2}"
        elif turn.type in ("take", "pass"):
            yield turn.player, " Takes" if turn.type == "take" else " Drops"
        elif dialect.resigns and (turn.type == "resign" or dialect.has_every_win_on_the_left):
            kind = game.result.kind
            yield turn.player, " " + dialect.resigns.format(kind=kind, times=TIMES[kind])
        elif dialect.marker and turn.type == "resign":
            yield game.result.winner, f" {dialect.marker}"
        elif roll and turn.player == turn.before.turn:
            yield turn.player, f"{roll} ???"


def _game_lines(game, dialect):
    rows, result = [], game.result

    def add(player, text):
        if player == "white" and rows and not rows[-1][1]:
            rows[-1][1] = text
        else:
            rows.append([text, ""] if player == "black" else ["", text])

    for cell in _cells(game, dialect):
        add(*cell)
    wins = f" Wins {result.points} point" + " and the match" * bool(result.match_winner)
    losses, below = f" Losses {result.points} point", []
    column = "black" if dialect.has_every_win_on_the_left else result.winner
    is_beside = column == "white" and rows and not rows[-1][1]
    if dialect.has_losses and result.reason in ("resignation", "concession"):
        if is_beside:
            rows[-1][1] = f"{len(rows):3}) {losses:<61}{wins}"
        else:
            below = [losses, "", " " * (5 if column == "black" else dialect.right) + wins]
    elif is_beside or dialect.has_numbered_result:
        add(column, wins)
    else:
        below = [" " * (5 if column == "black" else dialect.right) + wins]
    for number, (left, right) in enumerate(rows, 1):
        yield f"{f'{number:3}) {left}':<{dialect.right - 1}} {right}".rstrip()
    yield from below


def written(replay, dialect):
    """A dialect without scores holds the last game alone.

    The right name is as long as " Wins". Were it shorter, a wrap with a hanging indent could make
    of a game of one move exactly the file in which the other player wins.
    """
    lines = [f" {replay.match_length or 0} point match"] * dialect.has_headings
    for game in replay.games if dialect.has_scores else replay.games[-1:]:
        scores = [f" : {points}" * dialect.has_scores for points in game.score]
        lines += ["", f" Game {game.number}"] * dialect.has_headings
        lines += [
            f"{' Ann' + scores[0]:<{dialect.right}}Bruno{scores[1]}",
            *_game_lines(game, dialect),
        ]
    return "\n".join(lines) + "\n"


def _each_line(change):
    return lambda text: "\n".join(map(change, text.split("\n")))


def indented(indent):
    return _each_line(lambda line: indent + line)


def _unexpanded(line, tab):
    """As `unexpand -a` does it."""
    pieces = [line[at : at + tab] for at in range(0, len(line), tab)]
    return "".join(re.sub("  +$", "\t", it) if len(it) == tab else it for it in pieces)


def at_width(width):
    """The ways to wrap or cut at this width, by name."""
    return {
        "wrap": _each_line(lambda line: textwrap.fill(line, width, break_on_hyphens=False)),
        "hang": _each_line(lambda it: textwrap.fill(it, width, subsequent_indent=" " * 6)),
        "fold": _each_line(lambda it: "\n".join(re.findall(f".{{1,{width}}}", it))),
        "fold -s": _each_line(lambda it: textwrap.fill(it, width, drop_whitespace=False)),
        "cut": _each_line(lambda line: line[:width]),
    }


def with_tabs(tab):
    """The ways to turn spaces into tabs, by name."""
    return {
        "unexpand": _each_line(lambda line: _unexpanded(line, tab)),
        "replace": lambda text: text.replace(" " * tab, "\t"),
        "leading": lambda text: re.sub("(?m)^ +", lambda it: it[0].replace(" " * tab, "\t"), text),
        "runs": lambda text: re.sub(f" {{{tab},}}", "\t", text),
    }
