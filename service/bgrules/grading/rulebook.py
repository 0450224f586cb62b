"""The rules that an engine is graded on, by topic, each in a sentence."""

from typing import Final, Literal

Topic = Literal["moves", "cube", "result", "judge", "game"]

_OWN_RULES: Final[dict[Topic, dict[str, str]]] = {
    "moves": {
        "movement": "Each die moves one of the player's checkers forwards by its number, once, "
        "onto any open point.",
        "entry": "Checkers on the bar enter first, die d on point 25 - d, and nothing else moves "
        "while one remains there.",
        "blocks": "No step lands on two or more opposing checkers, not even on the way.",
        "hits": "A step that lands on a lone opposing checker sends it to the bar.",
        "hits_on_the_way": "A checker that takes several dice hits wherever it lands in between, "
        "so each path that hits is a play of its own.",
        "either_order": "The two dice may be played in either order.",
        "both_dice": "Both dice must be played if any order allows it.",
        "higher_die": "If either die can be played but not both, the higher must be. The lower is "
        "played only where the higher cannot be.",
        "doublets": "A doublet is four steps.",
        "partial_doublets": "As many steps of a doublet as can be played must be.",
        "no_move": "A turn is passed, with the board as it is, exactly when nothing can be played.",
        "bear_off": "A checker may be borne off only while all are at home, and need not be.",
        "bear_off_same_turn": "Bearing off may start in the turn in which all come home.",
        "bear_off_high_die": "A die above the highest occupied point bears off from that point.",
        "bear_off_gaps": "A die bears off from a lower point only if no checker stands higher.",
        "bear_off_contact": "Opposing checkers in the home board block and are hit as anywhere "
        "else, and do not stop the bear-off.",
        "last_checker": "The game ends with the last checker off, not before, and even with dice "
        "left over. But if both dice can be used on the way, they must be.",
    },
    "cube": {
        "cube_rights": "A player may double if the cube is centred or theirs, and not otherwise.",
        "cube_closed_out": "A player on the bar may double, even against a closed board.",
        "cube_opening": "Nobody doubles before the opening move.",
        "cube_limit": "The cube goes up to max_cube, by default 64, and no further.",
        "crawford": "Nobody doubles in the Crawford game.",
        "post_crawford": "After the Crawford game, the trailer may double again.",
        "dead_cube": "A player whose score plus the cube reaches the match length cannot double. "
        "The opponent still may.",
    },
    "result": {
        "winner": "The player who has borne off every checker wins.",
        "gammon": "A gammon, where the loser has borne off nothing, counts twice.",
        "backgammon": "A gammon with a losing checker on the bar or in the winner's home board "
        "counts three times. Under bar_only, only the bar makes it so.",
        "cube_value": "A win is worth the cube, times two for a gammon or three for a backgammon.",
        "jacoby": "Under the Jacoby rule, gammons and backgammons count single while the cube is "
        "centred.",
        "match_points": "A game's points are not cut down to what the winner needs for the match.",
        "next_game": "However a game ends, its points go to the score, and the game after a player "
        "first comes within one point of winning is the Crawford game.",
    },
}
RULES: Final[dict[Topic, dict[str, str]]] = {
    **_OWN_RULES,
    "judge": _OWN_RULES["moves"],
    "game": _OWN_RULES["moves"],
}
TOPIC_OF: Final = {rule: topic for topic, rules in _OWN_RULES.items() for rule in rules}
"""The topic that a rule implies. `judge` and `game` have those of `moves`, and are asked for."""
