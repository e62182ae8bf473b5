"""These rules are particular to the Hunt's last fight: the Lich's curses and servants."""

from dawnhold.engine.contract import Events
from dawnhold.games.lich import events
from dawnhold.games.lich.cards.pieces import Monster
from dawnhold.games.lich.rules import deals
from dawnhold.games.lich.rules.summon import deal_armour
from dawnhold.games.lich.state import Lich


def turn_curses(state: Lich, out: Events) -> None:
    """Bring in the curse that was shown, and show the next. The first round has none."""
    standing = {None, *(monster.name for monster in state.monsters)}
    possible = [curse.name for curse in state.rules.curse if curse.phylactery in standing]
    deals.stream(state.deal, "curses", state.round).shuffle(possible)
    state.curse = state.next_curse
    state.next_curse = min(possible, key=lambda name: name == state.curse, default=None)
    out.append(events.CursesTurned(state.curse, state.next_curse))


def break_phylactery(state: Lich, phylactery: Monster, out: Events) -> None:
    """Lift a fallen phylactery's curses, and raise its servant in its column."""
    own = {curse.name for curse in state.rules.curse if curse.phylactery == phylactery.name}
    for name in dict.fromkeys((state.curse, state.next_curse)):
        if name and name in own:
            state.curse = None if state.curse == name else state.curse
            state.next_curse = None if state.next_curse == name else state.next_curse
            out.append(events.CurseLifted(name, state.curse, state.next_curse))
    if not state.armour_deck.cards:
        return
    card = state.rules.servants[phylactery.card]
    if card in state.monster_deck.discards:
        state.monster_deck.discards.remove(card)
    bare = Monster(phylactery.column, card, state.rules.monsters[card].name)
    servant = deal_armour(state, bare, state.powers.changes["servant_armour"])
    state.monsters = tuple(sorted((*state.monsters, servant), key=lambda each: each.column))
    out.append(events.ServantRaised(servant, phylactery))
