"""Where cards stand in their files, so that a flaw or a reference can point at one."""

from collections.abc import Iterator
from typing import Any

from dawnhold.engine.content import Place, Rules


def placed(rules: Rules, *piles: str) -> Iterator[tuple[Place, Any]]:
    """Each card of these piles, with its place."""
    for pile in piles:
        for n, card in enumerate(getattr(rules, pile)):
            yield (pile, n), card
