"""Text sizes and the interface's colours come from the theme."""

import ast
import re
from pathlib import Path

import dawnhold.ui

UI = Path(dawnhold.ui.__file__).parent
SIZE_ARGUMENT = {"Label": 1, "Text": 1, "title": 1, "Chip": 3, "text": 2}
"""Each call that writes text, and the position of its `size`."""


def modules():
    for path in sorted(UI.rglob("*.py")):
        yield path.relative_to(UI), ast.parse(path.read_text(encoding="utf-8"))


def numbers_in(size):
    if isinstance(size, ast.IfExp):
        return numbers_in(size.body) + numbers_in(size.orelse)
    return [size] if isinstance(size, ast.Constant) and isinstance(size.value, int | float) else []


def literal_sizes(tree):
    for call in ast.walk(tree):
        if isinstance(call, ast.Call):
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
            if at := SIZE_ARGUMENT.get(name):
                named = [each.value for each in call.keywords if each.arg == "size"]
                for size in call.args[at : at + 1] + named:
                    yield from numbers_in(size)


def unnamed_colours(tree):
    """A picture's own palette may be constants at the top level of its module."""
    for statement in tree.body:
        if not isinstance(statement, ast.Assign | ast.AnnAssign):
            for node in ast.walk(statement):
                if isinstance(node, ast.Constant) and re.search(
                    r"#[0-9a-fA-F]{6}", str(node.value)
                ):
                    yield node


def found_by(search):
    return [f"{path}:{node.lineno}" for path, tree in modules() for node in search(tree)]


def test_no_text_has_a_literal_size():
    assert found_by(literal_sizes) == []


def test_every_colour_has_a_name():
    assert found_by(unnamed_colours) == []


def test_the_searches_find_literals():
    tree = ast.parse('RED = "#ff0000"\ndef f(): Label("a", 14 if small else theme.BODY, "#00ff00")')
    assert [node.value for node in literal_sizes(tree)] == [14]
    assert [node.value for node in unnamed_colours(tree)] == ["#00ff00"]
