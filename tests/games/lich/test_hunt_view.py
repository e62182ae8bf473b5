"""The Hunt's forecasts are held against real play, with every item, hunter and curse."""

import re
from collections import Counter
from itertools import cycle

import pytest

from dawnhold.bots import ask
from dawnhold.bots.lich import greedy
from dawnhold.engine.rng import Rng
from dawnhold.games.lich import events
from dawnhold.games.lich.actions import EndRound, Strike, UseItem
from dawnhold.games.lich.cards.power_wording import power_text
from dawnhold.games.lich.cards.wording import reading_text
from dawnhold.games.lich.rules.player_phase import attack
from dawnhold.games.lich.state import find_armour
from dawnhold.games.lich.view.sources import sources
from dawnhold.ui.toolkit.paint.fonts import icon_names
from tests.games.helpers import of
from tests.games.lich.hunts import HUNTERS, ITEMS, SHIPPED, fight, gear, holding
from tests.games.lich.positions import blow

KITS = 8


def endings(state):
    """Yield the health and the result of each way to end the round, before the next begins."""
    for action in of(EndRound, state.legal())[:3]:
        happened = (after := state.copy()).apply(action)
        if not happened:
            happened = after.apply(after.legal()[-1])
        health = state.health
        for event in happened:
            if isinstance(event, events.RoundBegan):
                yield health, None
                break
            health = getattr(event, "health", health)
        else:
            yield health, after.result.code


def check_preview(state, action, rng):
    view = state.view(0)
    preview = view.preview(action)
    for world in (state.copy(), state.determinize(0, rng)):
        assert world.view(0).preview(action) == preview
        attack(world, action, happened := [])
        fired = {event.source for event in of(events.Triggered, happened)}
        assert fired == {line.split(": ")[0] for line in preview.details if ": " in line}
        assert preview.defeats == bool(of(events.MonsterDefeated, happened))
        assert preview.rolls == bool(of(events.DiceRolled, happened))
        if action.armour:
            found = find_armour(world, action.armour)
            assert preview.left == (found[1].left if found else 0)
        if isinstance(action, Strike):
            force = view.readings[action.die].force(view.find_armour(action.armour)[1])
            assert force == happened[0].damage + happened[0].wasted
        if world.monsters:
            assert set(endings(world)) == {(preview.cost.health, preview.cost.ending)}


@pytest.mark.parametrize("kit", range(KITS))
def test_forecasts_come_true_whatever_is_hidden(kit):
    state = holding(ITEMS[kit::KITS], kit, HUNTERS[kit % 4], level=kit + 3, health=40)
    rng, curses = Rng(kit), cycle(list(SHIPPED.curses)[kit:] + list(SHIPPED.curses)[:kit])
    while not state.result:
        if state.wave == 5 and not state.spent:
            state.next_curse = next(curses)
        action = ask(greedy, state, rng)
        if state.monsters and isinstance(action, Strike | UseItem) and rng.die() < 3:
            view = state.view(0)
            assert set(endings(state)) == {(view.cost.health, view.cost.ending)}
            assert all(bool(item.uses) != bool(item.why_not) for item in view.items)
            check_preview(state, rng.choice([action, *of(Strike | UseItem, view.legal)[-2:]]), rng)
        state.apply(action)
    assert state.wave >= 4


def test_a_preview_tells_of_each_card_that_takes_part():
    daggers = gear({"do": "boost", "dice": "paired", "amount": 2}, name="Daggers")
    keg = gear({"when": "break", "do": "blast", "amount": 4}, name="Keg")
    state = fight("Skeleton♠: 7♥", "Skeleton♦: 4♥", "Ghoul♦: 9♥", dice=[5, 5], items=[daggers, keg])
    view = state.view(0)
    assert reading_text(view.readings[state.dice[0]]) == "This 5 deals 7 (Daggers)."
    assert view.preview(blow(state, 5, "7♥")).details == (
        "7 damage, none wasted",
        "With Daggers",
        "Keg: destroys 4♥, defeats the ♦ Skeleton, leaves 9♥ at 5 of 9",
        "Incoming 3 → 1",
    )


def test_every_card_prints_all_its_powers_and_has_its_icon():
    cards = (*SHIPPED.items.values(), *SHIPPED.hunter, *SHIPPED.curse, *SHIPPED.level)
    known = sources(SHIPPED)
    assert len({each.text for each in known.values()}) >= len(cards) - 4  # some loot has a twin
    for card in cards:
        source = known[card.name]
        assert source.portrait or source.icon in icon_names(), card.name
        for power in (*card.always, *getattr(card, "curse", ())):
            text = power_text(power)
            assert text.replace("As a round", "") in source.text
            set_here = power.model_dump(exclude_unset=True, exclude={"limit"})
            numbers = [
                *set_here.pop("faces", ()),
                *(n for n in set_here.values() if type(n) is int),
            ]
            assert Counter(str(abs(n)) for n in numbers) <= Counter(re.findall(r"\d+", text))
            assert set_here.get("dice", "") in text
            assert ("at most" in text) == bool(getattr(power, "limit", None))


def test_a_curse_on_the_roll_names_its_dice_in_one_plain_clause():
    known = sources(SHIPPED)
    assert known["Grave Robbery"].text.startswith("As its round begins, lose each kept die.")
    assert known["False Light"].text.startswith("As its round begins, turn each 5 or 6 into a 1.")
