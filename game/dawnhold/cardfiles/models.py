"""Cards and numbers from TOML, checked at load, with mistakes reported in the author's terms.

A model's docstring and those of its fields are what `rules export` tells a player about them.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from dawnhold.cardfiles.merge import Pages
from dawnhold.cardfiles.messages import Flaw, MistakesError, flaws_in, likely
from dawnhold.cardfiles.schema import Place
from dawnhold.cardfiles.toml import card_files
from dawnhold.engine.text import folded, spelling


def picture_name(name: str) -> str:
    """ "Fire Bomb" is "fire-bomb"."""
    return folded(name).replace(" ", "-")


Name = Annotated[str, Field(min_length=1, max_length=40)]
Picture = Annotated[str, AfterValidator(picture_name)]
"""The name of an icon or of a portrait."""


class Data(BaseModel):
    """A frozen piece of a card file."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, str_strip_whitespace=True
    )

    @classmethod
    def barred(cls) -> tuple[str, ...]:
        """Inherited fields that would do nothing here."""
        return ()


class Card(Data):
    name: Name
    source: Literal["rulebook", "ours"] = "ours"


def own_portrait(card: dict[str, Any]) -> str:
    """The default of a figure's portrait: its name, from which a picture is made up."""
    return picture_name(card.get("name", ""))


@dataclass(frozen=True)
class Reference:
    """A name in one card that must be the name of another. It may be written in any case."""

    place: Place
    name: str
    known: Collection[str]


class CardSet(Data):
    """All of a game's cards and numbers. Each field is a top-level key in one of its files."""

    def references(self) -> Iterator[Reference]:
        return iter(())

    def resolves(self, place: Place) -> bool:
        """Whether every reference at or under this place is to something."""
        under = (it for it in self.references() if tuple(it.place[: len(place)]) == tuple(place))
        return all(each.name in each.known for each in under)

    def flaws(self) -> Iterator[Flaw]:
        """Mistakes that no single field shows, other than references to nothing."""
        return iter(())

    def for_match(self, options: Any) -> Self:
        """The cards that come to the table with these options."""
        return self


RulesT = TypeVar("RulesT", bound=CardSet)


def repeated(cards: Iterable[tuple[Place, Any]]) -> Iterator[Flaw]:
    """A flaw for each card that takes the name of an earlier one."""
    seen = set()
    for place, card in cards:
        if (name := folded(card.name)) in seen:
            yield Flaw((*place, "name"), "another card has this name.")
        seen.add(name)


def load_rules(kind: type[RulesT], shipped: Path, house: Path | None = None) -> RulesT:
    """Read a game's card files, and then a player's: see docs/house-rules.md.

    Raises a `RulesError`, which is a `MistakesError` once the files have been found.
    """
    ours, theirs = card_files(shipped), card_files(house) if house else {}
    pages = Pages(kind, house or shipped)
    for name, path in ours.items():
        pages.lay(path, theirs.get(name))
    parsed = [pages.add(theirs[name]) for name in sorted(theirs, key=lambda it: it not in ours)]
    return _checked(kind, pages, kind.flaws if all(parsed) else None)


def load_page(kind: type[RulesT], path: Path, flaws: Callable[[RulesT], Iterable[Flaw]]) -> RulesT:
    """Read one file that stands alone, such as a quest, and raise its mistakes and `flaws`."""
    pages = Pages(kind, path)
    if not pages.add(path):
        raise MistakesError(pages.mistakes)
    return _checked(kind, pages, flaws)


def _checked(
    kind: type[RulesT], pages: Pages, flaws: Callable[[RulesT], Iterable[Flaw]] | None
) -> RulesT:
    """With no `flaws`, some cards are unread, so only single fields can be judged."""
    rules = _validated(kind, pages)
    if rules and flaws:
        rules = _with_references_respelled(rules, pages)
        for flaw in (*_dangling(rules, pages), *flaws(rules)):
            pages.report(flaw)
    if pages.mistakes or not rules:
        raise MistakesError(pages.mistakes)
    return rules


def _validated(kind: type[RulesT], pages: Pages) -> RulesT | None:
    """The cards, less those with a mistake in a field, if they make a whole set without."""
    try:
        return kind.model_validate(pages.data)
    except ValidationError as error:
        flaws = list(flaws_in(error, kind))
    for flaw in flaws:
        pages.report(flaw)
    pages.set_aside([flaw.place for flaw in flaws])
    with suppress(ValidationError):
        return kind.model_validate(pages.data)
    return None


def _with_references_respelled(rules: RulesT, pages: Pages) -> RulesT:
    """A reference to a card that has been replaced goes to its successor."""
    changed = False
    for each in rules.references():
        if each.name not in each.known:
            successor = pages.successors.get(folded(each.name), each.name)
            if meant := spelling(each.name, each.known) or spelling(successor, each.known):
                pages.rename(each.place, each.name, meant)
                changed = True
    return (_validated(type(rules), pages) or rules) if changed else rules


def _dangling(rules: CardSet, pages: Pages) -> Iterator[Flaw]:
    for each in rules.references():
        if each.name not in each.known and folded(each.name) not in pages.unsure:
            help_ = pages.why_gone(each.name) or likely(each.name, each.known)
            yield Flaw(each.place, f'nothing is called "{each.name}" here.{help_}')


def placed(rules: CardSet, *piles: str) -> Iterator[tuple[Place, Any]]:
    """Each card of these piles, with its place."""
    for pile in piles:
        for n, card in enumerate(getattr(rules, pile)):
            yield (pile, n), card
