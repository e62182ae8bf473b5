"""Write a player's folder as today's Dawnhold stores it: `python -m tests.formats.freeze NAME`.

Do so when a format changes. A folder that has been released is never edited.
"""

import json
import os
import shutil
import sys
from dataclasses import MISSING, fields, replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

import dawnhold
from dawnhold.api import cards_of
from dawnhold.board.reading import BoardGame
from dawnhold.catalog import GAMES
from dawnhold.custom_maps.packs import write_pack
from dawnhold.custom_maps.starter import new_map, source_named
from dawnhold.engine import codec, snapshot
from dawnhold.engine.game import Player
from dawnhold.games.lair import PARTIES
from dawnhold.house_rules.export import export
from dawnhold.paths import home
from dawnhold.storage import last_choices, saved_games
from dawnhold.storage.autosave import Autosave
from dawnhold.storage.last_choices import Choices, LastChoices
from dawnhold.storage.loadouts import LoadoutStore
from dawnhold.storage.settings import Settings, write_settings
from dawnhold.ui.games import GAME_UIS
from tests.games import contract

SEED = 2026
OPTIONS = {
    "vanguard": {"players": 2, "tiers": 2},
    "lair": {"heroes": 3, "campaign": True, "difficulty": "story"},
}
SETTINGS = Settings(
    text_scale=1.25,
    animation_speed=2,
    reduced_motion=True,
    volume=0.3,
    confirmations=False,
    rewind=True,
    tutorials_offered=("lich",),
    music_volume=0.1,
    second_sight=False,
    window_size=(1200, 700),
)
CAST = ["Odile", "Vesper", "Corvin", "Specks"]
MODES = {
    "vanguard": {"crusade": True, "level": 2, "cast": CAST},
    "lich": {"hunt": True, "level": 1, "hunter": "Miser"},
    "citadel": {"rivals": True, "level": 1},
    "zones": {"rivals": True, "level": 2},
}
"""Each of these is stored won, which opens the next level, and in progress."""
CHOICES = {
    "vanguard": Choices({"tiers": 2}, map="the-long-road", cast=CAST),
    "lich": Choices({"hunter": "Miser"}),
    "citadel": Choices(switches={"random deck 1": True}),
    "zones": Choices(level=1),
}
PACK = Path("maps", "packed.zip")


def shapes():
    """Each action's and step's fields by its tag, and whether a save must give them."""
    return {
        tag: {it.name: it.default is it.default_factory is MISSING for it in fields(kind)}
        for tag, kind in sorted(codec._BY_TAG.items())
        if kind.__module__.startswith("dawnhold.")
    }


def _played(name, seed, options):
    """A whole game, and how many kinds of thing each of its positions had."""
    setup = dawnhold.new_match(name, **options).setup
    if setup.map:
        setup = replace(setup, map=Path("moved") / setup.map.name)
    players = [Player("Zoë"), Player("Robot", computer=True, hard=setup.game.opposed)]
    match = dawnhold.Match(setup, seed, setup.seated(players[: setup.options.seats]))
    match.notes["hints"] = 2
    return match, [len(_keys(snapshot.take(match.state))) for _ in contract.play(match, care=1)]


def _store(match, richness):
    """Its ending, and the position of its middle half that has the most kinds of thing in it."""
    _autosave(match)
    match.rewind(max(range(len(richness) // 4, len(richness) * 3 // 4), key=richness.__getitem__))
    _autosave(match)


def _store_a_mode(name):
    games = (_played(name, seed, MODES[name]) for seed in count(SEED + 1))
    _store(*next(each for each in games if 0 in each[0].outcome().winners))
    mode = GAMES[name].ladder.mode
    last_choices.write(name, LastChoices(mode, [Player("Zoë")], by_mode={mode: CHOICES[name]}))


def _store_a_pack():
    """A quest with house rules and a game of it. Its art is blank, to keep the pack small."""
    lair = GAMES["lair"]
    with TemporaryDirectory() as folder:
        quest = new_map(lair, Path(folder, "packed"), source_named(lair, None))
        (art,) = quest.parent.glob("*.png")
        pygame.image.save(pygame.Surface(pygame.image.load(art).size), art)
        write_pack(quest, home() / PACK, home() / "rules" / "lair" / "exported")
    _store(*_played("lair", SEED + 1, {"map": home() / PACK, "heroes": 3, "difficulty": "heroic"}))


def _autosave(match):
    autosave = Autosave(match, None, GAME_UIS[match.setup.game.name].scoring)
    autosave.save()
    autosave.close()


def _keys(value, path=""):
    if isinstance(value, dict):
        return {key for name, each in value.items() for key in _keys(each, f"{path}.{name}")}
    if isinstance(value, list):
        return {key for each in value for key in _keys(each, path)}
    return {path} if value else set()


def freeze():
    write_settings(SETTINGS, Settings.model_fields)
    for name, game in GAMES.items():
        match, richness = _played(name, SEED, OPTIONS.get(name, {}))
        if name == "lair":
            LoadoutStore(game, PARTIES, match.setup.rules).save(match.state.view(0).next_party)
        _store(match, richness)
        if name == "lich":
            saved_games.save_as(match, "Before the 名前 roll")
        for kind in game.loadouts:
            store = LoadoutStore(game, kind, cards_of(game))
            for loadout in store.ready()[:1]:
                store.save(loadout.model_copy(update={"name": f"Zoë’s {kind.option}"}))
        export(game, home() / "rules" / name / "exported")
        if isinstance(game, BoardGame):
            new_map(game, home() / "maps" / name, source_named(game, None))
    for name in MODES:
        _store_a_mode(name)
    _store(*_played("vanguard", SEED + 1, {"map": "random", "tiers": 1}))
    _store_a_pack()
    shutil.rmtree(home() / "packs")
    for clutter in (".lock", "**/*.bak", "maps/*/*.tiled-*", "maps/*/*.png"):
        for path in list(home().glob(clutter)):
            path.unlink()
    lines = (f"{json.dumps(tag)}: {json.dumps(shape)}" for tag, shape in shapes().items())
    (home() / "tags.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    (folder := Path(__file__).parent / sys.argv[1]).mkdir()
    os.environ["DAWNHOLD_HOME"] = str(folder)
    freeze()
