"""A quick count of a long text's nodes, so that a tree past the limit is refused before it is built."""

import re

from ...core import limits

_STRING = r'"(?:[^"\\]++|\\.)*+"'
# Each pattern runs up to the next sure sign of a node. It fails at anything unusual, so as not to overcount.
_TO_NEXT_NODE = {
    # A comma that is not in a string, a comment or a payoff vector.
    "gt": rf"""(?: [^,"“”„‘’'\#(（]++ | \#[^\n\x85\u2028\u2029]*+ | {_STRING}
                 | (?<=[^\W\d])\( | (?<=[pP]\d)\( | \([-+\d\s,./]*+\) )*+ ,""",
    # An object. One that holds a "node" is only the move to it.
    "json": rf"""(?: [^"“”„/{{]++ | {_STRING} | \{{(?=[^{{}}]*?"(?:node|child)"\s*+:) )*+ \{{""",
    # One of the letters that start a node.
    "efg": rf"""(?: [^"“„pct]++ | {_STRING} )*+ [pct](?=\s*+")""",
}


def refuse_too_many_nodes(text: str, format: str) -> None:
    if len(text) > 2 * limits.NODES and format in _TO_NEXT_NODE:
        to_next_node, end, nodes = re.compile(_TO_NEXT_NODE[format], re.VERBOSE | re.DOTALL), 0, 0
        while match := to_next_node.match(text, end):
            end, nodes = match.end(), nodes + 1
            limits.check_nodes(nodes)
