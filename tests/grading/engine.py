"""A small engine for `bgrules grade` that shares no code with bgrules.

Each argument plants a fault of the kind that engines really have, or a way of seeing the board.
"""

import json
import sys

PLANTED = set(sys.argv[1:] if __name__ == "__main__" else ())


def has(fault):
    return fault in PLANTED


def steps(board, die, start_of_turn):
    """A board is 26 counts: the mover's positive, 25 the mover's bar and 0 the opponent's."""
    rear = max((at for at in range(1, 26) if board[at] > 0), default=0)
    waits = board[25] > 0 and not has("moves_from_the_bar_are_optional")
    if has("one_entry_frees_the_rest") and board[25] < start_of_turn[25]:
        waits = False
    for start in [25] if waits else range(1, 26):
        if board[start] <= 0:
            continue
        end = start - die + (start == 25 and has("enters_one_point_short") and die > 1)
        if end >= 1:
            is_blocked = board[end] == -2 if has("only_two_checkers_block") else board[end] < -1
            if not is_blocked and not (has("five_on_a_point") and board[end] >= 5):
                yield start, end
        elif may_bear_off(board, start, die, rear, start_of_turn):
            yield start, 0


def may_bear_off(board, start, die, rear, start_of_turn):
    if rear > (7 if has("home_reaches_the_seven") else 6):
        return False
    if has("home_is_checked_once") and any(count > 0 for count in start_of_turn[7:]):
        return False
    if has("no_bear_off_under_contact") and any(count < 0 for count in board[:7]):
        return False
    if start == die:
        return True
    if has("opponents_count_as_higher") and any(board[start + 1 : 7]):
        return False
    return not has("exact_dice_only") and (start == rear or has("high_die_from_any_point"))


def play(board, start, end):
    board = list(board)
    board[start] -= 1
    if end and board[end] == -1:
        board[end] = 0
        if not has("hit_checkers_vanish"):
            board[0] = -1 if has("bar_holds_one") else board[0] - 1
    if end:
        board[end] += 1
    return tuple(board)


def results(board, dice):
    high, low = max(dice), min(dice)
    orders = [(high,) * (2 if has("doublets_are_two") else 4)] if high == low else [(high, low)]
    if high != low and not has("higher_die_first"):
        orders.append((low, high))
    found = []
    for order in orders:
        boards = {board}
        for used, die in enumerate(order, 1):
            if has("dead_ends_count") and used == 2 and high != low:
                stuck = [each for each in boards if not any(steps(each, die, board))]
                is_playable = any(used == 2 for used, _, _ in found) or len(stuck) < len(boards)
                found += [(2, die, each) for each in stuck if is_playable]
            boards = {
                play(each, start, end) for each in boards for start, end in steps(each, die, board)
            }
            found += [(used, die, each) for each in boards]
    most = max((used for used, _, _ in found), default=0)
    plays = [(die, each) for used, die, each in found if used == most]
    if most == 1 and not has("either_die"):
        wanted = (min if has("lower_die") else max)(die for die, _ in plays)
        wanted = high if has("higher_die_or_nothing") else wanted
        is_lone = sum(count for count in board[1:] if count > 0) == 1
        wanted = min(die for die, _ in plays) if has("lone_lower") and is_lone else wanted
        plays = [(die, each) for die, each in plays if die == wanted]
    if has("doublets_whole_or_not_at_all") and high == low and most < 4:
        plays = [(die, each) for die, each in plays if max(each[1:]) <= 0]
    boards = {each for _, each in plays}
    if has("doublets_may_stop") and high == low:
        boards |= {each for used, _, each in found if used == 1}
    left = {each: sum(count for count in each[1:] if count > 0) for _, _, each in found}
    if has("last_checker_skips_the_hit") and 0 in left.values():
        boards |= {each for each in left if not left[each]}
    if has("ends_at_14_off") and sum(count for count in board[1:] if count > 0) > 1:
        boards = {each for each in left if left[each] == 1} | {b for b in boards if left[b] > 1}
    if has("bears_off_a_16th") and most < len(orders[0]):
        boards = {each if left[each] else (each[0], -1, *each[2:]) for each in boards}
    if has("doublets_bear_off_in_order") and high == low and len(boards) > 1:
        before = sum(count for count in board[1:] if count > 0)
        boards -= set([each for each in sorted(boards) if left[each] < before][:1])
    if has("paths_are_one_play"):
        boards = {tuple(max(count, 0) for count in each): each for each in sorted(boards)}.values()
    if has("wins_at_once") and any(max(each[1:]) <= 0 for each in boards):
        boards = [each for each in boards if max(each[1:]) <= 0]
    if has("needs_every_die_to_win"):
        boards = [each for each in boards if max(each[1:]) > 0 or most == len(orders[0])]
    return sorted(boards)[: 256 if has("room_for_256_plays") else None]


