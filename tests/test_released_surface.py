"""A program that was written against a release keeps working. Add to tests/released/; never take from it."""

from pathlib import Path

import pytest
from plain_clingo import BRAVE, facts, run
from surface import surface

NUMBERS = facts("max(3, min(2, 9))")
UNKNOWNS = facts("max(a, min(b, c))") + "condition(1, skipped(4)). required(1)."
PLAYERS = facts("p1((2, 6, 2), p3((4, 0, 6), (0, 8, 6)), (2, 4, 6))")
KORF = facts("p1(p2((3, 3, 3)), p2((1, 7, 1), (2, 3, 4)))")
EVERY_FORM = """
condition(1, all). part(1, 2..8). required(1).
condition(2, below(of(value, 3), number(5))). condition(3, not_below(of(value, 1), number(5))).
condition(4, visited(3)). condition(5, skipped(4)). condition(6, reads_at_least(2)). condition(7, reads_at_most(2)).
condition(8, any). part(8, 4).
"""


def test_no_name_keyword_flag_json_key_or_constant_is_gone():
    released = (Path(__file__).parent / "released" / "surface.txt").read_text("utf-8").splitlines()
    assert sorted(set(released) - surface()) == []


@pytest.mark.parametrize(
    ("encoding", "game", "options", "atoms"),
    [
        ("minimax.lp", NUMBERS, (), "value(0,3)"),
        ("minimax.lp", facts("chance(1/4: 8, 3/4: 0)"), (), "value(0,2)"),
        ("minimax.lp", NUMBERS.replace("min", "own") + "rank(N, 1) :- node(N, own).", (), "value(0,9)"),
        ("alphabeta.lp", NUMBERS, (), "pruned(4)"),
        ("alphabeta.lp", facts("max(3, min(2, 1))") + "lower(0, 0). upper(0, 3).", (), "pruned(3) pruned(4)"),
        ("intervals.lp", NUMBERS, (), "pruned(4) searched(2,3,#sup,#inf,2,2)"),
        ("mistakes.lp", NUMBERS, (), "pruned(4)"),
        ("prunable.lp", facts("max(a, min(b, c))"), BRAVE, "prunable(4)"),
        ("extremes.lp", facts("max(a, min(b, c))") + "lower(0, 0). upper(0, 9).", (), "pruned(4)"),
        ("extremes.lp", facts("max(3, min(b, 9))") + "span(3, 0, 9).", (), "pruned(4)"),
        ("find.lp", UNKNOWNS + ':- not on(unknown("a"), 1). :- not sharp(1).', (), 'on(unknown("a"),1) sharp(1)'),
        ("find.lp", UNKNOWNS + 'pinpoint("a").', (), "sharp(1)"),
        ("when.lp", UNKNOWNS + "distinct.", (), 'above(unknown("a"),unknown("b"))'),
        ("when.lp", facts("max(a, min(b, c))") + EVERY_FORM, (), 'above(number(5),unknown("b"))'),
        ("find_values.lp", UNKNOWNS + 'fixed("a", 0). candidate(X, 0..2) :- unknown(X).', (), 'has("b",0)'),
        ("power.lp", NUMBERS, (), "power(0,3,9)"),
        ("maxn.lp", PLAYERS, (), "value(0,1,4)"),
        ("shallow.lp", KORF, ("-c", "sum=9"), "pruned(5)"),
        ("alliances.lp", PLAYERS, (), "gets(1,16,4) event(0,offer,1,3)"),
        ("reorder.lp", facts("max(3, min(9, 2))"), ("--opt-strategy=usc",), "order(2,1,4)"),
        ("proof_tree.lp", facts("max(3, min(9, 2))"), (), "first(2,4) size(4)"),
    ],
    ids=lambda value: str(value)[-16:],
)
def test_each_encoding_shows_its_atoms(encoding, game, options, atoms):
    shown = run(encoding, game, *options)
    assert set(atoms.split()) <= shown
    assert [atom for atom in shown if atom.startswith("error")] == []
