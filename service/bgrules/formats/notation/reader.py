"""Read a play as people and programs write it. Whether it is legal is not decided here."""

import re
from typing import Final

from bgrules.formats.errors import UnreadableNotation
from bgrules.formats.text import plain, quoted
from bgrules.rules.board import BAR, OFF
from bgrules.rules.claims import Movement, WrittenPlay
from bgrules.rules.judge_steps import splits
from bgrules.rules.options import MOST_CHECKERS
from bgrules.rules.plays import Dice, dice_to_play
from bgrules.rules.steps import FACES

LONGEST_NOTATION: Final = 200
ROLL: Final = r"([0-9]) ?-? ?([0-9]) ?:"
NO_PLAY_WORDS: Final = (
    r"can(?: ?not|['\u2019]?t) (?:move|enter)|no (?:legal |possible )?(?:move|play)s?"
    r"|fan(?:s|ned)?|dance[sd]?"
)
MARK: Final = r"[?!]{1,2}(?: [?!]{1,2}){0,2}"
"""An annotator's opinions of a play or a cube action."""

_PLACE: Final = r"(?:[0-9]++|bar|b|off|o)"
_ROLL: Final = re.compile(ROLL)
_ROLL_WITHOUT_COLON: Final = re.compile(r"([1-6])(?: ?- ?)?([1-6])(?:, ?| )(?![-/(*])")
_NO_PLAY: Final = re.compile(rf"|[(\[]?(?:0|{NO_PLAY_WORDS})[)\]]?")
_PASS: Final = re.compile(r"\bpass\b,? ?")
_MARK: Final = re.compile(rf"(?<=[0-9a-z*)]) ?(?:{MARK}|\({MARK}\))(?![^ ,])")
_SPARE_DIE: Final = Movement((OFF, OFF), frozenset())
"""`0/0`, for a die that is left over when the last checker is off."""
_MOVEMENT: Final = re.compile(
    rf"({_PLACE}(?: ?[/-] ?{_PLACE}(?: ?\*)?)+)(?: ?\( ?([0-9]+) ?\)( ?\*)?)?[ ,]*"
)
_STOP: Final = re.compile(rf"({_PLACE}) ?(\*?)")
_PLACES: Final = {"bar": BAR, "b": BAR, "off": OFF, "o": OFF} | {
    spelling: place for place in range(BAR + 1) for spelling in (str(place), f"{place:02}")
}


def read_notation(text: str, dice: Dice | None = None) -> WrittenPlay:
    """Raises `UnreadableNotation`, naming the part that cannot be read.

    `dice` serve only to tell whether a leading `4-2` is the roll or a movement.
    """
    text = " ".join(plain(text).lower().split())
    if len(text) > LONGEST_NOTATION:
        raise UnreadableNotation(f"A play is at most {LONGEST_NOTATION} characters long.")
    found = _ROLL.match(text) or _ROLL_WITHOUT_COLON.match(text)
    if not found or not _is_the_roll(found, dice):
        return _read_play(text, None)
    return _read_play(text[found.end() :].lstrip(), read_roll(found[1], found[2]))


def _is_the_roll(found: re.Match[str], dice: Dice | None) -> bool:
    """`4-2` must be the dice. It is still a movement, if all have hyphens and fit the dice."""
    if ":" in found[0] or "-" not in found[0]:
        return True
    if not dice or sorted(dice) != sorted(read_roll(found[1], found[2])):
        return False
    rest = found.string[found.end() :]
    if "/" in rest or _NO_PLAY.fullmatch(rest):
        return True
    return not any(splits(_read_play(found.string, None).legs, dice_to_play(dice)))


def _read_play(text: str, roll: Dice | None) -> WrittenPlay:
    if "?" in text or "!" in text:
        text = _MARK.sub("", text)
    if "pass" in text:  # OpenSpiel's word for a die that cannot be played.
        text = _PASS.sub("", text).strip(" ,")
    if _NO_PLAY.fullmatch(text):
        return WrittenPlay((), roll)

    movements: list[Movement] = []
    at = 0
    while at < len(text):
        found = _MOVEMENT.match(text, at)
        if not found:
            raise UnreadableNotation(
                f"Cannot read {quoted(text[at:])} as a movement such as 24/18, Bar/22 or 6/off."
            )
        route, count, star = found.groups()
        movements += [_movement(route + (star or ""))] * _count(count)
        at = found.end()
    return WrittenPlay(tuple(each for each in movements if each != _SPARE_DIE), roll)


def read_roll(first: str, second: str) -> Dice:
    dice = int(first), int(second)
    if not all(die in FACES for die in dice):
        raise UnreadableNotation(f"{first}-{second} is not a roll: a die shows 1 to 6.")
    return dice


def _movement(route: str) -> Movement:
    places, hits = [], []
    for name, star in _STOP.findall(route):
        if name not in _PLACES:
            raise UnreadableNotation(f"There is no point {quoted(name)}: they run from 1 to 24.")
        places.append(_PLACES[name])
        if star:
            hits.append(places[-1])
    return Movement(tuple(places), frozenset(hits))


def _count(digits: str | None) -> int:
    count = int(digits or 1)
    if not 1 <= count <= MOST_CHECKERS:
        raise UnreadableNotation(f"The count {quoted(digits or '')} is not a number of checkers.")
    return count
