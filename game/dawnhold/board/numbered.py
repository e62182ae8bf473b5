"""Marks that an author numbers, such as Spawn Points and Start Zones."""

from dawnhold.board.sheet import Mark, Properties
from dawnhold.engine.words import did_you_mean


def number_of(mark: Mark, member: str) -> int | None:
    """Its `member` property, or else the number in its name, as in "start 2".

    Tiled saves no value that is the default, so an object with no properties has the number 1.
    """
    if member in mark.properties:
        return mark.properties.number(member)
    named = Properties({member: mark.name.lower().removeprefix(mark.kind)}).number(member)
    return named or (1 if mark.is_object and not mark.properties else None)


def misnumbered(mark: Mark, member: str, needs: str) -> str:
    """What is wrong with its number, as the rest of a sentence that names the mark."""
    if given := mark.properties.text(member):
        return f'has the {member} "{given}"; it needs {needs}.'
    near_miss = next((name for name in mark.properties if did_you_mean(name, [member])), None)
    hint = f' Is "{near_miss}" meant to be "{member}"?' if near_miss else ""
    return f'has no "{member}" property; it needs {needs}.{hint}'
