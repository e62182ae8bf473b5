"""Describes events for the chronicle and for forecasts. No line says where a trap lies."""

from collections import Counter
from collections.abc import Sequence

from dawnhold.engine.contract import Ended, Event, Outcome
from dawnhold.engine.text import count
from dawnhold.games.citadel import events as ev
from dawnhold.games.citadel.board.geometry import Banner
from dawnhold.games.citadel.rules import victory
from dawnhold.games.citadel.state import Who
from dawnhold.games.citadel.view.view import View
from dawnhold.ui.games.citadel.style import SEAT_COLOURS, VENOM
from dawnhold.ui.table.chronicle import Entry
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import Span, strong

Words = tuple[str | Span, ...]
_HOW = {
    victory.COMMANDER: "by defeating the Commander",
    victory.CAPTURE: "by capturing the citadel",
    victory.POINTS: "on points",
    victory.ROUND_LIMIT: "at the round limit",
}


class Narrator:
    def __init__(self, view: View, players: Sequence[str]) -> None:
        self.rules, self._players = view.rules, players
        self._names = {who: each.card.name for who, each in view.champions.items()}
        self._twins = {name for name, times in Counter(self._names.values()).items() if times > 1}

    def player(self, seat: int) -> Span:
        return strong(self._players[seat], SEAT_COLOURS[seat])

    def name(self, who: Who) -> Span:
        """Return a champion's name, with its player's name too if both decks hold it."""
        name = self._names[who]
        owner = f"{self._players[who.seat]}’s " if name in self._twins else ""
        return strong(owner + name, SEAT_COLOURS[who.seat])

    def verdict(self, outcome: Outcome) -> Words:
        if not outcome.winners:
            return ("It is a draw at the round limit",)
        return self.player(outcome.winners[0]), f" wins {_HOW[outcome.code]}"

    def tell(self, event: Event) -> Entry | None:
        match event:
            case ev.TurnBegan():
                return Entry(f"Round {event.round}: {self._players[event.seat]}", heading=True)
            case ev.Hurt(cause="Attack") | ev.BoonChanged(change="began") | ev.Equipped():
                return None
        words = self.words(event)
        return Entry(words) if words else None

    def words(self, event: Event) -> Words | None:
        return self._of_field(event) or self._of_actions(event) or self._of_conditions(event)

    def _of_field(self, event: Event) -> Words | None:
        match event:
            case ev.DeploymentBegan():
                return self.player(event.seat), " deploys in secret"
            case ev.Revealed():
                return ("Both citadels are revealed",)
            case ev.CoinTossed():
                return "The coin falls for ", self.player(event.first)
            case ev.StridesRolled():
                return "Move d4s: ", strong(", ".join(str(face) for _, face in event.faces))
            case ev.SummonChanged():
                change = " covers the field" if event.change == "began" else " leaves the field"
                return strong(event.card, SEAT_COLOURS[event.seat]), change
            case ev.TrapSet():
                return "It lies hidden on one of ", strong(count(len(event.among), "square"))
            case ev.TrapSprung():
                verb = " clears the " if event.harmless else " is stopped by the "
                return self.name(event.victim), verb, strong(event.card, theme.EMBER)
            case ev.Scored():
                points = strong(f"+{event.points} points", theme.GOLD)
                why = " from a banner" * isinstance(event.cause, Banner)
                return self.player(event.seat), " gains ", points, f"{why}, and has {event.total}"
            case ev.BannersRaised():
                banners = "every banner" if event.banners[1:] else "the banner"
                return self.player(event.seat), f" lost the toss, so starts with {banners}"
            case ev.BannerTaken():
                return self.player(event.seat), " takes a ", strong("banner", theme.GOLD)
            case ev.BannerContested():
                return self.player(event.seat), " gains nothing from a contested banner"
            case Ended():
                return self.verdict(event.outcome)
        return None

    def _of_actions(self, event: Event) -> Words | None:
        match event:
            case ev.Moved(blinked=True):
                return self.name(event.who), " slips through the shadows"
            case ev.Moved():
                return self.name(event.who), f" moves {count(len(event.path) - 1, 'step')}"
            case ev.AttackRolled():
                return self._of_attack(event)
            case ev.Used():
                verb = " takes up the " if event.card in self.rules.weapons else " uses "
                return self.name(event.who), verb, strong(event.card)
            case ev.Equipped():
                return self.name(event.who), " carries the ", strong(event.weapon)
            case ev.Bestowed():
                gift = strong(event.ability, theme.GOLD)
                return self.name(event.who), " gains ", gift, f" in place of {event.lost}"
            case ev.SpiritCalled():
                return "The ", strong(event.spirit, theme.ARCANE), " answers"
        return None

    def _of_conditions(self, event: Event) -> Words | None:
        match event:
            case ev.Hurt():
                loss = strong(f"{event.amount} HP", theme.EMBER)
                return self.name(event.who), " loses ", loss, f" to {event.cause}"
            case ev.Healed():
                return self.name(event.who), " heals ", strong(f"{event.amount} HP", theme.SOUL)
            case ev.PoisonChanged():
                state = strong("poisoned", VENOM) if event.poisoned else strong("cured", theme.SOUL)
                return self.name(event.who), " is ", state
            case ev.Fell():
                return self.name(event.who), strong(" falls", theme.EMBER)
            case ev.BoonChanged():
                change = " is under " if event.change == "began" else " is no longer under "
                return self.name(event.who), change, strong(event.card)
            case ev.HoldChanged(held=None):
                return self.name(event.who), " leaves the Command room"
            case ev.HoldChanged():
                tally = strong(f"{event.held} of {self.rules.numbers.turns_to_capture}", theme.GOLD)
                return self.name(event.who), " holds the Command room: ", tally
        return None

    def _of_attack(self, roll: ev.AttackRolled) -> Words:
        dice = f"d20: {' and '.join(map(str, roll.d20s))} against AC {roll.ac}"
        if not roll.hit:
            return self.name(roll.attacker), " misses ", self.name(roll.target), f" ({dice})"
        blow = " for ", strong(roll.damage, theme.EMBER), f" ({dice}, d4: {roll.d4})"
        return self.name(roll.attacker), " hits ", self.name(roll.target), *blow
