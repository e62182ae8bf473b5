"""Loadouts: the decks, citadels and parties that players build and bring to a match."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from typing_extensions import TypeVar

from dawnhold.engine.cards import CardsT, Data, Name
from dawnhold.engine.rng import Rng

DRAWN_AFRESH = "It is drawn afresh for every game."


class Loadout(Data):
    """A deck, citadel or party. It holds only names and plain values, so it can be stored alone."""

    name: Name
    about: str = ""


LoadoutT = TypeVar("LoadoutT", bound=Loadout, default=Any)


@dataclass(frozen=True, kw_only=True)
class LoadoutKind(Generic[LoadoutT, CardsT]):
    """One kind of loadout. The game's option of this name holds a tuple of them, one a seat."""

    option: str
    model: type[LoadoutT]
    problems: Callable[[LoadoutT, CardsT], Sequence[str]]
    """Returns every reason why a loadout is illegal with these cards, in a player's words."""
    ready: Callable[[CardsT], Sequence[LoadoutT]] = lambda _: ()
    """Returns the ready-made loadouts among the cards."""
    random: Callable[[CardsT, Rng], LoadoutT] | None = None
    """Makes up a legal loadout. If this is given, set-up offers a random one."""
    fill: Callable[[LoadoutT, CardsT, Rng], LoadoutT] | None = None
    """Completes an unfinished loadout. If this is given, its editor offers Fill the rest."""
    per_match: int = 2
    """How many loadouts a match takes. Ready-made ones stand in for those not brought."""
    plural: str = ""
    """The name of their folder, if it is not the option's with an s."""
    from_sheet: Callable[[Any], LoadoutT] | None = None
    """Reads a loadout that is drawn in Tiled. Ready-made ones are maps/<game>/<option>s/*.tmx.

    Raises `ValueError`, in the author's words, if the sheet shows no such thing.
    """

    @property
    def random_name(self) -> str:
        return f"Random {self.option}"

    def draw(self, rules: CardsT, rng: Rng) -> LoadoutT:
        """Return a random loadout, labelled so that `was_drawn` knows it."""
        assert self.random, f"this game has no random {self.option}"
        label = {"name": self.random_name, "about": DRAWN_AFRESH}
        return self.random(rules, rng).model_copy(update=label)

    def was_drawn(self, loadout: Loadout) -> bool:
        return bool(self.random) and loadout.about == DRAWN_AFRESH
