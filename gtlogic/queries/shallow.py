"""One run of max^n with Korf's immediate and shallow pruning."""

from __future__ import annotations

from ..core.errors import InputError
from ..core.exact import INF, Number, spell, to_finite
from ..core.outline import Outline
from ..solver.facts import tree_facts
from ..solver.program import Program
from ..solver.scales import Rationals
from .asking import unknown_leaf
from .options import Search
from .searching import Run, Visit, refuse_blanks_read
from .value import read_vectors

_SHOW = """
#show returns/3.
#show stop(N, V) : visited(N), is(bound(N), V).
#show move(N, I) : visited(N), chooses(N, C), child(N, I, C).
"""


def read_sum(outline: Outline, given: object) -> Number:
    """The value of `--sum`; infinite if it is not given."""
    if given is None:
        return INF
    if not outline.has_players:
        raise InputError("--sum is for payoff vectors, and this tree has numbers.", "Use --bounds LO..HI instead.")
    total = to_finite(given, "--sum")
    for leaf in outline.leaves:
        vector = outline.nodes[leaf].value
        if isinstance(vector, tuple) and min(vector) < 0:
            named = outline.name_and_value(leaf)
            cause = f"--sum needs payoffs of 0 or more, and {named} has a negative one."
            raise outline.refuse(leaf, cause, "Add a constant to every payoff, or leave out --sum.")
        if isinstance(vector, tuple) and sum(vector) > total:
            named = outline.name_and_value(leaf)
            cause = f"the payoffs of {named} add up to {spell(sum(vector))}, beyond --sum {spell(total)}."
            raise outline.refuse(leaf, cause, "Correct the leaf, or raise --sum.")
    return total


def shallow_run(search: Search, total: Number) -> Run:
    outline, scale = search.outline, Rationals()
    if not outline.tree.players:
        raise unknown_leaf(outline, outline.blanks[0], "the search reads a leaf, but")
    facts = tree_facts(outline, scale, dict.fromkeys(outline.blanks, (0,) * outline.tree.players))
    atoms = Program(["shallow.lp"], facts, scale, search.constants | {"sum": scale.term(total)}, _SHOW).only_answer()
    vectors = read_vectors(atoms["returns"], scale)
    run = Run(search, set(vectors), total=total)
    refuse_blanks_read(run)
    run.visits = {node: Visit(None, None, vector) for node, vector in vectors.items()}
    run.bounds = {node: scale.number(code) for node, code in atoms["stop"]}
    run.best_moves = {node: [move] for node, move in atoms["move"]}
    run.value, run.move = run.visits[0].value, run.best_moves.get(0, [None])[0]
    return run
