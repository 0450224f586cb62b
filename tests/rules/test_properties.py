"""The list and the validator agree with an unpruned search."""

from hypothesis import given, settings
from hypothesis import strategies as st

from bgrules import IllegalAction, Position
from tests.support import reference
from tests.support.boards import from_counts, sides_of, steps
from tests.support.effort import examples
from tests.support.strategies import BOARD, COLOUR, ROLL

RNG = st.randoms(use_true_random=True)


def some(rng, items, most=12):
    items = list(items)
    return rng.sample(items, min(most, len(items)))


def sides_left(move, mover):
    return sides_of(move.position.to_json(), mover)


def reached(position, dice, move):
    """The sides that a move leaves, or None if it is illegal."""
    try:
        return sides_left(position.play(dice, move), position.turn)
    except IllegalAction:
        return None


@settings(max_examples=examples(300))
@given(BOARD, ROLL, COLOUR)
def test_the_list_has_each_legal_result_once_in_order(board, dice, colour):
    position, legal = (
        Position.from_json(from_counts(board, colour)),
        reference.legal_sequences(board, dice),
    )
    moves = position.moves(dice) or [position.play(dice, [])]
    results = [sides_left(move, colour) for move in moves]
    assert results == sorted(set(legal.values()), key=lambda sides: [s[::-1] for s in sides])
    for move, result in zip(moves, results, strict=True):
        assert legal[tuple(step[:3] for step in move.steps)] == result
    assert position.moves(dice[::-1]) == position.moves(dice)


@settings(max_examples=examples(150))
@given(BOARD, ROLL, COLOUR)
def test_each_listed_move_validates_in_every_form(board, dice, colour):
    position = Position.from_json(from_counts(board, colour))
    for move in position.moves(dice):
        as_board = {"board": move.position.to_json()["board"]}
        for form in (move.notation, move.gnubg_notation, move.steps, as_board):
            judged = position.play(dice, form)
            assert (judged.position, judged.notation) == (move.position, move.notation)


@settings(max_examples=examples(200))
@given(BOARD, ROLL, COLOUR, RNG)
def test_every_legal_order_of_steps_validates(board, dice, colour, rng):
    position = Position.from_json(from_counts(board, colour))
    for sequence, result in some(rng, reference.legal_sequences(board, dice).items(), 30):
        without_dice = [step[:2] for step in sequence]
        written = " ".join(f"{start}/{end}" for start, end in some(rng, without_dice))
        for form in (steps(*sequence), steps(*without_dice), written):
            assert reached(position, dice, form) == result


@settings(max_examples=examples(300))
@given(BOARD, ROLL, COLOUR, RNG)
def test_nothing_else_validates(board, dice, colour, rng):
    position, legal = (
        Position.from_json(from_counts(board, colour)),
        reference.legal_sequences(board, dice),
    )
    results = set(legal.values())
    tries = some(rng, reference.sequences(board, dice).keys() - legal.keys())
    for sequence in some(rng, legal):
        start, die = rng.choice([p for p in range(1, 26) if board[0][p]]), rng.randint(1, 6)
        changed = [*sequence[: rng.choice([-1, 4])], (start, max(start - die, 0), die)]
        tries += [tuple(changed), tuple(some(rng, changed))]
    for sequence in tries:
        assert reached(position, dice, steps(*sequence)) == legal.get(sequence)
        written = " ".join(f"{start}/{end}" for start, end, _ in sequence)
        if result := reached(position, dice, written):
            own = list(board[0])
            for start, end, _ in sequence:
                own[start] -= 1
                own[end] += 1
            assert result in results
            assert result[0] == tuple(own)
    for after in some(rng, reference.sequences(board, (dice[0], rng.randint(1, 6))).values()):
        as_board = {"board": from_counts(after, colour)["board"]}
        assert reached(position, dice, as_board) == (after if after in results else None)
