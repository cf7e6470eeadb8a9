"""Expressions on leaves and in probabilities, in every format that holds them."""

import pytest
from format_strategies import refusal
from hypothesis import given
from hypothesis import strategies as st

import gtlogic as gt


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("max(chance(p: 10, 1 - p: x), min(2*x+1, 6 − c))", "max(chance(p: 10, 1 - p: x), min(2*x + 1, 6 - c))"),
        ("max((x+1)/2, -(a + b), -x, B=x × y, x + 0)", "max((x + 1)/2, -a - b, -x, B=x*y, x)"),
        ("max (x + 1)", "max(x + 1)"),
        ("[x-1 y, 3 - 5, 1/2 + 1/4]", "max(x - 1, y, -2, 3/4)"),
        ("chance((1-p)/2: 1, ?: 2, 25%: 3)", "chance((1-p)/2: 1, ?: 2, 25%: 3)"),
        ("p1((a, 2*b), (1, -c))", "p1((a, 2*b), (1, -c))"),
        ('[{"expression": "x+1"}, "2*x"]', "max(x + 1, 2*x)"),
        # What has always been several leaves still is.
        ("max(3 -5, x -1, 2 x, 1e-3, 1 / 2)", "max(3, -5, x, -1, 2, x, 1/1000, 1/2)"),
        ("p1((1 -2), (-1, +2))", "p1((1, -2), (-1, 2))"),
        ("max(a-b=3, up-left : 4)", 'max("a-b"=3, "up-left": 4)'),
    ],
)
def test_what_an_expression_means_in_every_format(text, written):
    tree = gt.parse(text)
    assert str(tree) == written
    assert [gt.parse(gt.convert(tree, to)) for to in ("gt", "json", "lp")] == [tree] * 3
    assert gt.from_networkx(tree.to_networkx()) == tree


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("max(a -b)", "column 7: '-b' may go on"),
        ("max(2*x -1)", "may go on"),
        ("max(min(a, b)-c)", "cannot hold a node"),
        ("max(2x)", "as in 2*x"),
        ("max(x/0)", "divides by zero"),
        ("max(inf + 1)", "inf cannot stand"),
        ("max(B=x + 0)", "also named"),
        ("max(" + "x + " * 400 + "1)", "1,000 characters"),
        ("max(" + "*".join(f"(a{n} + b{n})" for n in range(20)) + ")", "10,000 terms"),
        ('{"value": 1, "expression": "x"}', "both"),
    ],
    ids=lambda value: value[:20],
)
def test_what_an_expression_is_refused_for(text, words):
    assert words in refusal(gt.parse, text)


def test_a_string_is_still_one_name_but_says_so():
    with pytest.warns(UserWarning, match="name of one unknown"):
        assert str(gt.Max("x + 1", gt.Leaf(expression="x + 1"))) == 'max("x + 1", x + 1)'


def test_a_team_adds_up_unknown_payoffs():
    assert str(gt.parse("p1((a, b, 1), p2((2, c, 3)))", team="1,3")) == "max(a + 1, min(5))"


@given(st.lists(st.sampled_from([*"xp12.+-*/()?:,= ", "max(", "chance(", " - ", '"a"', "%"]), max_size=14))
def test_any_text_is_an_input_error_or_survives_being_written(pieces):
    for text in ("max({})", "chance({}: 1, ?: 2)"):
        try:
            tree = gt.parse(text.format("".join(pieces)))
        except gt.InputError:
            continue
        assert gt.parse(str(tree)) == tree
