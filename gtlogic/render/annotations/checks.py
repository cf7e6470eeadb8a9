"""The figures of `check` and `slips`."""

from dataclasses import replace

from ...results.checks import CheckResult, SlipsResult
from . import figures
from .marks import Figure, own_figures


@own_figures.register
def _(result: CheckResult) -> list[Figure]:
    search, leaf = result.details.search, result.details.parting_leaf
    return [] if search is None else [replace(figures(search)[0], ringed=frozenset([] if leaf is None else [leaf]))]


@own_figures.register
def _(result: SlipsResult) -> list[Figure]:
    return [replace(figures(each.details)[0], meaning=f"This tree exposes {each.name}.") for each in result.slips]
