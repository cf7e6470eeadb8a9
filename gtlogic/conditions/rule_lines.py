"""The lines `fields`, `kind` and `known`: finding them in a text, and reading them into rules."""

import keyword
import re
from collections.abc import Iterable, Mapping

from ..core import limits
from ..core.errors import cite, did_you_mean, place_at
from ..core.exact import Number, spell
from ..core.kinds import KINDS, LEAF, is_built_in
from ..core.notes import note
from ..core.rules import DEFAULT_FIELD, Line, Piece, Rule, Rules, Statement
from ..core.words import RESERVED, series
from .rule_formulas import WORDS, FormulaReader
from .syntax import Text

EXAMPLE = "Lines look like 'fields u, v', 'kind ghost: u = min(u); v = max(v)' and 'known u + v <= 10'."

_NAME = r"[^\W\d]\w*+"
_GAP = r"(?:[\s;\ufeff\u200b]++|#[^\n]*+)*+"
_STATEMENT = re.compile(rf"{_GAP}(?P<line>(?i:fields|kind|known|cutoff)[^\S\n]++(?![:=,：＝])[^;#\n]++)")
_ASSIGNMENT = re.compile(rf"(?P<gap>{_GAP})(?P<line>(?P<name>{_NAME})\s*+=(?!=)[^;#\n]*+)")
_NEXT_LINE = re.compile(r"(?:[^\S\n]*+(?:#[^\n]*+)?+\n)++[ \t]++(?P<line>[^;#\n]++)")  # if it is indented
_GOES_ON = re.compile(r"[+*/]|- |(?:if|else|and|or)\b")
_NOTHING = re.compile(rf"{_GAP}\Z")
_KIND = re.compile(r"\w+\s+(?P<name>[^:：]*?)\s*[:：]")
_PART = re.compile(rf"\s*+(?:(?P<choose>choose\b)|(?P<target>{_NAME})\s*+=(?!=))?+\s*+(?P<formula>[^;]*+);?")


def find_lines(text: str, source: str = "", before_tree: bool = False) -> tuple[list[Line], int]:
    """The statements that a text begins with, and the offset of what follows them."""
    lines: list[Line] = []
    end = 0
    while statement := _STATEMENT.match(text, end):
        found, end = statement["line"].rstrip(), statement.end()
        while len(found) <= limits.RULE_CHARACTERS:
            if (more := _NEXT_LINE.match(text, end)) and (_is_unfinished(found) or _GOES_ON.match(more["line"])):
                found = f"{found} {more['line'].rstrip()}"
            elif word_of(found) == "kind" and (more := _ASSIGNMENT.match(text, end)):
                if before_tree and _is_root(text, more, lines):
                    break
                found = f"{found}; {more['line'].rstrip()}"
            else:
                break
            end = more.end()
        lines.append(Line(found, place_at(text, statement.start("line")), source))
        if len(lines) > limits.RULE_LINES:
            raise lines[-1].error(f"there are more than {limits.RULE_LINES} lines of rules, which is the limit.", "")
    return lines, len(text) if _NOTHING.match(text, end) else end + text.startswith(";", end)


def _is_unfinished(line: str) -> bool:
    return line.count("(") + line.count("[") > line.count(")") + line.count("]") or line.endswith((*":=+-*/,",))


def _is_root(text: str, assignment: re.Match[str], earlier: list[Line]) -> bool:
    """A root with a name looks like one more formula. A formula is for one of the fields, or is indented."""
    if _NOTHING.match(text, assignment.end()):
        return True
    if any(word_of(line.text) == "fields" and assignment["name"] in _fields(line) for line in earlier):
        return False
    is_indented = ";" in assignment["gap"].partition("#")[0] or assignment["gap"].endswith((" ", "\t"))
    return not is_indented or _is_unfinished(assignment["line"])


def word_of(statement: str) -> str:
    """`fields`, `kind`, `known` or `cutoff`."""
    return statement.split(maxsplit=1)[0].lower()


def read_rules(lines: Iterable[Line]) -> Rules:
    """What some statements say together. One that is repeated counts once."""
    by_word: dict[str, list[Line]] = {"fields": [], "kind": [], "known": []}
    for line in lines:
        if len(line.text) > limits.RULE_CHARACTERS:
            cause = f"this line is longer than {limits.RULE_CHARACTERS:,} characters, which is the limit."
            raise line.error(cause, "Use a shorter rule.")
        if word_of(line.text) not in by_word:
            raise line.error(f"{cite(line.text)} is no rule.", EXAMPLE)
        by_word[word_of(line.text)].append(line)

    fields: tuple[str, ...] = ()
    for line in by_word["fields"]:
        if fields not in ((), named := _fields(line)):
            raise line.error(f"the fields are already {series(fields)}.", "Name them once.")
        fields = named
    kinds: dict[str, Rule] = {}
    for rule in (_rule(line, fields) for line in by_word["kind"]):
        if (earlier := kinds.setdefault(rule.kind.casefold(), rule)) != rule:
            cause = f"{rule.kind} is already defined, as {cite(earlier.body)}."
            raise rule.line.error(cause, "Keep one of the two rules.", rule.line.offset_of(rule.kind))
    known = dict.fromkeys(_known(line, fields) for line in by_word["known"])
    return Rules(fields, tuple(kinds.values()), tuple(known), next(iter(by_word["fields"]), None))


