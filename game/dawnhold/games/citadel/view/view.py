"""All that one player may see, and the rules' answers to what a table wants to know."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Action
from dawnhold.engine.view import SeatView
from dawnhold.games.citadel.actions import Attack, Deploy, EndTurn, Move, Use
from dawnhold.games.citadel.board.geometry import Room
from dawnhold.games.citadel.cards import wording
from dawnhold.games.citadel.cards.models import (
    Ability,
    ChampionCard,
    Power,
    RoleCard,
    Usable,
    Weapon,
)
from dawnhold.games.citadel.events import BoonChanged, SpiritCalled, SummonChanged, Used
from dawnhold.games.citadel.rules import banners, combat, movement, powers
from dawnhold.games.citadel.rules.effects import affected
from dawnhold.games.citadel.rules.stats import Stats, boons_of, stats_of
from dawnhold.games.citadel.state import (
    Champion,
    Citadel,
    Who,
    champion_of,
    floor_of,
    is_capturing,
    round_limit,
    round_of,
    square_of,
    standing,
)
from dawnhold.games.citadel.view import danger, forecast
from dawnhold.games.citadel.view.danger import Danger
from dawnhold.games.citadel.view.forecast import Forecast

_ANNOUNCEMENTS = (Used, SpiritCalled, BoonChanged, SummonChanged)
"""Events that do not by themselves show that anything has changed."""


@dataclass(frozen=True, slots=True)
class InForce:
    card: str
    text: str
    turns_left: int | None
    """The turns left, counting both players' and this one. It is None for a passive ability."""


@dataclass(frozen=True, slots=True)
class ChampionView:
    who: Who
    card: ChampionCard
    role: RoleCard
    at: Cell | None
    """The champion's square, or None if it has fallen, is not deployed, or is still hidden."""
    hp: int
    stats: Stats
    ability: Ability
    bestowed: bool
    weapon: Weapon | None
    poisoned: bool
    boons: tuple[InForce, ...]
    spent: tuple[str, ...]
    held: int | None
    """The champion's capture count, while it is in the enemy's Command room."""
    stride: int
    """The champion's move die, on its own turn."""
    allowance: int
    moved: bool
    used_effect: bool
    attacked: bool


@dataclass(frozen=True, slots=True)
class SideView:
    points: int
    income: int
    """The points a turn from the Sage and the banners, if nobody moves."""
    from_banners: int
    turns_to_target: int | None
    """The side's own turns until income alone brings it to the winning score."""
    hand: tuple[str, ...]
    discards: tuple[str, ...]
    summon: InForce | None
    cards: tuple[str, ...]
    """All the support cards that the deck began with, in an order that never changes."""


@dataclass(frozen=True, slots=True)
class TrapView:
    seat: int
    card: str
    at: Cell | None
    """The trap's square, or None for an enemy's trap."""
    among: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Way:
    """One path to a square, and what it costs if it meets no trap."""

    action: Move
    path: tuple[Cell, ...]
    fires: tuple[Cell, ...]
    """The squares on which the champion burns."""
    hp_after: int
    poisoned_at: Cell | None
    suspects: tuple[Cell, ...]
    """The squares of the path where an enemy trap may lie."""
    drops_capture: bool
    """The path leaves the enemy's Command room, so that the count starts again."""

    @property
    def harmless(self) -> bool:
        return not (self.fires or self.poisoned_at or self.suspects)


@dataclass(frozen=True, slots=True)
class Strike:
    """An attack, after a move if one is needed."""

    move: Move | None
    attack: Attack
    odds: combat.Odds


@dataclass(frozen=True, slots=True)
class Choice:
    """A card that a champion could use as its effect."""

    card: Usable
    text: str
    aims: Mapping[Cell | None, Use]
    """The action for each target square. A card with no target has the one key None."""
    why_not: str | None


