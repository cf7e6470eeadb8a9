"""Edges that are written with arrows, one statement to a line: Mermaid, and plain `A -> B, C`."""

import re

from ...core.errors import InputError, Place, cite
from ...core.exact import read_number
from ..readers.lists import LevelKinds
from .captions import as_kind, edge_label, kind_in, plain, read_caption
from .sketch import Draft, Graph, Sketch

_SKIPPED = re.compile(
    r"\s*+(?:%%|#|---\s*+$|$"
    r"|(?:graph|flowchart|subgraph|end|style|classDef|linkStyle|click|direction|title:)(?:\s(?!\s*+[-=&])|$))"
)
_NODE = re.compile(
    r"""\s*+(?P<id>-?[\w.]++(?:/\d++)?|\?)
    (?: \s?+(?P<open>[\[({>]++[/\\]?+) (?P<text>"[^"]*+" | (?:[^\])}(\[]|\([^()]*+\)|\[[^\[\]]*+\])*?)
        (?P<close>[/\\]?+[\])}]++) )?
    (?::::(?P<style>[\w-]*\w))?""",
    re.VERBOSE,
)
_ARROW = re.compile(
    r"""\s*+(?: (?:--|==|-\.)\s++(?P<inside>[^|>]{1,200}?)\s*+(?:-{2,}+>?|={2,}+>|\.-+>) (?=\s*+[\w?-])(?<!\s)
              | (?:-++\.*+-*+>|-{2,}+|-\.++-|={2,}+>?|→)[xo]?(?<![xo](?=\w))(?:\s*+\|(?P<label>[^|]*+)\|)? )""",
    re.VERBOSE,
)
_AND = re.compile(r"\s*+[&,]")
_SAYS = re.compile(r"\s*+[=:](?![=:])(?P<text>[^;]*+)")
_CLASS = re.compile(r"\s*+class\s++([\w,\s]+?)\s++(\w++)\s*+;?\s*+$")
_TRAPEZIA = {("[/", "\\]"): "max", ("[\\", "/]"): "min"}


def read(text: str, levels: LevelKinds) -> Draft:
    reader = _Reader(bool(re.search(r"(?m)^\s*+(?:graph|flowchart)\b", text)))
    for number, line in enumerate(text.split("\n"), 1):
        if boundary := re.match(r"\s*+(?:subgraph\s++(.*)|end\s*+$)", line):
            reader.group = kind_in(boundary[1] or "")[0]
        elif "~~~" in line:  # a link that is not drawn
            continue
        elif re.fullmatch(r"\w++ [-\w./]++\s*+", line) and not reader.is_mermaid:
            line = line.replace(" ", "→", 1)
        if styled := _CLASS.match(line):
            reader.styles |= dict.fromkeys(re.findall(r"\w+", styled[1]), styled[2])
            continue
        for statement in re.finditer(r'(?:[^;"]++|"[^"]*+"|")++', re.sub(r"(&#?\w+);", r"\1\0", line)):
            if not _SKIPPED.match(part := statement[0].replace("\0", ";")):
                reader.statement(part, number, statement.start())
            elif part.lstrip().startswith(("%%", "#")):
                break
    return Draft(reader.finished(levels))


class _Reader:
    def __init__(self, is_mermaid: bool) -> None:
        self.graph, self.is_mermaid = Graph(), is_mermaid
        self.captions: dict[str, str] = {}
        self.styles: dict[str, str] = {}
        self.group: str | None = None  # the kind that the subgraph is called after

    def statement(self, text: str, line: int, indent: int) -> None:
        text, at, label = text.partition("%%")[0].rstrip(), 0, None
        parents: list[Sketch] = []
        while True:
            nodes, id = [], ""
            while match := _NODE.match(text, at):
                nodes.append(self.node(match, Place(line, indent + match.start("id") + 1)))
                at, id = match.end(), match["id"]
                if not (more := _AND.match(text, at)):
                    break
                at = more.end()
            for parent in parents:
                for child in nodes:
                    self.graph.edge(parent, child, label)
            if nodes and at == len(text):
                return
            if nodes and (says := _SAYS.match(text, at)) and not self.is_mermaid:
                self.captions[id] = f"{id} = {says['text']}"
                return
            if not nodes or not (arrow := _ARROW.match(text, at)):
                fix = "Write one edge to a line, like A --> B[3] or A -->|1/2| C[Min]."
                place = Place(line, indent + len(text) - len(text[at:].lstrip()) + 1)
                raise InputError(f"{cite(text[at:].strip() or text)} is neither a node nor an edge.", fix, place)
            label = plain((arrow["inside"] or arrow["label"] or "").strip().strip('"')) or None
            label = label and edge_label(label)
            parents, at = nodes, arrow.end()

    def node(self, match: re.Match[str], place: Place) -> Sketch:
        id = match["id"]
        is_value = not self.is_mermaid and not match["open"] and (id == "?" or read_number(id) is not None)
        if is_value and id not in self.graph.nodes and not _ARROW.match(match.string, match.end()):
            return Sketch(place, value=id)
        node = self.graph.node(id, place)
        if match["open"]:
            self.captions[id] = plain(match["text"].strip('"').replace("\\n", "\n"))
            node.kind = _TRAPEZIA.get((match["open"], match["close"]), node.kind)
        if style := match["style"] or (self.group if not _ARROW.search(match.string) else None):
            self.styles[id] = style
        return node

    def finished(self, levels: LevelKinds) -> Sketch:
        own = levels.rules.own_kinds
        for id, node in self.graph.nodes.items():
            node.name = None if read_number(id) is not None else id
            if node.moves:
                node.kind = as_kind(self.styles.get(id), own) or node.kind
            read_caption(self.captions.get(id, id), node, own)
        return self.graph.root()
