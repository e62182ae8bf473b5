"""Damaged maps: the game's own board, its pack with house rules, or one of Tiled's forms."""

import random
import shutil
from collections import Counter

from dawnhold.custom_maps import packs, starter
from dawnhold.custom_maps.report import board_games
from dawnhold.house_rules.export import export
from dawnhold.paths import home
from tests.soak.seeds import naming
from tests.tiled import mutants

BATCH = 200


def run(name, seeds):
    counts, game = Counter(), board_games().get(name)
    board = game and starter.new_map(game, home() / "mine", starter.source_named(game, None))
    if game:
        export(game, rules := home() / "rules")
        packs.write_pack(board, pack := home() / "pack.zip", rules)
    folders = [shutil.copytree(form, home() / form.name) for form in mutants.FORMS]
    samples = [next(folder.glob("*.tm[xj]")) for folder in folders]
    for seed in seeds:
        rng = random.Random(f"{name} {seed}")
        with naming(seed):
            if game and seed % 3 == 0:
                fate = "played" if mutants.try_to_play(board, game, rng) else "refused"
            elif game and seed % 3 == 1:
                fate = "packs kept" if mutants.try_to_keep(pack, game, rng) else "packs refused"
            else:
                fate = "drawn" if mutants.try_to_draw(rng.choice(samples), rng) else "refused"
        counts.update(["files", fate])
    return counts
