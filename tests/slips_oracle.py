"""Alpha-beta with each slip of docs/definitions.md, as plain recursive Python on the trees of `oracle`."""

from dataclasses import dataclass, field

from oracle import INF, ordered, value


@dataclass
class Outcome:
    value: object = None
    move: int | None = None
    crossed_out: set = field(default_factory=set)  # the ids of leaves
    returned: dict = field(default_factory=dict)  # by the id of each inner node that is read


def attempt(root, slip, direction="ltr", cutoff="equal"):
    direction = slip if slip in ("ltr", "rtl") else direction
    cutoff = slip if slip in ("strict", "equal") else cutoff
    outcome, read, shared, first_number = Outcome(crossed_out={n.id for n in root.leaves()}), [], {}, {}

    def search(node, alpha, beta):
        if not node.children:
            outcome.crossed_out.remove(node.id)
            read.append(node.id)
            return node.value
        is_max = slip == "both-maximise" or (node.kind == "max") != (slip == "swapped")
        better, best = (max, -INF) if is_max else (min, INF)
        if slip == "all-start-at-zero" or (slip == "starts-at-zero" and is_max):
            best = 0
        for turn, child in enumerate(ordered(node.children, direction)):
            if turn and slip != "no-pruning" and (alpha > beta or (alpha == beta and cutoff == "equal")):
                outcome.crossed_out |= {read[-1]} if slip == "trigger-pruned" else set()
                break
            window = {
                "no-alpha": (-INF, beta),
                "no-beta": (alpha, INF),
                "no-deep-cutoffs": (best, INF) if is_max else (-INF, best),
                "fresh-root-window": (-INF, INF) if node is root else (alpha, beta),
                "window-not-negated": (-beta, -alpha),
                "window-not-swapped": (beta, alpha),
            }
            got = search(child, *window.get(slip, (alpha, beta)))
            got = -got if slip == "leaves-not-negated" and is_max and not child.children else got
            if slip == "shared-window" and child.children:
                alpha, beta = shared["window"]
            if node is root and (not turn or better(best, got) != best or (slip == "bound-as-move" and got == best)):
                outcome.move = node.children.index(child) + 1
            best = better(best, got)
            first_number.setdefault(node.id, best)
            is_hasty = slip == "early-alpha" and child.kind == "min"
            alpha = max(alpha, first_number[child.id] if is_hasty else best) if is_max else alpha
            beta = beta if is_max else min(beta, best)
        shared["window"] = alpha, beta
        outcome.returned[node.id] = got if slip == "last-child" else best
        return outcome.returned[node.id]

    outcome.value = search(root, -INF, INF)
    return outcome


def exposes(root, slip, **options):
    wrong, right = attempt(root, slip, **options), attempt(root, "none", **options)
    if slip == "bound-as-move":  # any best move will do
        return value(root.children[wrong.move - 1]) != right.value
    return (wrong.value, wrong.move, wrong.crossed_out) != (right.value, right.move, right.crossed_out)
