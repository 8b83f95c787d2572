"""Telling the user when a flag that takes one value is given several."""

from collections import Counter
from typing import Any

import typer
from typer.core import TyperCommand, TyperOption

from overhand.cli.output import print_warning


class _Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        values, _, given = self.make_parser(ctx).parse_args(list(args))
        for flag, times in Counter(given).items():
            if times > 1 and isinstance(flag, TyperOption) and not (flag.multiple or flag.is_flag):
                name, last = flag.opts[0], values[str(flag.name)]
                print_warning(f"{name} takes one value and was given {times}. The last is used: {last}")
        return super().parse_args(ctx, args)


def warn_of_repeated_flags(app: typer.Typer) -> None:
    """In every command that the app has so far, however deep."""
    for command in app.registered_commands:
        command.cls = _Command
    for group in app.registered_groups:
        if group.typer_instance:
            warn_of_repeated_flags(group.typer_instance)
