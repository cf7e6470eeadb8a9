"""`--help`, with verbs and options grouped by what they are for."""

import click

from .options import FAIL, KEEP, OUTPUT, PICTURES, READING, SEARCH, SUM, UNKNOWNS, WINDOW

_TASKS = {
    "Solve a tree of numbers": ("value", "prune", "reorder", "power", "alliances"),
    "Reason about unknown leaves": ("prunable", "when", "prove", "interval", "find"),
    "Check someone's work": ("grade", "check", "slips"),
    "Use other tools": ("convert", "encodings"),
}
_SECTIONS = {
    "The search": [*SEARCH, KEEP, WINDOW, FAIL, SUM],
    "The unknowns": UNKNOWNS,
    "Reading the tree": READING,
    "Pictures": PICTURES,
    "Output": OUTPUT,
}


class Verbs(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.commands))
        for task, verbs in _TASKS.items():
            with formatter.section(task):
                formatter.write_dl([(verb.ljust(width), self.commands[verb].short_help or "") for verb in verbs])


class Verb(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rows: dict[str, list[tuple[str, str]]] = {section: [] for section in ("Options", *_SECTIONS)}
        for option in self.params:
            if isinstance(option, click.Option) and (row := option.get_help_record(ctx)):
                rows[next((name for name, options in _SECTIONS.items() if option in options), "Options")].append(row)
        for section in filter(rows.__getitem__, rows):
            with formatter.section(section):
                formatter.write_dl(rows[section])
