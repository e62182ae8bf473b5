"""Problems in card files, and pydantic's errors, in an author's words."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from dawnhold.cardfiles.schema import Model, Shape, fields_of, table_of
from dawnhold.engine.cards import Place, Problem
from dawnhold.engine.errors import RulesError, plain_message, sentence_end
from dawnhold.engine.text import did_you_mean, listed, nearest, spelling

_MOST_LISTED = 20
_WRONG_TYPE = {
    "tuple_type": "should be a list, in square brackets",
    "model_type": "should be a table of fields, in braces or under a header",
    "model_attributes_type": "should be a table of fields, in braces",
    "dict_type": "should be a table, in braces or under a header",
    "int_type": "should be a whole number",
    "int_parsing": "should be a whole number",
    "int_from_float": "should be a whole number",
    "bool_type": "should be true or false",
    "bool_parsing": "should be true or false",
    "string_type": "should be text, in quotes",
}


class CardProblemsError(RulesError):
    """All the problems in a set of card files. Its path and cause are the first problem's."""

    def __init__(self, errors: Sequence[RulesError]) -> None:
        super().__init__(errors[0].path, errors[0].cause)
        self.errors = errors

    def __str__(self) -> str:
        return "\n".join(map(str, self.errors))

    def __reduce__(self) -> tuple[type[RulesError], tuple[Path, str]]:
        return RulesError, (self.path, self.cause)


def likely(word: str, known: Collection[str]) -> str:
    """Return a sentence that names what was probably meant, or else all the choices."""
    choices = listed((f'"{each}"' for each in known), "or")
    few = f" Choose from {choices}." if 0 < len(known) <= _MOST_LISTED else ""
    return did_you_mean(word, known) or few


def problems_in(error: ValidationError, kind: Model) -> Iterator[Problem]:
    """Yield each problem once: a misspelt field is not also missing, nor its list too short."""
    details = (it for it in error.errors() if it["type"] != "default_factory_not_called")
    found = [(detail, *_follow(detail["loc"], kind)) for detail in details]
    around = {place[:depth] for _, place, _, _ in found for depth in range(len(place))}
    meant = {
        (*place[:-1], nearest(str(place[-1]), fields_of(outer.models[0])))
        for detail, place, outer, _ in found
        if detail["type"] == "extra_forbidden"
    }
    for detail, place, outer, shape in found:
        if detail["type"] == "extra_forbidden":
            yield Problem(place, _stray(str(place[-1]), fields_of(outer.models[0])))
        elif not (
            (detail["type"] == "missing" and place in meant)
            or (detail["type"] == "too_short" and place in around)
        ):
            yield Problem(place, _explain(detail, shape))


def _follow(steps: Place, kind: Model) -> tuple[tuple[str | int, ...], Shape, Shape]:
    """Return a pydantic location's place in the file, the shape round it, and its own shape."""
    outer = shape = table_of(kind)
    place = []
    for step in steps:
        if step == "[key]":
            shape = Shape("word", words=outer.words)
        else:
            place += [] if shape.tag else [step]
            outer, shape = shape, shape.inside(step)
    return tuple(place), outer, shape


def _stray(word: str, fields: Collection[str]) -> str:
    if spelling(word, fields):
        return "this is set twice."
    return f"there is no such field here.{likely(word, fields)}"


def _explain(detail: ErrorDetails, shape: Shape) -> str:
    context = detail.get("ctx", {})
    match detail["type"]:
        case "literal_error" | "union_tag_invalid":
            word = str(context.get("tag", detail["input"]))
            known = list(shape.tags or map(str, shape.words))
            choices = listed((f'"{each}"' for each in known), "or")
            return f'"{word}" is not one of {choices}.{did_you_mean(word, known)}'
        case "union_tag_not_found":
            return f'"{shape.tag}" is missing. It is one of {listed(shape.tags, "or")}.'
        case "too_short":
            return f"there must be at least {context['min_length']}, not {len(detail['input'])}."
        case "too_long":
            return f"there can be at most {context['max_length']}, not {len(detail['input'])}."
        case "string_too_short":
            return "this cannot be empty."
        case "string_too_long":
            return f"this can be at most {context['max_length']} characters long."
        case other if other in _WRONG_TYPE:
            return sentence_end(_WRONG_TYPE[other], detail)
    return plain_message(detail)
