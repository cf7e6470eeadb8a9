"""Which format a text is in, and whether an argument is a text at all or the path of a file."""

import os
import re

from ..core.errors import InputError, cite, did_you_mean
from ..core.exact import read_number

FORMATS = ("gt", "json", "lp", "efg", "test", "brackets", "named", "latex", "dot", "mermaid", "outline")
_OTHER_NAMES = {"txt": "gt", "pacman": "test", "lisp": "brackets", "python": "brackets", "edges": "brackets"}
_OTHER_NAMES |= {"tex": "latex", "forest": "latex", "qtree": "latex", "gv": "dot", "mmd": "mermaid"}

# These patterns are compiled when they are first needed: a file with a known extension needs none.
_COMMENTS = r"(?:\s++|#(?!include\s*[\"<]|script\s*\()[^\n]*+)*+"
_STARTS = (
    r"(?P<efg>[EN]FG\s+\d\s+[A-Z]\s)"
    r"|(?P<lp>%|#|(?:node|child|utility|payoff|weight|name|label|leaf|lower|upper|rank)\s*\()"
    r"|(?P<json>\{\s*[\"'“}]|//|/\*)|(?P<list>\[)|(?P<property>\w+:\s*[\"“])"
    r"|(?P<foreign><)"
)
_PACMAN = r'(?m)^[ \t]*+(?:successors:[ \t]*+["“”]{3}|class:[ \t]*+["“]\w*Test["”][ \t]*+\n)'
# The first thing in a list that only JSON means: an object, null, or a number in quotes that is no label.
_ONLY_JSON = (
    r"""(?:[^"#{n]++|#[^\n]*+|(?<=\w)n|n(?!ull\s*+[],])|"""
    r""""(?!(?:[-+.\d/eE]*\d|[-+]?inf|[?_])"\s*+[],])(?:[^"\\\n]++|\\.)*+")*+"""
    r"""(?:\{\s*+"|null|"(?:[-+.\d/eE]*\d|[-+]?inf|[?_])")"""
)


def to_format(name: object) -> str:
    """The format that `--from` names."""
    word = name.strip().lower().removeprefix(".") if isinstance(name, str) else ""
    if word not in FORMATS and word not in _OTHER_NAMES:
        fix = f"{did_you_mean(word, FORMATS)}The formats are {', '.join(FORMATS)}."
        raise InputError(f"{cite(name)} is not a format that can be read.", fix)
    return _OTHER_NAMES.get(word, word)


def by_extension(path: str) -> str | None:
    """The format of a file's extension. `.txt` has none: Notepad adds it to any name. Nor have the pasted forms."""
    extension = os.path.splitext(path)[1][1:].lower()
    return extension if extension in FORMATS[:5] else None


def by_content(text: str) -> str:
    """The format that a text looks like: the notation, unless it can only be another."""
    if text.startswith(("max(", "min(")):
        return "gt"
    match = re.match(f"{_COMMENTS}(?:{_STARTS})", text)
    found = match.lastgroup if match else None
    if found == "foreign":
        raise InputError("XML files cannot be read.", f"The formats are {', '.join(FORMATS)}.")
    if found == "list":
        return "json" if any(mark in text for mark in '"{n') and re.match(_ONLY_JSON, text) else "gt"
    if found == "property":
        return "test" if re.search(_PACMAN, text) else "gt"
    return found or "gt"


def looks_like_path(argument: str, row: bool = False) -> bool:
    """Whether an argument was meant as a file's name. In a `row` of leaves, words may stand side by side."""
    text = argument.strip()
    if not text or len(text) > 4096 or "\n" in text or re.search(r"(?:^|\s)#|[\"“]", text):
        return False
    if not re.search(r"[()\[\]（［]", text):
        if read_number(text) is not None:
            return False
        if re.search(r"\\|(?<![\d\s])/|/(?![\d\s])", text) or re.fullmatch(r"[\w.~+/-]*+", text):
            return True
        if not row and re.fullmatch(r"[^\W\d][\w ]*+", text):
            return True
    return bool(re.search(r"\.(?![eE]\d)[^\W\d]\w{0,7}$", text))
