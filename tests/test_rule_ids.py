"""Every numbered rule is cited by a test, and every citation is of a real rule."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

from dawnhold.catalog import GAMES

ROOT = Path(__file__).parents[1]


def rule_ids(game):
    reference = (ROOT / "rules" / game / "reference.md").read_text(encoding="utf-8")
    return set(
        re.findall(r"^(?:\| |- \*\*)([A-Z]+-[A-Z]?\d+)(?: \||\*\*)", reference, re.MULTILINE)
    )


@cache
def cited_ids():
    sources = [path.read_text(encoding="utf-8") for path in (ROOT / "tests").rglob("*.py")]
    return {
        argument.value
        for source in sources
        if "mark.rule" in source
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == "rule"
        for argument in node.args
        if isinstance(argument, ast.Constant)
    }


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_is_cited_by_a_test(game):
    assert len(rule_ids(game)) > 50
    assert rule_ids(game) - cited_ids() == set()


def test_every_citation_is_of_a_rule_in_a_reference():
    assert cited_ids() - set().union(*map(rule_ids, GAMES)) == set()
