"""Why a hero cannot afford something, given what they have left."""

from dawnhold.games.vanguard.cards.models import Power


def short_of(hero: str, ap_left: int, essence_left: int, ap: int, essence: int) -> str | None:
    if ap_left < ap:
        return f"It takes {ap} AP, and {hero} has {ap_left}."
    if essence_left < essence:
        return f"It takes {essence} Essence, and {hero} has {essence_left}."
    return None


def out_of_means(
    power: Power, hero: str, skills_used: tuple[str, ...], ap_left: int, essence_left: int
) -> str | None:
    if power.name in skills_used:
        return "Each skill works once a round."
    return short_of(hero, ap_left, essence_left, power.ap, power.essence)
