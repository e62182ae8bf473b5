"""No sentence on the screen tells a player with a gamepad to click, or to press a key."""

import ast
import re

from dawnhold.paths import shipped
from tests.ui.test_theme import found_by

MOUSE = r"(?i:\b(click\w*|drag|mouse|wheel to)\b)"
KEYS = (
    r"\b(Esc|Enter|Tab|Space|Backspace|F\d+|[B-HJ-Z])\b\*? (\w+s\b|to\b)"
    r"|(?i:\bpress )(Esc|Enter|Tab|Space|F\d+|[A-Z])\b|\([A-Z]\)|\b(any|a) key\b|type its letter"
)


def words_for_one_device(tree):
    """Yield the strings that speak of the mouse or of a key, and have no words for a gamepad."""
    excused = set()
    for node in ast.walk(tree):
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_docstring:
            excused.add(node.value)
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "by_device":
            excused.update(ast.walk(node))
        elif isinstance(node, ast.Constant) and node not in excused:
            words = str(node.value)
            if re.search(f"{MOUSE}|{KEYS}", words) and "On a keyboard" not in words:
                yield node


def test_the_screens_speak_of_the_mouse_and_of_keys_only_to_those_who_use_them():
    assert found_by(words_for_one_device) == []


def test_such_words_are_found():
    wrong = "Click it", "then click it", "P shows them", "*F1* opens it", "or press Tab", "Deck (D)"
    for words in wrong:
        assert list(words_for_one_device(ast.parse(f"caption({words!r})")))
        assert not list(words_for_one_device(ast.parse(f"by_device({words!r}, gamepad='')")))


def test_each_guide_is_true_of_every_device():
    guides = list(shipped().glob("rules/*/how-to-play.md"))
    assert guides
    assert [path for path in guides if re.search(MOUSE, path.read_text(encoding="utf-8"))] == []
