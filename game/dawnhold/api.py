"""Starting and resuming games: finding the cards and the map, and handing them to a `Match`."""

import re
import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, cast

from dawnhold.board.reading import NEW_BOARD, BoardGame
from dawnhold.cardfiles.loader import load_cards
from dawnhold.catalog import GAMES, game_named
from dawnhold.engine import match
from dawnhold.engine.cards import CardSet
from dawnhold.engine.codec import encode
from dawnhold.engine.errors import MapError, OptionError, whole_number
from dawnhold.engine.game import Game, Player, Setup
from dawnhold.engine.ladder import level_of, rungs_of
from dawnhold.engine.options import Options
from dawnhold.engine.rng import Rng
from dawnhold.engine.text import count, plain, spelling
from dawnhold.file_cache import cached_until_edited
from dawnhold.files import files_in
from dawnhold.paths import home, joined, shipped
from dawnhold.storage import saves
from dawnhold.storage.loadouts import LoadoutStore
from dawnhold.tiled.loader import load
from dawnhold.tiled.map_files import find_map, loose, rules_with
from dawnhold.tiled.sheets import sheet_of

File = str | PathLike[str]
_SEEDS = 1_000_000


class Match(match.Match):
    """One game, from its deal to its end: the engine's match, which can also write its file."""

    def save(self, path: File) -> None:
        saves.write(_path(path), self.as_save())


def new_match(
    game: str,
    *,
    seed: int | None = None,
    map: File | None = None,
    rules: File | None = None,
    names: Sequence[str] = (),
    **options: object,
) -> Match:
    """Deal a game and run it to its first decision.

    `map` is a Tiled file and `rules` a folder of card files, or either is the name of one that
    we ship or the player has. `names` names the seats. Other keywords are the game's options.
    `map="random"` makes a board from the seed, in a game that has a generator.
    """
    for name, file in (("map", map), ("rules", rules)):
        if file is not None:
            _path(file, name)
    if not isinstance(names, Iterable | None):
        raise OptionError(f"names: should be a name or a list of names, not {names!r}.")
    setup = set_up_as_asked(game_named(str(game)), options, map, rules)
    players = [Player(str(name)) for name in ([names] if isinstance(names, str) else names or ())]
    return Match(setup, new_seed(setup.game) if seed is None else whole_number(seed), players)


def load_match(path: File) -> Match:
    """Open a saved game at the decision where it stopped."""
    return saves.match_of(saves.read(file := _path(path)), file, Match)


def _path(given: object, name: str = "path") -> Path:
    """Return a program's argument as a path, or raise an `OptionError` that names it."""
    if not isinstance(given, str | PathLike):
        raise OptionError(f"{name}: should be a path, not {given!r}.")
    return Path(given)


def new_seed(game: Game) -> int:
    """Pick a seed at random from those that the player has not been dealt in this game."""
    dealt = seeds_dealt(game)
    while (seed := secrets.randbelow(_SEEDS + len(dealt))) in dealt:
        pass
    return seed


def seeds_dealt(game: Game) -> set[int]:
    """Return the seeds that name any of the player's saves, records and deals, even deleted."""
    files = files_in(home(), f"*/{game.name}-*.json*")
    named = (re.match(rf"{game.name}-(\d+)[-.]", path.name) for path in files)
    return {int(found[1]) for found in named if found}


def set_up(
    game: Game,
    options: Mapping[str, object],
    map: File | None = None,
    rules: File | CardSet | None = None,
) -> Setup:
    """Check a game's options, and read the cards, loadouts and board that they call for."""
    if map is not None and isinstance(game, BoardGame):
        map = find_map(game, map)
        rules = rules_with(map) if rules is None else rules
    cards = all_cards = rules if isinstance(rules, CardSet) else cards_of(game, rules)
    if ladder := game.ladder:
        place = game.read_options({k: v for k, v in options.items() if k in (ladder.mode, "level")})
        cards = place.cards_of_mode(cards)
        for rung in place.in_force(rungs_of(cards)):
            options, map = rung.settle(options), rung.own_board() or map
    brought = {
        each.option: LoadoutStore(game, each, cards).for_seats(
            options.get(each.option), each.per_match
        )
        for each in game.loadouts
    }
    chosen = game.read_options({**options, **brought})
    cards = _in_play(chosen, all_cards)
    house_rules = rules is not None and not _are_shipped(game, chosen, cards)
    if not isinstance(game, BoardGame):
        if map is not None:
            raise OptionError(f"{game.title} is not played on a map.")
        return Setup(game, chosen, cards, None, house_rules=house_rules)
    if map is None and game.default_board:
        path = game.shipped_maps()[game.default_board(chosen)]
    else:
        path = find_map(game, map)
    if game.generator and path == game.map_of(NEW_BOARD):
        # Any seed will do, since a match puts its own seed's board in place of this one.
        return Setup(game, chosen, cards, game.board_of(0), path, house_rules, board_seed=0)
    board = read_board(game, path, cards)
    if map is None:
        return Setup(game, chosen, cards, board, path, house_rules)
    custom = not _is_shipped(game, path, board, cards)
    return Setup(game, chosen, cards, board, loose(path).resolve(), house_rules, custom)


