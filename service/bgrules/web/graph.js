// Walks through the API's step graph, which holds every legal way to play a roll.

/** The node that `steps` lead to, if they lead anywhere. */
export function nodeAfter(graph, steps) {
  const follow = (node, { from, to, die }) =>
    graph.nodes[node?.next.find((edge) => edge.from === from && edge.to === to && edge.die === die)?.node];
  return steps.reduce(follow, graph.nodes[0]);
}

/** Everything that the checker on `from` can do next, each a list of steps. */
export function routes(graph, node, from) {
  return node.next
    .filter((edge) => edge.from === from)
    .flatMap((edge) => [[edge], ...routes(graph, graph.nodes[edge.node], edge.to).map((rest) => [edge, ...rest])]);
}

/** The routes that a player can mean by a drop on `to`. More than one means a choice of hits. */
export function routesTo(graph, node, from, to) {
  const all = routes(graph, node, from).filter((route) => route.at(-1).to === to);
  // Of two dice that bear the same checker off, the smaller is the usual choice.
  all.sort((a, b) => a.length - b.length || a[0].die - b[0].die);
  const quiet = all.find((route) => route.slice(0, -1).every((step) => !step.hit));
  return quiet ? [quiet] : all;
}

export const notations = (graph) => [
  ...new Set(graph.nodes.filter((node) => node.complete).map((node) => node.notation)),
];

/** Whether the move that is begun at `node` can end as the one in `notation`. */
export function leadsTo(graph, node, notation) {
  const reached = new Set([node]);
  for (const each of reached) for (const edge of each.next) reached.add(graph.nodes[edge.node]);
  return [...reached].some((each) => each.complete && each.notation === notation);
}
