"""These checks find mistakes in the card files that no single field shows."""

from collections.abc import Iterator

from dawnhold.engine.cards import Place, Problem, placed, repeated
from dawnhold.games.lich.cards.models import COLUMNS, SLOTS, Cards, Item
from dawnhold.games.lich.cards.pieces import Suit


def card_problems(rules: Cards) -> Iterator[Problem]:
    for pile in ("mentor", "difficulty"):
        yield from repeated(placed(rules, pile))
    yield from repeated(placed(rules, "monster", "phylactery"))
    # Events name the card whose power fired, so no two cards with powers share a name.
    tools = [
        ((*place, "tools", n), tool)
        for place, hunter in placed(rules, "hunter")
        for n, tool in enumerate(hunter.tools)
    ]
    yield from repeated([*placed(rules, "item", "hunt_item", "hunter", "level", "curse"), *tools])
    for needed in ("hunter", "lich") if rules.hunt else ():
        if not getattr(rules, needed):
            yield Problem((needed,), f"the Hunt needs a {needed}.")
    for place, hardship in placed(rules, "level"):
        if not (hardship.health or hardship.always):
            yield Problem(place, "it does nothing. Give it health, or powers under always.")
    yield from _rank_problems(rules)
    carried: dict[tuple[str, Suit], Item] = {}
    for n, item in enumerate(rules.item):
        if (first := carried.setdefault((item.monster, item.suit), item)) is not item:
            message = f"that {item.monster} already carries an item. Choose another, or add"
            yield Problem(("item", n, "suit"), f'{message} replaces = "{first.name}".')
    levels = [*placed(rules, "difficulty"), *([(("hunt",), rules.hunt)] if rules.hunt else [])]
    for place, level in levels:
        if (dealt := sum(len(set(wave)) for wave in level.mentors)) > len(rules.mentors):
            message = f"this deals {dealt} mentors, and there are only {len(rules.mentors)}."
            yield Problem((*place, "mentors"), message)


def _rank_problems(rules: Cards) -> Iterator[Problem]:
    ranks: list[tuple[Place, int]] = [
        *((("armour", "durable"), rank) for rank in rules.armour.durable),
        *((("armour", "brittle"), rank) for rank in rules.armour.brittle),
        *(((*place, "rank"), kind.rank) for place, kind in placed(rules, "monster", "mentor")),
    ]
    taken = set()
    for place, rank in ranks:
        if rank in taken:
            yield Problem(place, f"rank {rank} is already in use.")
        taken.add(rank)
    needed = COLUMNS * max(kind.armour for kind in rules.monster)
    if needed > (held := len(rules.armour_cards)):
        yield Problem(("armour",), f"a wave can need {needed} cards, and these ranks give {held}.")
    elif rules.hunt and held < COLUMNS * SLOTS:
        message = f"the Hunt can need {COLUMNS * SLOTS} cards, and these ranks give {held}."
        yield Problem(("armour",), message)
