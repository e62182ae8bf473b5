"""What a table is told, held against what then happens."""

import pytest

import dawnhold
from dawnhold.board.grid import Cell
from dawnhold.bots import ask, random_bot
from dawnhold.bots.citadel import greedy
from dawnhold.engine.rng import Rng
from dawnhold.games.citadel import events as e
from dawnhold.games.citadel.actions import Attack, EndTurn, Move, Use
from dawnhold.games.citadel.cards import wording
from dawnhold.games.citadel.state import Lasting, Who
from tests.games.citadel.positions import (
    SHIPPED,
    attack,
    battle,
    end_turns,
    move,
    our,
    play,
    use,
)
from tests.games.helpers import of

MARSHALL = Who(0, "Marshall")
PRINTED = {
    "speed": "{:+} speed",
    "ac": "{:+} ac",
    "strength": "{:+} strength",
    "damage": "{:+} damage",
    "guard": "guard {}",
    "regain": "regeneration {}",
    "amount": "{} hp",
    "rounds": "for {} round",
    "range": " {}",
    "immune": "{}",
    "advantage": "advantage",
    "poisons": "poison",
    "once": "once a game",
    "anywhere": "anywhere",
    ("to", "friend"): "this champion or an ally",
    ("to", "ally"): "an ally",
    ("to", "enemy"): "an enemy",
    ("to", "enemies"): "all enemies",
    ("to", "square"): "an empty square",
    ("to", "blast"): "friend or foe next to it",
    ("to", "neighbours"): "allies next to it",
    ("when", "home"): "its own citadel",
    ("when", "away"): "the enemy citadel",
    ("when", "wounded"): "half hp",
    ("when", "flanking"): "next to an ally",
    ("do", "heal"): "is cured",
    ("do", "harm"): "loses",
    ("do", "poison"): "is poisoned",
    ("do", "grant"): "gets",
    ("do", "trap"): "and stops",
    ("do", "blink"): "appears on",
    ("do", "attack-again"): "attack again",
    ("do", "spirit"): "spirit",
    ("do", "bestow"): "in place of its own",
}
"""The words that a card must print for each field, or for each value of one."""


def follow(shown, event):
    match event:
        case e.Revealed():
            shown.update({(who, "at"): at for who, at in event.champions})
        case e.Moved():
            assert shown[event.who, "at"] == event.path[0]
            shown[event.who, "at"] = event.path[-1]
        case e.Hurt() | e.Healed():
            shown[event.who, "hp"] = event.hp
        case e.PoisonChanged():
            shown[event.who, "poisoned"] = event.poisoned
        case e.HoldChanged():
            shown[event.who, "held"] = event.held
        case e.Fell():
            gone = {"at": None, "poisoned": False, "held": None}
            shown.update({(event.who, key): value for key, value in gone.items()})
        case e.Scored():
            shown[event.seat, "points"] = event.total


@pytest.mark.parametrize("seed", [1, 2])
def test_forecasts_come_true_and_events_add_up_to_the_view(seed):
    decks = [deck.name for deck in SHIPPED.deck[2 * seed - 2 : 2 * seed]]
    match = dawnhold.new_match("citadel", seed=seed, deck=decks, citadel=["Serpent's Den"])
    rng, shown = Rng(seed), {}
    while prompt := match.prompt():
        action = ask(greedy if rng.below(4) else random_bot, match.state, rng)
        view = match.state.view(prompt.seat)
        events = match.apply(action)
        if isinstance(action, Move | Use | EndTurn) and not of(e.TrapSprung, events):
            expected = view.forecast(action).events
            sure = [each for each in events if not isinstance(each, e.SpiritCalled | e.TrapMissed)]
            assert tuple(sure[: len(expected)]) == expected
        for event in events:
            follow(shown, event.seen_by(0))
        view = match.state.view(0)
        for (whose, key), value in shown.items():
            piece = view.sides[whose] if key == "points" else view.champions[whose]
            assert getattr(piece, key) == value


def test_ending_the_turn_shows_a_coming_defeat():
    state = battle(theirs={"Marshall": (4, 12)})
    end_turns(state, 2)
    assert state.view(0).forecast(EndTurn()).outcome.winners == (1,)


def test_threats_match_every_move_die():
    state = battle({"Marshall": (0, 6)}, {"Spymaster": (9, 6), "Sage": (1, 7)})
    danger = state.view(0).dangers[MARSHALL]
    threats = {each.attacker.role: (5 - each.stride) / 4 for each in danger.threats}
    for n, role in enumerate(("Commander", "Spymaster", "Sage")):
        reached = 0
        for face in range(1, 5):
            trial = state.copy()
            play(trial, EndTurn(), *[face if k == n else 1 for k in range(3)])
            reached += MARSHALL in trial.view(1).strikes(Who(1, role))
        assert threats.get(role, 0) == reached / 4
    assert threats == {"Commander": 0.75, "Spymaster": 0.5, "Sage": 1}


def test_a_strike_gives_the_move_and_the_odds_from_there():
    state = battle({"Successor": (4, 7)}, {"Marshall": (4, 4)})
    strike = state.view(0).strikes(Who(0, "Successor"))[Who(1, "Marshall")]
    assert (strike.move.to, strike.odds.damage) == ((4, 5), (8, 9, 10, 11))
    play(state, strike.move)
    assert state.view(0).odds(Who(0, "Successor"), Who(1, "Marshall")) == strike.odds


