"""What is written is read back, and whatever is read gives a tree or an InputError."""

import json
import pickle

import pytest
from format_strategies import SAMPLES, finite, refusal, seeded, trees, trees_of
from hypothesis import given
from hypothesis import strategies as st

import gtlogic as gt
from gtlogic.core.errors import InputError
from gtlogic.core.tree import preorder
from gtlogic.formats.readers.graphs import from_networkx
from gtlogic.formats.reading import parse
from gtlogic.formats.shared.decoding import decode
from gtlogic.formats.writing import write


@seeded(200)
@given(trees)
def test_nothing_is_lost(tree):
    for to in ("gt", "json", "lp"):
        text = write(tree, to)
        assert text.replace("\n", "").isprintable()
        assert parse(text, format=to) == tree
        assert parse(text) == tree
    assert isinstance(json.loads(write(tree, "json")), dict)
    assert from_networkx(tree.to_networkx()) == tree
    assert pickle.loads(pickle.dumps(tree)) == tree


def as_gambit_keeps_it(tree):
    """Gambit has no label for the root, and one way to write a probability."""
    return [(n.kind, n.name, n.value, n.probabilities or [c.label for c in n.children]) for n in preorder(tree)]


@seeded(80)
@given(trees_of(("p1", "p2", "chance"), st.tuples(finite, finite)) | trees_of(("max", "min", "chance"), finite))
def test_gambit_keeps_the_game(tree):
    text = write(tree, "efg")
    assert text.replace("\n", "").isprintable()
    assert as_gambit_keeps_it(parse(text, team=None if tree.players else 1)) == as_gambit_keeps_it(tree)


@pytest.mark.parametrize(
    ("text", "to", "words"),
    [
        ("max(1, x)", "efg", "x is unknown"),
        ("p3(?, ?)", "efg", "unknown"),
        ("max(1, inf)", "efg", "infinite"),
        ("median(1, 2, 3)", "efg", "a median"),
        ("1", "jsno", "Did you mean 'json'"),
    ],
)
def test_what_cannot_be_written(text, to, words):
    assert words in refusal(gt.convert, text, to)


ORIGINALS = {
    **SAMPLES,
    "gt": 'max(L: B=min(3, x), "R": chance(1/4: 8, 75%: ?), [1e3; -2.5]) # end',
    "lp": SAMPLES["lp"] + 'name(f(1;2..3), "a\\n"). %* c *% weight((a,), 1, #inf). payoff(x, 1, "1/2").',
}
PIECES = [
    *"()[]{},;:=?.#%\"'\\/-09 \n\r\0“”²٣",
    '"""',
    "..",
    "1e9999",
    "1/0",
    "null",
    "inf",
    "p",
    "c",
    "t",
    "",
]
edits = st.lists(st.tuples(st.integers(0, 999), st.integers(0, 9), st.sampled_from(PIECES)), max_size=4)


def is_read_or_refused(text, format):
    try:
        tree = parse(text, format=format)
    except InputError as error:
        return str(error).replace("\n", "").isprintable()
    return parse(str(tree)) == tree


@pytest.mark.parametrize("format", ORIGINALS)
@seeded(200)
@given(edits)
def test_a_damaged_file_is_read_or_refused(format, edits):
    text = ORIGINALS[format]
    for where, length, piece in edits:
        at = where * 7 % len(text)
        text = text[:at] + piece + text[at + length :]
    assert is_read_or_refused(text, format)


@seeded(200)
@given(st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_read_or_refused(text):
    for format in (None, *ORIGINALS):
        assert is_read_or_refused(text, format)


@seeded(100)
@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"m\0a\0"]), st.binary(max_size=12))
def test_any_bytes_are_text_or_refused(start, data):
    try:
        assert "\0" not in decode(start + data)
    except InputError as error:
        assert "UTF-8" in str(error)
