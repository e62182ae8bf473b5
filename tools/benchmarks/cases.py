"""The table of cases: each feature, by each way in, and how long a player may wait for it."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

FRAME, RESPONSE, SCREEN, START, VERDICT = 1 / 60, 0.1, 1.0, 1.5, 10.0
"""The seconds that a player may wait."""
GAMES = "vanguard", "lich", "citadel", "zones", "lair"
SIZES = "shipped", "16", "32", "64"
BOARDS = *SIZES, "rough", "painted"
"""`rough` is 64x64 with rows of obstacles, and `painted` is 16x16 under one picture of 20 MB."""
VETERAN = "veteran"
"""This takes a board's place: the shipped one, for a player who has finished 5,000 games."""
MODES: dict[str, tuple[str, dict[str, Any]]] = {
    "crusade": ("vanguard", {"crusade": True, "level": 2}),
    "generated": ("vanguard", {"map": "random"}),
    "hunt": ("lich", {"hunt": True, "level": 2}),
    "citadel-rival": ("citadel", {"rivals": True, "level": 6}),
    "zones-rival": ("zones", {"rivals": True, "level": 6}),
    "heroic": ("lair", {"quest": 11, "heroes": 5, "difficulty": "heroic"}),
}
"""These take a game's place. Each is a game and its options."""
_ON_MAPS = tuple(game for game in GAMES if game != "lich")
_ON_ANY_BOARD = *_ON_MAPS, "crusade"
_ALL = *GAMES, *MODES
_LADDERS = "crusade", "hunt", "citadel-rival", "zones-rival"
_OWN_BOARD, _AND_VETERAN = SIZES[:1], (*BOARDS, VETERAN)


class Feature(NamedTuple):
    """A function of this name in `api.py` or `window/`, or else a command."""

    way: str
    name: str
    wait: float
    games: tuple[str, ...] = _ALL
    sizes: tuple[str, ...] = BOARDS
    command: str = ""
    """The arguments, in which `Bench.fill` replaces each word in capitals."""


_ONCE = GAMES[:1], (*_OWN_BOARD, VETERAN)
FEATURES = (
    Feature("api", "new-game", RESPONSE),
    Feature("api", "random-deal", RESPONSE, *_ONCE),
    Feature("api", "pack", SCREEN, _ON_MAPS),
    Feature("api", "load", SCREEN),
    Feature("api", "save", RESPONSE),
    Feature("api", "undo", FRAME),
    Feature("api", "rewind", RESPONSE),
    Feature("api", "view", FRAME),
    Feature("api", "advise", SCREEN),
    Feature("api", "chance", VERDICT / 2),
    Feature("api", "greedy-game", SCREEN),
    Feature("cli", "start", START, *_ONCE, command="--version"),
    Feature("cli", "new-game", START, command="play GAME --seed 1 OPTIONS"),
    Feature("cli", "load", START, command="resume MIDWAY"),
    Feature("cli", "replay", START, command="replay FINISHED"),
    Feature("cli", "verify", START, command="replay FINISHED --verify"),
    Feature("cli", "map-new", START, _ON_MAPS, _OWN_BOARD, "map new GAME NEW"),
    Feature("cli", "map-random", START, GAMES[:1], _OWN_BOARD, "map new GAME NEW --random 1"),
    Feature("cli", "export", START, _ON_MAPS, command="map pack MAP new.zip"),
    Feature("cli", "pack", START, _ON_MAPS, command="map check PACK"),
    Feature("cli", "map-check", START, _ON_MAPS, command="map check MAP"),
    Feature("cli", "map-render", START, _ON_MAPS, command="map render MAP PICTURE"),
    Feature("cli", "preview", START, _ON_MAPS, command="map preview MAP"),
    Feature("cli", "rules-export", START, GAMES, _OWN_BOARD, "rules export GAME NEW"),
    Feature("cli", "rules-check", START, GAMES, _OWN_BOARD, "rules check RULES"),
    Feature("cli", "simulate", VERDICT, command="simulate GAME --games 20 --jobs 1 OPTIONS"),
    Feature("window", "start", START, *_ONCE),
    Feature("window", "music", START, GAMES[:1], _OWN_BOARD),
    Feature("window", "idle", FRAME, GAMES, _OWN_BOARD),
    Feature("window", "evening", SCREEN, GAMES[:1], _OWN_BOARD),
    Feature("window", "menu", RESPONSE, GAMES, _AND_VETERAN),
    Feature("window", "saves", SCREEN, GAMES, _AND_VETERAN),
    Feature("window", "records", SCREEN, GAMES[:1], (VETERAN,)),
    Feature("window", "standings", RESPONSE, GAMES, (VETERAN,)),
    Feature("window", "dailies", SCREEN, *_ONCE),
    Feature("window", "set-up", SCREEN, GAMES, _AND_VETERAN),
    Feature("window", "ladder", SCREEN, _LADDERS, (*_OWN_BOARD, VETERAN)),
    Feature("window", "new-game", SCREEN, GAMES),
    Feature("window", "load", SCREEN, sizes=_AND_VETERAN),
    Feature("window", "hover", FRAME),
    Feature("window", "zoom", FRAME, _ON_MAPS),
    Feature("window", "action", RESPONSE),
    Feature("window", "staging", FRAME),
    Feature("window", "rest", SCREEN, ("crusade", "hunt"), _OWN_BOARD),
    Feature("window", "undo", RESPONSE),
    Feature("window", "hint", SCREEN),
    Feature("window", "computer", SCREEN, ("citadel", "zones", "citadel-rival", "zones-rival")),
    Feature("window", "result", SCREEN, sizes=_AND_VETERAN),
    Feature("window", "par", VERDICT / 2, ("lich", "hunt")),
    Feature("window", "win-search", VERDICT, ("lich", "hunt")),
    Feature("window", "quit", SCREEN),
    Feature("window", "replay", SCREEN),
    Feature("window", "seek", RESPONSE),
    Feature("window", "review", VERDICT / 2),
    Feature("window", "rulebook", SCREEN, GAMES, _OWN_BOARD),
    Feature("window", "search", RESPONSE, GAMES, _OWN_BOARD),
    Feature("window", "maps", SCREEN, _ON_MAPS),
    Feature("window", "preview", SCREEN, _ON_MAPS),
    Feature("window", "export", SCREEN, _ON_MAPS),
    Feature("window", "pack", SCREEN, _ON_MAPS),
    Feature("window", "overlays", FRAME, _ON_MAPS),
    Feature("window", "reload", SCREEN, _ON_MAPS),
    Feature("window", "playtest", VERDICT / 10, _ON_MAPS),
)
_NAMES = tuple(sorted({each.name for each in FEATURES}))
WORDS = ("api", "cli", "window"), _NAMES, _ALL, _AND_VETERAN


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
            for size in feature.sizes:
                case = Case(feature.way, feature.name, game, size)
                fits = game in _ON_ANY_BOARD or size not in BOARDS[1:]
                if fits and all(word in kind for word, kind in zip(case, wanted, strict=True)):
                    yield case
