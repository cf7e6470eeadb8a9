"""A search, step by step."""

from collections.abc import Iterator

from ...core.exact import INF, Point, spell
from ...results.run import Run, Visit, Window
from ...results.searches import Step
from .cuts import describe, reason
from .definition import learnt_in_words


def spell_point(point: Point) -> str:
    return spell(point.real) + ("" if not point.nudge else "+ε" if point.nudge > 0 else "-ε")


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
            yield step("return", node, f"{name} returns {returned}.")
            continue
        if node in run.limited and run.given(node) != current[parent]:
            current[parent] = run.given(node)
            yield step("update", parent, f"{outline.name(parent)} now has {spell_window(current[parent])}.")
        if node not in run.visited:
            yield step("cut", node, f"Cut {describe(outline, node)}: {reason(run, node)}.")
        elif not outline.children[node]:
            yield step("read", node, f"Read {outline.name_and_value(node)}.")
        else:
            entering = f" with {spell_window(current[node])}" if node in current else ""
            yield step("enter", node, f"Enter {name}{entering}.")
            stack.append((node, True))
            stack += [(child, False) for child in reversed(outline.in_turn(node, run.search.direction))]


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
