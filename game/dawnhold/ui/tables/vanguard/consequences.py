"""What an action without dice would come to: a move, a shove, a healing."""

from collections.abc import Iterator

from dawnhold.engine.words import listed, percent
from dawnhold.games.vanguard import wording
from dawnhold.games.vanguard.actions import Move, Use
from dawnhold.games.vanguard.forecast import Forecast
from dawnhold.games.vanguard.onslaught import CHURCH
from dawnhold.games.vanguard.view import View
from dawnhold.ui import theme
from dawnhold.ui.rich import strong
from dawnhold.ui.tables.vanguard import faces
from dawnhold.ui.tables.vanguard.story import wave_name
from dawnhold.ui.tabletop.parts import header
from dawnhold.ui.widgets import Label, Row, Rule, Widget, caption


def of_move(view: View, move: Move, after: View, *, brief: bool) -> Iterator[Widget]:
    ap, inside = view.destinations(move.hero)[move.to], move.to == view.board.church
    yield header("Enter the church" if inside else "Move here", f"{ap} AP" if ap else "Free")
    yield from _changes(view, after)
    yield from _in_reach(after, move.hero, most=2 if brief else 3)
    yield Rule()
    yield danger_to(after, move.hero)


def of_power(view: View, use: Use, after: View, *, brief: bool) -> Iterator[Widget]:
    power = view.ability(use.hero, use.power).power
    yield header(power.name, faces.cost_text(power))
    yield caption(wording.power_text(power), theme.TEXT)
    yield from _changes(view, after)
    if power.aim == "ground":
        yield from _in_reach(after, use.hero, most=2 if brief else 3)
    if power.aim == "ground" or after.taunter != view.taunter:
        yield danger_to(after, use.hero)


def danger_to(view: View, hero: str) -> Widget:
    """Who would hit back."""
    forecast = view.forecast
    attackers = [
        wave_name(intent.wave)
        for intent in forecast.intents
        if hero in forecast.targets[intent.wave.id]
        or (intent.scourge and hero in intent.sights.heroes)
    ]
    if attackers:
        toll = f": expect {forecast.damage[hero]:.1f} damage"
        if forecast.falls[hero]:
            toll += f", {percent(forecast.falls[hero])} to be slain"
        return caption((strong("Attacked by ", theme.EMBER), strong(listed(attackers)), f"{toll}."))
    if forecast.unseen_cards and not view.sheltered(hero):
        return caption("No wave now on the board will attack here. Unseen cards may change that.")
    return caption((strong("Safe: ", theme.SOUL), "no demon will attack here."))


def _changes(view: View, after: View) -> Iterator[Widget]:
    """Each number that the action changes, from and to."""
    for name, hero in after.heroes.items():
        if hero.health != (before := view.heroes[name].health):
            yield _change(name, f"{before} → {hero.health} HP")
    if after.church_health != view.church_health:
        yield _change("The church", f"{view.church_health} → {after.church_health} HP")
    for id, wave in after.waves.items():
        if wave.figure.armor != (armor := view.waves[id].figure.armor):
            yield _change(wave_name(wave.figure), f"Armor {armor} → {wave.figure.armor}")
    (damage, falls), (new_damage, new_falls) = _toll(view.forecast), _toll(after.forecast)
    if (damage, falls) != (new_damage, new_falls):
        toll = f"{damage} → {new_damage} damage to the church, which falls {falls} → {new_falls}"
        yield _change("Next Onslaught", toll)


def _change(what: str, how: str) -> Widget:
    return caption((strong(f"{what}: ", theme.SOUL), how), theme.TEXT)


def _toll(forecast: Forecast) -> tuple[str, str]:
    return f"{forecast.damage[CHURCH]:.1f}", percent(forecast.falls[CHURCH])


def _in_reach(view: View, hero: str, most: int) -> Iterator[Widget]:
    """The surest attack on each wave that costs only AP, and whatever else is in Range."""
    if view.heroes[hero].status == "Done":
        yield caption("This ends the activation.")
        return
    best = sorted(view.best_attacks(hero).values(), key=lambda pair: (-pair[1].kill, -pair[1].harm))
    for use, odds in best[:most]:
        chance = f"{percent(odds.kill)} slays" if odds.kill else f"{percent(odds.harm)} hurts"
        how = Label((strong(wave_name(odds.wave), theme.SKY), f"  {use.power}"), 14, theme.MUTED)
        yield Row(how.grows(), Label(chance, 14, face="semibold"))
    if best[most:]:
        yield caption(f"And {listed(wave_name(odds.wave) for _, odds in best[most:])}.")
    named = {use.power for use, _ in best}
    others = [
        ability.power.name
        for ability in view.abilities(hero)
        if ability.aims and not ability.power.anywhere and ability.power.name not in named
        if any(effect.to == "wave" for effect in ability.power.effects)
    ]
    if others:
        yield caption(f"{'Also in' if best else 'In'} Range: {listed(others)}.")
    elif not best:
        yield caption("No attack would reach a wave from there.")
