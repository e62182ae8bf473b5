"""This panel says what an action without dice would do, such as a move or a healing."""

from collections.abc import Iterator, Sequence

from dawnhold.engine.text import count, listed, percent
from dawnhold.games.vanguard.actions import Explore, Move, Use
from dawnhold.games.vanguard.cards import wording
from dawnhold.games.vanguard.events import DeviceChanged
from dawnhold.games.vanguard.rules.onslaught import CHURCH
from dawnhold.games.vanguard.state import wave_name
from dawnhold.games.vanguard.view.danger import LEAST_DAMAGE
from dawnhold.games.vanguard.view.view import View, WaveView
from dawnhold.ui.games.vanguard import faces
from dawnhold.ui.games.vanguard.panels import field_notes
from dawnhold.ui.games.vanguard.panels.threats import intent_text
from dawnhold.ui.table.parts import header
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import Label, Row, Rule, Widget, caption


def of_move(view: View, move: Move, after: View, *, brief: bool) -> Iterator[Widget]:
    ap, inside = view.destinations(move.hero)[move.to], move.to == view.board.church
    yield header("Enter the church" if inside else "Move here", f"{ap} AP" if ap else "Free")
    yield from field_notes.of(view, move.to)
    yield from _dice_given_up(view, after, move.hero)
    yield from _changes(view, after, move.hero)
    yield from _in_reach(after, move.hero, most=2 if brief else 3)
    yield Rule()
    yield danger_to(after, move.hero)


def of_power(view: View, use: Use, after: View, *, brief: bool) -> Iterator[Widget]:
    power = view.ability(use.hero, use.power).power
    yield header(power.name, faces.cost_text(power))
    yield caption(wording.power_text(power), theme.TEXT)
    if cards := view.cards_set_off(use):
        yield caption(("This sets off ", strong(listed(cards), theme.GOLD), "."))
    exposed = power.aim == "ground" or after.taunter != view.taunter
    yield from _gifts(view, after)
    yield from _dice_given_up(view, after, use.hero)
    yield from _changes(view, after, use.hero if exposed else None)
    if power.aim == "ground":
        yield from _in_reach(after, use.hero, most=2 if brief else 3)
    if exposed:
        yield danger_to(after, use.hero)


def danger_to(view: View, hero: str) -> Widget:
    """Return a line that says which waves would attack a hero, and at what cost."""
    forecast = view.forecast
    attackers = []
    for intent in forecast.intents:
        name = wave_name(intent.wave)
        if hero in forecast.targets[intent.wave.id]:
            attackers.append(name)
        elif intent.scourge and hero in intent.sights.heroes:
            attackers.append(f"{name}'s {'blast' if intent.slain else 'Scourge'}")
    if (at := view.heroes[hero].at) and at in view.marks:
        attackers.insert(0, "a shell")
    danger = view.danger
    harm = f"expect {danger.damage[hero]:.1f} damage" if danger.damage[hero] >= LEAST_DAMAGE else ""
    slain = f"{danger.chance_text(danger.falls[hero])} to be slain" if danger.falls[hero] else ""
    cost = f": {', '.join(filter(None, (slain, harm)))}." if slain or harm else "."
    blasted = hero in danger.blasted
    if attackers:
        names = listed([*attackers, *["perhaps a Volatile blast"] * blasted])
        return caption((strong("Attacked by ", theme.EMBER), strong(names), cost))
    if blasted:
        return caption((strong("A turret or a relic may set off a blast here", theme.EMBER), cost))
    if danger.damage[hero]:
        return caption((strong("Unseen cards may bring an attack", theme.EMBER), cost))
    if forecast.unseen_cards and not view.sheltered(hero):
        return caption("No wave in sight will attack here, and a new one is very unlikely to.")
    return caption((strong("Safe: ", theme.SOUL), "no demon will attack here."))


def last_action_note(view: View, action: Use | Explore, slain: Sequence[int] = ()) -> Widget | None:
    """Warn that the demons move as soon as an action is over. It may slay the waves in `slain`."""
    if not view.ends_defense(action):
        return None
    unless = "" if not slain or view.ends_defense(action, slain) else ", unless it slays"
    return caption((strong("The last AP:", theme.EMBER), f" the demons move next{unless}."))


