"""A client that knows no rules: it plays at random among what the API offers."""

from tests.support.boards import other
from tests.support.sampling import roll

MATCH_RULES = [
    {},
    {"crawford": False},
    {"variant": "nackgammon", "max_cube": 2},
    {"variant": "hypergammon", "backgammon": "bar_only"},
    {"variant": "hypergammon", "max_cube": 1},
]
MONEY_RULES = [
    {},
    {"jacoby": True, "automatic_doubles": 2},
    {"variant": "hypergammon", "beavers": 1, "max_cube": 8},
    {"variant": "hypergammon", "beavers": 2, "max_cube": 4096, "jacoby": True},
    {"variant": "nackgammon", "beavers": 2, "backgammon": "bar_only"},
]
EAGERNESS = {"double": 1, "take": 3, "pass": 1, "beaver": 6, "raccoon": 6}
SESSIONS = [(7, rules) for rules in MATCH_RULES] + [(None, rules) for rules in MONEY_RULES]


def play_session(api, rng, length, rules, most_games=None):
    """A match, or four money games, as a JSON record."""
    match, score, games, winner = length and {"length": length}, {"black": 0, "white": 0}, [], None
    while not winner and len(games) != (most_games or (None if length else 4)):
        game = {"number": len(games) + 1, "score": dict(score), **play_game(api, rng, match, rules)}
        games.append(game)
        result = game["result"]
        score[result["winner"]] += result["points"]
        match, winner = result["match"], result["match_winner"]
    return {
        "players": {"black": "Ann", "white": "Bo"},
        "match_length": length,
        "rules": rules,
        "score": score,
        "winner": winner,
        "games": games,
    }


def play_game(api, rng, match, rules):
    rolls = [roll(rng)]
    while rolls[-1][0] == rolls[-1][1]:
        rolls.append(roll(rng))
    opening_rolls = [{"black": black, "white": white} for black, white in rolls]
    start = api.post("/v1/games", match=match, rules=rules, opening_rolls=opening_rolls)
    position, dice = start["position"], start["dice"]
    game = {"crawford": position.get("match", {}).get("crawford", False), "turns": []}
    if doubles := position["cube"]["value"].bit_length() - 1:
        game["automatic_doubles"] = doubles

    state = {"position": position, "cube": api.cube(position), "result": None}
    while not state["result"]:
        turn, state = _take_turn(api, rng, state, dice)
        game["turns"].append(
            {"dice": None, "notation": None, **turn, "position": state["position"]}
        )
        dice = None
    return {**game, "result": state["result"]}


def _take_turn(api, rng, state, dice):
    position, cube = state["position"], state["cube"]
    player = cube["player"]
    if rng.random() < 0.002:
        resigner, kind = rng.choice(["black", "white"]), rng.choice(["single", "gammon"])
        after = api.act(position, resigner, "resign", accepted_by=other(resigner), kind=kind)
        if after.get("result") and after["result"]["kind"] == kind:
            return {"player": resigner, "type": "resign", "kind": kind}, after
    if "take" in cube["actions"] or (cube["actions"] and rng.random() < 0.05):
        action = rng.choices(cube["actions"], [EAGERNESS[each] for each in cube["actions"]])[0]
        return {"player": player, "type": action}, api.act(position, player, action)

    dice = dice or list(roll(rng))
    listing = api.moves(position, dice)
    move = rng.choice(listing["moves"] or [listing["forfeit"]])
    if move.get("reason") == "closed_board" and rng.random() < 0.7:
        dice = None
    stated = rng.choice([move["notation"], move["steps"], {"board": move["position"]["board"]}])
    after = api.act(position, player, "move", dice, move=stated)
    assert (after["position"], after["result"]) == (move["position"], move["result"])
    assert after["result"] or after["cube"] == listing["next_cube"]
    return {"player": player, "type": "move", "dice": dice, "notation": move["notation"]}, after