@dataclass(frozen=True, slots=True)
class Mark:
    """One action of a plan, as it is drawn on the board."""

    action: Move | Attack | Use
    path: tuple[Cell, ...]
    """The squares from where the champion then stands to its destination or its target."""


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
        return tuple(room for room in floor_of(self._state).rooms if room.seat in seats)

    @cached_property
    def champions(self) -> Mapping[Who, ChampionView]:
        everyone = (each for side in self._state.sides for each in side.champions)
        return {each.who: self._champion(each) for each in everyone}

    @cached_property
    def sides(self) -> tuple[SideView, SideView]:
        return self._side(0), self._side(1)

    @cached_property
    def traps(self) -> tuple[TrapView, ...]:
        return tuple(
            TrapView(trap.seat, trap.card, trap.at if trap.seat == self.seat else None, trap.among)
            for trap in self._state.traps
        )

    @cached_property
    def keywords(self) -> Mapping[str, str]:
        return wording.keywords(self.rules)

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
        return [self._way(champion_of(self._state, *who), move) for move in own]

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

    def wasted(self, action: Use) -> str | None:
        """Return a warning if this legal effect would change nothing now."""
        trial, events = forecast.after(self._state, action)
        if not all(isinstance(each, _ANNOUNCEMENTS) for each in events):
            return None
        user = champion_of(self._state, self.seat, action.champion)
        if champion_of(trial, *user.who).attacked != user.attacked:
            return None
        power = self.rules.powers.get(action.card)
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

    def _way(self, champion: Champion, move: Move) -> Way:
        floor = floor_of(self._state)
        route = movement.route_of(self._state, move)
        steps = zip(route.path, route.path[1:], strict=False)
        entries = [(to, floor.entered(origin, to)) for origin, to in steps]
        return Way(
            move,
            route.path,
            tuple(to for to, kind in entries if kind == "fire" and route.burn),
            max(0, champion.hp - route.burn),
            next((to for to, kind in entries if kind == "poison" and route.poisons), None),
            tuple(square for square in route.path if square in route.suspects),
            is_capturing(self._state, champion) and any(kind for _, kind in entries),
        )

    def _champion(self, champion: Champion) -> ChampionView:
        state, rules = self._state, self.rules
        if self.deploying and champion.seat != self.seat:
            champion = champion.copy()
            champion.at = None
        card, stats = rules.champions[champion.name], stats_of(state, champion)
        timed = (*champion.lasting, *(side.summon for side in state.sides if side.summon))
        ends = {each.card: each.ends - state.turn for each in timed}
        return ChampionView(
            who=champion.who,
            card=card,
            role=rules.roles[champion.role],
            at=champion.at,
            hp=champion.hp,
            stats=stats,
            ability=rules.abilities[champion.ability],
            bestowed=champion.ability != card.ability.name,
            weapon=rules.weapons[champion.weapon] if champion.weapon else None,
            poisoned=champion.poisoned,
            boons=tuple(
                InForce(name, wording.boon_text(boon), ends.get(name))
                for name, boon in boons_of(state, champion)
            ),
            spent=champion.spent,
            held=champion.held if is_capturing(state, champion) else None,
            stride=champion.stride,
            allowance=stats.speed + champion.stride,
            moved=champion.moved,
            used_effect=champion.used_effect,
            attacked=champion.attacked,
        )

    def _side(self, seat: int) -> SideView:
        side = self._state.sides[seat]
        income = sum(self.rules.roles[each.role].income for each in side.champions if each.hp)
        from_banners = banners.banner_income(self._state, seat)
        income += from_banners
        short = max(0, self.rules.numbers.points_to_win - side.points)
        turns = ceil(short / income) if income else None
        cards = {*side.hand, *side.discards, *(each.weapon for each in side.champions)}
        cards |= {trap.card for trap in self._state.traps if trap.seat == seat}
        if summon := side.summon:
            cards.add(summon.card)
        return SideView(
            side.points,
            income,
            from_banners,
            turns if short else 0,
            side.hand,
            side.discards,
            summon and InForce(summon.card, self.text(summon.card), summon.ends - self._state.turn),
            tuple(name for name in self.rules.support if name in cards),
        )
