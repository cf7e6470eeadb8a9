"""A search, step by step."""

from collections.abc import Iterator

from ...core.exact import INF, spell
from ...results.run import Run, Visit, Window
from ...results.searches import Step
from . import arithmetic
from .arithmetic import spell_point
from .cuts import describe, full_reason
from .definition import learnt_in_words


def spell_window(window: Window) -> str:
    return f"α = {spell_point(window.alpha)}, β = {spell_point(window.beta)}"


def trace(run: Run) -> Iterator[Step]:
    outline = run.outline
    current = dict(run.windows)  # each node's window, as its children tighten it

    def step(event: str, node: int, text: str) -> Step:
        window = current.get(node)
        alpha, beta = (window.alpha.real, window.beta.real) if window else (None, None)
        return Step(event, node, alpha, beta, run.visits[node].value if event in ("read", "return") else None, text)

    stack = [(0, False)]
    while stack:
        node, leaving = stack.pop()
        name, parent = outline.name(node), outline.parent[node]
        if leaving:
            visit = run.visits[node]
            returned = learnt_in_words(run.search, visit) if run.search.by_definition else _returned(visit)
            sum_ = "" if run.search.by_definition else arithmetic.returned(run, node)
            yield step("return", node, f"{name} returns {f'{sum_} = ' * bool(sum_)}{returned}.")
            continue
        if node in run.limited and run.given(node) != current[parent]:
            before, current[parent] = current[parent], run.given(node)
            yield step("update", parent, _update(run, parent, before, current[parent]))
        if node not in run.visited:
            yield step("cut", node, f"Cut {describe(outline, node)}: {full_reason(run, node)}.")
        elif not outline.children[node]:
            yield step("read", node, f"Read {outline.name_and_value(node)}.{_from_chance(run, node)}")
        else:
            entering = f" with {spell_window(current[node])}" if node in current else ""
            yield step("enter", node, f"Enter {name}{entering}.{_from_chance(run, node)}")
            stack.append((node, True))
            stack += [(child, False) for child in reversed(outline.in_turn(node, run.search.direction))]


def _update(run: Run, node: int, before: Window, after: Window) -> str:
    """A max node raises α to a child's value, and a min node lowers β. A median's ends come from several children."""
    ends = []
    for sign, function, old, new in zip("αβ", ("max", "min"), before, after, strict=True):
        is_own = old != new and run.outline.built_in(node) == function
        ends.append(f"{sign} = {f'{function}({spell_point(old)}, {spell_point(new)}) = ' * is_own}{spell_point(new)}")
    return f"{run.outline.name(node)} now has {', '.join(ends)}."


def _from_chance(run: Run, node: int) -> str:
    """How a chance node has made the window of a child. An end that the child's bounds replace is left out."""
    if node not in run.ranges:
        return ""
    kept = [end for at, end in enumerate(("alpha", "beta")) if run.given(node)[at] == run.windows[node][at]]
    sums = list(filter(None, (arithmetic.under_chance(run, node, end) for end in kept)))
    return f" From {run.outline.name(run.outline.parent[node])} it has {'; and '.join(sums)}." * bool(sums)


def _returned(visit: Visit) -> str:
    low, high, value = visit
    assert value is not None
    if low is None or high is None or low == high == value:
        return spell(value)
    if low == high:
        return f"{spell(value)}, the end of its window; its value is {spell(low)}"
    if low == -INF:
        known = "unknown" if high == INF else f"at most {spell(high)}"
    else:
        known = f"at least {spell(low)}" if high == INF else f"from {spell(low)} to {spell(high)}"
    return f"{spell(value)}, a bound: its value is {known}"
