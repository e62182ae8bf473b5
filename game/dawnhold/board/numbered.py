"""Marks that an author numbers, such as Spawn Points and Start Zones."""

from dawnhold.board.sheet import Mark
from dawnhold.engine.words import did_you_mean


def misnumbered(mark: Mark, member: str, needs: str) -> str:
    """What is wrong with its number, as the rest of a sentence that names the mark."""
    if given := mark.properties.text(member):
        return f'has the {member} "{given}"; it needs {needs}.'
    near_miss = next((name for name in mark.properties if did_you_mean(name, [member])), None)
    hint = f' Is "{near_miss}" meant to be "{member}"?' if near_miss else ""
    return f'has no "{member}" property; it needs {needs}.{hint}'
