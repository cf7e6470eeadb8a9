"""Pictures of trees and results.

A `Figure` is cut to a size that can be drawn (`excerpt`), each node is described (`node_content`) and
measured (`node_layout`), and the nodes are given places (`layout`). That makes a `scene`, from which
one small module writes each format.
"""

import os
from collections.abc import Callable

from ...core.errors import InputError, cite
from ...core.notes import note
from ...core.tree import Tree
from ...core.words import series, visible
from ...formats.shared.files import replace_file
from ...results.base import Result
from ...results.unknowns import FindResult
from ..annotations import figures
from . import dot, images, svg, tex
from .look import Look, read_width
from .page import page
from .scene import Scene, questions, scene_of

_WRITERS: dict[str, Callable[[Scene], str | bytes]] = {
    ".svg": svg.write,
    ".png": images.png,
    ".pdf": images.pdf,
    ".tex": tex.write,
    ".dot": dot.write,
}
_EXTENSIONS = (*_WRITERS, ".html")
_IN_A_NOTEBOOK = 6
_ON_A_PAGE = 100


def as_svg(subject: Result | Tree) -> str | None:
    """One picture for a notebook. Several situations stand one below another."""
    found = figures(subject)
    scenes = [scene_of(subject, figure, Look()) for figure in found[:_IN_A_NOTEBOOK]]
    return svg.stacked(scenes, len(found)) if found else None


def as_dot(tree: Tree) -> str:
    """A whole tree for Graphviz, however large."""
    return dot.whole_tree(figures(tree)[0])


def check_path(path: str | os.PathLike[str]) -> None:
    """Refuse a path whose format is unknown, or cannot be written with what is installed."""
    extension = _extension(path)
    if extension not in _EXTENSIONS:
        problem = f"the extension {cite(extension)} names no" if extension else "no extension names its"
        raise InputError(
            f"cannot draw {visible(_name(path))}: {problem} picture format.",
            f"End the name with {series(_EXTENSIONS, last='or')}.",
        )
    if extension in (".png", ".pdf"):
        images.check_installed(extension)


def draw(
    subject: Result | Tree,
    path: str | os.PathLike[str],
    blank: bool = False,
    size: object = None,
    black_and_white: bool = False,
    window_boxes: bool = False,
    mark: object = None,
) -> None:
    """Write the picture of a tree or a result, or with `{n}` in the path one for each situation."""
    check_path(path)
    name, extension = _name(path), _extension(path)
    marked = () if mark is None else mark if isinstance(mark, list | tuple) else [mark]
    look = Look(bool(blank), read_width(size), bool(black_and_white), bool(window_boxes), marked)
    if extension == ".html" and (look.width or look.black_and_white or look.window_boxes):
        raise InputError("--size, --bw and --window-boxes are for print.", "Leave them out for a page.")
    found = questions(subject) if blank and extension != ".html" else figures(subject)
    if not found:
        note(f"there is no tree to draw, so {visible(name)} is not written.")
        return
    if "{n}" in name:
        nothing_found = isinstance(subject, FindResult) and not subject.found
        files = [(name.replace("{n}", str(n)), [figure]) for n, figure in enumerate(found, 1)]
        files = [] if nothing_found else files
    elif len(found) <= (_ON_A_PAGE if extension == ".html" else 1):
        files = [(name, found)]
    else:
        stem, ending = name[: -len(extension)], name[-len(extension) :]
        holds = f"a page holds {_ON_A_PAGE}" if extension == ".html" else f"a {extension} file holds one"
        raise InputError(
            f"there are {len(found):,} situations to draw, and {holds}.",
            f"Put {{n}} in the name to number the files: {visible(f'{stem}-{{n}}{ending}')}",
        )
    for file, held in files:
        if extension == ".html":
            replace_file(file, page(subject, held, look))
        else:
            replace_file(file, _WRITERS[extension](scene_of(subject, held[0], look)))


def _name(path: object) -> str:
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"{cite(path)} is not a path.", 'Name a file, such as "tree.svg".')
    return os.fsdecode(path)


def _extension(path: object) -> str:
    _, point, ending = os.path.basename(_name(path)).rpartition(".")
    return (point + ending).lower() if point else ""
