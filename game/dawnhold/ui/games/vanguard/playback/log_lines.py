"""This module words events, as the log's lines and as a summary of the demons' turn."""

from collections import Counter
from collections.abc import Iterable

from dawnhold.engine.contract import Ended, Event
from dawnhold.engine.odds import hits
from dawnhold.engine.text import count, listed
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.cards.models import Cards
from dawnhold.games.vanguard.cards.wording import influence_text, omen_text, power_text
from dawnhold.games.vanguard.state import letter, wave_name
from dawnhold.ui.games.vanguard.lineup import wounded_power
from dawnhold.ui.table.chronicle import Entry
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import Rich, Span, strong


def minion_list(minions: Iterable[str]) -> str:
    return listed(
        f"{name} ×{number}" if number > 1 else name for name, number in Counter(minions).items()
    )


class Narrator:
    def __init__(self, rules: Cards) -> None:
        self.rules = rules

    def tell(self, event: Event) -> Entry | None:
        if heading := _heading(event):
            return Entry(heading, heading=True)
        match event:
            case ev.MinionsRolled():
                escort = minion_list(event.minions) or "no Minions"
                return Entry(("A ", self.who(event.demon), f" brings {escort}"), event.faces)
            case ev.AttackRolled():
                return Entry(self._attack(event), event.faces, event.accuracy)
        tellers = self._of_crusade, self._of_things, self._of_waves, self._of_heroes
        text = next(filter(None, (tell(event) for tell in tellers)), self._of_the_rest(event))
        return Entry(text) if text else None

    def who(self, name: str) -> Span:
        if hero := self.rules.heroes.get(name):
            return strong(name, hero.colour)
        return strong(name, theme.EMBER if name in self.rules.demons else theme.TEXT)

    def _attack(self, roll: ev.AttackRolled) -> Rich:
        scored = count(hits(roll.faces, roll.accuracy), "hit")
        if roll.wave is None and not roll.victim:
            return self.who(roll.attacker), f" rolls {scored}"
        attacker = roll.attacker if roll.wave is None else f"{roll.attacker} {letter(roll.wave)}"
        target = self.who(roll.victim) if roll.victim else strong("the church")
        return strong(attacker, theme.EMBER), " attacks ", target, f": {scored}"

    def _of_crusade(self, event: Event) -> Rich | None:
        rules = self.rules
        match event:
            case ev.RelicTaken():
                text = influence_text(rules.relics[event.relic], rules)
                return "Relic: ", strong(event.relic, theme.GOLD), f". {text}"
            case ev.PrizeTaken():
                prize = rules.prizes.get(event.prize)
                text = f". {power_text(prize)}" if prize else ""
                return self.who(event.hero), " takes the prize ", strong(event.prize), text
            case ev.Bought():
                deed = f" buys {event.card}" if event.card else " fortifies the church"
                return self.who(event.hero), deed
            case ev.Upgraded(skill=str(skill)):
                return self.who(event.hero), strong(f" learns {skill}", theme.GOLD)
            case ev.Fired(wave=ev.Figure() as wave):
                return _wave(wave), " uses ", strong(event.card, theme.ARCANE)
            case ev.Fired():
                owners = (it.name for it in rules.hero if it.passive.name == event.card)
                whose = (self.who(owner), "'s ") if (owner := next(owners, None)) else ()
                return *whose, strong(event.card, theme.GOLD), " takes effect"
            case ev.WavesMoved(how="crosses"):
                return _wave(event.mover), " jumps to the next lane"
            case ev.WaveChanged(how="wounded") if power := wounded_power(rules, event.wave.demon):
                name, text = strong(power.name, theme.ARCANE), influence_text(power, rules)
                return _wave(event.wave), " is wounded, and gains ", name, f". {text}"
        return None

    def _of_things(self, event: Event) -> Rich | None:
        match event:
            case ev.DeviceChanged(how="built"):
                return self.who(event.device.hero), " sets up a ", strong(event.device.name)
            case ev.DeviceChanged():
                fate = "is sprung" if event.how == "sprung" else "is taken down"
                return "A ", strong(event.device.name), f" {fate}"
            case ev.MarksChanged() if event.shelled:
                return strong(f"Shells fall on {count(len(event.shelled), 'Ruin')}", theme.EMBER)
            case ev.MarksChanged() if event.marks:
                return strong(f"{count(len(event.marks), 'Ruin')} marked for shelling", theme.EMBER)
            case ev.SitesChanged() if prizes := [it.prize for it in event.sites if it.prize]:
                return f"Prizes in the Ruins: {listed(prizes)}"
            case ev.GuardChanged() if event.change > 0:
                return self.who(event.hero), " is guarded by ", strong(event.change, theme.SKY)
            case ev.Gained(what="ap", hero=str(hero)) if event.change > 0:
                return self.who(hero), " gains ", strong(f"{event.change} AP", theme.SOUL)
        return None

    def _of_waves(self, event: Event) -> Rich | None:
        match event:
            case ev.WaveSpawned():
                return _wave(event.wave), f" enters at Spawn Point {event.point}"
            case ev.WaveQueued():
                return "The ", self.who(event.demon), " waits for a free Spawn Point"
            case ev.WavesMoved():
                paths = dict(event.paths)
                moved = f" {event.how} {len(paths.pop(event.mover.id)) - 1}"
                pushing = f", pushing {listed(map(letter, paths))}" if paths else ""
                return _wave(event.mover), moved + pushing
            case ev.WaveChanged(how="exposed"):
                return _wave(event.wave), f" is exposed by {event.wave.exposed}"
            case ev.WaveChanged(how="held" | "reinforced"):
                return _wave(event.wave), f" is {event.how}"
            case ev.WaveHit(harmed=False):
                return _wave(event.wave), " is unharmed"
            case ev.WaveHit() if event.wave.health:
                losses = (
                    minion_list(event.minions_slain),
                    f"{event.damage} HP" if event.damage else "",
                )
                return _wave(event.wave), f" loses {listed(filter(None, losses))}"
            case ev.WaveLeft(by=str(hero)):
                return self.who(hero), " slays ", _wave(event.wave)
            case ev.WaveLeft():
                return _wave(event.wave), " is gone" if event.how == "fled" else " is slain"
        return None

    def _of_heroes(self, event: Event) -> Rich | None:
        match event:
            case ev.HeroMoved(how="moves"):
                return self.who(event.hero), f" moves {count(len(event.path) - 1, 'field')}"
            case ev.HeroMoved():
                return self.who(event.hero), f" {event.how}"
            case ev.HeroHealth(health=0):
                return self.who(event.hero), strong(f" is slain ({event.cause})", theme.EMBER)
            case ev.HeroHealth(cause="Scourge" | "Volatile"):
                return (
                    self.who(event.hero),
                    *_health(event.change, event.health),
                    f" ({event.cause})",
                )
            case ev.HeroHealth():
                return self.who(event.hero), *_health(event.change, event.health)
            case ev.PowerUsed():
                return self.who(event.hero), " uses ", strong(event.power)
            case ev.CardFound():
                text = power_text(self.rules.finds[event.card])
                text += f" Passed over: {listed(event.passed_over)}." * bool(event.passed_over)
                return self.who(event.hero), " finds ", strong(event.card), f". {text}"
            case ev.ItemDiscarded():
                return self.who(event.hero), " discards ", strong(event.card)
            case ev.Traded():
                return self.who(event.giver), f" hands {event.card} to ", self.who(event.receiver)
            case ev.Revived():
                return self.who(event.by), " revives ", self.who(event.hero)
            case ev.Upgraded():
                return self.who(event.hero), strong(f" ranks up the {event.card} card", theme.GOLD)
        return None

    def _of_the_rest(self, event: Event) -> Rich | None:
        match event:
            case ev.OmenDrawn():
                text = omen_text(self.rules.omens[event.card], self.rules)
                deck, colour = ("Hope", theme.SOUL) if event.hopeful else ("Darkness", theme.ARCANE)
                return f"{deck}: ", strong(event.card, colour), f". {text}"
            case ev.ChurchHealth():
                return strong("The church"), *_health(event.change, event.health)
            case ev.WardChanged(lapsed=False) if event.change < 0:
                return f"The ward cancels {-event.change} damage"
            case ev.Gained(what="essence" | "ascension") if event.change > 0:
                gain = strong(f"{event.change} {event.what.title()}", theme.SOUL)
                return self.who(event.hero or "The church"), " gains ", gain
        return None