def with_parameters(rules: Rules, values: Mapping[str, Number]) -> Rules:
    """The same rules, with numbers written in place of their parameters."""

    def number(name: re.Match[str]) -> str:
        if name[0] not in values:
            return name[0]
        return text if (text := spell(values[name[0]])).isdecimal() else f"({text})"

    def filled(line: Line) -> Line:
        head = _KIND.match(line.text) if word_of(line.text) == "kind" else re.match(r"\w+", line.text)
        assert head
        return line._replace(text=head[0] + re.sub(rf"(?<![\w.]){_NAME}", number, line.text[head.end() :]))

    return read_rules(map(filled, rules.lines)) if values else rules


def _fields(line: Line) -> tuple[str, ...]:
    names = tuple(re.findall(r"[^\s,，]+", line.text)[1:])
    for at, name in enumerate(names):
        if not name.isidentifier() or keyword.iskeyword(name) or name in WORDS:
            fix = "A field's name is a plain word, and none that formulas use, as in: fields u, v"
            raise line.error(f"a field cannot be called {cite(name)}.", fix, line.offset_of(name))
        if name in names[:at] or (name == "value" and len(names) > 1):
            cause = f"the field {name} is named twice." if name in names[:at] else "value stands for all the fields."
            raise line.error(cause, "Give each field a name of its own.", line.offset_of(name))
    if len(names) > limits.FIELDS:
        raise line.error(f"there are more than {limits.FIELDS} fields, which is the limit.", "Use fewer.")
    return names


def _rule(line: Line, fields: tuple[str, ...]) -> Rule:
    head = _KIND.match(line.text)
    if not head:
        raise line.error("a colon is missing after the kind's name.", EXAMPLE)
    kind = head["name"].lower() if head["name"] and is_built_in(head["name"].lower()) else head["name"]
    if not kind.isidentifier() or kind.lower() in {LEAF, *RESERVED} - {*KINDS}:
        raise line.error(
            f"a kind cannot be called {cite(kind)}.", "Give it a plain word, like ghost.", head.start("name")
        )

    parts = [part for part in _PART.finditer(line.text, head.end()) if part[0].strip("; ")]
    if not parts:
        raise line.error(f"the rule of {kind} is missing.", EXAMPLE, len(line.text))
    if comma := re.search(rf",\s*+{_NAME}\s*+=(?!=)", line.text):
        raise line.error("a comma stands between two formulas.", "Part them with a semicolon.", comma.start())
    formulas: dict[str, Piece] = {}
    for part in parts:
        reader = FormulaReader(Text(part["formula"], "the rule", line, part.start("formula")), fields)
        target = part["target"]
        if not target and len(parts) > 1:
            fix = "A rule is 'choose ...' alone, or has 'field = ...' for each field."
            raise line.error(f"{cite(part[0].strip('; '))} names no field.", fix, part.start())
        if part["choose"]:
            return Rule(line, (reader.position(reader.text.root),), kind, (), chooses=True)
        if target and not (target in fields if fields else DEFAULT_FIELD.fullmatch(target)):
            fix = f"The fields are {series(fields)}." if fields else f"Name the fields first: fields {target}, ..."
            raise line.error(f"{cite(target)} is no field.", did_you_mean(target, fields) + fix, part.start("target"))
        if target in formulas:
            raise line.error(f"{kind} has two formulas for {target}.", "Keep one of the two.", part.start("target"))
        formulas[target or ""] = reader.number(reader.text.root)
        if len(parts) == 1 and formulas[target or ""].op in ("argmax", "argmin"):
            note(f"the value of {kind} is a position.\nTo take the child there, write: choose {part['formula']}")
    targets = tuple(name for name in fields if name in formulas) or tuple(sorted(formulas))
    is_the_only_field = targets in (("",), ("value",)) or (targets == fields and len(fields) == 1)
    return Rule(line, tuple(map(formulas.__getitem__, targets)), kind, () if is_the_only_field else targets, False)


def _known(line: Line, fields: tuple[str, ...]) -> Statement:
    start = len("known ")
    reader = FormulaReader(Text(line.text[start:], "the condition", line, start), fields, at_leaf=True)
    statement = Statement(line, (reader.condition(reader.text.root),))
    if not statement.names("own"):
        near = "".join(did_you_mean(name, fields or ["value"]) for name in statement.names("parameter")[:1])
        listed = (
            f"The fields are {series(fields)}." if fields else "A leaf's number is value, or u1, u2, ... on vectors."
        )
        fix = f"{near}{listed} Use --given to limit a parameter."
        raise line.error("this says nothing of a leaf: it names no field.", fix, start)
    return statement
