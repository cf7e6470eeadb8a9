"""What a program can use of gtlogic, as a set of lines. `python tests/surface.py` prints them."""

import inspect
import re

import gtlogic as gt
from gtlogic.cli.commands import gtlogic
from gtlogic.formats.reading import Reading

# Between them, these calls fill in every optional part of every result.
CALLS = {
    "value": ("max(min(3, 12), chance(2, 5))", {}),
    "prune": ([[3, 12], [2, 5]], {"trace": True, "why": 4, "bounds": (0, 20)}),
    "prunable": ("max(min(a, b), min(c, d))", {}),
    "find": ("max(a, min(b, c))", {"pruned": ["c"], "count": 2}),
    "when": ("max(a, min(b, c))", {"condition": "pruned(c)"}),
    "prove": ("max(a, min(b, c))", {"condition": "pruned(c)"}),
    "interval": ("max(3, min(x, 9))", {}),
    "power": ("max(1, min(0, 5))", {"augment": True}),
    "reorder": ("max(1, min(5, 0))", {}),
    "alliances": ("p1((2, 6, 2), p3((4, 0, 6), (0, 8, 6)), (2, 4, 6))", {}),
    "grade": ("max(1, min(0, 5))", {"pruned": []}),
}


def ask(verb, **more):
    tree, options = CALLS[verb]
    return getattr(gt, verb)(tree, **options, **more)


def parameters(name, function):
    """A positional parameter is pinned with its place, and every parameter with its default."""
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.name.startswith("_"):
            continue
        if parameter.kind is parameter.VAR_KEYWORD:
            yield from (f"keyword {name}({option}=None)" for option in Reading.__annotations__)
            continue
        default = "" if parameter.default is parameter.empty else f"={parameter.default!r}"
        sort = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else f"argument {place}"
        yield f"{sort} {name}({parameter.name}{default})"


def python_names():
    for name in gt.__all__:
        thing = getattr(gt, name)
        yield f"name {name}"
        if inspect.isfunction(thing) or thing is gt.Tree:
            yield from parameters(name, thing)
        for attribute, member in inspect.getmembers(thing) if inspect.isclass(thing) else ():
            if not attribute.startswith("_") and not hasattr(Exception, attribute):
                yield f"attribute {name}.{attribute}"
                if inspect.isfunction(member):
                    yield from parameters(f"{name}.{attribute}", member)


def flags():
    for verb, command in gtlogic.commands.items():
        for option in command.params:
            yield from (f"flag {verb} {flag}" for flag in [*option.opts, *option.secondary_opts])


def json_keys(path, data):
    if isinstance(data, list) and data:
        yield from json_keys(path, data[0])
    if isinstance(data, dict) and not path.endswith(".unknowns"):
        for key, item in data.items():
            yield f"key {path}.{key}"
            yield from json_keys(f"{path}.{key}", item)


def text_with_includes(path):
    text = path.read_text("utf-8")
    included = re.findall(r'^#include "(.+)"\.', text, re.MULTILINE)
    return text + "".join(text_with_includes(path.parent / name) for name in included)


def constants():
    for path in gt.encodings().glob("*.lp"):
        for name, default in re.findall(r"^#const (\w+) = (.*?)\.", text_with_includes(path), re.MULTILINE):
            yield f"constant {path.name} {name}={default}"


def surface():
    keys = (key for verb in CALLS for key in json_keys(verb, ask(verb).to_dict()))
    return {*python_names(), *flags(), *keys, *constants()}


if __name__ == "__main__":
    print(*sorted(surface()), sep="\n")
