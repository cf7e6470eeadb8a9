"""LaTeX's `forest` and `qtree`."""

import re

from ...core import limits
from ...core.errors import InputError, Place, cite, place_at
from ..readers.lists import LevelKinds
from ..shared.decoding import Places
from .captions import as_kind, edge_label, read_caption
from .sketch import Draft, Sketch

_SYMBOLS = {"infty": "inf", "triangle": "△", "bigtriangleup": "△", "vartriangle": "△", "bigtriangledown": "▽"}
_SYMBOLS |= {"triangledown": "▽", "nabla": "▽", "bigcirc": "○", "max": "max", "min": "min", "cdot": "*", "\\": "\n"}
_SYMBOLS |= {"leq": "≤", "le": "≤", "geq": "≥", "ge": "≥", "%": "%", "#": "#", "_": "_"}
_SPACE = re.compile(r"\s*+")
_FIX = "A forest looks like [A [B [3] [5]] [2]], and a qtree like \\Tree [.A [.B 3 5 ] 2 ]."


def read(text: str, levels: LevelKinds) -> Draft:
    if text.lstrip().startswith("% Drawn by gtlogic"):
        raise InputError("this is a figure that gtlogic drew.", "Give the tree's own file, or what convert writes.")
    text = re.sub(r"(?<!\\)%[^\n]*+", lambda comment: " " * len(comment[0]), text)
    starts = list(re.finditer(r"\\begin\{forest\}|\\Forest\*?+\{|\\Tree\b|\A\s*+(?=\[)", text))
    if not starts:
        fix = "Write the tree with the package forest or qtree, or in the notation: max(min(3, 5), 2)."
        raise InputError("free-form TikZ cannot be read: it says where nodes stand, not what they are.", fix)
    if len(starts) > 1:
        raise InputError("a second tree follows the first.", "Give one.", place_at(text, starts[1].start()))
    scanner = _Scanner(text + "\n", starts[0].end(), levels)
    scanner.up_to("[")
    is_qtree = "Tree" in starts[0][0] or text.startswith("[.", scanner.at)
    return Draft(scanner.tree(is_qtree))


def _plain(text: str) -> str:
    """A node's text without its markup."""
    text = re.sub(
        r"\\(?:textcolor|color|hspace|phantom)\{[^{}]*+\}|\\node\s*+(?:\[[^\]]*+\])?+\s*+(?:\(\w*+\))?+|;$", "", text
    )
    if arithmetic := re.search(r"\d\s*+\\(?:[dts]?frac|nicefrac)|\\(?:sqrt|times|div|pm)(?![A-Za-z])|\d\^", text):
        fix = "Write it as one number, like 2.5 or \\frac{5}{2}."
        raise InputError(f"{cite(text.strip())} has {cite(arithmetic[0])}, which cannot be read as a number.", fix)
    text = re.sub(
        r"\\[dt]?(?:frac|nicefrac|sfrac)\s*+(?:\{([^{}]*+)\}|(\d))\s*+(?:\{([^{}]*+)\}|(\d))", r"\1\2/\3\4", text
    )
    text = re.sub(r"\\([A-Za-z]++|.)", lambda command: _SYMBOLS.get(command[1], " "), re.sub(r"(?<!\\)_", "", text))
    return re.sub(r"[${}]", "", text).replace("~", " ").strip()


class _Scanner:
    def __init__(self, text: str, at: int, levels: LevelKinds) -> None:
        self.text, self.at, self.places, self.own = text, at, Places(text), levels.rules.own_kinds
        self.size = 0

    @property
    def place(self) -> Place:
        return self.places.at(self.at)

    def up_to(self, stops: str) -> str:
        """The text up to the next of some characters that stands outside braces."""
        start, depth, in_math = self.at, 0, False
        for match in re.compile(rf"\\.|[{{}}${re.escape(stops)}]", re.DOTALL).finditer(self.text, start):
            depth += {"{": 1, "}": -1}.get(match[0], 0)
            in_math ^= match[0] == "$"
            if match[0] in stops and depth <= 0 and not in_math:
                self.at = match.start()
                return self.text[start : self.at]
        raise InputError("the text ends, but the tree does not.", f"Check the brackets. {_FIX}", self.place)

    def tree(self, is_qtree: bool) -> Sketch:
        top = Sketch()
        stack, label = [(top, "")], None
        while len(stack) > 1 or not top.moves:
            self.at = _SPACE.match(self.text, self.at).end()  # type: ignore[union-attr]
            if self.text.startswith("]", self.at):
                self.at += 1
                node, caption = stack.pop()
                if is_qtree and self.text.startswith(".", self.at):  # the label may follow the bracket too
                    caption = caption or self.word(Sketch(), 1)
                node.moves = [move for move in node.moves if move[1].kind != "phantom"]
                read_caption(caption, node, self.own)
            elif is_qtree and self.text.startswith("\\edge", self.at):
                label = _last_braces(self.up_to(";"))
                self.at += 1
            elif is_qtree or self.text.startswith("[", self.at):
                self.size += 1
                limits.check_nodes(self.size)
                limits.check_depth(len(stack) - 1, self.place)
                stack[-1][0].moves.append((label, node := Sketch(self.place)))
                label = None
                if self.text.startswith("[", self.at):
                    self.at += 1
                    stack.append((node, self.qtree_head(node) if is_qtree else self.forest_head(node)))
                else:
                    read_caption(self.word(node), node, self.own)
            else:
                self.up_to("[]")  # options may follow a child
        return top.children[0]

    def qtree_head(self, node: Sketch) -> str:
        return self.word(node, 1) if self.text.startswith(".", self.at) else ""

    def word(self, node: Sketch, skip: int = 0) -> str:
        self.at += skip
        if not self.text.startswith("\\node", self.at):
            return _plain(self.up_to(" \t\n[]"))
        text = self.up_to(";")
        self.at += 1
        for option in re.findall(r"[^\[\],]+", text.partition("{")[0]):
            node.kind = as_kind(option.strip(), self.own) or node.kind
        return _plain(text)

    def forest_head(self, node: Sketch) -> str:
        caption = _plain(self.up_to(",[]"))
        while self.text[self.at] == ",":
            self.at += 1
            key, _, value = (part.strip() for part in self.up_to(",[]").partition("="))
            if re.fullmatch(r"edge label'?|EL|el|prob", key):
                node.label = _last_braces(value[1:-1] if "node" in value else value)
            elif key == "content":
                caption = _plain(value)
            elif key == "label" and (number := re.search(r"-?[\d./]++$", _plain(value))):
                caption += f" = {number[0]}"
            elif re.fullmatch("(?:shape border )?rotate", key) and value == "180":  # an upturned triangle
                node.kind = "min"
            elif key == "phantom":
                node.kind = key
            elif not value:
                node.kind = as_kind(key, self.own) or node.kind
        return caption


def _last_braces(text: str) -> str | None:
    """The label of an edge, from `node[left] {1/2}`."""
    shown = (
        _plain(re.sub(r"^.*?node\s*+(?:\[(?:[^\]{]|\{[^{}]*+\})*+\])?+", "", text, flags=re.DOTALL))
        if "{" in text
        else text
    )
    return None if shown.startswith("\\edge") else edge_label(shown) or None
