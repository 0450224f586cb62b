"""The guide and the graph agree with an unpruned search, and with each other."""

from hypothesis import given, settings

from tests.support import reference
from tests.support.boards import from_counts, position, sides_of, steps
from tests.support.effort import examples
from tests.support.strategies import BOARD, COLOUR, ROLL


@settings(max_examples=examples(100))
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


@settings(max_examples=examples(100))
@given(BOARD, ROLL, COLOUR)
def test_a_graph_is_the_guides_answers_and_ends_in_the_listed_moves(api, board, dice, colour):
    asked = {"position": from_counts(board, colour), "dice": dice}
    graph = api.post("/v1/moves/graph", **asked)
    nodes, ways = graph["nodes"], {0: []}
    assert len({(str(node["board"]), str(node["dice_left"])) for node in nodes}) == len(nodes)
    for index, node in enumerate(nodes):
        guide = api.post("/v1/moves/next", **asked, steps=ways[index])
        offered = [{**edge, "node": None} for edge in node["next"]]
        assert offered == [{**step, "node": None} for step in guide["next_steps"]]
        assert all(node[name] == guide[name] for name in ("board", "dice_left", "complete"))
        for edge, step in zip(node["next"], guide["next_steps"], strict=True):
            ways[edge["node"]] = [*ways[index], step]

    def paths(node):
        further = [
            ((edge["from"], edge["to"], edge["die"]), *rest)
            for edge in node["next"]
            for rest in paths(nodes[edge["node"]])
        ]
        return further or [()]

    assert sorted(paths(nodes[0])) == sorted(reference.legal_sequences(board, dice))
    listing = api.post("/v1/moves", **asked)
    moves = listing["moves"] or [listing["forfeit"]]
    ends = {(node["notation"], str(node["board"])) for node in nodes if node["complete"]}
    assert ends == {(move["notation"], str(move["position"]["board"])) for move in moves}
    assert graph["forced"] == (len(moves) == 1)


def test_a_drop_over_several_dice_follows_one_checker(api):
    guide = api.post("/v1/moves/next", position=position({24: 1, 13: 1}, {3: 2}), dice=[4, 4])
    ends = {(path["from"], path["to"]) for path in guide["next_paths"]}
    assert ends == {(24, 16), (24, 12), (24, 8), (13, 5), (13, 1)}
