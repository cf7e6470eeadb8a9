"""The options that several verbs share. Values are checked by the library, so both give one message."""

from click import Option


def flag(name: str, help: str) -> Option:
    return Option([name], is_flag=True, default=None, help=help)


def option(name: str, metavar: str, help: str, multiple: bool = False) -> Option:
    return Option([name], metavar=metavar, help=help, multiple=multiple)


READING = [
    option("--levels", "KINDS", "The kinds of nested lists, repeated down the tree. [default: max,min]"),
    option("--shape", "3,3|3^2", "Build a complete tree over a flat row of leaves, or over unknowns."),
    option("--team", "1,3", "Make a tree of payoff vectors two-sided: these players against the rest."),
    option("--rules", "TEXT|FILE", "Add lines like 'fields u, v' and 'kind ghost: u = min(u); v = max(v)'.", True),
    option("--known", "CONDITION", "What the searcher knows of each leaf, like 'u1 + u2 <= 10'.", True),
    option("--depth", "N", "Cut the tree N moves below the root, where estimates like min@4(8, 6) stand in."),
    Option(["--from", "format"], metavar="FORMAT", help="Say what the form is: gt, json, lp, named, dot, ..."),
]

OUTPUT = [
    Option(["--quiet", "-q"], is_flag=True, help="Print the answer alone."),
    flag("--json", "Print one JSON object."),
    option("--timeout", "SECONDS", "Give up after this long, with exit code 3."),
]

PICTURES = [
    option("--draw", "FILE", "Write a picture: .svg, .png, .pdf, .tex, .dot or .html. {n} numbers several."),
    flag("--blank", "Draw the question, without its answer."),
    option("--size", "WIDTH", "How wide the picture is, like 16cm, 6in or 900px."),
    Option(["--bw", "black_and_white"], is_flag=True, default=None, help="Draw in black and white."),
    flag("--window-boxes", "Give alpha and beta boxes of their own, to be filled in."),
    option("--mark", "NODE", "Put a ring round the node that is asked about.", True),
]

SEARCH = [
    option("--direction", "ltr|rtl", "The order in which children are searched. [default: ltr]"),
    option("--cutoff", "equal|strict", "Prune when alpha >= beta, or only when alpha > beta. [default: equal]"),
    option("--bounds", "[NAME=]LO..HI", "What the searcher knows of all leaves, or of those below a node.", True),
]

UNKNOWNS = [
    Option(["--distinct/--ties"], default=None, help="Whether the unknowns must differ, or may be equal."),
    option("--values", "LO..HI", "The unknowns are these integers, not any rationals."),
    option("--given", "CONDITION", "Keep only the situations in which this holds.", True),
]

KEEP = option("--keep", "value|move|FIELD", "What pruning must not change at the root. [default: value]")
WINDOW = option("--window", "A..B", "Start with alpha = A and beta = B, as an aspiration search does.")
SUM = option("--sum", "S", "Payoffs are not negative and add up to at most S.")
FAIL = option("--fail", "soft|hard", "Whether returned values are clamped to the window. [default: soft]")
