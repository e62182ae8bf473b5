"""Values squares and attacks, in points, for the player whose turn it is."""

from collections.abc import Callable, Sequence
from functools import cached_property

from dawnhold.board.grid import Cell, groups
from dawnhold.bots.citadel.style import GREEDY, Style
from dawnhold.engine.caching import cached
from dawnhold.games.citadel.actions import Attack, Move
from dawnhold.games.citadel.board.geometry import Banner, Floor
from dawnhold.games.citadel.cards.models import MOVE_DIE, Role
from dawnhold.games.citadel.rules import combat, movement
from dawnhold.games.citadel.rules.banners import banner_income, held_banners, seats_at
from dawnhold.games.citadel.rules.stats import Stats, max_hp, stats_of
from dawnhold.games.citadel.state import (
    Champion,
    Citadel,
    champion_of,
    is_capturing,
    round_limit,
    round_of,
    square_of,
    standing,
)

HELPERS: tuple[Role, ...] = ("Commander", "Sage")
"""The roles that keep out of the fight. The other four are the fighters."""
_GAME = 160
"""The value of winning, on the scale of a champion's points."""
_AVERAGE_D4 = 2.5
_POISON_HP = 3
_WORTH_A_MOVE = 0.05
_GUARDS = (*HELPERS, "Successor")
"""The roles that stay behind to bar the Command room, in the order in which they are called."""
_RAIDING_SPEED = 4


