"""Attacks: what is rolled, whom it strikes, and the defence."""

from collections.abc import Sequence

from dawnhold.engine.caching import cached
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt
from dawnhold.engine.machine import Decision, push_steps
from dawnhold.games.lair.actions import Spend
from dawnhold.games.lair.cards import dice
from dawnhold.games.lair.cards.dice import Blow, Guard, Icons, Struck
from dawnhold.games.lair.cards.enemy_cards import Line
from dawnhold.games.lair.cards.models import Cards
from dawnhold.games.lair.events import AttackRolled, Defended
from dawnhold.games.lair.rules import conditions, engagement, stats
from dawnhold.games.lair.rules.wounds import alive, hurt
from dawnhold.games.lair.state import Enemy, Figure, Hero, Lair, active, terrain, who

UNARMOURED_DICE, ARMOURED_DICE = 1, 2


def guard(state: Lair, figure: Figure) -> Guard:
    if isinstance(figure, Enemy):
        scroll = state.rules.scrolls[figure.name]
        if figure.part != "body":
            return Guard(scroll.armor, scroll.defence)
        armor = scroll.armor + sum(face.body_armor for face in stats.spell_faces(state))
        return Guard(armor, scroll.defence, resistance=stats.resistance(state))
    bonus, worn = stats.sheet(state, figure).bonus, stats.armour_left(state, figure)
    holding = bonus.holding if bonus.holding and engagement.heroes_control(state, figure.at) else 0
    rolled = (ARMOURED_DICE if figure.armour else UNARMOURED_DICE) + bonus.defence
    return Guard(
        armor=max(0, worn + bonus.armor + holding),
        dice=0 if stats.down(state, figure) else max(0, rolled),
        shields=figure.shields,
        brittle=not worn and "break" not in bonus.immune,
    )


def hit_changes(state: Lair, hero: Hero, blow: Blow, target: Enemy) -> list[tuple[str, int]]:
    """Return each change that the position makes to a hero's hits, with its reason."""
    changes = []
    if engagement.heroes_dominate(state, target.at):
        changes.append(("Dominance", 1))
    if state.turn.focused and hero.name == state.active:
        changes.append(("Focus", 1))
    if state.night and not stats.sheet(state, hero).bonus.night_sight:
        changes.append(("Night", -1))
    if blow.range and state.spells:
        changes += [(f.name, f.ranged_hits) for f in stats.spell_faces(state) if f.ranged_hits]
    return changes


def declared(state: Lair, hero: Hero, card: str | None, target: Enemy) -> Blow:
    blow = stats.sheet(state, hero).blows[card]
    change = sum(by for _, by in hit_changes(state, hero, blow, target))
    return blow._replace(hits=blow.hits + change) if change else blow


def struck_by(state: Lair, hero: Hero, blow: Blow, target: Enemy) -> list[Enemy]:
    """Return the enemies that a blow strikes, the target first. AoE 0 skips the dragon's parts."""
    if blow.area is None:
        return [target]
    near = terrain(state).steps(target.at, blow.area)
    return [target] + [
        enemy
        for enemy in state.enemies
        if enemy is not target
        and enemy.at in near
        and (blow.area > 0 or not enemy.part)
        and engagement.can_hurt(state, hero, enemy, ranged=blow.range > 0)
    ]


def hero_attacks(state: Lair, hero: Hero, card: str | None, target: Enemy, out: Events) -> None:
    blow = declared(state, hero, card, target)
    targets = struck_by(state, hero, blow, target)
    state.turn.focused = False
    rolled = _roll(state, hero, card or hero.weapon or "Bare hands", blow, targets, out)
    ways = dice.purchases(blow.extras, rolled.bolts, rolled.stars)
    if len(ways) > 1:
        push_steps(state, BuyExtras(blow, rolled, tuple(enemy.id for enemy in targets)))
    else:
        _land(state, dice.strike(blow, rolled.hits, ways[0]), targets, out, hero)


