"""The base models of every game's cards and numbers.

A model's docstring and those of its fields are what `rules export` tells a player about them.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, Self, cast

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from typing_extensions import TypeVar

from dawnhold.engine.caching import cached
from dawnhold.engine.text import folded


def picture_name(name: str) -> str:
    """Return a name as pictures are named: "Fire Bomb" gives "fire-bomb"."""
    return folded(name).replace(" ", "-")


Place = Sequence[str | int]
"""The way to a value, such as `("hero", 2, "skills", 0, "ap")`."""
Name = Annotated[str, Field(min_length=1, max_length=40)]
Picture = Annotated[str, AfterValidator(picture_name)]
"""The name of an icon or of a portrait."""
Look = Literal[
    "swing", "smash", "thrust", "lunge", "arrow", "shot", "rocket", "lightning", "acid", "storm",
    "fire", "frost", "holy", "shadow", "breath",
]  # fmt: skip
"""How an attack looks and sounds."""
_APPEARANCE = "icon", "portrait", "look", "epithet", "backstory"


def default_look(reach: int, dice: int = 1, *, area: bool = False, monster: bool = False) -> Look:
    """Return the look of an attack whose card names none. A reach of 1 is hand to hand."""
    if area:
        return "breath" if monster else "rocket" if reach > 1 else "smash"
    if reach > 1:
        return "fire" if monster else "shot" if dice >= 4 else "arrow"
    return "lunge" if monster else "smash" if dice >= 4 else "swing"


class Data(BaseModel):
    """A frozen piece of a card file."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, str_strip_whitespace=True
    )

    def __getstate__(self) -> dict[Any, Any]:
        """Return what is pickled, which leaves the caches behind."""
        return super().__getstate__() | {"__dict__": self._field_values()}

    def __copy__(self) -> Self:
        """Return a copy without the caches, since `model_copy` may go on to change it."""
        twin = super().__copy__()
        object.__setattr__(twin, "__dict__", self._field_values())
        return twin

    def _field_values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in type(self).model_fields}

    @classmethod
    def barred(cls) -> tuple[str, ...]:
        """Return the inherited fields that would do nothing in this model."""
        return ()


class Card(Data):
    name: Name
    source: Literal["rulebook", "ours"] = "ours"


class ModeCard(Card):
    """A card of a pile that the rulebook's game shares with a mode of ours."""

    mode_only: bool = False
    """Whether it is left out of the rulebook's game."""


def without_appearance(dumped: Any) -> Any:
    """Return dumped cards without the fields that change how they look but not how they play."""
    if isinstance(dumped, dict):
        return {k: without_appearance(v) for k, v in dumped.items() if k not in _APPEARANCE}
    return tuple(map(without_appearance, dumped)) if isinstance(dumped, tuple | list) else dumped


def own_portrait(card: dict[str, Any]) -> str:
    """Return a figure's default portrait: its name, from which a picture is generated."""
    return picture_name(card.get("name", ""))


@dataclass(frozen=True)
class Problem:
    place: Place
    message: str


@dataclass(frozen=True)
class Reference:
    """A name in one card that must be the name of another. It may be written in any case."""

    place: Place
    name: str
    known: Collection[str]


class CardSet(Data):
    """All of a game's cards and numbers. Each field is a top-level key in one of its files."""

    mode_fields: ClassVar[tuple[str, ...]] = ()
    """The piles and tables that only the game's mode uses. Each has a default."""

    def __hash__(self) -> int:
        """Hash quickly, for a cache's key. The same object is then found without comparing."""
        return hash(type(self))

    @property
    def without_mode(self) -> Self:
        """Return the cards of the rulebook's game, as if there were no mode."""
        return cast(Self, _of_one_game(self, in_mode=False))

    @property
    def with_mode(self) -> Self:
        """Return every card, with the mode's last in each pile whichever file was read first."""
        return cast(Self, _of_one_game(self, in_mode=True))

    def plays_like(self, other: "CardSet") -> bool:
        """Return whether two sets differ in nothing but the appearance of their cards."""
        return self is other or bool(_as_played(self) == _as_played(other))

    def references(self) -> Iterator[Reference]:
        return iter(())

    def resolves(self, place: Place) -> bool:
        """Return whether every reference at or under this place names a card that exists."""
        under = (it for it in self.references() if tuple(it.place[: len(place)]) == tuple(place))
        return all(each.name in each.known for each in under)


@cached(16)
def _of_one_game(rules: CardSet, *, in_mode: bool) -> CardSet:
    fields = rules._field_values()
    for name, pile in fields.items():
        if name in rules.mode_fields and not in_mode:
            fields[name] = type(rules).model_fields[name].get_default(call_default_factory=True)
        elif isinstance(pile, tuple):
            kept = (card for card in pile if in_mode or not _mode_only(card))
            fields[name] = tuple(sorted(kept, key=_mode_only))
    return rules if fields == rules._field_values() else rules.model_copy(update=fields)


@cached()
def _as_played(rules: CardSet) -> Any:
    return without_appearance(rules.model_dump(mode="json"))


def _mode_only(card: Data) -> bool:
    return isinstance(card, ModeCard) and card.mode_only


CardsT = TypeVar("CardsT", bound=CardSet, default=Any)


def repeated(cards: Iterable[tuple[Place, Any]]) -> Iterator[Problem]:
    """Yield a problem for each card that takes the name of an earlier one."""
    seen = set()
    for place, card in cards:
        if (name := folded(card.name)) in seen:
            yield Problem((*place, "name"), "another card has this name.")
        seen.add(name)


def placed(rules: CardSet, *piles: str) -> Iterator[tuple[Place, Any]]:
    """Yield each card of these piles, with its place."""
    for pile in piles:
        for n, card in enumerate(getattr(rules, pile)):
            yield (pile, n), card