class Evaluation:
    """The values of one position, each cached once it has been worked out."""

    def __init__(self, state: Citadel, style: Style = GREEDY) -> None:
        self.state, self.style = state, style
        self.floor = state.floor
        self.allies = standing(state, state.seat)
        self.enemies = standing(state, 1 - state.seat)
        self._stats: dict[tuple[int, str], Stats] = {}
        self._scorers: dict[str, Callable[[Cell], float]] = {}
        self._prizes: dict[tuple[int, str], list[tuple[float, Champion, dict[Cell, int]]]] = {}

    def stats(self, champion: Champion) -> Stats:
        if (who := (champion.seat, champion.role)) not in self._stats:
            self._stats[who] = stats_of(self.state, champion)
        return self._stats[who]

    def worth(self, champion: Champion) -> float:
        """Return what a champion's fall would be worth to the other side."""
        state = self.state
        role, numbers = state.rules.roles[champion.role], state.rules.numbers
        if champion.role == "Commander":
            return _GAME if champion.seat == state.seat else self.style.their_commander
        worth = role.points + self.style.fighter + self.style.income * role.income
        if is_capturing(state, champion):
            worth += _GAME * (champion.held + 1) / numbers.turns_to_capture
        if state.sides[1 - champion.seat].points + role.points >= numbers.points_to_win:
            worth += _GAME / 4
        return worth

    def harm(self, champion: Champion, hp: float) -> float:
        """Return what it costs a champion's side if the champion loses this much HP."""
        return self.worth(champion) * min(1, hp / champion.hp)

    def mean_damage(self, attacker: Champion, target: Champion) -> float:
        """Return the HP that an attack takes, on average."""
        ours, theirs = self.stats(attacker), self.stats(target)
        hit = combat.chance_to_hit(ours, theirs)
        return hit * max(0, min(target.hp, ours.damage + _AVERAGE_D4 - theirs.guard))

    def distance(self, square: Cell) -> int:
        """Return the steps from a square to the nearest enemy."""
        return min(self.floor.steps(square_of(enemy))[square] for enemy in self.enemies)

    def attack_from(self, champion: Champion, square: Cell) -> tuple[float, Champion | None]:
        """Return the value and the target of a champion's best attack from a square."""
        if not champion.attacked:
            reach = self.stats(champion).range
            for value, enemy, steps in self._targets(champion):
                if steps[square] <= reach:
                    return value, enemy
        return 0, None

    def best_attack(self, champion: Champion, attacks: Sequence[Attack]) -> tuple[float, Attack]:
        by_target = {attack.target: attack for attack in attacks}
        value, enemy, _ = next(t for t in self._targets(champion) if t[1].role in by_target)
        return value, by_target[enemy.role]

    def best_move(self, champion: Champion, moves: Sequence[Move]) -> Move | None:
        """Return the best of these moves, or None if the champion had better stay."""
        if not moves:
            return None
        value, routes = self.square_scorer(champion), movement.routes(self.state, champion)
        per_hp = self.harm(champion, 1)
        best, most = None, value(square_of(champion)) + _WORTH_A_MOVE
        for move in moves:
            if (score := value(move.to)) > most:  # or else its route need not be traced
                _, burn, poisons, suspects = routes[move.to][0]
                score -= (burn + _POISON_HP * poisons + len(suspects) / 2) * per_hp
                if burn + poisons < champion.hp and score > most:
                    best, most = move, score
        return best

    def square_scorer(self, champion: Champion) -> Callable[[Cell], float]:
        """Return a function that values each square as the end of this ally's move."""
        if champion.role not in self._scorers:
            self._scorers[champion.role] = self._new_scorer(champion)
        return self._scorers[champion.role]

    def _new_scorer(self, champion: Champion) -> Callable[[Cell], float]:
        state, stats, room_at = self.state, self.stats(champion), self.floor.room_at
        command_room = self.floor.command_room(1 - champion.seat)
        danger, worth, caution = self.danger(champion), self.worth(champion), self.caution(champion)
        goal, near, pull = self._goal(champion)
        hurt = champion.hp < max_hp(state, champion)
        rest = self.harm(champion, _POISON_HP * champion.poisoned + hurt)
        turns_left = state.rules.numbers.turns_to_capture - champion.held
        prizes = () if champion.attacked else self._targets(champion)
        posts = self.doorway if champion in self.guards else ()
        style = self.style
        barring = style.barring_too_late if self.intruders else style.barring
        others = [square_of(it) for it in self.allies if it is not champion and style.rally]
        to_allies = [self.floor.steps(each) for each in others]
        banners = {at: it.points for it in self._unmanned(champion) for at in it.squares}

        def value(square: Cell) -> float:
            peril = danger(square) / champion.hp
            total = -caution * worth * min(1.2, peril) - pull * max(0, goal[square] - near)
            if peril > 0.7:
                total -= style.fear * worth * (min(1.5, peril) - 0.7)
            for steps in to_allies:
                total -= style.rally * steps[square] / len(to_allies)
            for prize, _, steps in prizes:
                if steps[square] <= stats.range:
                    total += prize
                    break
            if (room := room_at[square]) is command_room:
                total += style.capture * max(0.15, 1 - peril) ** turns_left / turns_left
            if square in posts:
                total += barring
            if square in banners:
                total += style.banner * banners[square]
            return total + rest if room.kind == "healing" else total

        return value

    def danger(self, champion: Champion) -> Callable[[Cell], float]:
        """Return a function for the HP that a champion may expect to lose on a square."""
        threats = []
        for enemy in self.enemies:
            stats = self.stats(enemy)
            steps = self.floor.steps(square_of(enemy))
            keen = 0.5 if enemy.role in HELPERS else 1
            furthest = stats.speed + stats.range + MOVE_DIE
            threats.append((steps, furthest + 1, keen * self.mean_damage(enemy, champion)))

        def expected(square: Cell) -> float:
            total = 0.0
            for steps, beyond, blow in threats:
                if (faces := beyond - steps[square]) > 0:
                    total += blow if faces >= MOVE_DIE else blow * faces / MOVE_DIE
            return total

        return expected

    def caution(self, champion: Champion) -> float:
        """Return the share of a danger that a champion heeds."""
        if champion.role == "Commander":
            return self.style.commander_caution
        if champion.role == "Sage":
            return self.style.sage_caution
        if self.besieging:
            return self.style.caution_besieging
        return self.style.caution_ahead if self.ahead else self.style.caution

    @property
    def doorway(self) -> list[Cell]:
        return _doorway(self.floor, self.state.seat)

    @cached_property
    def intruders(self) -> list[Champion]:
        return [each for each in self.enemies if is_capturing(self.state, each)]

    @cached_property
    def guards(self) -> list[Champion]:
        """Return who should bar the Command room, which is nobody if too few are left."""
        able = [each for role in _GUARDS for each in self.allies if each.role == role]
        return able[: len(self.doorway)] if len(able) >= len(self.doorway) else []

    @cached_property
    def ahead(self) -> bool:
        """Return whether waiting would win on points."""
        state, target = self.state, self.state.rules.numbers.points_to_win
        ours, theirs = state.sides[state.seat].points, state.sides[1 - state.seat].points
        our_income, their_income = (
            sum(state.rules.roles[each.role].income for each in side) + banner_income(state, seat)
            for seat, side in ((state.seat, self.allies), (1 - state.seat, self.enemies))
        )
        theirs += their_income if state.seat == state.first else 0
        limit = round_limit(state)
        for _ in range(limit - round_of(state) if limit else target):
            if max(ours, theirs) >= target:
                break
            ours, theirs = ours + our_income, theirs + their_income
        return ours > theirs and (limit is not None or ours >= target)

    @cached_property
    def besieging(self) -> bool:
        """Return whether the enemy is all indoors, and will lose to the banners if it stays."""
        state, room_at = self.state, self.floor.room_at
        indoors = all(room_at[square_of(each)].seat == each.seat for each in self.enemies)
        return indoors and state.turn > 1 and bool(banner_income(state, state.seat)) and self.ahead

    def _unmanned(self, champion: Champion) -> list[Banner]:
        """Return the banners at which none of this champion's allies has finished its move."""
        posted = {each.at for each in self.allies if each.moved and each is not champion}
        return [it for it, _ in held_banners(self.state) if posted.isdisjoint(it.squares)]

    def _targets(self, champion: Champion) -> list[tuple[float, Champion, dict[Cell, int]]]:
        """Return each enemy, the best target first, with an attack's value and the steps there."""
        if (who := (champion.seat, champion.role)) not in self._prizes:
            prizes = [
                (self._attack_value(champion, enemy), enemy, self.floor.steps(square_of(enemy)))
                for enemy in self.enemies
            ]
            self._prizes[who] = sorted(prizes, key=lambda prize: -prize[0])
        return self._prizes[who]

    def _attack_value(self, champion: Champion, enemy: Champion) -> float:
        value = self.harm(enemy, self.mean_damage(champion, enemy))
        if self.style.focus:
            value *= 1 + self.style.focus * min(1, self._team_damage[enemy.role] / enemy.hp)
        return value

    @cached_property
    def _team_damage(self) -> dict[str, float]:
        """Return the HP that each enemy would lose if every ally who still can went for it."""
        damage: dict[str, float] = {enemy.role: 0 for enemy in self.enemies}
        for ally in self.allies:
            if not ally.attacked:
                stats, steps = self.stats(ally), self.floor.steps(square_of(ally))
                reach = stats.range + (0 if ally.moved else stats.speed + ally.stride)
                for enemy in self.enemies:
                    if steps[square_of(enemy)] <= reach:
                        damage[enemy.role] += self.mean_damage(ally, enemy)
        return damage

    def _goal(self, champion: Champion) -> tuple[dict[Cell, int], int, float]:
        """Return the steps to a champion's goal, how near is near enough, and a step's value."""
        state, here, stats = self.state, square_of(champion), self.stats(champion)
        style = self.style
        if self.intruders:
            return self.floor.steps(square_of(self.intruders[0])), stats.range, 3
        if champion in self.guards:
            return self.floor.steps(self.doorway[0]), 1, style.pull_to_door
        if champion.role in HELPERS and len(self.allies) > 3:
            home = self.floor.command_room(champion.seat).squares[0]
            return self.floor.steps(home), 2 if champion.role == "Commander" else 6, style.pull_home
        if self.besieging:
            return self.floor.steps(state.board.banners[0].middle), 2, style.pull_to_banner
        for banner, holder in held_banners(state):
            if holder != state.seat and state.seat not in seats_at(state, banner):
                return self.floor.steps(banner.middle), 0, style.pull_to_banner
        _, _, steps = max(self._targets(champion), key=lambda t: t[0] / (t[2][here] + 6))
        commander = champion_of(state, 1 - champion.seat, "Commander")
        command_room = self.floor.command_room(commander.seat)
        if commander.at not in command_room.squares and stats.speed >= _RAIDING_SPEED:
            return self.floor.steps(command_room.squares[0]), 1, style.pull_to_raid
        return steps, stats.range, style.pull_ahead if self.ahead else style.pull


@cached()
def _doorway(floor: Floor, seat: int) -> list[Cell]:
    """Return the squares by which a seat's Command room is entered. Filled, they bar the way."""
    inside, theirs = floor.command_room(seat).squares, floor.command_room(1 - seat).squares[0]
    parts = groups(square for square in floor.room_at if square not in inside)
    approach = set(next(part for part in parts if theirs in part))
    return [each for each in inside if not approach.isdisjoint(floor.beside[each])]