def test_only_an_attack_that_is_ready_counts_as_left_undone():
    state = battle({"Marshall": (2, 7)}, {"Sage": (5, 7)})
    assert state.view(0).left_undone == []
    assert "No enemy is within" in state.view(0).why_not_attack(MARSHALL)
    move(state, "Marshall", 4, 7)
    assert state.view(0).left_undone == ["Tactician Oriel can still attack Archivist Lumen."]
    attack(state, "Marshall", "Sage", 1)
    assert state.view(0).left_undone == []


def test_a_wasted_effect_is_pointed_out():
    state = battle({"Sage": (4, 7), "Marshall": (5, 7)}, hand=["Boots", "Potion"])
    assert state.view(0).wasted(Use("Marshall", "Boots")) is None
    assert "nothing" in state.view(0).wasted(Use("Sage", "Potion", Cell(5, 7)))
    move(state, "Marshall", 5, 8)
    assert "already moved" in state.view(0).wasted(Use("Marshall", "Boots"))
    state = battle({"Sage": (4, 7), "Brannus the Wall": (5, 7)})
    assert "do not stack" in state.view(0).wasted(Use("Sage", "Guardian Spirit"))


def test_choices_give_their_aims_or_the_reason_for_none():
    state = battle({"Marshall": (0, 6)}, hand=["Bow"])
    plan, bow = state.view(0).choices(MARSHALL)
    assert (plan.aims, plan.why_not) == ({}, "Battle Plan needs an ally within 4 steps.")
    assert (bow.aims, bow.why_not) == ({None: Use("Marshall", "Bow")}, None)
    assert state.view(1).legal == ()
    assert (
        state.view(1).why_not(Attack("Commander", "Marshall")) == "It is the other player's turn."
    )


def test_the_points_race_and_what_is_in_force():
    state = battle({"Sage": (0, 6)}, hand=["War Wolf"])
    use(state, "Sage", "War Wolf")
    our(state, "Sage").poisoned = True
    view = state.view(1)
    assert [(side.points, side.turns_to_target) for side in view.sides] == [(10, 9), (0, None)]
    assert (
        view.champions[Who(0, "Sage")].boons[0].turns_left == view.sides[0].summon.turns_left == 4
    )


def test_card_text_is_built_from_what_a_card_does():
    view = battle().view(0)
    assert view.text("Spear") == "+1 damage, range 2."
    assert view.text("Frost Wraith") == "For 2 rounds, all enemies have −2 Speed."
    assert view.text("Quicken") == "Once a game: gets +2 Speed for 2 rounds."
    assert len({view.text(name) for name in (*SHIPPED.powers, *SHIPPED.support)}) == 18 + 18 + 4
    assert "Earns 10 points" in wording.role_text(SHIPPED.roles["Sage"], SHIPPED)
    assert wording.room_text("poison", SHIPPED).endswith("Costs 3 Tile Points.")


@pytest.mark.parametrize("hp", [1, 20])
def test_every_way_out_of_the_command_room_costs_what_it_says(hp):
    state = battle({"Marshall": (5, 3)})
    our(state, "Marshall").hp = hp
    view = state.view(0)
    for way in (way for to in view.destinations(MARSHALL) for way in view.ways(MARSHALL, to)):
        trial = state.copy()
        left = e.HoldChanged(MARSHALL, None) in trial.apply(way.action)
        assert (way.hp_after, way.drops_capture) == (our(trial, "Marshall").hp, left)


@pytest.mark.parametrize("name", SHIPPED.usable)
def test_a_card_prints_all_that_it_does(name):
    card = SHIPPED.usable[name]
    text = wording.card_text(card, SHIPPED).lower().replace("−", "-")
    parts = [card, *getattr(card, "effects", ()), *getattr(card, "passives", ())]
    parts += [card.boon] if hasattr(card, "boon") else []
    for part in parts:
        fields = part.model_dump(exclude_defaults=True)
        for field in fields.keys() - {
            "name",
            "icon",
            "look",
            "source",
            "effects",
            "passives",
            "boon",
        }:
            values = fields[field] if field == "immune" else [fields[field]]
            for value in values:
                assert (PRINTED.get((field, value)) or PRINTED[field].format(value)) in text


def test_what_is_in_force_is_counted_in_rounds_as_on_its_card():
    durations = [wording.duration_text(turns) for turns in (4, 3, 2, 1)]
    assert durations == ["2 rounds", "1½ rounds", "1 round", "this turn"]


def test_a_strike_keeps_a_capture_if_it_can():
    state = battle({"Marshall": (4, 3)}, {"Sage": (5, 4), "Commander": (7, 7)})
    assert state.view(0).strikes(MARSHALL)[Who(1, "Sage")].move.to == (5, 3)


@pytest.mark.parametrize(("summon", "left"), [("War Wolf", [2, 3]), ("Frost Wraith", [3, 2])])
def test_when_both_sides_have_one_summon_each_champion_shows_the_time_of_its_own(summon, left):
    state = battle()
    for seat, side in enumerate(state.sides):
        side.summon = Lasting(summon, state.turn + 2 + seat)
    commanders = (state.view(0).champions[Who(seat, "Commander")] for seat in (0, 1))
    assert [it.turns_left for each in commanders for it in each.boons if it.card == summon] == left