@tagged("lair.buy-extras")
class BuyExtras(Decision[Lair]):
    blow: Blow
    rolled: Icons
    targets: tuple[int, ...]

    def prompt(self, state: Lair) -> Prompt:
        return Prompt(active(state).seat, f"What does {state.active} spend the icons on?")

    def options(self, state: Lair) -> Sequence[Action]:
        ways = dice.purchases(self.blow.extras, self.rolled.bolts, self.rolled.stars)
        return [Spend(bought) for bought in ways]

    def resolve(self, state: Lair, action: Action, out: Events) -> None:
        assert isinstance(action, Spend)
        targets = [enemy for id_ in self.targets for enemy in state.enemies if enemy.id == id_]
        _land(state, self.struck(action), targets, out, active(state))

    def struck(self, action: Spend) -> Struck:
        return dice.strike(self.blow, self.rolled.hits, action.bought)


def enemy_weapon(state: Lair, enemy: Enemy, line: Line | None = None) -> Blow:
    """Return an enemy's attack by a line of its scroll, or else its weapon, on no one victim."""
    return _enemy_weapon(state.rules, enemy.name, line, stats.enemy_hits(state, enemy))


@cached()
def _enemy_weapon(rules: Cards, name: str, line: Line | None, hits: int) -> Blow:
    blow = Blow(hits).plus((line and line.attack) or rules.scrolls[name].attack)
    return blow.plus(line.adds) if line and line.adds else blow


def enemy_blow(state: Lair, enemy: Enemy, victim: Hero, line: Line | None = None) -> Blow:
    blow = enemy_weapon(state, enemy, line)
    dominant = engagement.enemies_dominate(state, victim.at)
    return blow._replace(hits=blow.hits + 1) if dominant else blow


def enemy_attacks(
    state: Lair,
    enemy: Enemy,
    victims: Sequence[Hero],
    out: Events,
    line: Line | None = None,
    parting: bool = False,
) -> None:
    blow = enemy_blow(state, enemy, victims[0], line)
    source = line.name if line else state.rules.scrolls[enemy.name].weapon
    rolled = _roll(state, enemy, source, blow, victims, out, parting)
    bought = dice.in_listed_order(blow.extras, rolled.bolts, rolled.stars)
    _land(state, dice.strike(blow, rolled.hits, bought), victims, out)


def _roll(
    state: Lair,
    attacker: Figure,
    source: str,
    blow: Blow,
    targets: Sequence[Figure],
    out: Events,
    parting: bool = False,
) -> Icons:
    red, blue = state.rng.roll(blow.red, dice.SIDES), state.rng.roll(blow.blue, dice.SIDES)
    aimed_at = tuple(map(who, targets))
    by, origin, at = who(attacker), attacker.at, targets[0].at
    out.append(AttackRolled(by, source, origin, aimed_at, at, blow, red, blue, parting))
    return dice.icons(red, blue)


def _land(
    state: Lair, struck: Struck, targets: Sequence[Figure], out: Events, by: Hero | None = None
) -> None:
    """Resolve a rolled attack. All defend at once, so one death changes nothing for another."""
    wounded = [(target, _defend(state, target, struck, out)) for target in targets]
    # The body comes last, so that Heads which die of the same blow still pay.
    wounded.sort(key=lambda each: isinstance(each[0], Enemy) and each[0].part == "body")
    for target, wounds in wounded:
        hurt(state, target, wounds, "attack", out, by)
        if wounds and alive(state, target):
            conditions.burn(state, target, struck.fire, out)
            for affliction in struck.inflicts:
                conditions.afflict(state, target, affliction, out)


def _defend(state: Lair, target: Figure, struck: Struck, out: Events) -> int:
    stands = guard(state, target)
    resisted, armor, shielded, left = dice.soak(struck, stands)
    blue = state.rng.roll(min(left, stands.dice), dice.SIDES)
    wounds = left - dice.shows("shield", blue)
    out.append(Defended(who(target), struck.hits, resisted, armor, shielded, blue, wounds))
    if isinstance(target, Hero):
        conditions.set_shields(target, target.shields - shielded, out)
    return wounds