def set_up_as_asked(
    game: Game, options: Mapping[str, object], map: File | None, rules: File | None
) -> Setup:
    """Return what `set_up` does, but refuse a board or a loadout that a rival would overrule."""
    setup = set_up(game, options, map, rules)
    if options and (rival := setup.rival):
        if map is not None:
            raise OptionError(f"map: {rival.name} brings the board, so leave it out.")
        for option in rival.brings():
            if isinstance(given := options.get(option), list | tuple) and given[1:]:
                raise OptionError(f"{option}: {rival.name} brings one, so give only your own.")
    return setup


def _in_play(options: Options, cards: CardSet) -> CardSet:
    """Return the cards that a game carries. Raises `OptionError` if they do not fit its options."""
    cards = options.cards_of_mode(cards)
    options.check(cards)
    return cast(CardSet, options.cards_in_play(cards))


def _are_shipped(game: Game, options: Options, cards: CardSet) -> bool:
    """Return whether these are the cards that the same options take from the shipped ones."""
    try:
        return cards.plays_like(_in_play(options, cards_of(game)))
    except OptionError:  # the options name something that only house rules have
        return False


def set_up_again(setup: Setup) -> Setup:
    """Return the set-up for another game like this one, with today's cards, decks and board.

    House rules and a custom map stay as they were. Raises `DawnholdError` if the options or the
    loadouts cannot be played with today's cards.
    """
    game, options = setup.game, setup.options
    if not setup.house_rules:
        cards = _in_play(options, cards_of(game))
        for each in game.loadouts:
            was_ready, ready = each.ready(setup.rules), {it.name: it for it in each.ready(cards)}
            brought = getattr(options, each.option)
            brought = tuple(ready.get(it.name, it) if it in was_ready else it for it in brought)
            LoadoutStore(game, each, cards).for_seats(brought, each.per_match)
            options = options.model_copy(update={each.option: brought})
        setup = replace(setup, rules=cards, options=options)
    if not isinstance(game, BoardGame) or setup.custom_map or not setup.map:
        return setup
    if setup.board_seed is not None:
        return replace(setup, map=game.map_of(NEW_BOARD))
    if path := game.shipped_maps().get(setup.map.stem):
        return replace(setup, board=read_board(game, path, setup.rules), map=path.resolve())
    return setup


def set_up_rematch(setup: Setup) -> Setup:
    """Return the set-up of `set_up_again`, with each random loadout drawn afresh."""
    setup, rng = set_up_again(setup), Rng(new_seed(setup.game))
    drawn = {
        kind.option: tuple(
            kind.draw(setup.rules, rng) if kind.was_drawn(each) else each
            for each in getattr(setup.options, kind.option)
        )
        for kind in setup.game.loadouts
        if kind.random
    }
    return replace(setup, options=setup.options.model_copy(update=drawn))


def set_up_next_level(setup: Setup) -> Setup:
    """Return the set-up for the level above this one. Raises `DawnholdError` if there is none."""
    again = set_up_rematch(setup)
    options = {name: getattr(again.options, name) for name in setup.options.model_fields_set}
    options["level"] = level_of(setup.options) + 1
    return set_up(setup.game, options, again.map, setup.rules if setup.house_rules else None)


def _is_shipped(game: BoardGame, path: Path, board: Any, cards: CardSet) -> bool:
    """Return whether a board is one that we ship, or an unchanged copy of one."""
    ours = game.shipped_maps().get(path.stem)
    if not ours or ours.resolve() == path.resolve():
        return ours is not None
    try:
        return bool(encode(game.board, read_board(game, ours, cards)) == encode(game.board, board))
    except MapError:  # house rules may have spoilt it
        return False


def cards_of(game: Game, house_rules: File | None = None) -> CardSet:
    """Load a game's shipped cards, with a set of house rules over them if one is given."""
    own = None if house_rules is None else find_rules(game, house_rules)
    return _load_cards(game, shipped_rules(game), own)


def shipped_rules(game: Game) -> Path:
    return joined(shipped(), "rules", game.name)


@cached_until_edited(8)
def _load_cards(game: Game, folder: Path, house_rules: Path | None) -> CardSet:
    kind: type[CardSet] = game.rules
    return load_cards(kind, game.check_cards, folder, house_rules)


def house_rules_folder(game: Game) -> Path:
    """Return the folder of the player's sets of house rules for a game."""
    return home() / "rules" / game.name


def find_rules(game: Game, wanted: File) -> Path:
    """Return that folder if it exists, or else the player's set of that name."""
    path, sets = (
        Path(wanted),
        {each.name: each for each in sorted(house_rules_folder(game).glob("*"))},
    )
    name = spelling(str(wanted), sets)
    return sets[name] if name and not path.exists() else path


@cached_until_edited(8)
def read_board(game: BoardGame, path: Path, cards: CardSet) -> Any:
    """Return the board of a map, which is the same object until the cards or a file change."""
    sheet = sheet_of(tiled := load(path, pixels=False))
    reading = game.read_map(sheet, cards)
    if reading.board is None:
        if (meant := GAMES.get(plain(tiled.properties.text("game")), game)) is not game:
            raise MapError(path, f"is a map for {meant.title}, not for {game.title}")
        found = "".join(f"\n  {problem.describe(sheet)}" for problem in reading.problems)
        errors = count(len(reading.errors), "error")
        raise MapError(path, f"{game.title} cannot be played on this map. It has {errors}:{found}")
    return reading.board
