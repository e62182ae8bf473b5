"""What the table shows, and what its clicks and keys do."""

from dataclasses import replace
from itertools import combinations

import pytest
from pygame import Vector2

import dawnhold
from dawnhold.api import cards_of
from dawnhold.engine.text import percent
from dawnhold.games.lair import LAIR
from dawnhold.games.lair import actions as do
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.board.maps import PIECES
from dawnhold.games.lair.rules.enemy_turn import PickVictim
from dawnhold.tiled.model import ObjectLayer
from dawnhold.ui.games.lair import faces
from dawnhold.ui.games.lair.board.dragon import Pose
from dawnhold.ui.games.lair.board.figure_positions import FigurePositions
from dawnhold.ui.games.lair.faces import icon_of
from dawnhold.ui.toolkit.dialogs import Confirm
from dawnhold.ui.toolkit.paint.fonts import icon_names
from dawnhold.ui.toolkit.rich_text import as_plain
from tests.ui import audit
from tests.ui.games.lair.hands import Mouse
from tests.ui.games.lair.positions import beside, bring, empty_hall, fullest, quest, wake
from tests.ui.playing import said, sit


def test_every_card_has_an_icon_of_its_own():
    rules = cards_of(LAIR)
    piles = rules.powers, rules.items, rules.talents, rules.encounters, rules.events
    icons = {card.name: card.icon for pile in piles for card in pile.values()}
    icons["A card of house rules"] = icon_of("A card of house rules", "keepsake")
    assert len(set(icons.values())) == len(icons)
    assert set(icons.values()) <= set(icon_names())
    assert all(faces.item(name, rules).text for name in rules.items)


def test_one_click_moves_after_showing_the_cost_and_undo_takes_it_back(window):
    driver, match = window(), empty_hall()
    start = match.state.heroes[0].at
    to = beside(match.state, start)[0]
    table = sit(driver, match)
    driver.hover(to)
    assert f"Move here 1 of {table.view.heroes[table.view.active].move}" in said(driver)
    driver.click(to)
    driver.settle()
    assert match.actions == (do.Move(to),)
    driver.press("z")
    assert table.display.pieces[table.view.active].at == start


def test_an_enemy_shows_its_odds_its_intent_and_its_scroll_and_one_click_attacks(window):
    driver, match = window(), empty_hall()
    orc = bring(match.state, health=4)
    match.state.night = True
    view = sit(driver, match).view
    driver.hover(driver.figure(orc.id))
    odds, intent = view.prospect(do.Attack(orc.id)).odds[orc.id], view.intent(orc.id)
    for words in (percent(odds.kills), "Dominance +1", "Night −1", "cannot be undone"):
        assert words in said(driver)
    assert f"{intent.summary} {intent.why}" in said(driver)
    assert f"{view.enemies[orc.id].scroll.weapon}: " in said(driver)
    driver.click(driver.figure(orc.id))
    assert match.actions == (do.Attack(orc.id),)


def test_a_click_on_an_enemy_out_of_reach_closes_in(window):
    driver, match = window(draws=False), empty_hall()
    there = beside(match.state, match.state.heroes[0].at)[0]
    orc = bring(match.state, at=there)
    match.state.heroes[0].weapon = None
    sit(driver, match)
    driver.click(driver.figure(orc.id))
    assert match.actions == (do.Move(there),)


def test_leaving_enemies_warns_of_their_attacks_and_ending_the_turn_of_who_may_act(window):
    driver, match = window(), empty_hall()
    orc, *_ = [bring(match.state) for _ in range(3)]
    view = sit(driver, match).view
    driver.hover(beside(match.state, orc.at)[0])
    assert "3 parting attacks" in said(driver)
    driver.hover("End turn")
    assert f"Orc Warrior {orc.id} acts  {percent(view.chances_to_act[orc.id])}" in said(driver)
    driver.click("End turn")
    assert isinstance(driver.scene, Confirm)
    assert "can still attack" in said(driver)


def test_tab_passes_the_turn_until_something_is_done_and_then_only_looks(window):
    driver = window(draws=False)
    table = sit(driver, match := empty_hall())
    first, second = table.view.heroes
    driver.press("tab")
    driver.settle()
    driver.press("f", "tab")
    assert match.actions == (do.Switch(second), do.Focus())
    assert (table.selected, table.view.active) == (first, second)
    driver.press("r")
    assert f"not {first}'s move" in table.notice
    driver.press("escape")
    assert table.selected == second


def test_items_are_picked_up_handed_over_and_dropped(window):
    driver, match = window(draws=False), empty_hall()
    giver, taker = match.state.heroes
    item = next(name for name in match.setup.rules.items if name in match.setup.rules.uses)
    giver.pack, taker.pack, match.state.floor = (), (), ((giver.at, item),)
    mouse = Mouse(driver, sit(driver, match))
    actions = do.PickUp(item), do.Drop(item), do.PickUp(item), do.HandOver(item, taker.name)
    for action in actions:
        mouse.play(action)
    assert match.actions == actions


