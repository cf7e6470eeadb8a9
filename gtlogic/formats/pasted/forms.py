"""Which form a text is in, once our own formats have refused it. One of ours with a mistake in it is in none."""

import re

_ENOUGH = 20_000  # characters

_LATEX = r"\\begin\{(?:forest|tikzpicture)\}|\\(?:Tree|Forest|node|tikz)\b|\A\s*+\[\.(?!\d)"
_DOT = r"""(?im)^[ \t]*+(?:strict\s++)?+(?:di)?+graph\b\s*+(?:"[^"\n]*+"|\w*+)\s*+\{"""
_MERMAID = r"(?m)^[ \t]*+(?:graph|flowchart)\b[ \t]*+(?:T[BD]|BT|LR|RL|;|$)"
_ARROW = r"\w++(?:[\[({][^\n]{0,80}?)?[ \t]*+(?:-++>|→)"
_TWIG = r"(?m)^[ \t│┃║|]*+(?:[├└┣┗╠╚╰]|[|`+\\]--|\|[-_])"
_NAME_FIRST = r"\s*+(?:\w++\s*+=\s*+)?+"
_SIGNS_OF_BRACKETS = (
    r"\A\s*+(?:[\w:<>\[\]]++[ \t]++){1,4}[\w\[\]]++\s*+=",  # const tree =
    r"\A\s*+(?:\w++ )?\w++:[^\n=]{1,80}=\s*+[\[({]",  # tree: list =
    rf"\A{_NAME_FIRST}['`]?+[({{]",  # a tuple, a Lisp list or a dictionary
    rf"\A{_NAME_FIRST}[\w.]{{0,40}}?(?i:node|tree|array|dict)\(|\bLeaf\(",  # Node(
    rf"\A{_NAME_FIRST}\[\s*+(?::?[^\W\d]\w*+\s|(?i:max|min|chance),)",  # [MAX [...
    rf"""\A{_NAME_FIRST}\[(?s:.*?)(?:[{{]|None|null|\.inf|float\(|//|\(\s*+["'‘“(\[])""",  # a list with foreign items
    r"""\(\s*+["'‘“][^\n"'’”]*+["'’”]\s*+,\s*+-?[\d.]++\s*+\)(?!\s*+\Z)""",  # ("a", 6)
)


def pasted_form(text: str) -> str | None:
    lines = [
        line for line in text[:_ENOUGH].split("\n") if line.strip() and not re.match(r"\s*+(?:#(?!\d)|//|;|%%)", line)
    ]
    start = "\n".join(lines)
    for form, sign in (("latex", _LATEX), ("dot", _DOT), ("mermaid", _MERMAID), ("outline", _TWIG)):
        if re.search(sign, start):
            return form
    if not lines:
        return None
    are_pairs = len(lines) > 1 and all(re.fullmatch(r"[^\W\d]\w*+ [-\w./]++\s*+", line) for line in lines[:-1])
    if are_pairs or re.match(_ARROW, lines[0].lstrip()):
        return "mermaid"
    if len(lines) > 1 and _is_whole(lines[0]) and _indent(lines[1]) > _indent(lines[0]) and not _is_list(lines[0]):
        return "outline"
    is_brackets = _has_statements(start) or any(re.search(sign, start) for sign in _SIGNS_OF_BRACKETS)
    return "brackets" if is_brackets else None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_whole(line: str) -> bool:
    """Whether a line closes the brackets that it opens."""
    return sum(map(line.count, "([{")) == sum(map(line.count, ")]}"))


def _is_list(line: str) -> bool:
    """Whether a line already gives a node's children, or is about to."""
    return bool(re.search(r"[=:]\s*+\w*+[\[(].*,|=\s*+$", line))


def _has_statements(text: str) -> bool:
    """Whether several things are defined, outside all brackets: `B = min(3, 5)`, and then `A = max(B, 2)`."""
    depth = found = 0
    for match in re.finditer(
        r"""(?m)[][(){}]|(?:^|(?<=[;,]))[ \t]*+(?:\w++(?: \w++| ?\(\w++\))?|"[^"\n]*+")[ \t]*+[=:]""", text
    ):
        depth += (match[0] in "([{") - (match[0] in ")]}")
        found += len(match[0]) > 1 and not depth
    return found > 1
