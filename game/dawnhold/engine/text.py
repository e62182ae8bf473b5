"""Small helpers for the sentences that players read."""

import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches


def count(number: int, one: str, many: str = "") -> str:
    """Return a number with its noun in the singular or the plural, such as "2 hits"."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(words: Iterable[str], joint: str = "and") -> str:
    """Join words as prose does: "a, b and c"."""
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def in_order(steps: Iterable[str]) -> str:
    """Join the steps of a plan: "a, b, then c"."""
    *most, last = steps
    return ", ".join([*most, f"then {last}"]) if most else last


def capitalised(text: str) -> str:
    """Return the text with a capital first letter, and its other capitals left alone."""
    return text[:1].upper() + text[1:]


def uncapitalised(text: str) -> str:
    return text[:1].lower() + text[1:]


def clipped(text: str, longest: int = 100, mark: str = "…") -> str:
    """Return text on one line and within a length. It is cut between words, and ends in `mark`.

    A word is broken only if it would otherwise take more than half of the room with it.
    """
    text = " ".join(text.split())
    if len(text) <= longest:
        return text
    room = longest - len(mark)
    words = text[: room + 1].rpartition(" ")[0].rstrip(",;:")
    return (words if 2 * len(words) >= room else text[:room]) + mark


def percent(chance: float) -> str:
    """Return a chance as a percentage, never a false 0% or 100%. Opposites add up to 100."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1 - 1e-12:
        return ">99.9%"
    return f"{round(round(chance * 1000, 6)) / 10:g}%"


def percentages(chances: Sequence[float], decimals: int = 1) -> list[str]:
    """Return the chances of all of a roll's outcomes as percentages that add up as printed.

    Where rounding leaves the sum off, the figures that were rounded furthest give way, the last
    of them first. None is a false 0% or 100%.
    """
    scale = 10**decimals
    exact = [round(chance * 100 * scale, 6) for chance in chances]
    units = [round(each) for each in exact]
    while spare := round(sum(exact)) - sum(units):
        step = 1 if spare > 0 else -1
        furthest = max(range(len(units)), key=lambda n: ((exact[n] - units[n]) * step, n))
        units[furthest] += step
    false = {0: f"<{1 / scale:g}%", 100 * scale: f">{100 - 1 / scale:g}%"}
    return [
        false[unit] if unit in false and 1e-12 < chance < 1 - 1e-12 else f"{unit / scale:g}%"
        for unit, chance in zip(units, chances, strict=True)
    ]


def plain(name: str) -> str:
    """Return a name without the letter case and the surrounding spaces, which never matter."""
    return name.strip().casefold()


def folded(name: str) -> str:
    """Return one form of a name however it was typed: "Dead_of-NIGHT" is "dead of night"."""
    letters = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return " ".join(letters.replace("-", " ").replace("_", " ").split())


def spelling(word: str, known: Iterable[str]) -> str | None:
    """Return the known word that matches, ignoring letter case and the marks between parts."""
    wanted = folded(word)
    return next((each for each in known if folded(each) == wanted), None)


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """Return the known word that was probably meant, if there is one."""
    spellings = {plain(each): each for each in known}
    close = get_close_matches(plain(word), spellings, n=1, cutoff=likeness)
    return spellings[close[0]] if close else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Return a question that suggests a known word, to append to a message, or else nothing."""
    meant = nearest(word, known)
    return f' Did you mean "{meant}"?' if meant else ""
