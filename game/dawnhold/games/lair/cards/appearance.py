"""The icon and the look of a card that names none: those of the shipped card of its name."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from pydantic import Field

from dawnhold.cardfiles.toml import card_files, read_toml
from dawnhold.engine.cards import Card, Picture
from dawnhold.paths import shipped


def _named_tables(value: object) -> Iterator[dict[str, Any]]:
    """Yield every table with a name in a card file, however deep it lies."""
    if isinstance(value, dict) and "name" in value:
        yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _named_tables(part)


@cache
def _shipped_appearance() -> dict[tuple[str, str], str]:
    """Return the icon and the look of each shipped card, by the card's name and the field's."""
    files = map(read_toml, card_files(shipped() / "rules" / "lair").values())
    cards = _named_tables(list(files))
    return {(it["name"], key): it[key] for it in cards for key in ("icon", "look") if key in it}


def as_shipped(key: str) -> Any:
    """Return a field that defaults to its value on the shipped card of the same name.

    Saves and house rules of format 1 name no icons or looks. This keeps their cards equal to ours.
    """
    return Field(default_factory=lambda it: _shipped_appearance().get((it.get("name", ""), key)))


class IconCard(Card):
    icon: Picture | None = as_shipped("icon")
