"""Why a search cut a node, or read a leaf."""

from collections.abc import Iterator
from itertools import groupby

from ...core.exact import INF, Point, Value, is_infinite, spell
from ...core.kinds import player_of
from ...core.outline import Outline
from ...core.words import series
from ...results.evidence import Pair
from ...results.run import Evidence, Run, Source
from ...results.searches import Filling, Why
from . import definition
from .arithmetic import spell_point, under_chance


def reason(run: Run, cut: int) -> str:
    """Why a topmost pruned node was pruned, as a clause."""
    outline, name = run.outline, run.outline.name
    if run.search.by_definition:
        if cut not in run.forcings:
            return f"nothing there can change {definition.kept(run.search)}, and --why LEAF says why"
        leaves = {leaf: outline.nodes[leaf].value or 0 for leaf in run.forcings[cut].leaves}
        return definition.why_cut(run.search, run.forcings[cut], leaves)
    if outline.has_players:
        return _shallow_reason(run, outline.parent[cut])
    alpha, beta, window = run.sources[cut, "alpha"], run.sources[cut, "beta"], run.windows[cut]
    if alpha.cause == "impossible":
        return f"its probability at {name(outline.parent[cut])} is 0"
    if alpha.cause == "only_move":
        return "there is only one move"
    if alpha == beta and alpha.cause == "bounds":
        return f"the bounds already fix {name(alpha.at)} at {spell(window.alpha.real)}"
    if alpha == beta and alpha.cause == "siblings":
        return f"{name(outline.parent[alpha.at])} is {spell(window.alpha.real)}, whatever the rest hold"
    # The end that moved last comes first.
    beta_first = (beta.at, beta.cause == "bounds") > (alpha.at, alpha.cause == "bounds")
    lower = _clause(run, alpha, window.alpha, lower=True, second=beta_first)
    upper = _clause(run, beta, window.beta, lower=False, second=not beta_first)
    return f"{upper}, and {lower}" if beta_first else f"{lower}, and {upper}"


def full_reason(run: Run, cut: int) -> str:
    """The reason, then the sums behind it and the comparison that makes the cut. It lacks only the last full stop."""
    if cut not in run.windows or run.sources[cut, "alpha"].cause in ("impossible", "only_move"):
        return reason(run, cut)
    alpha, beta = map(spell_point, run.windows[cut])
    sign = "≥" if run.search.cutoff == "equal" else ">"
    return f"{reason(run, cut)}. So α {sign} β ({alpha} {sign} {beta}){_sums(run, cut)}"


def _sums(run: Run, node: int) -> str:
    """Where a chance node has set an end of a node's window, how."""
    sources = {end: run.sources[node, end] for end in ("alpha", "beta")}
    sums = [under_chance(run, at, end) for end, (cause, at) in sources.items() if cause == "chance"]
    return f", where {' and '.join(filter(None, sums))}" * any(sums)


def _clause(run: Run, source: Source, point: Point, lower: bool, second: bool) -> str:
    outline = run.outline
    node, number = outline.name(source.at), spell(point.real)
    if point.real == (-INF if lower else INF):
        return f"nothing is {'lower' if lower else 'higher'}"
    if source.cause == "start":
        return f"the search began with {'α' if lower else 'β'} = {number}"
    if source.cause == "bounds":
        return f"the bounds keep {node} at {number} or {'above' if lower else 'below'}"
    parent = outline.parent[source.at]
    if source.cause == "siblings":
        owns = outline.built_in(parent) == ("max" if lower else "min") and (second or is_infinite(point.real))
        return f"{outline.name(parent)} {'already has' if owns else 'is at least' if lower else 'is at most'} {number}"
    inclusive = point.nudge or run.search.cutoff == "strict"
    beyond, short = ("more", "less") if lower else ("less", "more")
    inside = f"{number} or {beyond}" if inclusive else f"{beyond} than {number}"
    if source.cause == "chance":
        return f"{node} needs {inside} to matter to {outline.name(parent)}"
    if lower == (outline.tree.kind == "max"):
        return f"{node} needs {inside} to become the move"
    return f"{f'{short} than {number}' if inclusive else f'{number} or {short}'} already makes {node} the move"


