"""Every card, for the rules screen."""

from typing import Any

from dawnhold.ui.rulebook.entries import Section


def catalogue(rules: Any) -> list[Section]:
    return []
