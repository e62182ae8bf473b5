"""Loading card files into a card set, with every problem in them reported at once."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from dawnhold.cardfiles.merge import Pages
from dawnhold.cardfiles.messages import MistakesError, flaws_in, likely
from dawnhold.cardfiles.toml import card_files
from dawnhold.engine.cards import CardSet, Flaw
from dawnhold.engine.text import folded, spelling

RulesT = TypeVar("RulesT", bound=CardSet)


def load_rules(
    kind: type[RulesT],
    flaws: Callable[[RulesT], Iterable[Flaw]],
    shipped: Path,
    house: Path | None = None,
) -> RulesT:
    """Read a game's card files, and then a player's: see docs/house-rules.md.

    Raises a `RulesError`, which is a `MistakesError` once the files have been found.
    """
    ours, theirs = card_files(shipped), card_files(house) if house else {}
    pages = Pages(kind, house or shipped)
    for name, path in ours.items():
        pages.lay(path, theirs.get(name))
    parsed = [pages.add(theirs[name]) for name in sorted(theirs, key=lambda it: it not in ours)]
    return _checked(kind, pages, flaws if all(parsed) else None)


def load_page(kind: type[RulesT], path: Path, flaws: Callable[[RulesT], Iterable[Flaw]]) -> RulesT:
    """Load one file that stands alone, such as a quest, and run `check` on it."""
    pages = Pages(kind, path)
    if not pages.add(path):
        raise MistakesError(pages.mistakes)
    return _checked(kind, pages, flaws)


def _checked(
    kind: type[RulesT], pages: Pages, flaws: Callable[[RulesT], Iterable[Flaw]] | None
) -> RulesT:
    """Validate the cards, or raise every problem. With no check, only fields are judged."""
    rules = _validated(kind, pages)
    if rules and flaws:
        rules = _with_references_respelled(rules, pages)
        for flaw in (*_dangling(rules, pages), *flaws(rules)):
            pages.report(flaw)
    if pages.mistakes or not rules:
        raise MistakesError(pages.mistakes)
    return rules


def _validated(kind: type[RulesT], pages: Pages) -> RulesT | None:
    """Return the cards without those that have a bad field, if the rest make a whole set."""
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
    """Point each reference at the proper spelling of its card, or at that card's replacement."""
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
