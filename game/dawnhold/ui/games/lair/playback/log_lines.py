"""Events in words: the chronicle's lines."""

from collections.abc import Iterable
from dataclasses import dataclass

from dawnhold.engine.contract import Ended, Event, Outcome
from dawnhold.engine.text import count, listed
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.board.quest import Quest
from dawnhold.games.lair.cards import wording
from dawnhold.games.lair.cards.dice import shows
from dawnhold.games.lair.cards.effect_types import Colour
from dawnhold.games.lair.state import FRONT, Enemy, Who
from dawnhold.games.lair.view.glossary import about_peril, enemy_name
from dawnhold.games.lair.view.view import View, shadow_name
from dawnhold.ui.games.lair import style
from dawnhold.ui.games.lair.dice import Roll
from dawnhold.ui.table.chronicle import Entry
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import Rich, Span, strong
from dawnhold.ui.toolkit.widgets import Flow, Panel, Row, Text, Widget

PARCHMENT = theme.Skin("#2e261c", "#1a1612", theme.BRASS, chamfer=5)
_ACTED = {"dash": "dashes", "stand": "stands up", "focus": "focuses", "provoke": "provokes her"}
_CAUSES = {"deadly": "Deadly ground", "trap": "the trap", "k.o.": "K.O."}


@dataclass(frozen=True)
class Rolled(Entry):
    red: tuple[int, ...] = ()
    blue: tuple[int, ...] = ()
    sure: int = 0
    """Hits that need no die."""

    def widget(self) -> Widget:
        dice: list[Widget] = [Roll([face], ()) for face in self.red]
        dice += [Roll((), [face]) for face in self.blue]
        if self.sure:
            dice[:1] = [Row(Text(f"{self.sure} +", theme.SMALL, theme.TEXT), *dice[:1], gap=4)]
        return Flow(Text(self.text, theme.SMALL), Flow(*dice, gap=0), gap=3)


@dataclass(frozen=True)
class Tale(Entry):
    def widget(self) -> Widget:
        return Panel(Text(self.text, theme.SMALL, theme.PAPER), PARCHMENT, (9, 6))


def tale(title: str, text: str) -> tuple[Span, str]:
    return strong(f"{title}.  ", theme.GOLD), text


def ending(quest: Quest, outcome: Outcome) -> tuple[Span, str]:
    title, text = ("Victory", quest.victory) if outcome.won else ("Defeat", quest.failure)
    return tale(title, text or f"{outcome.reason}.")


def cause(name: str) -> str:
    return _CAUSES.get(name, name.title() if name.islower() else name)


def soaking(defence: ev.Defended) -> str:
    """Return what is taken off an attack, such as "7 hits − 4 Resistance − 1 Armor"."""
    taken = {"Resistance": defence.resisted, "Armor": defence.armor, "shielded": defence.shielded}
    parts = count(defence.hits, "hit"), *(f"{n} {what}" for what, n in taken.items() if n)
    return wording.tied(" − ".join(parts))


def blocking(defence: ev.Defended) -> str:
    """Return what the defence dice take off the rest, such as " − 1 blocked"."""
    blocked = shows("shield", defence.blue)
    return wording.tied(f" − {blocked} blocked") if blocked else ""


def wounds(defence: ev.Defended) -> Span:
    lost = wording.tied(count(defence.wounds, "wound"))
    return strong(lost, theme.EMBER) if defence.wounds else strong("unhurt")


