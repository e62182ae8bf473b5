"""The script puts beats among an action's events, which all keep their order."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from dawnhold.board.grid import Cell
from dawnhold.engine.cards import Look, default_look
from dawnhold.engine.contract import Event
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.cards.hero_cards import Power
from dawnhold.games.vanguard.cards.models import Cards, Omen
from dawnhold.ui.games.vanguard.playback import beats

_SPLASH = 1.5
_FAR = 99
_CAUSES = (
    ev.AttackRolled, ev.PowerUsed, ev.DeviceChanged,
    ev.PrizeTaken, ev.CardFound, ev.Fired, ev.OmenDrawn,
)  # fmt: skip
"""A hit on a wave comes from the latest of these."""


def script(events: Sequence[Event], rules: Cards) -> Iterator[Event]:
    """Yield the events, with each beat before the event that it leads up to."""
    used: ev.PowerUsed | None = None
    slain: Cell | None = None
    staged = list(_with_strikes(list(_with_marches(events)), rules))
    for event, following in zip(staged, [*staged[1:], None], strict=False):
        match event:
            case ev.AttackRolled():
                yield from _turning(event, used, rules)
                yield _attack(event, used, rules)
            case ev.WaveLeft(how="slain"):
                slain = event.wave.at
            case ev.Gained(what="essence", hero=str(hero)) if slain and event.change > 0:
                yield beats.Flight(slain, hero, "Essence")
            case ev.HeroHealth() if used and event.change > 0 and event.hero != used.hero:
                yield beats.Flight(used.hero, event.hero)
            case ev.GuardChanged(hero=str(hero)) | ev.Gained(what="ap", hero=str(hero)):
                if used and event.change > 0 and hero != used.hero:
                    yield beats.Flight(used.hero, hero)
        if not isinstance(event, ev.WaveLeft):
            slain = None
        yield event
        match event:
            case ev.PowerUsed():
                used = event
                yield from _spell(event, rules)
            case ev.PhaseBegan():
                used = None
            case ev.AttackRolled(wave=None, victim=None):
                yield beats.Settling()
            case ev.AttackRolled() if max(event.faces) < event.accuracy:
                yield beats.Settling(missed=True)
            case ev.WardChanged(lapsed=False) if event.change < 0:
                if not isinstance(following, ev.ChurchHealth):
                    yield beats.Settling()


def look_of(card: Power | Omen) -> Look:
    """Return the look that a card names, or else the one that suits its numbers."""
    if isinstance(card, Omen):
        return card.look or default_look(_FAR)
    reach = _FAR if card.anywhere or (card.aim == "nothing" and not card.range) else card.range
    if attack := card.attack:
        area = attack.area is not None
        return card.look or default_look(
            1 if attack.area == "burst" else reach, attack.dice, area=area
        )
    if any(effect.do == "attack" and effect.to == "self" for effect in card.effects):
        return card.look or default_look(1, monster=True)
    return card.look or default_look(reach)


def _power(used: ev.PowerUsed, rules: Cards) -> Power:
    hero = rules.heroes[used.hero]
    return hero.basic_attacks[0] if used.power == hero.weapon.name else rules.powers[used.power]


def _look_named(card: str, rules: Cards) -> Look:
    """Return the look of any card that attacks by itself. Relics and passives have none."""
    found = rules.powers.get(card) or rules.omens.get(card)
    return look_of(found) if found else "holy"


def _turning(
    roll: ev.AttackRolled, used: ev.PowerUsed | None, rules: Cards
) -> Iterator[beats.Attack | beats.Settling]:
    """Yield the spell that turns a wave on the others, if that is what this roll is."""
    if used and roll.origin and roll.origin == used.target and roll.attacker == used.hero:
        yield beats.Attack(look_of(_power(used, rules)), used.hero, (roll.origin,))
        yield beats.Settling()


def _attack(roll: ev.AttackRolled, used: ev.PowerUsed | None, rules: Cards) -> beats.Attack:
    if roll.wave is not None:
        demon = rules.demons[roll.attacker]
        look = demon.look or default_look(demon.tiers[0].range, monster=True)
        return beats.Attack(look, None, roll.targets, roll=roll)
    if not used or roll.attacker not in (used.hero, used.power):
        return beats.Attack(_look_named(roll.attacker, rules), None, roll.targets, roll=roll)
    power = _power(used, rules)
    area = power.attack.area if power.attack and not roll.victim else None
    if area == "turned":
        return beats.Attack("lunge", None, roll.targets, roll=roll)
    if area == "splash" and isinstance(used.target, Cell):
        return beats.Attack(look_of(power), used.hero, (used.target,), _SPLASH, roll)
    if area == "burst" and roll.origin:
        return beats.Attack(look_of(power), used.hero, (roll.origin,), power.range + 0.5, roll)
    return beats.Attack(look_of(power), used.hero, roll.targets, roll=roll)


def _spell(used: ev.PowerUsed, rules: Cards) -> Iterator[beats.Attack]:
    """Yield the casting of a power that is aimed at a wave and rolls no dice."""
    power = _power(used, rules)
    harms = any(effect.do in ("attack", "strike") for effect in power.effects)
    if power.aim == "wave" and not harms and isinstance(used.target, Cell):
        yield beats.Attack(look_of(power), used.hero, (used.target,))


def _with_strikes(events: Sequence[Event], rules: Cards) -> Iterator[Event]:
    """Yield the events, with a roll's dice spent on each hit, and a blow for hits with no roll."""
    rolled, blow = False, None
    for n, event in enumerate(events):
        if isinstance(event, _CAUSES):
            rolled, blow = isinstance(event, ev.AttackRolled), _blow(event, rules)
        elif isinstance(event, ev.WaveHit) and rolled and event.hits:
            yield beats.Spending(event)
        elif isinstance(event, ev.WaveHit) and blow:
            results = takewhile(lambda each: not isinstance(each, _CAUSES), events[n:])
            yield replace(
                blow, aims=tuple(it.wave.at for it in results if isinstance(it, ev.WaveHit))
            )
            yield beats.Settling()
            blow = None
        yield event


