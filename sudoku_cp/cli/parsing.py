"""Where our command line departs from Typer's: puzzles that start with a dash, and grouped help."""

import re
from collections import defaultdict
from typing import Any

from typer.core import TyperCommand, TyperGroup

# No option is this long without a small letter other than the x of a blank.
_DASHED_PUZZLE = re.compile("-[^a-wyz]{15,}")
_TAKE_ANY_TEXT = ("-o", "--output", "--title")


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # A space in front keeps a puzzle from being taken for an option, and readers ignore it.
        spaced = [
            f" {word}" if _DASHED_PUZZLE.fullmatch(word) and before not in _TAKE_ANY_TEXT else word
            for before, word in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, spaced)


class Commands(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        """Plain help knows no panels, so it gets a section for each."""
        widest = max(map(len, self.commands))
        sections = defaultdict(list)
        for name, command in self.commands.items():
            summary = command.get_short_help_str(formatter.width - 6 - widest)
            sections[vars(command)["rich_help_panel"]].append((name.ljust(widest), summary))
        for title, rows in sections.items():
            with formatter.section(title):
                formatter.write_dl(rows)
