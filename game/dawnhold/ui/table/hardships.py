"""These widgets show a mode's level at the table, and the hardships that it brings."""

from collections.abc import Mapping

from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.widgets import Chip, Widget, caption, explanation, glossary


def level_chip(level: int, hardships: Mapping[str, str], *, lit: bool) -> Widget:
    """Return a chip with the level, which lists the hardships when it is pointed at."""
    name = f"Level {level}"
    colour, icon = (theme.EMBER, "skull") if hardships else (theme.MUTED, None)
    chip = Chip(name, colour, icon, solid=lit)
    return chip.explains(lambda: explanation(name, *hardship_lines(hardships)))


def hardship_lines(hardships: Mapping[str, str]) -> list[Widget]:
    """Return a line for each hardship, given what each does by its name."""
    return glossary(hardships) or [caption("No hardship is in force.")]
