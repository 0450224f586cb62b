"""The list, the validator and the step-by-step guide agree with an unpruned search."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import reference
from tests.support.boards import from_counts, sides_of, steps
from tests.support.strategies import BOARD, COLOUR, ROLL

RNG = st.randoms(use_true_random=True)


def some(rng, items, most=12):
    items = list(items)
    return rng.sample(items, min(most, len(items)))


def reached(api, position, dice, move):
    """The sides that a move leaves, or None if it is illegal."""
    answer = api.validate(position, dice, move)
    return sides_of(answer["move"]["position"], position["turn"]) if answer["legal"] else None


@settings(max_examples=300)
@given(BOARD, ROLL, COLOUR)
def test_the_list_has_each_legal_result_once_in_order(api, board, dice, colour):
    position, legal = from_counts(board, colour), reference.legal_sequences(board, dice)
    answer = api.moves(position, dice)
    moves = answer["moves"] or [answer["forfeit"]]
    results = [sides_of(move["position"], colour) for move in moves]
    assert results == sorted(set(legal.values()), key=lambda sides: [s[::-1] for s in sides])
    for move, result in zip(moves, results, strict=True):
        assert legal[tuple((s["from"], s["to"], s["die"]) for s in move["steps"])] == result
    assert api.moves(position, dice[::-1])["moves"] == answer["moves"]


@settings(max_examples=150)
@given(BOARD, ROLL, COLOUR)
def test_each_listed_move_validates_in_every_form(api, board, dice, colour):
    position = from_counts(board, colour)
    in_gnubg_style = api.moves(position, dice, notation="gnubg")["moves"]
    for move, gnubg in zip(api.moves(position, dice)["moves"], in_gnubg_style, strict=True):
        as_board = {"board": move["position"]["board"]}
        for form in (move["notation"], gnubg["notation"], move["steps"], as_board):
            judged = api.validate(position, dice, form)["move"]
            assert (judged["position"], judged["notation"]) == (move["position"], move["notation"])


@settings(max_examples=200)
@given(BOARD, ROLL, COLOUR, RNG)
def test_every_legal_order_of_steps_validates(api, board, dice, colour, rng):
    position = from_counts(board, colour)
    for sequence, result in some(rng, reference.legal_sequences(board, dice).items(), 30):
        without_dice = [step[:2] for step in sequence]
        written = " ".join(f"{start}/{end}" for start, end in some(rng, without_dice))
        for form in (steps(*sequence), steps(*without_dice), written):
            assert reached(api, position, dice, form) == result


@settings(max_examples=300)
@given(BOARD, ROLL, COLOUR, RNG)
def test_nothing_else_validates(api, board, dice, colour, rng):
    position, legal = from_counts(board, colour), reference.legal_sequences(board, dice)
    results = set(legal.values())
    tries = some(rng, reference.sequences(board, dice).keys() - legal.keys())
    for sequence in some(rng, legal):
        start, die = rng.choice([p for p in range(1, 26) if board[0][p]]), rng.randint(1, 6)
        changed = [*sequence[: rng.choice([-1, 4])], (start, max(start - die, 0), die)]
        tries += [tuple(changed), tuple(some(rng, changed))]
    for sequence in tries:
        assert reached(api, position, dice, steps(*sequence)) == legal.get(sequence)
        written = " ".join(f"{start}/{end}" for start, end, _ in sequence)
        if result := reached(api, position, dice, written):
            own = list(board[0])
            for start, end, _ in sequence:
                own[start] -= 1
                own[end] += 1
            assert result in results
            assert result[0] == tuple(own)
    for after in some(rng, reference.sequences(board, (dice[0], rng.randint(1, 6))).values()):
        as_board = {"board": from_counts(after, colour)["board"]}
        assert reached(api, position, dice, as_board) == (after if after in results else None)


@settings(max_examples=150)
@given(BOARD, ROLL, COLOUR)
def test_paths_through_next_steps_reach_exactly_the_listed_positions(api, board, dice, colour):
    position, legal = from_counts(board, colour), reference.legal_sequences(board, dice)
    prefixes = {sequence[:length] for sequence in legal for length in range(len(sequence) + 1)}
    waiting, seen, ends = [()], set(), set()
    while waiting:
        so_far = waiting.pop()
        answer = api.post("/v1/moves/next", position=position, dice=dice, steps=steps(*so_far))
        state = sides_of(answer, colour), tuple(answer["dice_left"])
        offered = {(*so_far, (s["from"], s["to"], s["die"])) for s in answer["next_steps"]}
        paths = {
            (*so_far, *((s["from"], s["to"], s["die"]) for s in path["steps"]))
            for path in answer["next_paths"]
        }
        further = [each for each in prefixes if each[: len(so_far)] == so_far and each != so_far]
        assert offered == {each for each in further if len(each) == len(so_far) + 1}
        assert paths == {each for each in further if is_one_checker(each[len(so_far) :])}
        assert answer["complete"] == (so_far in legal) == (not offered)
        if answer["complete"]:
            ends.add(sides_of(answer["move"]["position"], colour))
        if state not in seen:
            seen.add(state)
            waiting += offered
    listing = api.moves(position, dice)
    listed = listing["moves"] or [listing["forfeit"]]
    assert ends == {sides_of(move["position"], colour) for move in listed}


def is_one_checker(path):
    return len(path) > 1 and all(path[at][0] == path[at - 1][1] for at in range(1, len(path)))
