"""An engine that moves one die at a time, for `--topic judge`. It shares no code with bgrules.

Each argument plants a fault, and `white:FAULT` plants it for one colour. It takes wildbg's
array, or the frame of docs/examples/grade/frame.json.
"""

import json
import sys

PLANTED = set(sys.argv[1:] if __name__ == "__main__" else ())


class Turn:
    """A board is 26 counts: the mover's positive, 25 the mover's bar and 0 the opponent's."""

    def __init__(self, board, dice, colour="black"):
        self.board, self.start, self.roll, self.colour = list(board), list(board), dice, colour
        self.left = dice * (1 if dice[0] != dice[1] or self.has("doublets_are_two") else 2)
        self.left += dice[:1] * (dice[0] == dice[1] and self.has("doublets_are_five"))
        self.played = []

    def has(self, fault):
        return fault in PLANTED or f"{self.colour}:{fault}" in PLANTED

    def allows(self, board, start, end, die):
        has = self.has
        is_anyones = has("moves_any_checker") and board[start] < 0
        if board[start] <= 0 and not is_anyones and not (has("empty_points") and not board[start]):
            return False
        if end != max(start - die, 0) and not (has("either_direction") and end == start + die):
            return False
        has_entered = has("one_entry_is_enough") and board[25] < self.start[25]
        if board[25] > 0 and start != 25 and not (has("bar_is_optional") or has_entered):
            return False
        if end:
            if has("no_blocks") or (has("entry_ignores_blocks") and start == 25):
                return True
            if has("five_on_a_point") and board[end] >= 5:
                return False
            is_blocked = board[end] == -2 if has("only_two_block") else board[end] < -1
            return not is_blocked and not (has("blots_block") and board[end] == -1)
        rear = max((at for at in range(1, 26) if board[at] > 0), default=0)
        is_early = has("home_is_checked_once") and any(n > 0 for n in self.start[7:])
        if is_early or (rear > 6 + has("home_reaches_the_seven") and not has("bears_off_early")):
            return False
        if has("no_bear_off_under_contact") and any(n < 0 for n in board[:7]):
            return False
        highest = max((at for at in range(1, 7) if board[at] > 0), default=0)
        if start == die:
            return start >= highest or not has("only_the_highest_bears_off")
        return not has("exact_dice_only") and (start >= highest or has("high_die_from_any_point"))

    def step(self, start, end, die):
        if self.has("reads_no_target"):
            end = max(start - die, 0)
        if self.has("reads_no_die"):
            fitting = [each for each in self.left if self.allows(self.board, start, end, each)]
            die = die if die in fitting else max(fitting, default=0)
        usable = self.roll if self.has("dice_are_reused") and self.left else self.left
        if (
            self.has("higher_die_first")
            and not self.played
            and self.steps(self.board, max(self.roll))
        ):
            usable = [max(self.roll)]
        if self.has("dice_in_order") and not self.played and self.steps(self.board, self.roll[0]):
            usable = self.roll[:1]
        if self.has("only_in_order"):
            usable = self.left[:1]
        is_last = sum(n for n in self.board[1:] if n > 0) == 1
        if self.has("smallest_die_bears_off") and not end and not is_last:
            usable = sorted(each for each in self.left if each >= start)[:1]
        is_free = self.has("any_die") and self.left
        is_extra = self.has("third_step") and len(self.played) == 2 and not self.left
        if not (die in usable or is_free or is_extra) or not self.allows(
            self.board, start, end, die
        ):
            return False
        if self.left:
            self.left.remove(die if die in self.left else self.left[0])
        self.board = self.after(self.board, start, end)
        self.played.append(die)
        return True

    def after(self, board, start, end):
        board = list(board)
        board[start] -= 1
        if end and board[end] == -1:
            board[end], board[0] = 0, board[0] - (not self.has("hit_checkers_vanish"))
        board[end] += bool(end)
        return board

    def steps(self, board, die):
        ends = ((start, max(start - die, 0)) for start in range(1, 26) if board[start] > 0)
        return [(start, end) for start, end in ends if self.allows(board, start, end, die)]

    def whole_plays(self):
        return [
            self.after(first, *second)
            for one, other in (self.roll, self.roll[::-1])
            for first in (self.after(self.start, *step) for step in self.steps(self.start, one))
            for second in self.steps(first, other)
        ]

    def may_end(self):
        has, on_board = self.has, sum(n for n in self.board[1:] if n > 0)
        is_doublet = self.roll[0] == self.roll[1]
        if not self.left or (has("doublets_are_five") and len(self.played) == 4):
            return True
        if has("ends_by_the_board") and self.played and not is_doublet:
            is_blocked = not any(self.steps(self.board, die) for die in self.left)
            if is_blocked and self.board in self.whole_plays():
                return True
        if has("ends_at_any_time") or (has("ends_at_14_off") and on_board == 1 and self.played):
            return True
        if has("may_pass") and not self.played:
            return True
        if has("doublets_may_stop") and is_doublet and self.played:
            return True
        if has("needs_every_die") and not on_board:
            return False
        if has("never_passes") and not self.played:
            return False
        if any(self.steps(self.board, die) for die in self.left):
            return False
        if is_doublet or not self.played or (has("wins_at_once") and not on_board):
            return True
        if whole := self.whole_plays():
            is_won = not on_board and self.board in whole and not has("wins_with_both_dice")
            return is_won or (has("dead_ends") and on_board > 0)
        higher = [self.after(self.start, *step) for step in self.steps(self.start, max(self.roll))]
        is_higher = self.played[0] == max(self.roll) or (
            not on_board and self.board in higher and not has("wins_with_the_higher_die")
        )
        return is_higher or not higher or has("either_die") or (has("lone_lower") and on_board == 1)


def in_own_numbers(fixed, turn):
    """The board as an array, and a function from the frame's numbers to places."""
    sign, other = (1, "white") if turn == "black" else (-1, "black")
    points = [count * sign for count in fixed["points"][::-sign]]
    place = (lambda number: 24 - number) if turn == "black" else (lambda number: number + 1)
    return [-fixed["bar"][other], *points, fixed["bar"][turn]], place


def judge(board, dice, steps, turn="black"):
    if isinstance(board, dict):
        board, place = in_own_numbers(board, turn)
        steps = [{**step, "from": place(step["from"]), "to": place(step["to"])} for step in steps]
        return {"legal": judge(board, dice, steps, turn)["legal"]}
    moving = Turn(board, dice, turn)
    is_legal = all(moving.step(s["from"], s["to"], s["die"]) for s in steps) and moving.may_end()
    if moving.has("bears_off_a_16th") and max(moving.board[1:]) <= 0 and len(steps) == 2:
        moving.board[1] = -16
    return {"legal": True, "board": moving.board} if is_legal else {"legal": False}


for line in sys.stdin if __name__ == "__main__" else ():
    print(json.dumps(judge(**json.loads(line))), flush=True)
