"""The table of cases: each feature, by each way in, and how long a player may wait for it."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

FRAME, RESPONSE, SCREEN, START, VERDICT = 1 / 60, 0.1, 1.0, 1.5, 10.0
"""The seconds that a player may wait."""
GAMES = "vanguard", "lich", "citadel", "zones", "lair"
SIZES = "shipped", "16", "32", "64"
_ON_MAPS = tuple(game for game in GAMES if game != "lich")


class Feature(NamedTuple):
    """A function of this name in `api.py` or `window.py`, or else a command."""

    way: str
    name: str
    wait: float
    games: tuple[str, ...] = GAMES
    sizes: tuple[str, ...] = SIZES
    command: str = ""
    """The arguments, in which `Bench.fill` replaces each word in capitals."""


_ONCE = GAMES[:1], SIZES[:1]
FEATURES = (
    Feature("api", "new-game", RESPONSE),
    Feature("api", "load", SCREEN),
    Feature("api", "save", RESPONSE),
    Feature("api", "undo", FRAME),
    Feature("api", "rewind", RESPONSE),
    Feature("api", "view", FRAME),
    Feature("api", "advise", SCREEN),
    Feature("api", "chance", VERDICT / 2),
    Feature("api", "greedy-game", SCREEN),
    Feature("cli", "start", START, *_ONCE, command="--version"),
    Feature("cli", "new-game", START, command="play GAME --seed 1 BOARD"),
    Feature("cli", "load", START, command="resume MIDWAY"),
    Feature("cli", "replay", START, command="replay FINISHED"),
    Feature("cli", "verify", START, command="replay FINISHED --verify"),
    Feature("cli", "map-new", START, _ON_MAPS, SIZES[:1], "map new GAME NEW"),
    Feature("cli", "map-check", START, _ON_MAPS, command="map check MAP"),
    Feature("cli", "map-render", START, _ON_MAPS, command="map render MAP PICTURE"),
    Feature("cli", "preview", START, _ON_MAPS, command="map preview MAP"),
    Feature("cli", "rules-export", START, GAMES, SIZES[:1], "rules export GAME NEW"),
    Feature("cli", "rules-check", START, GAMES, SIZES[:1], "rules check RULES"),
    Feature("cli", "simulate", VERDICT, command="simulate GAME --games 20 --jobs 1 BOARD"),
    Feature("window", "start", START, *_ONCE),
    Feature("window", "idle", FRAME, GAMES, SIZES[:1]),
    Feature("window", "menu", RESPONSE),
    Feature("window", "saves", SCREEN),
    Feature("window", "records", SCREEN, *_ONCE),
    Feature("window", "set-up", SCREEN),
    Feature("window", "new-game", SCREEN),
    Feature("window", "load", SCREEN),
    Feature("window", "hover", FRAME),
    Feature("window", "zoom", FRAME, _ON_MAPS),
    Feature("window", "action", RESPONSE),
    Feature("window", "undo", RESPONSE),
    Feature("window", "hint", SCREEN),
    Feature("window", "computer", SCREEN, ("citadel", "zones")),
    Feature("window", "result", SCREEN),
    Feature("window", "quit", SCREEN),
    Feature("window", "replay", SCREEN),
    Feature("window", "seek", RESPONSE),
    Feature("window", "review", VERDICT / 2),
    Feature("window", "rulebook", SCREEN, GAMES, SIZES[:1]),
    Feature("window", "search", RESPONSE, GAMES, SIZES[:1]),
    Feature("window", "maps", SCREEN, _ON_MAPS),
    Feature("window", "preview", SCREEN, _ON_MAPS),
    Feature("window", "overlays", FRAME, _ON_MAPS),
    Feature("window", "reload", SCREEN, _ON_MAPS),
    Feature("window", "playtest", VERDICT / 10, _ON_MAPS),
)
WORDS = ("api", "cli", "window"), tuple(sorted({each.name for each in FEATURES})), GAMES, SIZES


class Case(NamedTuple):
    way: str
    name: str
    game: str
    size: str

    @property
    def feature(self) -> Feature:
        return next(each for each in FEATURES if each[:2] == self[:2])

    def __str__(self) -> str:
        return " ".join(self)


def cases_with(words: Collection[str]) -> Iterator[Case]:
    """Yield the cases that have one of these words of each kind, for the kinds that are given."""
    wanted = [set(words).intersection(kind) or kind for kind in WORDS]
    for feature in FEATURES:
        for game in feature.games:
            for size in feature.sizes if game in _ON_MAPS else SIZES[:1]:
                case = Case(feature.way, feature.name, game, size)
                if all(word in kind for word, kind in zip(case, wanted, strict=True)):
                    yield case
