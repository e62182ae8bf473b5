"""Write a player's folder as today's Dawnhold stores it: `python -m tests.formats.freeze NAME`.

Do so when a format changes. A folder that has been released is never edited.
"""

import json
import os
import sys
from dataclasses import MISSING, fields, replace
from pathlib import Path

import dawnhold
from dawnhold.api import cards_of
from dawnhold.board.reading import BoardGame
from dawnhold.catalog import GAMES
from dawnhold.custom_maps.starter import new_map, source_named
from dawnhold.engine import codec, snapshot
from dawnhold.engine.game import Player
from dawnhold.games.lair import PARTIES
from dawnhold.house_rules.export import export
from dawnhold.paths import home
from dawnhold.storage import saved_games
from dawnhold.storage.autosave import Autosave
from dawnhold.storage.loadouts import LoadoutStore
from dawnhold.storage.settings import Settings, write_settings
from dawnhold.ui.games import GAME_UIS
from tests.games import contract

SEED = 2026
OPTIONS = {"vanguard": {"players": 2, "tiers": 2}, "lair": {"heroes": 3, "campaign": True}}
SETTINGS = Settings(
    text_scale=1.25,
    animation_speed=2,
    reduced_motion=True,
    volume=0.3,
    confirmations=False,
    rewind=True,
    tutorials_offered=("lich",),
)


def shapes():
    """Each action's and step's fields by its tag, and whether a save must give them."""
    return {
        tag: {it.name: it.default is it.default_factory is MISSING for it in fields(kind)}
        for tag, kind in sorted(codec._BY_TAG.items())
        if kind.__module__.startswith("dawnhold.")
    }


def _store_a_game(name):
    """Its ending, and the position of its middle half that has the most kinds of thing in it."""
    setup = dawnhold.new_match(name, **OPTIONS.get(name, {})).setup
    if setup.map:
        setup = replace(setup, map=Path("moved") / setup.map.name)
    players = [Player("Zoë"), Player("Robot", computer=True, hard=setup.game.opposed)]
    match = dawnhold.Match(setup, SEED, players[: setup.options.seats])
    match.notes["hints"] = 2
    richness = [len(_keys(snapshot.take(match.state))) for _ in contract.play(match, care=1)]
    _autosave(match)
    if name == "lair":
        LoadoutStore(setup.game, PARTIES, setup.rules).save(match.state.view(0).next_party)
    match.rewind(max(range(len(richness) // 4, len(richness) * 3 // 4), key=richness.__getitem__))
    _autosave(match)
    return match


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
        match = _store_a_game(name)
        if name == "lich":
            saved_games.save_as(match, "Before the 名前 roll")
        for kind in game.loadouts:
            store = LoadoutStore(game, kind, cards_of(game))
            for loadout in store.ready()[:1]:
                store.save(loadout.model_copy(update={"name": f"Zoë’s {kind.option}"}))
        export(game, home() / "rules" / name / "exported")
        if isinstance(game, BoardGame):
            new_map(game, home() / "maps" / name, source_named(game, None))
    for clutter in (".lock", "**/*.bak", "maps/*/*.tiled-*", "maps/*/*.png"):
        for path in list(home().glob(clutter)):
            path.unlink()
    lines = (f"{json.dumps(tag)}: {json.dumps(shape)}" for tag, shape in shapes().items())
    (home() / "tags.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    (folder := Path(__file__).parent / sys.argv[1]).mkdir()
    os.environ["DAWNHOLD_HOME"] = str(folder)
    freeze()
