"""Loading card files into a card set, with every problem in them reported at once."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from dawnhold.cardfiles.merge import MergedCards
from dawnhold.cardfiles.messages import CardProblemsError, likely, problems_in
from dawnhold.cardfiles.toml import card_files, read_toml
from dawnhold.engine.cards import CardSet, CardsT, Problem
from dawnhold.engine.text import folded, spelling


def load_cards(
    kind: type[CardsT],
    check: Callable[[CardsT], Iterable[Problem]],
    shipped: Path,
    house_rules: Path | None = None,
    *,
    need_mode: bool = False,
) -> CardsT:
    """Read a game's card files, and then a player's: see docs/house-rules.md.

    House rules that have none of a mode's cards, and clash only with the shipped ones, give the
    rulebook's game alone, unless `need_mode` is set. They may be older than the mode.
    Raises a `RulesError`, which is a `CardProblemsError` once the files have been found.
    """
    ours, theirs = card_files(shipped), card_files(house_rules) if house_rules else {}

    def load(files: dict[str, Path]) -> CardsT:
        merged = MergedCards(kind, house_rules or shipped)
        for name, path in files.items():
            merged.add_shipped(path, theirs.get(name))
        order = sorted(theirs, key=lambda name: name not in files)
        parsed = [merged.add(theirs[name]) for name in order]
        return _checked(kind, merged, check if all(parsed) else None)

    try:
        return load(ours)
    except CardProblemsError as with_mode:
        if not theirs or not kind.mode_fields or need_mode:
            raise
        try:
            rules = load({name: it for name, it in ours.items() if not _is_mode_file(kind, it)})
        except CardProblemsError as without_mode:
            # Problems that lie only in shipped files follow from those of the rulebook's game.
            own = any(error.path in theirs.values() for error in with_mode.errors)
            raise (with_mode if own else without_mode) from None
        if rules != rules.without_mode:
            raise
        return rules


def _is_mode_file(kind: type[CardSet], path: Path) -> bool:
    """Return whether a shipped file holds nothing that the rulebook's game uses."""
    return all(
        key in kind.mode_fields
        or (isinstance(cards, list) and all(card.get("mode_only") for card in cards))
        for key, cards in read_toml(path).items()
    )


def load_file(
    kind: type[CardsT], path: Path, check: Callable[[CardsT], Iterable[Problem]]
) -> CardsT:
    """Load one file that stands alone, such as a quest, and run `check` on it."""
    merged = MergedCards(kind, path)
    if not merged.add(path):
        raise CardProblemsError(merged.errors)
    return _checked(kind, merged, check)


def _checked(
    kind: type[CardsT], merged: MergedCards, check: Callable[[CardsT], Iterable[Problem]] | None
) -> CardsT:
    """Validate the cards, or raise every problem. With no check, only fields are judged."""
    rules = _validated(kind, merged)
    if rules and check:
        rules = _with_references_respelled(rules, merged)
        for problem in (*_dangling(rules, merged), *check(rules)):
            merged.report(problem)
        if not merged.errors and kind.mode_fields:
            for problem in _rulebook_problems(rules.without_mode, merged, check):
                message = f"in the rulebook's game, without the mode's cards, {problem.message}"
                merged.report(Problem(problem.place[:1], message))
    if merged.errors or not rules:
        raise CardProblemsError(merged.errors)
    return rules


def _rulebook_problems(
    rules: CardsT, merged: MergedCards, check: Callable[[CardsT], Iterable[Problem]]
) -> list[Problem]:
    kind = type(rules)
    try:
        kind.model_validate({name: getattr(rules, name) for name in kind.model_fields})
    except ValidationError as error:
        return list(problems_in(error, kind))
    return [*_dangling(rules, merged), *check(rules)]


def _validated(kind: type[CardsT], merged: MergedCards) -> CardsT | None:
    """Return the cards without those that have a bad field, if the rest make a whole set."""
    try:
        return kind.model_validate(merged.data)
    except ValidationError as error:
        problems = list(problems_in(error, kind))
    for problem in problems:
        merged.report(problem)
    merged.set_aside([problem.place for problem in problems])
    with suppress(ValidationError):
        return kind.model_validate(merged.data)
    return None


def _with_references_respelled(rules: CardsT, merged: MergedCards) -> CardsT:
    """Point each reference at the proper spelling of its card, or at that card's replacement."""
    changed = False
    for each in rules.references():
        if each.name not in each.known:
            successor = merged.successors.get(folded(each.name), each.name)
            if meant := spelling(each.name, each.known) or spelling(successor, each.known):
                merged.rename(each.place, each.name, meant)
                changed = True
    return (_validated(type(rules), merged) or rules) if changed else rules


def _dangling(rules: CardSet, merged: MergedCards) -> Iterator[Problem]:
    for each in rules.references():
        if each.name not in each.known and folded(each.name) not in merged.unsure:
            hint = merged.why_gone(each.name) or likely(each.name, each.known)
            yield Problem(each.place, f'nothing is called "{each.name}" here.{hint}')
