"""What a page asks of a student: its title, and its question in full."""

from collections.abc import Iterator, Mapping
from typing import Any

from ...core.exact import spell
from ...core.kinds import CHANCE, LEAF
from ...core.outline import Outline
from ...core.tree import Tree
from ...core.words import count, series, visible
from ...results.base import Result
from ...results.games import AlliancesResult, PowerResult, ReorderResult
from ...results.grades import GradeResult
from ...results.unknowns import IntervalResult, ProveResult, WhenResult
from ..annotations import Figure, figures


def title(subject: Result | Tree) -> str:
    if isinstance(subject, Tree):
        return "A game tree"
    titles = {
        GradeResult: "Your answer, marked",
        PowerResult: "What is the power worth?",
        AlliancesResult: "Who allies with whom?",
        ReorderResult: "The order of moves",
        ProveResult: "True or false?",
        WhenResult: "For which values?",
        IntervalResult: "How low, and how high?",
    }
    figure = figures(subject)[0]
    shown = "Which leaves can be pruned?" if figure.verdicts else _algorithm(figure.outline, bool(figure.search))
    return titles.get(type(subject)) or shown[0].upper() + shown[1:]


def _algorithm(outline: Outline, prunes: bool) -> str:
    if outline.by_rules:
        return "pruning under special rules" if prunes else "values under special rules"
    if outline.has_players:
        return "max^n with pruning" if prunes else "max^n"
    if outline.has_chance:
        return "alpha-beta with chance nodes (Star1)" if prunes else "expectimax"
    return "alpha-beta pruning" if prunes else "minimax"


def is_open_question(subject: Result | Tree) -> bool:
    """Whether the answer is nothing that boxes could hold, so that it can only be hidden and shown."""
    return isinstance(subject, ReorderResult | ProveResult | WhenResult | IntervalResult)


def question(subject: Result | Tree, figure: Figure) -> list[str]:
    """What to do, then the rules that it takes, then an example of an entry."""
    if isinstance(subject, Tree):
        return []
    options: Mapping[str, Any] = getattr(figure.search or subject, "conventions", {})
    task, example = _task(subject, figure, options)
    rules = " ".join([*_kinds(figure.outline), *_conventions(figure, options)])
    return list(filter(None, [task, rules, example]))


def _task(subject: Result, figure: Figure, options: Mapping[str, Any]) -> tuple[str, str]:
    outline, fields = figure.outline, len(figure.outline.fields)
    vector = f"({', '.join(['3', '-1', '7/2', *['0'] * fields][:fields])})"
    match subject:
        case ReorderResult():
            most, by = subject.conventions["worst"], subject.conventions["by"]
            return f"In which order of the moves does alpha-beta visit the {'most' if most else 'fewest'} {by}?", ""
        case ProveResult():
            return f"Is this true for all values of the unknowns: {visible(subject.details.claim)}?", ""
        case WhenResult():
            return f"For which values of the unknowns is this true: {visible(subject.details.asked)}?", ""
        case IntervalResult():
            return f"How low, and how high, can {visible(subject.details)} be?", ""
        case PowerResult():
            return _power(options), "An entry looks like (-8, 15/2)."
        case AlliancesResult():
            return _alliances(options), f"An entry looks like {vector}."
    if figure.verdicts:
        task = "For each leaf: could the search ever prune it, whatever the numbers turn out to be?"
        return task, "Choose “no” if no numbers prune it, “yes” if some do, and “always” if all do."
    if figure.formulas:
        return "Write each node's value as a formula of the unknowns.", ""
    if not figure.search:
        task = f"Work out each node's value by {_algorithm(outline, False).removeprefix('values under ')}."
        return task, f"An entry looks like {vector if fields > 1 else '8 or 15/2'}."
    cuts = "Press the circle on each move that is cut."
    if figure.search.details.search.by_definition:
        task = f"Search the tree, and write in each box what the search learns of its node. {cuts}"
        entry = "3, <=2, >=5, 1..4 or ?"
        return task, f"An entry is {entry}." if fields == 1 else f"For each field, write {entry}, with commas between."
    task = f"Run {_algorithm(outline, True)}, and write in each box what its node returns. {cuts}"
    return task, f"An entry looks like {vector}." if fields > 1 else "An entry is like 8, 15/2, or <=6 for a bound."


def _power(options: Mapping[str, Any]) -> str:
    how = "choose the minimiser's move" if options["kind"] == "control" else "make the minimiser move at random"
    uses = options["uses"]
    times = "Once" if uses == 1 else "Any number of times" if isinstance(uses, float) else f"{count(uses, 'time')}"
    cost = f" Each use costs {spell(options['cost'])}." * bool(options["cost"])
    return (
        f"{times} in the game, the maximiser may {how}, and the minimiser knows that.{cost} "
        "Write (u, v) in each box: u is the node's value without the power, and v its value with it."
    )


def _alliances(options: Mapping[str, Any]) -> str:
    share, distrust = spell(options["share"]), spell(options["distrust"])
    return (
        f"Before moving, a player may offer an alliance, or defect from one. At most {options['limit']} may form. "
        f"An ally swaps {share} of their payoff for {share} of their partner's. "
        f"A player who is betrayed takes {distrust} of the traitor's payoff off their own. "
        "On a tie a player keeps silent, declines or stays. What are the utilities?"
    )


def _kinds(outline: Outline) -> Iterator[str]:
    """The rule of each unusual node."""
    if len(outline.rules.fields) > 1:
        yield f"Each node has the fields ({', '.join(outline.fields)})."
    for kind in sorted(outline.kinds - {LEAF}):
        if rule := outline.rules.rule(kind):
            yield visible(f"The rule of a {kind} node is {rule.body}.")
        elif kind == CHANCE or outline.kind(kind).middle:
            yield f"A {kind} node takes {outline.kind(kind).takes}."
    if outline.has_players and not outline.rules.kinds:
        yield "Each player takes the child with the most for them, and of equals the first that is searched."
    for known in outline.rules.known_texts:
        yield visible(f"Of every leaf it is known that {known}.")


def _conventions(figure: Figure, options: Mapping[str, Any]) -> Iterator[str]:
    if "direction" not in options:
        return
    yield f"The search goes from {'left to right' if options['direction'] == 'ltr' else 'right to left'}."
    if options["bounds"]:
        yield visible(f"It knows that the leaves lie in {series(options['bounds'])}.")
    if options["window"]:
        yield f"It starts with the window {options['window']}."
    if options["pruning"] == "definition":
        yield f"It prunes a leaf that cannot change the root's {options['keep']}, whatever the unread leaves hold."
    elif figure.outline.has_players:
        total, ties = options.get("sum"), "reaches" if options["cutoff"] == "equal" else "exceeds"
        if total is not None:
            yield f"Payoffs are not negative, and add up to at most {spell(total)}."
            yield f"A player stops when their best {ties} what is left for them."
    else:
        yield (
            "It cuts when α ≥ β, so a tie is enough."
            if options["cutoff"] == "equal"
            else "It cuts only when α > β, so a tie is not enough."
        )
        yield from ["It need only find the best move."] * (options["keep"] == "move")
        yield from ["A node returns its best so far, clamped to its window."] * (options.get("fail") == "hard")
    if "distinct" in options:
        domain = "numbers" if options["values"] is None else f"integers in {options['values']}"
        yield f"The unknowns are {domain}, and {'all differ' if options['distinct'] else 'may be equal'}."
        yield from [visible(f"It is given that {options['given']}.")] * bool(options["given"])
