"""A source is any card with powers, in the one form that a table needs to show it."""

from dataclasses import dataclass
from typing import Literal

from dawnhold.engine.caching import cached
from dawnhold.games.lich.cards import wording
from dawnhold.games.lich.cards.models import Cards

Kind = Literal["Item", "Cursed item", "Tool", "Hunter", "Curse", "Hardship"]


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    kind: Kind
    text: str
    """The text says all that the card does."""
    icon: str | None = None
    portrait: str | None = None


@cached(1)
def sources(rules: Cards) -> dict[str, Source]:
    """Return every item, hunter, curse and hardship by its name."""
    found = [
        *(
            Source(name, _kind(rules, name), wording.item_text(item), item.icon)
            for name, item in rules.items.items()
        ),
        *(
            Source(each.name, "Hunter", wording.hunter_text(rules, each), portrait=each.portrait)
            for each in rules.hunter
        ),
        *(Source(it.name, "Curse", wording.curse_text(it), it.icon) for it in rules.curse),
        *(Source(it.name, "Hardship", wording.hardship_text(it), "skull") for it in rules.level),
    ]
    return {source.name: source for source in found}


def _kind(rules: Cards, item: str) -> Kind:
    return "Cursed item" if rules.items[item].curse else "Tool" if item in rules.bound else "Item"
