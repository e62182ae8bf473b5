"""A player's files, damaged at random, and the screens that must survive them."""

import copy
import json
import shutil
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

import dawnhold
from dawnhold.api import cards_of
from dawnhold.catalog import GAMES
from dawnhold.engine.errors import FileError
from dawnhold.paths import home
from dawnhold.storage import saves
from dawnhold.storage.attempts import Deal
from dawnhold.storage.loadouts import LoadoutStore
from dawnhold.storage.settings import read_settings
from dawnhold.ui.games import GAME_UIS
from dawnhold.ui.screens.menu import Menu
from dawnhold.ui.screens.records.screen import RecordsScreen
from dawnhold.ui.screens.saves.lists import GamesScreen
from tests.house_rules.mutants import torn
from tests.ui import audit

RELEASES = sorted(Path(__file__).parent.glob("format-*"))
ODD = [
    *(None, True, False, 0, -1, 1, 2, 7, 10**30, -(10**30), 0.5, 1e308, float("nan"), float("inf")),
    *("", " ", "x" * 3000, "\0", "\ud800", "a\nb", "../..", "名前 😀", "{0}%s", "lich", "lair"),
    *("0001-01-01T00:00:00Z", "9999-12-31T23:59:59-23:00", [], [[]], [None], {}, {"tag": 3}),
]


def files_of(game, source):
    """Relative paths. The save is there more than once, to be picked more often."""
    own = [*source.glob(f"*/{game}-*.json"), *source.glob(f"*/{game}/*.json")]
    own += [*source.glob(f"saves/{game}-*.json")] * 4 + [*source.glob("settings.json")]
    return sorted(path.relative_to(source) for path in own)


def mutant(data, rng):
    if rng.random() < 0.15:
        return torn(data, rng)
    stored = json.loads(data)
    for _ in range(rng.choice([1, 1, 1, 3])):
        _change(stored, rng)
    if "checksum" in stored and rng.random() < 0.7:  # as someone might who has read the manual
        with suppress(KeyError):
            stored["checksum"] = saves._checksum(stored)
    return json.dumps(stored).encode()


def _change(within, rng):
    keys = list(within) if isinstance(within, dict) else range(len(within))
    key = rng.choice(keys)
    if within[key] and isinstance(within[key], dict | list) and rng.random() < 0.8:
        _change(within[key], rng)
    elif (roll := rng.random()) < 0.15:
        del within[key]
    elif roll < 0.3:
        within[key] = copy.deepcopy(within[rng.choice(keys)])
    else:
        within[key] = copy.deepcopy(rng.choice(ODD))


def try_one(driver, game, rng, source=RELEASES[0]):
    """Returns whether the file was accepted. A refusal names it, and leaves it as it is."""
    file = rng.choice(files_of(game, source))
    driver.app.close_scenes()
    shutil.rmtree(home(), ignore_errors=True)
    (path := home() / file).parent.mkdir(parents=True)
    path.write_bytes(data := mutant((source / file).read_bytes(), rng))
    read = _READERS.get(file.parts[0], _designs)
    if read is _save:
        read = partial(_save, sound=source / file)
    try:
        refusal = read(driver, game, path)
    except Exception as error:
        error.add_note(f"The file was {file}.")
        raise
    if refusal:
        assert path.name in str(refusal)
        assert path.read_bytes() == data
    return not refusal


def try_choices(driver, game, rng):
    """Choose at random on a set-up screen, damage what it stores, and return whether that began."""
    driver.app.close_scenes()
    shutil.rmtree(home(), ignore_errors=True)
    _show(driver, Menu)
    screen, path = _set_up(driver, game), home() / "choices" / f"{game}.json"
    for _ in range(8):
        ids = [spot.id for spot in screen.input.spots if spot.widget.action and ":" in spot.id]
        driver.click(rng.choice([each for each in ids if "Daily" not in each]))
        while driver.scene is not screen:
            driver.press("escape")
    if not _begin(driver, screen):
        return False
    path.write_bytes(mutant(path.read_bytes(), rng))
    return _begin(driver, _set_up(driver, game))


def _begin(driver, screen):
    """Returns whether a game began. If Begin is offered, it must work."""
    if screen.why_not_begin():
        return False
    screen.begin()
    driver.send()
    assert screen not in driver.app.scenes, audit.words(driver.scene.root)
    return True


def _set_up(driver, game):
    return _show(driver, lambda app, game_uis: game_uis[game].setup(app, game_uis[game]))


def _show(driver, screen):
    driver.app.push(scene := screen(driver.app, GAME_UIS))
    driver.send()
    return scene


def _save(driver, game, path, sound):
    _show(driver, Menu)
    _show(driver, GamesScreen)
    try:
        match = dawnhold.load_match(path)
    except FileError as error:
        return error
    assert match.outcome() or match.legal()
    match.save(home() / "again.json")
    assert dawnhold.load_match(home() / "again.json").digest() == match.digest()
    # A position that was edited and given a new checksum may be one that no table can show.
    if match.replayable or _checksum_of(path) == _checksum_of(sound):
        driver.open(match, path)
        driver.send()
        driver.app.close_scenes()
    return None


def _checksum_of(path):
    return saves.FORMAT.read(path)["checksum"]


def _record(driver, game, path):
    _show(driver, Menu)
    screen = _show(driver, RecordsScreen)
    driver.click(next(spot.id for spot in screen.input.spots if spot.id.endswith(game)))
    if ladder := GAMES[game].ladder:  # its open levels are worked out from the records
        set_up = _set_up(driver, game)
        set_up.choose_mode(ladder.mode)
        assert _begin(driver, set_up)
    return next(iter(screen.damaged), None)


def _deal(driver, game, path):
    assert Deal(game, 2026).reached() >= 0


def _settings(driver, game, path):
    told = []
    assert 1 <= read_settings(told.append).text_scale <= 1.5
    return next(iter(told), None)


def _designs(driver, game, path):
    stores = (LoadoutStore(GAMES[game], each, _cards(game)) for each in GAMES[game].loadouts)
    store = next(each for each in stores if each.folder == path.parent)
    _show(driver, Menu)
    _set_up(driver, game)
    try:
        assert dawnhold.new_match(game, **{store.kind.option: path}).legal()
    except FileError as error:
        return error
    return None


@cache
def _cards(game):
    return cards_of(GAMES[game])


_READERS = {
    **dict.fromkeys(["saves", "named", "finished"], _save),
    "records": _record,
    "deals": _deal,
    "settings.json": _settings,
}