def _dice_given_up(view: View, after: View, hero: str) -> Iterator[Widget]:
    """Yield the dice that a move costs the Basic Attack, if that has a target here or there."""
    standing, old, new = (
        view.heroes[hero].standing,
        *(it.abilities(hero)[0] for it in (view, after)),
    )
    if standing and not after.heroes[hero].standing and (old.aims or new.aims):
        assert old.volley
        assert new.volley
        dice = f"{old.power.name} {old.volley.dice} → {count(new.volley.dice, 'die', 'dice')}"
        yield _change(f"Gives up {listed(standing.cards)}", dice, theme.EMBER)


def _gifts(view: View, after: View) -> Iterator[Widget]:
    """Yield the AP and ward that a power gives, the device it replaces, and what a trap catches."""
    if after.ward != view.ward:
        yield _change("Ward", f"{view.ward} → {after.ward}")
    for name, hero in after.heroes.items():
        if hero.max_ap > view.heroes[name].max_ap and hero.status != "Slain":
            yield _change(name, f"{view.heroes[name].ap} → {hero.ap} AP")
    for device in view.devices:
        if device not in after.devices:
            yield _change(f"The old {device.name}", "taken down", theme.EMBER)
    for device in after.devices:
        if device not in view.devices and not device.range:
            sprung = DeviceChanged(device, "sprung")
            caught = next((it for it in after.forecast.intents if sprung in it.events), None)
            if caught:
                yield _change(wave_name(caught.wave), f"{intent_text(after, caught)}.")
            else:
                yield caption("No wave in sight marches onto it in the next Onslaught.")


def _changes(view: View, after: View, mover: str | None) -> Iterator[Widget]:
    """Yield each number that the action changes. The mover's danger has a line of its own."""
    for name, hero in after.heroes.items():
        if hero.health != (before := view.heroes[name].health):
            yield _change(name, f"{before} → {hero.health} HP")
    if after.church_health != view.church_health:
        yield _change("The church", f"{view.church_health} → {after.church_health} HP")
    for id, wave in view.waves.items():
        left = after.waves.get(id)
        yield from (_change(wave_name(wave.figure), it) for it in _wave_changes(wave, left))
    old, new = view.danger, after.danger
    damage, new_damage = (f"{danger.damage[CHURCH]:.1f}" for danger in (old, new))
    if damage != new_damage:
        yield _change("Church damage to expect", f"{damage} → {new_damage}")
    for name in dict.fromkeys([*new.at_risk(), *old.at_risk()]):
        was, then = (danger.chance_text(danger.falls[name], about="≈") for danger in (old, new))
        if was != then and name != mover:
            fate = "The church falls" if name == CHURCH else f"{name} is slain"
            worse = new.falls[name] > old.falls[name]
            yield _change(fate, f"{was} → {then}", theme.EMBER if worse else theme.SOUL)


def _wave_changes(old: WaveView, new: WaveView | None) -> Iterator[str]:
    if not new:
        yield "slain"
        return
    for what, before, after in (
        ("Minions", len(old.figure.minions), len(new.figure.minions)),
        ("Armor", old.figure.armor, new.figure.armor),
        ("HP", old.figure.health, new.figure.health),
    ):
        if before != after:
            yield f"{what} {before} → {after}"
    if new.figure.armor == old.figure.armor:  # otherwise the master's line stands for them all
        had = dict(zip(old.figure.minions, old.minion_armor, strict=True))
        for minion, armor in dict(zip(new.figure.minions, new.minion_armor, strict=True)).items():
            if had.get(minion, armor) != armor:
                yield f"{minion}'s Armor {had[minion]} → {armor}"
    if new.figure.wounded > old.figure.wounded:
        yield f"gains {listed(power.name for power in new.powers if power.wounded)}"


def _change(what: str, how: str, colour: str = theme.SOUL) -> Widget:
    return caption((strong(f"{what}: ", colour), how), theme.TEXT)


def _in_reach(view: View, hero: str, most: int) -> Iterator[Widget]:
    """Yield the surest attack on each wave that costs only AP, and whatever else is in Range."""
    if view.heroes[hero].status == "Done":
        yield caption("This ends the activation.")
        return
    best = sorted(view.best_attacks(hero).values(), key=lambda pair: (-pair[1].kill, -pair[1].harm))
    for use, odds in best[:most]:
        chance = f"{percent(odds.kill)} slays" if odds.kill else f"{percent(odds.harm)} hurts"
        how = Label(
            (strong(wave_name(odds.wave), theme.SKY), f"  {use.power}"), theme.CAPTION, theme.MUTED
        )
        yield Row(how.grows(), Label(chance, theme.CAPTION, face="semibold"))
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
