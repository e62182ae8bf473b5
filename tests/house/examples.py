"""The examples in the manual, which these tests play."""

import re

from dawnhold.catalog import GAMES
from dawnhold.engine.folders import shipped

MANUAL = (shipped() / "docs" / "house-rules.md").read_text(encoding="utf-8")
_BLOCKS = dict(re.findall(r"^## ([^\n]+)\n\n[^\n]+\n\n```toml\n(.*?)```", MANUAL, re.M | re.S))
EXAMPLES = {name: _BLOCKS[game.title] for name, game in GAMES.items()}


def example(game, parent, *changes):
    """A folder that holds the game's example, with each `(old, new)` change made."""
    text = EXAMPLES[game]
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    (folder := parent / "my-rules").mkdir(parents=True, exist_ok=True)
    (folder / "mine.toml").write_text(text, encoding="utf-8")
    return folder
