"""Vastaryous: her arrival, her Heads, her stances, her spells and her Menace."""

from dawnhold.board.grid import Cell
from dawnhold.engine.contract import Events
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.board.quest import DRAGON
from dawnhold.games.lair.cards.dice import SIDES
from dawnhold.games.lair.cards.enemy_cards import MasterCard
from dawnhold.games.lair.cards.models import MANY
from dawnhold.games.lair.rules import clock, enemies, stats
from dawnhold.games.lair.state import Enemy, Lair, body, terrain

FEW_HEADS = 2


def master_card(state: Lair) -> MasterCard:
    return state.rules.dragon.whelp if state.options.whelp else state.rules.dragon.queen


def wake(state: Lair, at: Cell, out: Events) -> None:
    """Bring the dragon, once only, to this area or else the nearest that is no Small Cave."""
    if state.heads:
        return
    caves = state.board.small_caves
    at = next((area for area in terrain(state).steps(at) if area not in caves), at)
    heads = list(state.rules.heads)
    if len(state.heroes) < MANY:
        state.rng.shuffle(heads)
        heads = [head for head in state.rules.heads if head in heads[:FEW_HEADS]]
    state.heads = tuple(heads)
    enemies.bring(state, master_card(state).name, "purple", at, out, group=DRAGON, part="body")
    for head in heads:
        enemies.bring(state, head, state.rules.heads[head].colour, at, out, part="head")
    if clock.hurried(state):
        out.append(ev.ClockHurried(clock.last_round(state)))


def fallen_heads(state: Lair) -> list[str]:
    alive = [enemy.name for enemy in state.enemies if enemy.part]
    return [head for head in state.heads if head not in alive] if alive else []


def regrow(state: Lair, out: Events) -> None:
    """Roll one die to regrow a Head, however many are dead."""
    fallen, trunk = fallen_heads(state), body(state)
    if not fallen or not trunk:
        return
    face = state.rng.die(SIDES)
    name = next((head for head in fallen if face in state.rules.heads[head].regrows), None)
    out.append(ev.RegrowthRolled(face, name))
    if name:
        colour = state.rules.heads[name].colour
        head = enemies.bring(state, name, colour, trunk.at, out, part="head", regrown=True)
        head.airborne = trunk.airborne


def add_charge(state: Lair, enemy: Enemy, out: Events) -> None:
    if enemy.charges < state.rules.scrolls[enemy.name].charges:
        enemy.charges += 1
        out.append(ev.Marked(enemy.id, "charges", enemy.charges))


def check_stance(state: Lair, trunk: Enemy, out: Events) -> None:
    if not state.stance and 0 < 2 * stats.health(state, trunk) <= trunk.max_health:
        state.stance = 1
        out.append(ev.StanceChanged(trunk.id, master_card(state).stances[1].name))


def move_menace(state: Lair, hero: str | None, out: Events) -> None:
    if state.menace != hero:
        state.menace = hero
        out.append(ev.MenaceMoved(hero))


def toss(state: Lair, head: Enemy, out: Events) -> None:
    card = state.rules.heads.get(head.name)
    if card and card.spell:
        end_spell(state, head, out)
        face = state.rng.die(len(card.spell.faces)) - 1
        state.spells += ((head.name, face),)
        out.append(ev.SpellTossed(head.name, card.spell.name, card.spell.faces[face].name))


def end_spell(state: Lair, head: Enemy, out: Events) -> None:
    others = tuple(cast for cast in state.spells if cast[0] != head.name)
    if others != state.spells and (spell := state.rules.heads[head.name].spell):
        state.spells = others
        out.append(ev.SpellEnded(head.name, spell.name))
