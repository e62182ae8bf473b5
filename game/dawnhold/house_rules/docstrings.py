"""Reading the docstrings of the card models and their fields, for exported files."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise

from dawnhold.cardfiles.schema import Model

_EVERYWHERE = {
    "name": "What it is called.",
    "about": "A line that describes it.",
    "source": "Whether it is from the rulebook. It changes nothing in play.",
    "icon": "A name from https://nagoshiashumari.github.io/Rpg-Awesome/, without its ra-,"
    " or one of our own, such as bow, spear or chainmail.",
    "look": "How its attack looks and sounds. Without one, its numbers choose.",
    "mode_only": "Whether it is left out of the rulebook's game.",
    "portrait": "The name of any shipped portrait. Without one, a figure is made up.",
    "to": "Whom it affects.",
    "twist": "The sentence that tells the player which rule a rival bends.",
}


def about(model: Model) -> list[str]:
    """Return a model's docstring, and those of its bases that explain inherited `fields`."""
    own, *inherited = [_one_line(each.__doc__) for each in _lineage(model) if each.__doc__] or [""]
    return list(filter(None, dict.fromkeys([own, *(it for it in inherited if "`" in it)])))


def meaning(model: Model, field: str) -> str:
    """Return the docstring under a field, or else the one under the name of its type."""
    for each in _lineage(model):
        if found := _docstrings(each.__module__).get((each.__name__, field)):
            return found
    return _EVERYWHERE.get(field, "")


def _lineage(model: Model) -> list[type]:
    return [each for each in model.__mro__ if each.__module__.startswith("dawnhold.games.")]


@cache
def _docstrings(module: str) -> dict[tuple[str, str], str]:
    """Parse a module's source for its fields' docstrings, by class and field.

    pydantic's `use_attribute_docstrings` would parse at every start, and skips type aliases.
    """
    body = ast.parse(inspect.getsource(sys.modules[module])).body
    types, found = _under_names(body), {}
    for kind in (node for node in body if isinstance(node, ast.ClassDef)):
        for field in (node for node in kind.body if isinstance(node, ast.AnnAssign)):
            found[kind.name, ast.unparse(field.target)] = types.get(
                ast.unparse(field.annotation), ""
            )
        found |= {(kind.name, name): text for name, text in _under_names(kind.body).items()}
    return found


def _under_names(body: list[ast.stmt]) -> dict[str, str]:
    found = {}
    for pair in pairwise(body):
        match pair:
            case (
                ast.AnnAssign(target=ast.Name(name)) | ast.Assign(targets=[ast.Name(name)]),
                ast.Expr(ast.Constant(str(text))),
            ):
                found[name] = _one_line(text)
    return found


def _one_line(text: str) -> str:
    return " ".join(text.split())
