"""Checking a set of house rules without playing it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from dawnhold.api import cards_of, read_board, set_up, shipped_rules
from dawnhold.board.reading import BoardGame
from dawnhold.cardfiles.loader import load_cards
from dawnhold.cardfiles.messages import CardProblemsError
from dawnhold.cardfiles.toml import name_of
from dawnhold.engine.cards import CardSet
from dawnhold.engine.errors import DawnholdError, FileError, MapError, OptionError, RulesError
from dawnhold.engine.game import Game
from dawnhold.engine.ladder import Rival, rungs_of
from dawnhold.engine.text import folded, listed
from dawnhold.house_rules.changes import Change, changes
from dawnhold.house_rules.detection import likely_games, looks_like_cards
from dawnhold.storage.loadouts import LoadoutStore


@dataclass(frozen=True, eq=False)
class Verdict:
    """What a check found in a set of house rules."""

    path: Path
    game: Game
    rules: CardSet | None = None
    """The cards, or None if there are problems."""
    errors: Sequence[RulesError] = ()
    changes: Sequence[Change] = ()
    warnings: Sequence[str] = ()
    """Notes on what can be played, but was perhaps not meant."""


def check(path: Path, game: Game) -> Verdict:
    """Check a set's files, and that the game can be set up with its default options."""
    try:
        rules = cards_of(game, path)
    except RulesError as error:
        errors = error.errors if isinstance(error, CardProblemsError) else [error]
        return Verdict(path, game, errors=[*_another_game(path, game), *errors])
    try:
        set_up(game, {}, rules=rules)
    except DawnholdError as error:
        cause = f"no game can be set up with these cards. {_briefly(error)}"
        return Verdict(path, game, errors=[RulesError(path, cause)])
    clash = _clash_with_mode(path, game, rules)
    ours = cards_of(game).without_mode if rules == rules.without_mode else cards_of(game)
    found = changes(ours.with_mode, rules.with_mode)
    warnings = *clash, *_unread(path), *_ruled_out(game, rules), *_in_no_deck(game, rules, found)
    return Verdict(path, game, rules, changes=found, warnings=warnings)


def check_for_its_game(path: Path) -> Verdict:
    """Check a set for the game that it fits. Raises `OptionError` if several fit equally."""
    verdicts = [check(path, game) for game in likely_games(path)]
    fewest = min(len(each.errors) for each in verdicts)
    best = [each for each in verdicts if len(each.errors) == fewest]
    filed = [each for each in best if each.game.name in map(folded, path.resolve().parts[-2:])]
    if len(best) > 1 and not (filed or fewest):
        names = listed((each.game.name for each in best), "or")
        raise OptionError(f"{path} could be for {names}. Say which with --game.")
    return (filed or best)[0]


def _another_game(path: Path, game: Game) -> Iterator[RulesError]:
    with suppress(RulesError):
        games = likely_games(path)
        if game not in games:
            yield RulesError(path, f"these look like cards for {games[0].title}, not {game.title}.")


def _clash_with_mode(path: Path, game: Game, rules: CardSet) -> Iterator[str]:
    if game.ladder and not rungs_of(rules):
        cause = "They have no levels."
        try:
            load_cards(game.rules, game.check_cards, shipped_rules(game), path, need_mode=True)
        except RulesError as error:
            cause = f"They clash with its cards: {error.cause}"
        yield f"These rules cannot be played in {game.ladder.title} mode. {cause}"


def _unread(folder: Path) -> Iterator[str]:
    for path in sorted(folder.glob("*")) if folder.is_dir() else ():
        if not name_of(path) and looks_like_cards(path):
            yield f"{path.name} is not read, since its name does not end in .toml."


def _ruled_out(game: Game, rules: CardSet) -> Iterator[str]:
    """Yield a warning for each shipped board, loadout or rival that these cards rule out."""
    if isinstance(game, BoardGame):
        for path in game.shipped_maps().values():
            try:
                read_board(game, path, rules)
            except MapError as error:
                yield _briefly(error)
    for kind in game.loadouts:
        for loadout in LoadoutStore(game, kind, rules).ready():
            if problems := kind.problems(loadout, rules):
                yield f'The ready {kind.option} "{loadout.name}" is illegal. {problems[0]}'
    for level, rung in enumerate(rungs_of(rules), start=1):
        if game.ladder and isinstance(rung, Rival):
            try:
                set_up(game, {game.ladder.mode: True, "level": level}, rules=rules)
            except DawnholdError as error:
                yield f'The rival "{rung.name}" cannot be played. {_briefly(error)}'


def _in_no_deck(game: Game, rules: CardSet, found: Sequence[Change]) -> Iterator[str]:
    used = {each.name for each in rules.references()}
    for kind in (each for each in game.loadouts if each.ready(rules)):
        added = (it for it in found if it.verb == "added" and it.key not in (kind.option, "level"))
        if idle := [each.name for each in added if each.name not in used]:
            noun = kind.option
            yield f"No ready {noun} holds {listed(idle)}. Build a {noun} on the set-up screen."


def _briefly(error: DawnholdError) -> str:
    """Return an error's message on one line, without the path to a shipped file."""
    text = f"{error.path.stem}: {error.cause}" if isinstance(error, FileError) else str(error)
    return " ".join(text.split())
