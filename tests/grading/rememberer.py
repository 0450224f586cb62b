"""An engine that plays several turns on one object, for `--topic game`.

Each argument plants a fault of memory, which no single turn from a fresh board can show. It also
takes the faults of stepper.py, and its questions.
"""

import json
import sys

import stepper


class Turn(stepper.Turn):
    """`own` is what the engine has noted of this player so far, and `shared` of the game."""

    def __init__(self, board, dice, colour, own, shared):
        super().__init__(board, dice, colour)
        self.own, self.shared = own, shared
        if self.has("unplayed_dice_stay"):
            self.left += shared.get("left", [])
        if self.has("doublet_flag_stays") and own.get("doublet") and len(self.left) == 2:
            self.spare = list(dice)

    spare = ()

    def step(self, start, end, die):
        if die in self.spare and not self.left:
            self.left = [die]
        if self.has("forced_die_stays") and self.own.get("forced") and not self.played:
            is_lower = die < max(self.roll) and self.steps(self.board, max(self.roll))
            if is_lower:
                return False
        return super().step(start, end, die)

    def allows(self, board, start, end, die):
        has, own, seen = self.has, self.own, list(board)
        was_home = (
            (has("home_is_noted_once") and own.get("home"))
            or (has("bearing_off_is_noted_once") and own.get("off"))
            or (has("one_home_flag_for_both") and self.shared.get("home"))
        )
        if was_home and not end and start <= 6:
            seen[7:25] = [min(count, 0) for count in seen[7:25]]
        if not end and has("a_hit_ends_bearing_off") and own.get("off") and own.get("hit"):
            return False
        if not end and has("highest_point_is_kept") and own.get("home") and die > start:
            return start >= own["highest"] and super().allows(board, start, end, die)
        if has("hits_are_not_noted") and start < 25 and own.get("hit"):
            seen[25] = 0
        if has("bar_flag_stays") and own.get("entered") and start < 25:
            return False
        if end and has("made_points_are_not_noted") and own.get("old", board)[end] == -1:
            seen[end] = max(seen[end], -1)
        if end and has("broken_points_still_block") and own.get("old", board)[end] < -1:
            return False
        if has("hit_checkers_stay") and start in own.get("hit", ()) and seen[start] < 0:
            seen[start] = 1
        return super().allows(seen, start, end, die)

    def may_end(self):
        may_pass = self.has("pass_flag_stays") and self.own.get("passed") and not self.played
        return bool(may_pass) or super().may_end()

    def note(self, other):
        """At the end of the turn. Returns the board from the opponent's side."""
        own, rear = self.own, rearmost(self.board)
        own["home"] = own.get("home") or rear <= 6
        own["off"] = own.get("off") or on_board(self.board) < on_board(self.start)
        own["entered"] = own.get("entered") or self.board[25] < self.start[25]
        own.setdefault("highest", rearmost(self.start))
        own["doublet"], own["passed"] = self.roll[0] == self.roll[1], not self.played
        own["forced"] = len(self.played) == 1
        self.shared.update(left=self.left, home=own["home"])
        other["old"], after = flipped(self.start), flipped(self.board)
        if hit := [at for at in range(1, 25) if other["old"][at] > max(after[at], 0)]:
            other["hit"] = hit
        return after


def rearmost(board):
    return max((at for at in range(1, 26) if board[at] > 0), default=0)


def on_board(board):
    return sum(count for count in board[1:] if count > 0)


def flipped(board):
    return [-count for count in reversed(board)]


class Game:
    """In wildbg's numbers, from the side of whoever is on turn."""

    def __init__(self, board, colour="black"):
        self.board, self.colour, self.notes, self.shared = board, colour, [{}, {}], {}

    def roll(self, dice):
        self.turn = Turn(self.board, dice, self.colour, self.notes[0], self.shared)

    def end_turn(self):
        if not self.turn.may_end():
            return False
        self.board = self.turn.note(self.notes[1])
        self.notes.reverse()
        self.colour = "white" if self.colour == "black" else "black"
        return True


def judge(board, dice, steps, before=()):
    game = Game(board)
    for turn in [*before, {"dice": dice, "steps": steps}]:
        game.roll(turn["dice"])
        moved = all(game.turn.step(s["from"], s["to"], s["die"]) for s in turn["steps"])
        if not (moved and game.end_turn()):
            return {"legal": False}
    return {"legal": True}


if __name__ == "__main__":
    stepper.PLANTED.update(sys.argv[1:])
    for line in sys.stdin:
        print(json.dumps(judge(**json.loads(line))), flush=True)
