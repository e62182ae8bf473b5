"""This module puts events into words for the chronicle, and names a deal."""

from collections.abc import Iterable

from dawnhold.engine.contract import Ended, Event
from dawnhold.engine.text import listed
from dawnhold.games.lich import events as ev
from dawnhold.games.lich.cards.models import WAVES, Cards
from dawnhold.games.lich.cards.pieces import SUITS, Die, Monster, PlayingCard
from dawnhold.ui.table.chronicle import Entry
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import strong


def log_line(event: Event) -> Entry | None:
    return _of_the_player(event) or _of_the_horde(event) or _of_the_night(event)


def why_no_loot(rules: Cards, drawn: Iterable[PlayingCard]) -> str:
    names = listed(f"{SUITS[card.suit]} {rules.monsters[card].name}" for card in drawn)
    return f"No loot: it is drawn from the fallen, and no item is carried by the {names}."


def _named(monster: Monster) -> str:
    """Return a monster's name with its suit, since a wave may hold two of a name."""
    return f"{SUITS[monster.card.suit]} {monster.name}"


def _faces(dice: tuple[Die, ...]) -> tuple[int, ...]:
    return tuple(die.face for die in dice)


def _of_a_hit(hit: ev.ArmourHit) -> Entry:
    """Return a hit's line, with its damage or its cause wherever a die's face does not tell it."""
    armour, by = hit.armour, hit.by
    verb = "dents" if armour.left else "breaks"
    if not armour.durable and (hit.boosts or not isinstance(by, Die)):
        verb = f"({hit.damage + hit.wasted} damage) {verb}"
    elif hit.boosts:
        verb = f"({', '.join(hit.boosts)}) {verb}"
    cause = strong(by.face if isinstance(by, Die) else by)
    return Entry((cause, f" {verb} the ", strong(_named(hit.monster)), f"'s {armour.card}"))


def _of_the_player(event: Event) -> Entry | None:
    match event:
        case ev.ArmourHit():
            return _of_a_hit(event)
        case ev.ArmourDisenchanted(monster, armour):
            fate = "loses its enchantment" if armour.left else "crumbles"
            return Entry(("The ", strong(_named(monster)), f"'s {armour.card} {fate}"))
        case ev.ItemUsed():
            return Entry(("You use ", strong(event.item.name)))
        case ev.ArmourEnchanted(monster, armour):
            return Entry(("The ", strong(_named(monster)), f"'s {armour.card} is enchanted"))
        case ev.Triggered():
            return Entry((strong(event.source), " takes effect"))
        case ev.Hurt():
            return Entry((strong(event.by), " costs you ", strong(event.lost, theme.EMBER)))
        case ev.DiceRolled():
            return Entry("You roll", _faces(event.dice))
        case ev.DieTurned():
            return Entry(f"The {event.was} becomes", (event.die.face,))
        case ev.DieCopied():
            return Entry("You gain", (event.die.face,))
        case ev.DieDiscarded():
            return Entry("You lose", (event.die.face,))
        case ev.Guarded():
            return Entry(f"You will block {event.guard} damage")
        case ev.DiceReserved() if event.kept:
            return Entry("You reserve", _faces(event.kept))
        case ev.Healed(gained=0):
            return Entry(f"You have {event.health} of {event.max_health} health")
        case ev.Healed():
            gain = strong(f"heal {event.gained}", theme.SOUL)
            return Entry(("You ", gain, f", to {event.health} of {event.max_health}"))
    return None


def _of_the_horde(event: Event) -> Entry | None:
    match event:
        case ev.MonsterDefeated(monster):
            verb = strong("falls", theme.SOUL)
        case ev.MonsterRevived(monster):
            verb = strong("rises again", theme.ARCANE)
        case ev.ServantRaised(monster):
            verb = strong("rises", theme.ARCANE)
        case ev.MonsterPinned(monster):
            verb = strong("is pinned", theme.SKY)
        case ev.MonsterAttacked(monster):
            blocked = f" ({event.blocked} blocked)" if event.blocked else ""
            verb = strong(f"deals {event.damage}{blocked}", theme.EMBER)
        case ev.ArmourRepaired(monster):
            verb = strong(f"repairs {event.damage}", theme.ARCANE)
        case ev.ArmourRegenerated(monster):
            verb = strong(f"grows {event.armour.card}", theme.ARCANE)
        case ev.Overrun(monster):
            verb = strong("overruns you", theme.EMBER)
        case _:
            return None
    return Entry(("The ", strong(_named(monster)), " ", verb))


def _of_the_night(event: Event) -> Entry | None:
    match event:
        case ev.WaveSummoned():
            names = listed(monster.name for monster in event.monsters)
            fight = f"Wave {event.wave}" if event.wave <= WAVES else "The last fight"
            return Entry((strong(f"{fight}: ", theme.GOLD), names))
        case ev.RoundBegan():
            return Entry(strong(f"Round {event.round}", theme.GOLD), _faces(event.rolled))
        case ev.WaveCleared() if event.wave <= WAVES:
            return Entry(f"Wave {event.wave} is beaten", heading=True)
        case ev.LootDrawn() if not any(event.items):
            return Entry("No loot: the fallen monsters that were drawn carry no item")
        case ev.LootDrawn():
            return Entry(f"The loot: {listed(filter(None, event.items))}")
        case ev.ItemsOffered():
            return Entry(f"On offer: {listed(event.items) or 'nothing'}")
        case ev.CursesTurned() if event.curse or event.next_curse:
            now, coming = (
                strong(it or "none", theme.ARCANE) for it in (event.curse, event.next_curse)
            )
            return Entry(("Curse: ", now, ". Next: ", coming))
        case ev.CurseLifted():
            return Entry((strong(event.name, theme.ARCANE), " is lifted"))
        case ev.LootTaken():
            return Entry(("You take ", strong(event.item.name)))
        case ev.HealingRolled():
            price = f"turn down {listed(event.turned_down)}, and " if event.turned_down else ""
            return Entry(f"You {price}rest", event.faces)
        case Ended():
            return Entry(event.outcome.reason, heading=True)
    return None
