"""Outlines: a node to a line, indented or drawn with the characters of boxes. Our own text is one."""

import re

from ...core import limits
from ...core.errors import InputError, Place, cite, locate
from ..readers.lists import LevelKinds
from . import literals
from .captions import as_kind, read_caption
from .nesting import Nesting, Style
from .sketch import Draft, Sketch

_TWIG = r"(?:[├└┣┗╠╚╰][─━═╴ ]*+>?|[|`+\\](?:--++|-(?![\d.]))>?|\|_++)"
_LINE = re.compile(rf"(?P<indent>(?:[\s│┃║]|\|(?![-_]))*+(?:{_TWIG}|(?:[-*+•◦]|\d++[.)])(?=\s++\S))?\s*+)(?P<text>.*)")
HAS_TWIG = re.compile(rf"(?m)^(?:[ \t│┃║]|\|(?![-_]))*+(?P<twig>{_TWIG})")
_REMARKS = re.compile(
    r"\s{2,}+(?P<first>\*|α|alpha|[a-z]++)(?![\w(]).*|, returned as .*|\s++(?:#\s|//|<-|←).*|\s*+\((?i:pruned)\)"
)
_LEAF = r"(?:\w++\s*+=\s*+)?+[-+−]?[\d./]++"
_CHILDREN = re.compile(
    rf"(?P<title>.*?)(?:(?:^|:|->|→|(?<=[^\W\d]|\))\s)\s*+(?P<bare>{_LEAF}(?:(?:\s*+,\s*+|\s++){_LEAF})++|[\w?]++(?:\s*+,\s*+[-\w?./]++)++)"
    r"|(?::|->|→|=)?\s*+(?P<list>\[[^\[\]]*[,\s][^\[\]]*\]))"
)


def rules_in(text: str) -> str:
    """The lines that our own text lists below its tree."""
    found = re.search(r"(?m)^Rules:\n((?:  .*+\n?)++)", text)
    return found[1] if found else ""


def read(text: str, levels: LevelKinds) -> Draft:
    top, size = Sketch(), 0
    stack: list[tuple[int, Sketch]] = [(-1, top)]
    captions: list[tuple[Sketch, Sketch, str]] = []
    for number, line in _lines(text):
        match = _LINE.fullmatch(line.rstrip())
        assert match
        if not (caption := match["text"]) or caption.startswith(("# ", "//")):
            continue
        indent, place = len(match["indent"].expandtabs(4)), Place(number, match.start("text") + 1)
        if twig := HAS_TWIG.match(line):  # twigs may differ in length
            indent = len(line[: twig.start("twig")].expandtabs(4)) + 1
        if re.match(r"\.\.\.|…", caption) or re.search(r" \.\.\.(?:\s|$)", caption):
            raise InputError("this outline is cut short.", "Give the whole tree.", place)
        closed = None
        while stack[-1][0] >= indent:
            closed = stack.pop()[0]
        if closed is not None and closed != indent and not twig:
            raise InputError("this line is not indented like any above it.", "Line it up with its siblings.", place)
        if len(stack) == 1 and top.moves:
            raise InputError("a second tree follows the first.", "Indent all lines but the root's.", place)
        size += 1
        limits.check_nodes(size)
        limits.check_depth(len(stack) - 1, place)
        stack[-1][1].moves.append((None, node := Sketch(place)))
        captions.append((stack[-1][1], node, caption))
        stack.append((indent, node))
    nesting, rows = Nesting(levels, Style()), set()
    for _, node, caption in captions:
        try:
            if _describe(_without_remarks(caption, levels), node, nesting, levels):
                rows.add(node)
        except InputError as error:
            raise locate(InputError(error.args[0], error.args[1]), place=node.place) from None
    for parent in {parent for parent, node, _ in captions if node in rows and parent is not top}:
        parent.moves = [
            move for label, child in parent.moves for move in (child.moves if child in rows else [(label, child)])
        ]
    if not top.moves:
        raise InputError("there is no tree.", "Write a node to a line, and indent its children.")
    return Draft(top.children[0])


def _lines(text: str) -> list[tuple[int, str]]:
    """The numbered lines of the tree. One that is drawn may stand among other text."""
    lines = list(enumerate(text.split("\n"), 1))
    drawn = [at for at, (_, line) in enumerate(lines) if HAS_TWIG.match(line)]
    if not drawn or not drawn[0]:
        return lines
    end = drawn[-1] + 1
    while end < len(lines) and lines[end][1][:1].isspace() and lines[end][1].strip():
        end += 1
    start = drawn[0] - 1
    while start and not lines[start][1].strip(" |│"):
        start -= 1
    return lines[start:end]


def _without_remarks(caption: str, levels: LevelKinds) -> str:
    remark = _REMARKS.search(caption[:2000])
    return caption[: remark.start()] if remark and not as_kind(remark["first"], levels.rules.own_kinds) else caption


def _describe(caption: str, node: Sketch, nesting: Nesting, levels: LevelKinds) -> bool:
    """Whether the line is just a row of its parent's leaves."""
    own = levels.rules.own_kinds
    call = re.fullmatch(r"((?:.*\W)?(\w++))\s?\(([^()]*,[^()]*)\)", caption[:2001])
    if call and as_kind(call[2], own) and not call[2][-1].isdigit():
        caption = f"{call[1]} [{call[3]}]"
    match = None if node.moves or len(caption) > 2000 else _CHILDREN.fullmatch(caption)
    if match and re.fullmatch(r"-?\d+,\d+", match["bare"] or ""):
        raise InputError(f"{cite(match['bare'])} may be one number or two.", "Write a decimal point, or a space too.")
    if match and re.fullmatch(r"0?\.\d+ +\S+", caption):  # a probability and its leaf
        match = None
    if match:
        items = literals.parse(match["list"] or f"[{match['bare']}]")
        if len(items) != 1:
            raise InputError(f"{cite(caption)} is not a node.", "Write it like MIN: 3, 5.")
        nesting.fill(items[0], node)
        for child in node.children:
            child.place = node.place
    read_caption(match["title"] if match else caption.removesuffix(":"), node, own)
    return bool(match and match["bare"] and not match["title"])
