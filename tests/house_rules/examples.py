"""The examples in the manual, which these tests play."""

import re
import tomllib

from dawnhold.catalog import GAMES
from dawnhold.paths import shipped
from tests.house_rules.mutants import write

MANUAL = (shipped() / "docs" / "house-rules.md").read_text(encoding="utf-8")
_BLOCKS = dict(re.findall(r"^## ([^\n]+)\n\n[^\n]+\n\n```toml\n(.*?)```", MANUAL, re.M | re.S))
EXAMPLES = {name: _BLOCKS[game.title] for name, game in GAMES.items()}
CRUSADE_EXAMPLE = re.search(r"```toml\n(\[\[relic.*?)```", MANUAL, re.S)[1]


def example(game, parent, *changes):
    """A folder that holds the game's example, with each `(old, new)` change made."""
    text = EXAMPLES[game]
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    (folder := parent / "my-rules").mkdir(parents=True, exist_ok=True)
    (folder / "mine.toml").write_text(text, encoding="utf-8")
    return folder


def with_an_enemy_of_its_own(quest):
    """Makes the quest file call for an Imp, and gives the house rules that have one."""
    quest.write_text(quest.read_text("utf-8").replace('"Gremlin"', '"Imp"'), "utf-8")
    cards = tomllib.loads((shipped() / "rules" / "lair" / "enemies.toml").read_text("utf-8"))
    gremlin = next(each for each in cards["enemy"] if each["name"] == "Gremlin")
    (folder := quest.parents[1] / "imps").mkdir()
    return write({"imp.toml": {"enemy": [gremlin | {"name": "Imp"}]}}, folder)
