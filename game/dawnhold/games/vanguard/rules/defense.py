"""In the Defense phase, heroes activate one at a time, in any order."""

from dawnhold.engine.caching import tabled
from dawnhold.engine.codec import tagged
from dawnhold.engine.contract import Action, Events, Prompt, ends_undo
from dawnhold.engine.machine import Automatic, Decision, push_steps
from dawnhold.games.vanguard.actions import (
    EndActivation,
    EndDefense,
    Explore,
    HeroAction,
    LetThemGo,
    Move,
    Revive,
    Trade,
    Upgrade,
    Use,
)
from dawnhold.games.vanguard.events import (
    ActivationEnded,
    GuardChanged,
    PhaseBegan,
    WardChanged,
    WaveChanged,
)
from dawnhold.games.vanguard.rules import (
    aiming,
    devices,
    effects,
    essence,
    exploring,
    items,
    movement,
    powers,
    stats,
)
from dawnhold.games.vanguard.rules.damage import check_game_over
from dawnhold.games.vanguard.rules.spawning import flight
from dawnhold.games.vanguard.rules.targets import Play
from dawnhold.games.vanguard.state import Activation, Hero, Vanguard, hero_named, in_church, waves

_explore, _end_activation_of = tabled(Explore, 64), tabled(EndActivation, 64)
_END_DEFENSE = EndDefense()


def begin_defense(state: Vanguard, out: Events) -> None:
    out.append(PhaseBegan(state.round, "Defense"))
    if state.ward:
        out.append(WardChanged(-state.ward, 0, lapsed=True))
    state.ward, state.taunter = 0, None
    for hero in state.heroes:
        if guard := hero.guard:
            hero.guard = 0
            out.append(GuardChanged(hero.name, -guard, stats.health(state, hero)))
    if state.in_force.stirring or state.devices:
        effects.fire(state, "defense", Play(""), out)
        devices.shoot(state, out)
        if check_game_over(state, out) or tier_is_won(state):
            end_defense(state, out)
            return
    push_steps(state, _DEFENSE)


def end_defense(state: Vanguard, out: Events) -> None:
    state.active = None
    for hero in state.heroes:
        hero.turn = Activation()
    for wave in waves(state):
        if wave.exposed:
            wave.exposed = 0
            out.append(WaveChanged(stats.figure(state, wave), "recovered"))


def tier_is_won(state: Vanguard) -> bool:
    return state.overlord_slain and not any(state.lanes)


def may_act(state: Vanguard) -> list[Hero]:
    """Return the hero who is acting, or else all who still can."""
    if state.active:
        return [hero_named(state, state.active)]
    ready = []
    for hero in state.heroes:
        if hero.at is not None and not hero.turn.over:
            ready.append(hero)
    return ready


def why_not_act(state: Vanguard, hero: Hero) -> str | None:
    if hero.at is None:
        return f"{hero.name} is slain."
    if hero.turn.over:
        return f"{hero.name} has already activated this round."
    if state.active not in (None, hero.name):
        return f"{state.active} is still acting. End that activation first."
    return None


def _add_choices(state: Vanguard, hero: Hero, trading: bool, found: list[Action]) -> None:
    """Add every action that is open to a hero who may act."""
    assert hero.at
    ap_left, sheltered = stats.ap_left(state, hero), hero.at == state.tables.church
    if not sheltered and (ready := powers.usable(state, hero, ap_left)):
        found += aiming.ways_to_use(state, hero, hero.at, ready)
    found += movement.moves(state, hero, ap_left).values()
    if ap_left:  # each of these takes an AP
        if sheltered:
            found += essence.revivals(state, hero)
        elif not exploring.why_empty(state, hero.at):
            found.append(_explore(hero.name))
        if trading:
            found += items.trades(state, hero)
    found.append(_end_activation_of(hero.name))


