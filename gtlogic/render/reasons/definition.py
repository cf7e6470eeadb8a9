"""Why a search that goes by the definition of pruning cuts a node, or reads a leaf."""

from collections.abc import Mapping

from ...core.exact import INF, Interval, Value, spell
from ...core.search import Search
from ...core.words import series
from ...results.evidence import Finding, Forcing, Pair
from ...results.run import Visit

_MOST_LEAVES = 12


def kept(search: Search) -> str:
    """What the search must not change."""
    if search.keep == "value" and len(search.outline.fields) > 1:
        return f"the root's ({', '.join(search.outline.fields)})"
    return f"the root's {search.keep}"


def holding(search: Search, leaves: Mapping[int, Value], most: int = _MOST_LEAVES) -> str:
    return series([f"{search.outline.name(leaf)} = {spell(value)}" for leaf, value in leaves.items()], most)


def why_cut(search: Search, forcing: Forcing, values: Mapping[int, Value], supposing: bool = False) -> str:
    """A clause. `values` has what the leaves hold. If it is `supposing` those, it can follow "when"."""
    if not forcing.leaves:
        return f"nothing there can change {kept(search)}, whatever the other leaves hold"
    leaves = holding(search, {leaf: values[leaf] for leaf in forcing.leaves})
    shown = [_finding(search, finding) for finding in forcing.findings if search.outline.children[finding.node]]
    if not shown or not forcing.conclusive:
        shown.append(f"nothing there can change {kept(search)}")
    findings = f"{', '.join(shown[:-1])}, and {shown[-1]}" if len(shown) > 1 else shown[0]
    return (
        f"{leaves}: then {findings}"
        if supposing
        else f"{leaves} show{'s' * (len(forcing.leaves) == 1)} that {findings}"
    )


def _finding(search: Search, finding: Finding) -> str:
    outline = search.outline
    field = f".{outline.fields[finding.field]}" * (len(outline.fields) > 1)
    return f"{outline.name(finding.node)}{field} is {_in_words(finding.span)}"


def _in_words(span: Interval) -> str:
    low, high = map(spell, span)
    if span.low == span.high:
        return low
    if span.low == -INF:
        return "unknown" if span.high == INF else f"at most {high}"
    return f"at least {low}" if span.high == INF else f"from {low} to {high}"


def why_read(search: Search, leaf: int, pair: Pair | None) -> str:
    if pair is None:
        return f"for some values of the unread leaves, it changes {kept(search)}"
    (one, other), (first, second) = map(spell, pair.held), map(spell, pair.kept)
    supposing = f"if {holding(search, pair.others, 100)}, then " if pair.others else ""
    changed = search.outline.name(leaf) if supposing else "it"
    return f"{supposing}changing {changed} from {one} to {other} takes {kept(search)} from {first} to {second}"


def spans_of(visit: Visit) -> list[Interval]:
    low, high, _ = visit
    if isinstance(low, tuple) and isinstance(high, tuple):
        return list(map(Interval, low, high))
    return (
        []
        if isinstance(low, tuple) or isinstance(high, tuple) or low is None or high is None
        else [Interval(low, high)]
    )


def in_short(spans: list[Interval]) -> str:
    """What a box holds: for each field `3`, `≤3`, `≥3`, `1..3` or `?`."""

    def short(span: Interval) -> str:
        if span.low != span.high and INF in (-span.low, span.high):
            return "?" if span == Interval() else f"≤{spell(span.high)}" if span.low == -INF else f"≥{spell(span.low)}"
        return spell(span.low) if span.low == span.high else str(span)

    texts = list(map(short, spans)) or ["?"]
    return texts[0] if len(texts) == 1 else f"({', '.join(texts)})"


def learnt(visit: Visit) -> str:
    return in_short(spans_of(visit))


def learnt_in_words(search: Search, visit: Visit) -> str:
    spans, fields = spans_of(visit), search.outline.fields
    if visit.value is not None:
        return spell(visit.value)
    if not spans:
        return "without its value"
    found = series([f"{field} is {_in_words(span)}" for field, span in zip(fields, spans, strict=True)], 20)
    return f"with what is known of it: {'its ' * (fields == ('value',))}{found}"