def summary(events: Iterable[Event]) -> str:
    """Return what the latest Spawning and Onslaught came to."""
    turn = _demons_turn(list(events))
    if not turn or not isinstance(turn[0], ev.PhaseBegan):
        return ""
    spawned = sum(isinstance(event, ev.WaveSpawned) for event in turn)
    fled = sum(isinstance(event, ev.WaveLeft) and event.how == "fled" for event in turn)
    lost, slain = Counter[str](), set()
    for event in turn:
        if isinstance(event, ev.ChurchHealth) and event.change < 0:
            lost["the church"] -= event.change
        elif isinstance(event, ev.HeroHealth) and event.change < 0:
            lost[event.hero] -= event.change
            if not event.health:
                slain.add(event.hero)
    parts = [f"{count(spawned, 'wave')} spawned" if spawned else "", f"{fled} fled" if fled else ""]
    harm = [f"{name} fell" if name in slain else f"{name} lost {n}" for name, n in lost.items()]
    return (
        f"Round {turn[0].round}: {', '.join([*filter(None, parts), *(harm or ['no harm done'])])}."
    )


def _demons_turn(events: list[Event]) -> list[Event]:
    """Return the events from the latest Spawning up to its Defense."""
    phases = {event.phase: n for n, event in enumerate(events) if isinstance(event, ev.PhaseBegan)}
    if "Spawning" not in phases:
        return []
    start, end = phases["Spawning"], phases.get("Defense", 0)
    return events[start : end if end > start else None]


def _heading(event: Event) -> str | None:
    match event:
        case ev.TierBegan():
            return f"Tier {event.tier}"
        case ev.TierWon():
            return f"Tier {event.tier} is won"
        case ev.CampMade():
            return f"Camp before Tier {event.tier}"
        case ev.PhaseBegan(phase="Spawning"):
            return f"Round {event.round}"
        case ev.PhaseBegan(phase="Defense"):
            return f"Round {event.round}: Defense"
        case Ended():
            return f"{'Victory' if event.outcome.won else 'Defeat'}: {event.outcome.reason}"
    return None


def _wave(wave: ev.Figure) -> Span:
    return strong(wave_name(wave), theme.EMBER)


def _health(change: int, left: int) -> tuple[str | Span, ...]:
    if change > 0:
        return " heals ", strong(change, theme.SOUL), f", to {left}"
    return " takes ", strong(f"{-change} damage", theme.EMBER), f", {left} left"
