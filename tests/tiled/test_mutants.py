"""Whatever is done to a map, it is drawn and played, or refused in words that name it."""

import random
import shutil
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pygame
import pytest

import dawnhold
from dawnhold.engine.errors import MapError
from dawnhold.mapping import starter
from dawnhold.mapping.survey import board_games, survey
from dawnhold.tiled.drawing import Drawing, plain_picture
from dawnhold.tiled.loader import load
from tests.tiled.mutants import mutate

FORMS = sorted((Path(__file__).parent / "samples" / "forms").iterdir())
EDITED = (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".toml")


def mutants(path, rng, times, *classes):
    """Yields each time that one file of the map's folder has been changed, and then restores it."""
    files = sorted(each for each in path.parent.rglob("*") if each.suffix in EDITED)
    for _ in range(times):
        victim = rng.choice([path, *files])
        sound = victim.read_bytes()
        mutate(victim, rng, *classes)
        yield
        victim.write_bytes(sound)


def loaded(path, **options):
    try:
        return load(path, **options)
    except MapError as error:
        named = error.path
    assert named == path
    return None


def test_a_sample_is_drawn_or_refused(tmp_path):
    rng, fates = random.Random(1), Counter()
    for form in FORMS:
        path = next(shutil.copytree(form, tmp_path / form.name).glob("*.tm[xj]"))
        for _ in mutants(path, rng, 60 if "json" in form.name else 5):
            if tiled := loaded(path):
                survey(tiled)
                Drawing(tiled, 0.7).draw(pygame.Surface((64, 64)), (-3, 5), tiled.layers)
                with suppress(MapError):  # too large
                    plain_picture(tiled)
            fates["drawn" if tiled else "refused"] += 1
    assert min(fates["drawn"], fates["refused"]) > 30


@pytest.mark.parametrize("game", board_games().values(), ids=board_games())
def test_a_board_can_be_played_exactly_if_its_check_says_so(tmp_path, game):
    rng, fates = random.Random(game.name), Counter()
    path = starter.new_map(game, tmp_path / "mine", starter.source_named(game, None))
    for _ in mutants(path, rng, 12, [each.name for each in game.classes]):
        tiled = loaded(path, pixels=False)
        if playable := tiled and survey(tiled, game).playable:
            match = dawnhold.new_match(game.name, seed=1, map=path)
            while not match.outcome() and len(match.turns) < 12:
                match.apply(rng.choice(match.legal()))
        else:
            with pytest.raises(MapError, match=r"mine\.tmx"):
                dawnhold.new_match(game.name, map=path)
        fates[bool(playable)] += 1
    assert fates[True]
    assert fates[False]