def flipped(board):
    return [-count for count in reversed(board)]


def moves(board, dice):
    if has("gnubg"):
        own, theirs = [0, *board[25:]], [0, *board[:25]]
        board = [own[at] - theirs[25 - at] for at in range(26)]
    board = board[::-1] if has("mirrored") else board
    board = [-board[0], *board[1:]] if has("positive_bar") else board
    found = [list(each) for each in results(tuple(board), dice)]
    if has("positive_bar") or has("answers_with_a_positive_bar"):
        return [[-each[0], *each[1:]] for each in found]
    if has("repeats_itself"):
        return found[::-1] + found
    if has("passes_with_the_board"):
        return found or [board]
    if has("mirrored"):
        return [each[::-1] for each in found]
    if has("gnubg"):
        return [[max(n, 0) for n in flipped(each)[1:] + each[1:]] for each in found]
    if has("sign_error"):
        return [[abs(count) for count in each] for each in found]
    return [flipped(each) for each in found] if has("flipped") else found


def can_double(position):
    turn, cube, match = position["turn"], position["cube"], position.get("match")
    limit = 64 if has("limit_is_always_64") else position.get("rules", {}).get("max_cube", 64)
    if position.get("opening") or cube["value"] * 2 > limit:
        return False
    is_anyones = has("anyone_may_double") or (has("anyone_may_double_for_money") and not match)
    if cube["owner"] not in (None, turn) and not is_anyones:
        return False
    if not match:
        return True
    best, length = max(match["score"].values()), match["length"]
    if (
        best == length - 1
        if has("crawford_lasts")
        else match["crawford"] and not has("no_crawford")
    ):
        return False
    score = best if has("dead_for_both") else match["score"][turn]
    return score + cube["value"] < length or has("no_dead_cube")


def result(position):
    board, rules, cube = position["board"], position.get("rules", {}), position["cube"]
    winner, loser = sorted(board, key=lambda player: -board[player].get("off", 0))
    rear = max(25 if at == "bar" else int(at) for at in board[loser] if at != "off")
    rule = "standard" if has("knows_no_options") else rules.get("backgammon", "standard")
    danger = {"standard": 19 - has("bar_point_is_home"), "bar_only": 25, "none": 26}[rule]
    is_behind = rear >= danger and not (rear == 25 and has("bar_is_forgotten"))
    times = 3 if is_behind else 2
    if board[loser].get("off") and not (is_behind and has("backgammon_with_one_off")):
        times = 1
    if has("gammon_with_one_off") and board[loser].get("off") == 1:
        times = 2 + is_behind
    is_centred = cube["value"] == 1 if has("jacoby_by_value") else cube["owner"] is None
    if rules.get("jacoby") and is_centred and not (has("no_jacoby") or has("knows_no_options")):
        times = 1
    if has("no_gammons") or (has("always_jacoby") and is_centred):
        times = 1
    points = cube["value"] + times - 1 if has("gammons_are_added") else cube["value"] * times
    if has("points_are_capped") and (match := position.get("match")):
        points = min(points, match["length"] - match["score"][winner])
    return {"winner": position["turn"] if has("mover_wins") else winner, "points": points}


def result_and_next_game(position):
    ended, match = position.get("ended"), position.get("match")
    answer = {} if ended else result(position)
    if ended:
        times = 1 + ["single", "gammon", "backgammon"].index(ended["kind"])
        answer = {"winner": ended["winner"], "points": times * position["cube"]["value"]}
        if has("passer_wins") and ended["reason"] == "pass":
            answer["winner"] = "white" if ended["winner"] == "black" else "black"
    if not match or has("knows_no_next_game"):
        return answer
    score = match["score"] | {answer["winner"]: match["score"][answer["winner"]] + answer["points"]}
    is_crawford = max(match["score"].values()) < match["length"] - 1 == max(score.values())
    is_forgotten = has("no_crawford_after_a_pass") and ended and ended["reason"] == "pass"
    return answer | {"score": score, "crawford": is_crawford and not is_forgotten}


for line in sys.stdin if __name__ == "__main__" else ():
    asked = json.loads(line)
    if "board" in asked:
        answer = {"boards": moves(**asked)}
    elif "ended" in asked["position"] or any(
        side.keys() == {"off"} for side in asked["position"]["board"].values()
    ):
        answer = result_and_next_game(asked["position"])
    else:
        answer = {"can_double": can_double(asked["position"])}
    print(json.dumps(answer), flush=True)
