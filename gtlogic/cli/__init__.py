"""The `gtlogic` command."""

import gc
import os
import re
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

import click

from ..core.errors import GtlogicError, Undecided, nearest
from .answering import MINUS
from .commands import gtlogic
from .terminal import complain


def main() -> NoReturn:
    # Grounding cannot be interrupted from Python, so Ctrl-C ends the process. Files are replaced whole.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.set_threshold(200_000)  # a large tree is millions of objects, and none is garbage
    sys.set_int_max_str_digits(0)
    code = run(sys.argv[1:])
    os._exit(code)  # the output is flushed, and freeing a large ground program would take seconds


def run(arguments: Sequence[str]) -> int:
    """Run one command, and return its exit code."""
    # `-3 5` and `-x > 2` are values, not options.
    marked = [MINUS + a if re.match(r"-(?!-|[A-Za-z-]*$)|-inf(inity)?$", a) else a for a in arguments]
    try:
        code = gtlogic.main(marked or ["--help"], prog_name="gtlogic", standalone_mode=False)
    except click.ClickException as error:
        context = getattr(error, "ctx", None)
        if isinstance(error, click.NoSuchOption):  # to click, the two dashes make any two options look alike
            options = {option.lstrip("-"): option for option in error.possibilities or ()}
            near = nearest(error.option_name.lstrip("-"), options)
            error = click.NoSuchOption(error.option_name, possibilities=[options[near]] if near else None)
        advice = f"See '{context.command_path if context else 'gtlogic'} --help'."
        if "extra argument" in error.message:
            advice = f"Put the tree, and any condition, in quotes. {advice}"
        complain(f"{error.format_message().replace(MINUS, '')}\n{advice}")
        return 2
    except GtlogicError as error:
        complain(str(error))
        return 3 if isinstance(error, Undecided) else 2
    except MemoryError:
        complain("out of memory.\nAsk about a smaller tree.")
        return 2
    except OSError as error:  # while click printed its help
        complain(f"cannot write the output: {error.strerror}.")
        return 2
    return int(code or 0)