def test_a_click_behind_a_door_opens_it(window):
    driver, match = window(draws=False), empty_hall()
    here, beyond = next(door.edge for door in match.setup.board.doors if door.lock == "locked")
    match.state.heroes[0].at = here
    sit(driver, match)
    driver.hover(beyond)
    assert "A trap: each hero here saves" in said(driver)
    driver.click(beyond)
    assert match.actions == (do.OpenDoor(beyond),)


def test_a_tie_between_victims_shows_what_each_would_suffer(window):
    driver, match = window(), empty_hall()
    state = match.state
    orc, twin = bring(state), state.heroes[1]
    state.steps.append(PickVictim(orc.id, tuple(hero.name for hero in state.heroes)))
    sit(driver, match)
    driver.hover("answer:2")
    assert f"Attacks {twin.name}" in said(driver)
    driver.click(driver.figure(twin.name))
    assert match.actions == (do.Victim(twin.name),)


def test_a_ghost_is_resurrected_and_passing_it_by_asks_first(window):
    driver, match = window(draws=False), empty_hall()
    state = match.state
    ghost = state.heroes[1]
    ghost.ghost, ghost.rank, ghost.talents, state.soul_points = True, 5, ghost.talents[:1], 5
    table = sit(driver, match)
    while table.view.asking != "rites":
        Mouse(driver, table).play(match.legal()[-1])
    driver.press("space")
    assert f"{ghost.name} could be resurrected" in said(driver)
    driver.press("escape", "1")
    driver.settle()
    assert not table.display.pieces[ghost.name].ghost
    told = (table.narrator.tell(it) for it in table.history() if isinstance(it, ev.Moved))
    assert f"{ghost.name} drifts to a Shrine" in [as_plain(it.text) for it in told if it]


def test_each_head_is_a_target_and_is_seen_to_fall_and_grow_back(window):
    driver, match = window(speed=1), empty_hall(heroes=4)
    body, *heads = wake(match.state)
    table = sit(driver, match)
    for part in (body, *heads):
        driver.hover(driver.figure(part.id))
        assert f"{part.name}: " in said(driver)
    head, rules = heads[0], table.view.rules
    slain = ev.EnemySlain(head.id, head.name, head.at, "head")
    regrown = ev.EnemyArrived(99, head.name, head.rank, head.at, 5, 0, "head", regrown=True)
    necks = []
    for event in (slain, regrown):
        table.playback.play([(event, 1)], speed=1)
        driver.send(seconds=0.5)
        necks.append(Pose.of(table.display, rules, event, 0.5).necks[head.rank])
        driver.send(seconds=0.6)
        assert Pose.of(table.display, rules, None, 1).stumps == [head.rank] * (event is slain)
    assert necks[0].turn > 20
    assert necks[1].length < 0.8


@pytest.mark.parametrize(("size", "text"), audit.SIZES)
def test_nothing_is_cut_off_in_the_fullest_position(window, size, text):
    driver = window(size, text, draws=False)
    table = sit(driver, fullest(*((f"Player {n}",) for n in range(5))))
    figures = [driver.figure(it.who) for it in table.display.pieces.values()]
    panels = [it.id for it in table.input.spots if it.widget.hover_value is not None]
    for target in (*figures[4:12], *panels[::2], "End turn", table.camera.cursor):
        driver.hover(target)
        assert audit.faults(table) == []
    for key in ("h", "i", "x", "d"):
        driver.press(key)
        driver.settle()
        assert audit.faults(driver.scene) == []
        driver.press("escape")


def test_every_figure_of_a_crowd_can_be_pointed_at_and_none_hides_another(window):
    driver = window()
    table = sit(driver, fullest())
    for who in table.display.pieces:
        driver.hover(driver.figure(who))
        assert table.hovered.who == who
    small = [
        position
        for who, position in table.positions.figures.items()
        if not table.display.pieces[who].part
    ]
    for one, other in combinations(small, 2):
        assert max(abs(one.x - other.x), abs(one.y - other.y)) > 0.95 * one.size


def test_every_deck_can_be_looked_through(window):
    driver = window()
    table = sit(driver, quest(quest=9))
    driver.press("d")
    for deck in (*table.view.decks, "Event"):
        driver.click(f"deck:{deck}")
        assert "× 1" in said(driver)
        assert audit.faults(driver.scene) == []


def test_pieces_are_left_out_of_the_art_and_a_lost_map_leaves_a_plain_board(window, tmp_path):
    driver, setup = window(), quest().setup
    art = sit(driver, dawnhold.Match(setup, 1)).art
    objects = [it for layer in art.layers if isinstance(layer, ObjectLayer) for it in layer.objects]
    assert art.layers
    assert not any(it.kind in PIECES for it in objects)
    table = sit(driver, match := dawnhold.Match(replace(setup, map=tmp_path / "gone.tmx"), 1))
    assert table.art.tiled is None
    driver.press("l", "h")
    driver.settle()
    driver.press("return")
    assert match.actions


