"""What is written on a node of a drawing or an outline: `S (MIN)`, `a=6`, `Left: B (min) = 3`."""

import html
import re
from collections.abc import Collection

from ...core.errors import InputError, cite
from ...core.exact import read_number, read_probability, read_vector
from ...core.kinds import find_kind
from ...core.tree import contents_of
from ..readers import notation
from ..readers.lists import LevelKinds
from .sketch import Sketch

_AGENT = "(?:imi[sz](?:er|ing|e))?"
_KIND = re.compile(
    rf"""(?<![^\W_])(?: (?P<max>max{_AGENT}|[▲△🔺]) | (?P<min>min{_AGENT}|[▼▽🔻])
      | (?P<chance>chance|expect(?:ation|imax)?|exp|avg|average|random|nature|[●○◯])
      | (?P<other>median(?:_low|_high)?|p[1-9]\d?) )
    (?:[ _-]?(?:node|player|level|turn))?(?:(?:(?<!\d)|_)\d+)?(?![^\W_])""",
    re.IGNORECASE | re.VERBOSE,
)
_FILLER = re.compile(r"(?i)(?<![^\W_])(?:node|leaf|terminal|value|val|utility|score|payoff|player)(?![^\W_])|#\d+")
_NUMBER = r"[-+−–]?(?:\d[\d./]*+|\.\d++|inf|∞)"
_ODDS = re.compile(r"(?i)[(\[]?\b(?:p|pr|prob|probability)\s*+[=:]\s*+([\d./]++%?)[)\]]?,?")
_HELD = re.compile(
    rf"(?s)(?P<title>.*?)(?:[=:≤≥→\n]\s*+(?P<parted>[^=:\n]++)|[(\[]\s*+(?P<inside>{_NUMBER})\s*+[)\]]"
    rf"|(?:^|(?<=\s))(?P<last>{_NUMBER}|\([^()]*,[^()]*\)))\Z"
)
_SHARE = r"(?:0?\.\d++|\d++/\d++|\d++%)"
_ODDS_BESIDE = re.compile(rf"\A\(?({_SHARE})\)?(?:\s*+(?:→|->)\s*+|\s++)(?=[^\s=:])|(?<=[\d)])\s*+\(({_SHARE})\)\Z")
_ASIDES = re.compile(rf"(?i)[(\[]?(?:α|β|\balpha|\bbeta)\s*+[=:]\s*+{_NUMBER}[)\],]?|[✂✗✘❌✓✔\ufe0f]")
_NOT_READ = re.compile(r"(?i:pruned|cut)|[X×…]|\.\.\.")  # what drawings put on a leaf in place of its value
_MOST_CHARACTERS = 2_000


def edge_label(text: str) -> str:
    """`p=0.3` is the probability 0.3."""
    return re.sub(r"(?i)^p(?:rob)?\s*+=\s*+", "", text)


def kind_in(text: str, own: Collection[str] = ()) -> tuple[str | None, str]:
    """The kind that a text names, and the rest of the text. `min3` and `MinNode` name one, and `Minnie` does not."""
    for kind in own:
        if found := re.search(rf"(?i)(?<![^\W_]){re.escape(kind)}_?\d*+(?![^\W_])", text):
            return kind, text[: found.start()] + text[found.end() :]
    if found := _KIND.search(text):
        group = str(found.lastgroup)
        return find_kind(found[group]) if group == "other" else group, text[: found.start()] + text[found.end() :]
    return None, text


def as_kind(word: object, own: Collection[str] = ()) -> str | None:
    """The kind, if a word is nothing more than that."""
    kind, rest = kind_in(word, own) if isinstance(word, str) else (None, "")
    return None if rest.strip() else kind


def plain(text: str) -> str:
    """A caption without its HTML."""
    return html.unescape(re.sub(r"<[/\w][^<>]*+>", "", re.sub(r"(?i)<br\s*+/?>", "\n", text))).strip()


def read_caption(text: str, node: Sketch, own: Collection[str] = ()) -> None:
    """Put on a node what its caption says. Its moves must be known, as only a leaf holds a value."""
    if len(text := text.strip()) > _MOST_CHARACTERS:
        cause = f"the text on a node is longer than {_MOST_CHARACTERS:,} characters, which is the limit."
        raise InputError(cause, "Write the tree in the notation.", node.place)
    text = _ASIDES.sub("", text).strip()
    if not node.moves and _NOT_READ.fullmatch(text):
        return
    if odds := _ODDS_BESIDE.search(text):
        node.label, text = odds[1] or odds[2], _ODDS_BESIDE.sub("", text, 1)
    elif odds := _ODDS.search(text):
        rest = (text[: odds.start()] + text[odds.end() :]).strip()
        if rest and (node.moves or re.search(r"\d", rest)):  # or else it is a leaf called p
            node.label, text = odds[1], rest
    before, _, after = (part.strip() for part in text.partition(":"))
    if after and (read_probability(before) is not None or (_has_title(after, own) and not as_kind(before, own))):
        node.label, text = before, after
    if estimate := re.search(rf"@({_NUMBER})", text):
        node.estimate, text = estimate[1], text.replace(estimate[0], "", 1)

    title, held = text, None
    if (match := _HELD.fullmatch(text)) and not (node.moves and kind_in(match["parted"] or "", own)[0]):
        title, held = match["title"], match["parted"] or match["inside"] or match["last"]
    kind, name = _title(title, own)
    if node.moves and held and not name and held.strip().isidentifier():  # MAX: A
        name = held.strip()
    if not node.moves and held is None and not kind and not re.fullmatch(r"[^\W\d][\w' ]*|", name):
        name, held = "", name  # an expression, or a slip
    name = re.sub(r"(?:^| )v$", "", name) if held is not None else name
    node.name, node.kind = name or node.name, kind or node.kind
    if held is not None and not node.moves:
        _hold(held.strip(), node)


def _has_title(text: str, own: Collection[str]) -> bool:
    """Whether what follows a colon describes a whole node, so that what stands before it is the move."""
    match = _HELD.fullmatch(text)
    title = match["title"] if match else text
    return bool(re.match(r"#\d|\w+?\d", title) or (_title(title, own)[1] and (match or kind_in(title, own)[0])))


def _title(text: str, own: Collection[str]) -> tuple[str | None, str]:
    in_brackets = re.search(r"\(([^()]*+)\)", text)
    if in_brackets and (kind := as_kind(in_brackets[1], own)):
        rest = text.replace(in_brackets[0], "")
        rest = "" if re.fullmatch(rf"\s*+{kind}_?\d++\s*+", rest) else rest
    else:
        kind, rest = kind_in(text, own)
    rest = " ".join(re.sub(r"[(\[]\s*+[)\]]", "", _FILLER.sub("", rest)).split()).strip(" ,:=_")
    rest = rest[1:-1].strip() if re.fullmatch(r"[(\[][^()\[\]]*[)\]]", rest) else rest
    return kind, "" if rest.isdecimal() else rest


def _hold(text: str, leaf: Sketch) -> None:
    leaf.value = read_vector(text) or read_number(text.replace("∞", "inf"))
    if leaf.value is None:
        try:
            read = notation.read(re.sub(r"(?<=\d)(?=[^\W\d])", "*", text).replace("·", "*"), LevelKinds(None))
        except InputError:
            read = None
        if read is None or read.children:
            raise InputError(f"{cite(text)} is not what a leaf can hold.", "Write a number, a name or ?.", leaf.place)
        leaf.value, leaf.name = contents_of(read), read.name or leaf.name