@tagged("vanguard.defense")
class Defense(Decision[Vanguard]):
    def prompt(self, state: Vanguard) -> Prompt:
        ready = may_act(state)
        if state.active:
            return Prompt(ready[0].seat, f"What does {state.active} do next?")
        if ready:
            return Prompt(ready[0].seat, "Which hero acts next?")
        return Prompt(0, "Every hero has acted. End Defense?")

    def options(self, state: Vanguard) -> list[Action]:
        found: list[Action] = []
        trading = items.anything_to_trade(state)
        for hero in may_act(state):
            _add_choices(state, hero, trading, found)
        found += essence.upgrades(state)
        found.append(_END_DEFENSE)
        if state.overlord_slain:
            found.append(LetThemGo())
        return found

    def refusal(self, state: Vanguard, action: Action) -> str | None:
        if isinstance(action, LetThemGo):
            return "The demons flee only once their Overlord is slain."
        if not isinstance(action, HeroAction) or action.hero not in state.rules.heroes:
            return None
        hero = hero_named(state, action.hero)
        if isinstance(action, Upgrade):
            return essence.why_not_upgrade(state, hero, action.card)
        return why_not_act(state, hero) or _why_not(state, hero, action)

    def resolve(self, state: Vanguard, action: Action, out: Events) -> None:
        if isinstance(action, HeroAction):
            state.steps.append(_AFTER_ACTION)
            perform(state, hero_named(state, action.hero), action, out)
            return
        end_defense(state, out)
        if isinstance(action, LetThemGo):
            while any(state.lanes):
                flight(state, out)


@tagged("vanguard.after-action")
class AfterAction(Automatic[Vanguard]):
    """This step ends whatever the last action used up: the activation, the phase or the Tier."""

    def run(self, state: Vanguard, out: Events) -> None:
        if check_game_over(state, out):
            return
        if state.active and _is_spent(state, hero := hero_named(state, state.active)):
            _end_activation(state, hero, out)
        # While undo is open it is still a choice, so the phase waits.
        if tier_is_won(state) or (not state.active and ends_undo(out) and _nothing_left(state)):
            end_defense(state, out)
        else:
            state.steps.append(_DEFENSE)


_DEFENSE, _AFTER_ACTION = Defense(), AfterAction()


def _why_not(state: Vanguard, hero: Hero, action: HeroAction) -> str | None:
    match action:
        case Move():
            return movement.why_not_move(state, hero, action.to)
        case Use():
            return powers.why_not_use(state, hero, action)
        case Explore():
            return exploring.why_not_explore(state, hero)
        case Trade():
            return items.why_not_trade(state, hero, action)
        case Revive():
            return essence.why_not_revive(state, hero) or f"{action.fallen} is not slain."
    return None


def perform(state: Vanguard, hero: Hero, action: HeroAction, out: Events) -> None:
    """Carry out a hero's legal action."""
    if isinstance(action, Upgrade):
        essence.upgrade(state, action, out)
        return
    state.active = hero.name
    if isinstance(action, Move):
        movement.move(state, hero, action.to, out)
    elif isinstance(action, Use):
        powers.use(state, hero, action, out)
    elif isinstance(action, EndActivation):
        _end_activation(state, hero, out)
    elif isinstance(action, Explore):
        exploring.explore(state, hero, out)
    elif isinstance(action, Trade):
        items.trade(state, hero, action, out)
    elif isinstance(action, Revive):
        essence.revive(state, hero, action, out)


def _nothing_left(state: Vanguard) -> bool:
    return not may_act(state) and not essence.upgrades(state)


def _is_spent(state: Vanguard, hero: Hero) -> bool:
    """Return whether a hero has nothing left to do, not even an upgrade that brings more AP."""
    if hero.at is None:
        return True
    if stats.ap_left(state, hero) or stats.speed_left(state, hero):
        return False
    unranked, ranked = state.in_force.heroes[hero.name].values()
    if ranked.ap > unranked.ap and essence.may_upgrade(state, hero, "stat"):
        return False
    free = () if in_church(state, hero) else powers.usable(state, hero, 0)
    return not (free and aiming.ways_to_use(state, hero, hero.at, free))


def _end_activation(state: Vanguard, hero: Hero, out: Events) -> None:
    hero.turn.over = True
    state.active = None
    out.append(ActivationEnded(hero.name))
