"""All that one player may see, and the rules' answers to what a table wants to know."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.engine.view import SeatView
from dawnhold.games.citadel.actions import Attack, Deploy, EndTurn, Move, Use
from dawnhold.games.citadel.board.geometry import Room
from dawnhold.games.citadel.cards import wording
from dawnhold.games.citadel.cards.models import (
    Power,
)
from dawnhold.games.citadel.events import BoonChanged, SpiritCalled, SummonChanged, Used
from dawnhold.games.citadel.rules import banners, combat, movement, powers, victory
from dawnhold.games.citadel.rules.effects import affected
from dawnhold.games.citadel.rules.stats import stats_of
from dawnhold.games.citadel.state import (
    Champion,
    Citadel,
    Who,
    champion_of,
    round_limit,
    round_of,
    square_of,
    standing,
)
from dawnhold.games.citadel.view import danger, forecast, summaries
from dawnhold.games.citadel.view.danger import Danger
from dawnhold.games.citadel.view.forecast import Forecast
from dawnhold.games.citadel.view.summaries import (
    ChampionView,
    Choice,
    Mark,
    Reckoning,
    SideView,
    Strike,
    TrapView,
    Way,
)

_ANNOUNCEMENTS = (Used, SpiritCalled, BoonChanged, SummonChanged)
"""Events that do not by themselves show that anything has changed."""


class View(SeatView[Citadel]):
    """One seat's view of a game, with answers to the questions that a table asks."""

    WAIT = "It is the other player's turn."

    def __init__(self, masked: Citadel, seat: int) -> None:
        super().__init__(masked, seat)
        self.rules, self.board = masked.rules, masked.board
        self.deploying = not masked.turn
        self.mover = masked.seat
        self.round = round_of(masked)
        self.points_at_once = masked.points_at_once
        self.round_limit = round_limit(masked)
        self.banners = () if masked.by_the_book else masked.board.banners
        self.holders = dict(banners.held_banners(masked))
        """The seat that holds each banner, once the coin has been tossed."""
        self.first = masked.first
        self.my_turn = masked.seat == seat and not masked.result

    @cached_property
    def rooms(self) -> tuple[Room, ...]:
        """Return the rooms of the citadels in sight. The board has the neutral ground."""
        seats = (self.seat,) if self.deploying else (0, 1)
        return tuple(room for room in self._state.floor.rooms if room.seat in seats)

    @cached_property
    def champions(self) -> Mapping[Who, ChampionView]:
        everyone = (self._as_seen(each) for side in self._state.sides for each in side.champions)
        return {each.who: summaries.champion_view(self._state, each) for each in everyone}

    @cached_property
    def sides(self) -> tuple[SideView, SideView]:
        return summaries.side_view(self._state, 0), summaries.side_view(self._state, 1)

    @cached_property
    def traps(self) -> tuple[TrapView, ...]:
        return tuple(
            TrapView(trap.seat, trap.card, trap.at if trap.seat == self.seat else None, trap.among)
            for trap in self._state.traps
        )

    @cached_property
    def keywords(self) -> Mapping[str, str]:
        return wording.keywords(self.rules, banners=bool(self.banners), at_once=self.points_at_once)

    def text(self, name: str) -> str:
        """Return the text of any Tool, Weapon, Summon, ability or trait."""
        return wording.card_text(self.rules.usable[name], self.rules)

    def champions_of(self, seat: int) -> list[ChampionView]:
        return [each for each in self.champions.values() if each.who.seat == seat]

    def champion_at(self, square: Cell) -> ChampionView | None:
        return next((each for each in self.champions.values() if each.at == square), None)

    def actions(self, who: Who) -> list[Action]:
        """Return the legal actions of one champion."""
        own = (each for each in self.legal if isinstance(each, Deploy | Move | Attack | Use))
        return [each for each in own if who == (self.seat, each.champion)]

    def destinations(self, who: Who) -> dict[Cell, Deploy | Move]:
        """Return the action that places or moves a champion on each square, by the safest path."""
        return {
            each.to: each
            for each in self.actions(who)
            if isinstance(each, Deploy) or (isinstance(each, Move) and not each.way)
        }

    def ways(self, who: Who, to: Cell) -> list[Way]:
        """Return the distinct paths to a square, the least harmful first."""
        moves = (each for each in self.legal if isinstance(each, Move) and each.to == to)
        own = (move for move in moves if who == (self.seat, move.champion))
        return [summaries.way_of(self._state, champion_of(self._state, *who), move) for move in own]

    def odds(self, attacker: Who, target: Who, move: Move | None = None) -> combat.Odds:
        """Return the odds of an attack, in reach or not, after the given move if there is one."""
        state = forecast.after(self._state, move)[0] if move else self._state
        return combat.odds(state, champion_of(state, *attacker), champion_of(state, *target))

    def strikes(self, who: Who) -> dict[Who, Strike]:
        """Return each enemy that a champion can attack this turn, with the cheapest move needed."""
        champion, found = champion_of(self._state, *who), {}
        if self.deploying or champion.attacked or not self.actions(who):
            return {}
        for enemy in standing(self._state, 1 - who.seat):
            if squares := forecast.attack_squares(self._state, champion, enemy):
                move = None if squares[0] == champion.at else Move(who.role, squares[0])
                odds = self.odds(who, enemy.who, move)
                found[enemy.who] = Strike(move, Attack(who.role, enemy.role), odds)
        return found

    def why_not_attack(self, who: Who) -> str | None:
        """Return why a champion can attack nobody from where it stands."""
        champion = champion_of(self._state, *who)
        return self.why_not_act(who) or combat.why_not_attack(self._state, champion, None)

    def why_not_act(self, who: Who) -> str | None:
        if self.outcome:
            return "The game is over."
        if self.deploying:
            return "The battle has not begun."
        if not (champion := champion_of(self._state, *who)).at:
            return f"{champion.name} has fallen."
        return None if self.my_turn and who.seat == self.seat else self.WAIT

    def choices(self, who: Who) -> list[Choice]:
        """Return a champion's trait, its ability unless passive, and each card in the hand."""
        champion = champion_of(self._state, *who)
        uses = [each for each in self.actions(who) if isinstance(each, Use)]
        return [
            Choice(
                card,
                self.text(card.name),
                {each.target: each for each in uses if each.card == card.name},
                self.why_not_act(who) or powers.why_not_use(self._state, champion, card),
            )
            for card in powers.usable(self._state, champion)
        ]

    def forecast(self, action: Move | Use | EndTurn) -> Forecast:
        """Return what a legal action would do. Ending the turn stops before the enemy's dice."""
        return forecast.forecast(self._state, action)

    def ending(self, move: Move | None = None) -> Forecast:
        """Return what ending the turn would do, after the given move if there is one."""
        state = forecast.after(self._state, move)[0] if move else self._state
        return Forecast((), state.result) if state.result else forecast.forecast(state, EndTurn())

    @cached_property
    def reckoning(self) -> Reckoning | None:
        """Return how points would end the game this round, if nobody did anything more."""
        if not (end := forecast.round_end(self._state)) or not end.result:
            return None
        return Reckoning(end.result, tuple(side.points for side in end.sides))

    @property
    def losing_on_points(self) -> bool:
        """Return whether this seat loses by the end of this round, as the points stand."""
        return self.reckoning is not None and 1 - self.seat in self.reckoning.outcome.winners

    def wins_by_defeating(self, who: Who) -> bool:
        """Return whether a champion's fall would win the game for the other side at once."""
        return victory.fall_ends_game(self._state, champion_of(self._state, *who))

    def wasted(self, action: Use) -> str | None:
        """Return a warning if this legal effect would change nothing now."""
        power = self.rules.powers.get(action.card)
        enemies = (stats_of(self._state, each) for each in standing(self._state, 1 - self.seat))
        if power and power.trap and all("traps" in each.immune for each in enemies):
            return "Every enemy is immune to traps."
        trial, events = forecast.after(self._state, action)
        if not all(isinstance(each, _ANNOUNCEMENTS) for each in events):
            return None
        user = champion_of(self._state, self.seat, action.champion)
        if champion_of(trial, *user.who).attacked != user.attacked:
            return None
        if power and not power.grant:
            return "It would change nothing."
        if all(
            stats_of(self._state, each) == stats_of(trial, champion_of(trial, *each.who))
            for seat in (0, 1)
            for each in standing(self._state, seat)
        ):
            return "Effects do not stack, so it would add nothing now."
        return self._too_late(user, power, action.target) if power else None

    @cached_property
    def dangers(self) -> Mapping[Who, Danger]:
        """Return what each of the mover's champions faces if the turn ends now."""
        return {} if self.deploying else danger.dangers(self._state)

    def danger_after(self, move: Move) -> Danger | None:
        """Return what a champion would face after this move, or None if it or the game ended."""
        trial, _ = forecast.after(self._state, move)
        return danger.dangers(trial, move.champion).get(Who(self.mover, move.champion))

    def marks(self, plan: Sequence[Action]) -> list[Mark]:
        """Return where each action of one champion's plan takes place."""
        state, found = self._state, []
        for action in plan:
            if not isinstance(action, Move | Attack | Use):
                break
            here = square_of(champion_of(state, self.mover, action.champion))
            if isinstance(action, Move):
                path = movement.route_of(state, action).path
            elif isinstance(action, Attack):
                path = here, square_of(champion_of(state, 1 - self.mover, action.target))
            else:
                path = here, action.target or here
            found.append(Mark(action, path))
            state = forecast.after_step(state, action)
        return found

    @cached_property
    def left_undone(self) -> list[str]:
        """Return a note for each champion who could still make an attack that does damage."""
        notes = {}
        for action in self.legal:
            if isinstance(action, Attack):
                ours, theirs = Who(self.seat, action.champion), Who(1 - self.seat, action.target)
                if self.odds(ours, theirs).expected:
                    names = self.champions[ours].card.name, self.champions[theirs].card.name
                    notes[ours] = f"{names[0]} can still attack {names[1]}."
        return list(notes.values())

    def _as_seen(self, champion: Champion) -> Champion:
        """Return a champion without its square, if that is still secret."""
        hidden = self.deploying and champion.seat != self.seat
        return replace(champion, at=None) if hidden else champion

    def _too_late(self, user: Champion, power: Power, target: Cell | None) -> str | None:
        grant, square = power.grant, target or user.at
        if not grant or grant.rounds or not square or power.to in ("enemy", "blast"):
            return None
        subject = affected(self._state, power, square)[0]
        if grant.speed and subject.moved:
            return f"{subject.name} has already moved this turn."
        if (grant.strength or grant.advantage) and subject.attacked:
            return f"{subject.name} has already attacked this turn."
        return None