def _shallow_reason(run: Run, node: int) -> str:
    outline, vector = run.outline, run.visits[node].value
    player, parent = player_of(outline.nodes[node].kind), outline.parent[node]
    assert isinstance(vector, tuple)
    has = f"player {player} already has {spell(vector[player - 1])} at {outline.name(node)}"
    if node not in run.rival_has:
        return f"{has}, which is all there is"
    left, rival = spell(run.total - vector[player - 1]), player_of(outline.nodes[parent].kind)
    return (
        f"{has}, which leaves at most {left} for player {rival}, "
        f"who already has {spell(run.rival_has[node])} at {outline.name(parent)}"
    )


def grouped(run: Run) -> Iterator[tuple[list[int], str]]:
    """The topmost pruned nodes in the order of search, together where they have one reason."""
    cuts = run.cuts[:: -1 if run.search.direction == "rtl" else 1]
    return ((list(group), text) for text, group in groupby(cuts, lambda cut: full_reason(run, cut)))


def describe(outline: Outline, node: int) -> str:
    """A pruned node, with its leaves if it is not one."""
    if not outline.children[node]:
        return outline.name_and_value(node)
    leaves = outline.leaves_below(node)
    ends = dict.fromkeys([outline.name(leaves[0]), outline.name(leaves[-1])])
    return f"{outline.name(node)} ({(', ' if len(leaves) == 2 else ' to ').join(ends)})"


def why(run: Run, leaf: int) -> Why:
    """Why a leaf is pruned or read. The run must have its evidence."""
    outline, node = run.outline, leaf
    while node > 0 and outline.parent[node] not in run.visited:
        node = outline.parent[node]
    pruned, named, leaves = leaf not in run.visited, outline.name_and_value(leaf), run.leaves_behind(node)
    if pruned:
        along = "" if node == leaf else f" with all of {outline.name(node)}"
        text = f"{named} is pruned{along}: {full_reason(run, node)}."
    else:
        text = f"{named} is read: {_matters(run, leaf)}."
    if leaves and not run.search.by_definition:
        causes = series([outline.name_and_value(at) for at in leaves])
        text += f" That follows from {causes}." if pruned else f" Its window comes from {causes}."
    cut, nodes = node if pruned else None, tuple(run.evidence.get(node, Evidence()).set_by)
    if node in run.forcings:
        nodes = tuple(dict.fromkeys(finding.node for finding in run.forcings[node].findings))
    fillings = None
    if pair := run.pairs.get(leaf):
        rest = {at: outline.nodes[at].value or 0 for at in outline.leaves}
        fillings = fillings_of(rest, leaf, pair)
    return Why(outline.leaf_number[leaf], pruned, cut, nodes, outline.numbers(leaves), *run.ends(node), text, fillings)


def fillings_of(leaves: dict[int, Value], leaf: int, pair: Pair) -> tuple[Filling, ...]:
    """A pair in full. `leaves` has what all the leaves hold, from left to right."""
    rows = (tuple((leaves | pair.others | {leaf: held}).values()) for held in pair.held)
    return tuple(map(Filling, rows, pair.kept))


def _matters(run: Run, leaf: int) -> str:
    if run.search.by_definition:
        return definition.why_read(run.search, leaf, run.pairs.get(leaf))
    window = run.windows.get(leaf)
    if window is None:
        return "no player on the way to it has reached their bound"
    if (leaf, "alpha") not in run.sources:
        return still_open(run, leaf)
    ends = []
    for end, point, lower in (("alpha", window.alpha, True), ("beta", window.beta, False)):
        source = run.sources[leaf, end]
        if not is_infinite(point.real):
            ends.append(_clause(run, source, point, lower, second=True))
        elif source.cause == "chance" and not is_infinite(run.windows[run.outline.parent[source.at]][not lower].real):
            ends.append(
                f"a later child of {run.outline.name(run.outline.parent[source.at])} could make up for anything"
            )
        else:
            ends.append(f"no node above it has yet {'secured a' if lower else 'capped its'} value")
    if all(is_infinite(point.real) for point in window) and all(end.startswith("no node") for end in ends):
        ends = ["no node above it has a value yet to cut against"]
    return f"{', and '.join(dict.fromkeys(ends))}. So {still_open(run, leaf)}{_sums(run, leaf)}, and nothing is cut"


def still_open(run: Run, node: int) -> str:
    """The comparison that lets the search visit a node."""
    alpha, beta = map(spell_point, run.windows[node])
    if alpha == beta:
        return f"α = β = {alpha}, but the strict cutoff takes α > β"
    return f"α < β ({alpha} < {beta})"