def _blow(cause: Event, rules: Cards) -> beats.Attack | None:
    """Return how an event's sure hits look, before it is known where they land."""
    match cause:
        case ev.PowerUsed():
            return beats.Attack(look_of(_power(cause, rules)), cause.hero, ())
        case ev.DeviceChanged(device=trap):
            return beats.Attack(_look_named(trap.name, rules), None, (), origin=trap.at)
        case ev.PrizeTaken(prize=card) | ev.CardFound(card=card):
            return beats.Attack(_look_named(card, rules), cause.hero, ())
        case ev.Fired() | ev.OmenDrawn():
            return beats.Attack(_look_named(cause.card, rules), None, ())
    return None


def _with_marches(events: Sequence[Event]) -> Iterator[Event]:
    """Yield the events, with one march before each unbroken run of moves."""
    runs = [list(run) for _, run in groupby(events, _is_quiet)]
    for run, following in zip(runs, [*runs[1:], []], strict=False):
        if moves := [
            event for event in run if isinstance(event, ev.WavesMoved) and _is_quiet(event)
        ]:
            roll = following[0] if following else None
            yield _march(moves, roll.wave if isinstance(roll, ev.AttackRolled) else None)
        yield from run


def _is_quiet(event: Event) -> bool:
    released = isinstance(event, ev.WaveChanged) and event.how == "released"
    return released or (isinstance(event, ev.WavesMoved) and event.how != "crosses")


def _march(moves: Sequence[ev.WavesMoved], attacker: int | None) -> beats.Marching:
    """Join moves into one. All walk until they meet another wave, and then the shoves follow."""
    tracks: dict[int, beats.Track] = {}
    shoves = []
    for move in moves:
        paths = dict(move.paths)
        for id, path in paths.items():
            tracks.setdefault(id, beats.Track(path[:1], path[:1]))
        taken = {track.walk[-1] for id, track in tracks.items() if id != move.mover.id}
        for id, path in paths.items():
            track = tracks[id]
            walks = id == move.mover.id and len(track.shove) == 1
            free = _until(path[1:], taken) if walks else ()
            shove = path[len(free) :] if walks else track.shove + path[1:]
            tracks[id] = beats.Track(track.walk + free, shove)
        own = paths.pop(move.mover.id, ())
        met = (id for at in own for id, path in paths.items() if path[0] == at)
        if (first := next(met, None)) is not None:
            shoves.append((move.mover.id, first))
    return beats.Marching(tracks, tuple(shoves), attacker)


def _until(path: Sequence[Cell], taken: Container[Cell]) -> tuple[Cell, ...]:
    return tuple(takewhile(lambda field: field not in taken, path))