class Narrator:
    """Words events for the chronicle, and remembers each enemy's name after its death."""

    def __init__(self, view: View, after_gaps: Iterable[View] = ()) -> None:
        """Learn the enemies in view, and those who arrived in rounds that the history lacks."""
        self.rules, self.quest = view.rules, view.quest
        self.names: dict[int, str] = {}
        self.ranks: dict[int, Colour] = {}
        for each in (*after_gaps, view):
            for enemy in each.enemies.values():
                self.meet(enemy.piece)

    def meet(self, enemy: Enemy | ev.EnemyArrived) -> None:
        self.names[enemy.id] = enemy_name(enemy)
        self.ranks[enemy.id] = enemy.rank

    def who(self, who: Who) -> Span:
        if isinstance(who, str):
            return strong(who, style.hero_colour(self.rules.heroes[who]))
        return strong(self.names[who], theme.EMBER)

    def tell(self, event: Event) -> Entry | None:
        match event:
            case ev.EnemyArrived():
                self.meet(event)
                how = "grows back" if event.regrown else "wakes" if event.part else "appears"
                return Entry((self.who(event.id), f" {how}, with {event.health} HP"))
            case ev.PhaseBegan(phase="Time"):
                return Entry(f"Round {event.round}", heading=True)
            case ev.QuestBegan():
                return Tale(tale(self.quest.name, self.quest.story))
            case ev.PerilBegan() if peril := self.quest.peril:
                return Tale(tale(peril.name, about_peril(peril)))
            case ev.Told():
                return Tale(tale(event.title, event.story))
            case Ended():
                return Tale(ending(self.quest, event.outcome))
        parts = self._of_figures(event) or self._of_heroes(event) or self._of_the_enemy(event)
        parts = parts or self._of_the_map(event) or self._of_loot(event)
        return Entry(parts) if parts else self._of_dice(event)

    def _of_dice(self, event: Event) -> Entry | None:
        match event:
            case ev.AttackRolled():
                whom = listed(self.who(each).text for each in event.targets)
                verb = "strikes the leaving" if event.parting else "attacks"
                text = f" {verb} {whom} with {event.source}"
                line: Rich = self.who(event.attacker), text
                return Rolled(line, red=event.red, blue=event.blue, sure=event.blow.hits)
            case ev.Defended():
                text = f": {soaking(event)}{blocking(event)} → "
                return Rolled((self.who(event.who), text, wounds(event), " "), blue=event.blue)
            case ev.SaveRolled():
                verb = "saves" if event.saved else "fails to save"
                text = f" {verb} against {cause(event.against)} "
                return Rolled((self.who(event.who), text), blue=(event.face,))
            case ev.Searched():
                return Rolled((self.who(event.hero), " searches "), red=(event.face,))
        return None

    def _of_figures(self, event: Event) -> Rich | None:
        match event:
            case ev.HealthChanged() if event.by > 0:
                healed = strong(event.by, theme.SOUL)
                return self.who(event.who), " heals ", healed, f", to {event.health}"
            case ev.HealthChanged() if event.cause != "attack":
                lost = strong(f"{-event.by} HP", theme.EMBER)
                return self.who(event.who), " loses ", lost, f" to {cause(event.cause)}"
            case ev.Marked(mark="airborne"):
                return self.who(event.who), " goes Airborne" if event.level else " lands"
            case ev.Marked(mark="fire" | "break") if event.level:
                word = style.MARKS[event.mark][0]
                return self.who(event.who), " has ", strong(f"{word} {event.level}")
            case ev.Marked() if event.level == FRONT and event.mark not in style.COUNTED:
                return self.who(event.who), " suffers ", strong(style.MARKS[event.mark][0])
            case ev.Moved(how="drift"):
                return self.who(event.who), " drifts to a Shrine"
            case ev.Moved(how="leap" | "push"):
                return self.who(event.who), " leaps" if event.how == "leap" else " is pushed back"
        return None

    def _of_heroes(self, event: Event) -> Rich | None:
        match event:
            case ev.Acted():
                return self.who(event.hero), f" {_ACTED[event.deed]}"
            case ev.Used():
                return self.who(event.hero), " uses ", strong(event.card)
            case ev.HeroFell():
                return self.who(event.hero), strong(" falls", theme.EMBER), ", and is a Ghost"
            case ev.HeroReturned():
                return self.who(event.hero), strong(" returns to life", theme.SOUL)
            case ev.RankGained():
                return self.who(event.hero), f" reaches Soulrank {wording.ROMAN[event.rank]}"
            case ev.TalentLearned():
                return self.who(event.hero), " learns ", strong(event.talent)
            case ev.SoulPointsChanged() if event.by > 0:
                return "The party gains ", strong(count(event.by, "Soul Point"), theme.SOUL)
        return None

    def _of_the_enemy(self, event: Event) -> Rich | None:
        match event:
            case ev.EncounterDrawn():
                acting = listed(self.names[enemy] for enemy in event.acting) or "nobody"
                return self.who(event.hero), " draws ", strong(event.card), f", calling {acting}"
            case ev.Activated(victim=None):
                return self.who(event.enemy), " is stunned" if event.stunned else " waits"
            case ev.Activated(victim=str(victim)):
                return self.who(event.enemy), " goes for ", self.who(victim)
            case ev.EnemySlain(paid=True):
                return self.who(event.id), strong(" is slain", theme.SOUL)
            case ev.MenaceMoved(hero=str(hero)):
                return self.who(hero), " takes the Menace token"
            case ev.StanceChanged():
                return self.who(event.enemy), " is ", strong(event.stance)
            case ev.RegrowthRolled():
                return f"Regrowth rolls {event.face}: {event.head or 'no Head'}"
            case ev.SpellTossed():
                return strong(event.head, theme.EMBER), " casts ", strong(event.face, theme.ARCANE)
            case ev.SpellEnded():
                return f"The {event.spell} spell ends"
        return None

    def _of_the_map(self, event: Event) -> Rich | None:
        match event:
            case ev.EventRevealed():
                text = wording.event(self.rules.events[event.number], self.quest.events_spawn)
                return strong(f"{event.name}. ", theme.ARCANE), text
            case ev.EventDiscarded():
                return f"The Event is discarded: {count(event.cards_left, 'card')} left"
            case ev.ShadowRevealed():
                return "A shadow turns over: ", strong(shadow_name(event.shadow))
            case ev.LocationRevealed():
                return f"{event.location.title()} hides ", strong(event.card.title())
            case ev.DoorOpened():
                return (self.who(event.hero), " opens a door") if event.hero else "A lock opens"
            case ev.GateOpened():
                return "A gate opens"
            case ev.ShrineOpened():
                return self.who(event.hero), " opens a Shrine"
            case ev.ChestForced():
                return self.who(event.hero), " forces a chest"
            case ev.TrapSprung():
                return "A trap is sprung"
            case ev.PerilStruck() if peril := self.quest.peril:
                return strong(
                    peril.name, theme.EMBER
                ), f" strikes {count(len(event.areas), 'area')}"
            case ev.NoiseMade():
                return f"Noise rises to {event.total}"
            case ev.ClockHurried():
                return "The mountain shakes: round ", strong(event.last_round), " is now the last"
            case ev.OverlayPlaced():
                return f"{event.hindrance.title()} appears"
        return None

    def _of_loot(self, event: Event) -> Rich | None:
        match event:
            case ev.TreasureFound(hero=None):
                return strong(event.item, theme.GOLD), " falls to the floor"
            case ev.TreasureFound(hero=str(hero)) | ev.ItemMoved(giver=None, taker=str(hero)):
                return self.who(hero), " gains ", strong(event.item, theme.GOLD)
            case ev.ItemMoved(giver=str(giver), taker=str(taker)):
                return self.who(giver), f" hands {event.item} to ", self.who(taker)
            case ev.ItemMoved(giver=str(giver)):
                return self.who(giver), f" drops {event.item}"
            case ev.Equipped():
                return self.who(event.hero), " equips ", strong(event.item)
            case ev.CrownsGained():
                return self.who(event.hero), " gains ", strong(f"{event.crowns} crowns", theme.GOLD)
            case ev.Repaired():
                return f"The Blacksmith mends {event.armour}"
        return None
