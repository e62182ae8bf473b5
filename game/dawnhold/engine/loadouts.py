"""What a player builds before a match and brings to it: a deck, a citadel, a party."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from typing_extensions import TypeVar

from dawnhold.engine.cards import CardsT, Data, Name


class Loadout(Data):
    """Holds card names and plain values only, so that it stands alone in a file or a save."""

    name: Name
    about: str = ""


LoadoutT = TypeVar("LoadoutT", bound=Loadout, default=Any)


@dataclass(frozen=True, kw_only=True)
class LoadoutKind(Generic[LoadoutT, CardsT]):
    """One kind of design. The game's option of this name holds a tuple of them, one a seat."""

    option: str
    kind: type[LoadoutT]
    problems: Callable[[LoadoutT, CardsT], Sequence[str]]
    """Every reason why a design is illegal with these cards, in a player's words."""
    ready: Callable[[CardsT], Sequence[LoadoutT]] = lambda _: ()
    """The ready-made ones among the cards."""
    at_table: int = 2
    """How many a match takes. Ready-made ones stand in for those not brought."""
    plural: str = ""
    """The name of their folder, if it is not the option's with an s."""
    from_sheet: Callable[[Any], LoadoutT] | None = None
    """For a kind drawn in Tiled, whose ready-made ones are maps/<game>/<option>s/*.tmx.

    Raises `ValueError`, in the author's words, if the sheet shows no such thing.
    """