def test_the_dragon_stays_on_the_map_and_in_reach_of_the_pointer_wherever_she_stands(window):
    driver, match = window(draws=False), empty_hall(heroes=4)
    parts, board = wake(match.state), match.setup.board
    table = sit(driver, match)
    for cell in board.areas:
        table.display.pieces = {
            who: replace(it, at=cell) for who, it in table.display.pieces.items()
        }
        positions = FigurePositions.of(table.display, board.grid, whelp=False)
        for position, part in ((positions.figures[it.id], it) for it in parts):
            assert 0 < position.x < board.width
            assert 0 < position.y < board.height
            assert positions.figure_at(Vector2(position.x, position.y)) == part.id


def test_a_hero_and_an_enemy_of_house_rules_are_drawn_and_told_of(window):
    driver, match = window(), empty_hall()
    state, rules = match.state, match.setup.rules
    hero, orc = state.heroes[0], bring(state)
    card = rules.heroes[hero.name].model_copy(update={"name": "Åsa/1"})
    scroll = rules.enemies[orc.name].model_copy(update={"name": "Cave Troll"})
    added = {"hero": (*rules.hero, card), "enemy": (*rules.enemy, scroll)}
    fields = {name: getattr(rules, name) for name in type(rules).model_fields}
    state.rules = type(rules).model_construct(**{**fields, **added})
    state.__post_init__()
    hero.name = state.active = orc.hero = card.name
    orc.name = scroll.name
    sit(driver, match)
    driver.hover(driver.figure(orc.id))
    assert f"Cave Troll {orc.id}: Armor" in said(driver)


def test_the_hand_names_its_cards_with_large_text(window):
    driver = window((1280, 720), 1.5, draws=False)
    table = sit(driver, fullest())
    for ability in table.view.abilities(table.selected):
        words = audit.words(driver.spot(f"card:{ability.name}").widget)
        assert all(word in words for word in ability.name.split())


def test_w_goes_to_the_nearest_enemy_first_and_a_pennant_names_its_goal(window):
    driver, match = window(draws=False), quest(quest=8)
    near = bring(match.state, at=beside(match.state, match.state.heroes[0].at)[0])
    table = sit(driver, match)
    driver.press("w")
    assert table.picked == near.id
    goal = table.view.goals[0]
    driver.hover(next(iter(goal.places)))
    assert f"Goal 1. {goal.text}." in said(driver)


@pytest.mark.parametrize(("conditions", "words"), [({}, "wasted"), ({"slow": 1}, "rid of Slow")])
def test_a_cure_says_what_it_would_mend_or_that_it_would_be_wasted(window, conditions, words):
    driver, match = window(draws=False), empty_hall()
    hero = match.state.heroes[0]
    hero.pack, hero.conditions = ("Spring Water",), dict(conditions)
    sit(driver, match)
    driver.click("card:Spring Water")
    driver.hover(driver.figure(hero.name))
    assert words in said(driver)


def test_a_resumed_table_shows_the_whole_sheet_of_a_busy_last_hero(window):
    driver, match = window(text=1.5, draws=False), empty_hall(heroes=5)
    last = match.state.heroes[-1]
    match.apply(do.Switch(last.name))
    table = sit(driver, match)
    sheet = table.input.find(f"hero:{last.name}")
    assert sheet.showing.height == pytest.approx(sheet.widget.rect.height, abs=1)
    heroes = table.panel_view.heroes
    heroes[last.name] = replace(heroes[last.name], combats=4, actions=4)
    table.refresh()
    assert audit.faults(table) == []


def test_a_choice_among_five_victims_needs_no_scrolling_with_large_text(window):
    driver, match = window(text=1.5, draws=False), empty_hall(heroes=5)
    state = match.state
    state.steps.append(PickVictim(bring(state).id, tuple(hero.name for hero in state.heroes)))
    sit(driver, match)
    assert len({driver.spot(f"answer:{n}").widget.rect.y for n in range(1, 6)}) == 1


def test_a_card_shows_the_icon_that_its_file_names(tmp_path):
    talent = '[[talent]]\nname = "{}"\nbonus = {{ move = 1 }}\n'
    text = talent.format("Swift") + 'icon = "Fire Bomb"\n' + talent.format("Lucky Axe")
    (tmp_path / "mine.toml").write_text(text)
    rules = cards_of(LAIR, tmp_path)
    icons = [faces.talent(name, rules).icon for name in ("Swift", "Lucky Axe", "Fleet")]
    assert icons == ["fire-bomb", "axe", "rabbit"]
