"""Events in words: the chronicle's lines, and the one-line summary of the demons' turn."""

from collections import Counter
from collections.abc import Iterable

from dawnhold.engine.contract import Ended, Event
from dawnhold.engine.odds import hits
from dawnhold.engine.words import count, listed
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.cards import Cards
from dawnhold.games.vanguard.state import letter
from dawnhold.games.vanguard.wording import omen_text, power_text
from dawnhold.ui import theme
from dawnhold.ui.rich import Rich, Span, strong
from dawnhold.ui.tabletop.chronicle import Entry


def wave_name(wave: ev.Figure) -> str:
    return f"{wave.demon} {letter(wave.id)}"


def minion_list(minions: Iterable[str]) -> str:
    return listed(f"{number} {name}" for name, number in Counter(minions).items())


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
        text = self._of_waves(event) or self._of_heroes(event) or self._of_the_rest(event)
        return Entry(text) if text else None

    def who(self, name: str) -> Span:
        if hero := self.rules.heroes.get(name):
            return strong(name, hero.colour)
        return strong(name, theme.EMBER if name in self.rules.demons else theme.TEXT)

    def _attack(self, roll: ev.AttackRolled) -> Rich:
        scored = f"{count(hits(roll.faces, roll.accuracy), 'hit')}"
        if roll.wave is None and not roll.victim:
            return self.who(roll.attacker), f" rolls {scored}"
        attacker = roll.attacker if roll.wave is None else f"{roll.attacker} {letter(roll.wave)}"
        target = self.who(roll.victim) if roll.victim else strong("the church")
        return strong(attacker, theme.EMBER), " attacks ", target, f": {scored}"

    def _of_waves(self, event: Event) -> Rich | None:
        match event:
            case ev.WaveSpawned():
                return _wave(event.wave), f" enters at Spawn Point {event.point}"
            case ev.WaveQueued():
                return "The ", self.who(event.demon), " waits for a free Spawn Point"
            case ev.WavesMoved():
                fields = len(dict(event.paths).get(event.mover.id, "-")) - 1
                pushed = listed(letter(id) for id, _ in event.paths if id != event.mover.id)
                return (
                    _wave(event.mover),
                    f" {event.how} {fields}",
                    pushed and f", pushing {pushed}",
                )
            case ev.WaveChanged(how="held" | "exposed" | "reinforced"):
                return _wave(event.wave), f" is {event.how}"
            case ev.WaveHit() if event.wave.health:
                losses = [
                    minion_list(event.minions_slain),
                    f"{event.damage} HP" * bool(event.damage),
                ]
                lost = listed(filter(None, losses))
                return _wave(event.wave), f" loses {lost}" if lost else " is unharmed"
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
            case ev.HeroHealth():
                return self.who(event.hero), *_health(event.change, event.health)
            case ev.PowerUsed():
                return self.who(event.hero), " uses ", strong(event.power)
            case ev.CardFound():
                text = power_text(self.rules.finds[event.card])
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
    """What the latest Spawning and Onslaught came to."""
    latest: list[Event] = []
    for event in events:
        if isinstance(event, ev.PhaseBegan) and event.phase == "Spawning":
            latest = []
        latest.append(event)
    parts, lost = [], Counter[str]()
    spawned = fled = round = 0
    for event in latest:
        match event:
            case ev.PhaseBegan(phase="Defense"):
                break
            case ev.PhaseBegan():
                round = event.round
            case ev.WaveSpawned():
                spawned += 1
            case ev.WaveLeft(how="fled"):
                fled += 1
            case ev.HeroHealth(health=0):
                lost.pop(event.hero, 0)
                parts.append(f"{event.hero} was slain")
            case ev.HeroHealth() | ev.ChurchHealth() if event.change < 0:
                lost[event.hero if isinstance(event, ev.HeroHealth) else "the church"] -= (
                    event.change
                )
    came = [f"{count(spawned, 'wave')} spawned"] * bool(spawned) + [f"{fled} fled"] * bool(fled)
    harm = [f"{name} lost {amount}" for name, amount in lost.items()] + parts
    return f"Round {round}: {', '.join(came + (harm or ['no harm done']))}." if round else ""


def _heading(event: Event) -> str | None:
    match event:
        case ev.TierBegan():
            return f"Tier {event.tier}"
        case ev.TierWon():
            return f"Tier {event.tier} is won"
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
