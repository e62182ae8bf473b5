"""Setting up, outfitting, campaigns and computer partners."""

import shutil

import pytest

from dawnhold.api import cards_of
from dawnhold.games.lair import LAIR, PARTIES
from dawnhold.games.lair import actions as do
from dawnhold.games.lair import events as ev
from dawnhold.games.lair.party import Party, Veteran
from dawnhold.games.lair.rules.goals import OUT_OF_TIME
from dawnhold.house_rules.export import export
from dawnhold.paths import own_maps_folder
from dawnhold.storage.loadouts import LoadoutStore
from dawnhold.ui.table.dialogs import ResultScreen
from dawnhold.ui.toolkit.dialogs import Confirm
from tests.ui import audit, monkey
from tests.ui.games.lair.hands import Mouse
from tests.ui.games.lair.positions import empty_hall, quest
from tests.ui.playing import said, sit

ANN, BOB, ROBOT = ("Ann", False), ("Bob", False), ("Robot", True)


def store():
    return LoadoutStore(LAIR, PARTIES, cards_of(LAIR))


def veterans(name="Old Hands", quest=9, **more):
    heroes = [
        Veteran(name=it.name, talents=(it.talent,), weapon=it.weapon, armour=it.armour)
        for it in cards_of(LAIR).hero[1:3]
    ]
    return Party(name=name, quest=quest, heroes=tuple(heroes), **more)


def about_to_win(match):
    """Every goal holds, so whatever is done next wins the quest."""
    state, goals = match.state, match.setup.board.quest.goal
    state.enemies, state.shadows, match.opening = [], (), ()
    state.told += tuple(token for goal in goals for token in getattr(goal, "tokens", ()))
    state.groups += tuple(goal.group.lower() for goal in goals if goal.do == "slay")
    for goal in goals:
        if goal.do == "reach":
            state.heroes[0].at = state.tokens[goal.token]
    return match


def test_the_set_up_screen_passes_on_every_choice(window):
    driver = window(draws=False)
    names = list(cards_of(LAIR).heroes)
    driver.click("lair")
    for id in ("board:The Root Of All Evil", f"hero:{names[0]}", f"hero:{names[4]}", "players:2"):
        driver.click(id)
    for id in ("seat 2:Computer", "whelp:The Whelp: shorter, easier", f"owner:{names[4]}"):
        driver.click(id)
    driver.click("Begin")
    match = monkey.table_of(driver).match
    options = match.setup.options
    assert (match.setup.board.quest.number, options.whelp) == (11, True)
    assert (options.cast, options.owners) == ((names[1], names[2], names[4]), (0, 1, 1))
    assert [player.computer for player in match.players] == [False, True]


def test_a_party_of_one_cannot_begin(window):
    driver = window(draws=False)
    driver.click("lair")
    for name in driver.scene.cast[1:]:
        driver.click(f"hero:{name}")
    driver.click("Begin")
    assert driver.scene.notice == "Take at least 2 heroes."


def test_outfitting_takes_buys_puts_back_ranks_up_and_warns_of_what_is_left(window):
    driver = window()
    table = sit(driver, match := quest(outfit=True))
    name, crowns = list(table.view.heroes)[1], table.view.crowns
    clicks = f"hero:{name}", "offer:0:Equip", "counter:Emporium", "offer:0:Carry", "Rank up"
    for id in clicks:
        driver.click(id)
        driver.settle()
    worn, bought, rank = match.actions
    assert (worn.hero, worn.worn, bought.worn, rank) == (name, True, False, do.RankUp(name))
    assert table.view.crowns == crowns - table.view.rules.items[bought.item].price
    driver.click("held:0")
    driver.settle()
    assert table.view.crowns == crowns
    driver.press("t", "1")
    driver.settle()
    assert isinstance(match.actions[-1], do.Learn)
    driver.click("Set out")
    assert isinstance(driver.scene, Confirm)
    driver.press("return")
    driver.settle()
    assert not table.outfitting


@pytest.mark.parametrize(("size", "text"), audit.SIZES[:2])
def test_set_up_and_outfitting_fit_the_screen(window, size, text):
    driver = window(size, text, draws=False)
    store().save(veterans("W" * 12))
    driver.click("lair")
    for id in ("players:5", "campaign:New campaign", "outfit:Share out and shop", "Begin"):
        assert audit.faults(driver.scene) == []
        driver.click(id)
    for id in (
        "counter:Emporium",
        "Hint",
        "Change Talent",
        "Back to the table",
        "Share out for me",
    ):
        driver.settle()
        assert audit.faults(driver.scene) == []
        driver.click(id)
    driver.click("Set out")
    if isinstance(driver.scene, Confirm):
        driver.press("return")
    driver.settle()
    assert driver.scene.view.asking == "start"
    assert audit.faults(driver.scene) == []


def test_a_won_quest_is_shelved_at_once_and_the_result_leads_to_the_next(window):
    driver = window(speed=1, draws=False)
    match = about_to_win(quest(ANN, BOB, campaign=True, whelp=True, owners=(1, 0)))
    table = sit(driver, match)
    driver.press("f")
    assert table.animating
    [party], _ = store().own()
    assert party == table.view.next_party
    driver.settle()
    driver.click("On to Quest IX")
    onward = monkey.table_of(driver)
    options = onward.match.setup.options
    assert onward.outfitting
    assert onward.view.quest.number == 9
    assert (options.party, options.owners, options.whelp) == ((party,), (1, 0), True)
    assert onward.match.players == match.players


def test_a_new_campaign_never_takes_the_name_of_another(window):
    driver = window(draws=False)
    for _ in range(2):
        sit(driver, about_to_win(quest(campaign=True)))
        driver.press("f")
    assert len({party.name for party in store().own()[0]}) == 2


def test_a_quest_won_from_a_replay_leaves_the_stored_campaign_alone(window):
    driver = window(draws=False)
    store().save(party := veterans(quest=11))
    for number in (9, 11):
        match = about_to_win(quest(party=veterans(quest=number)))
        match.notes["branches"] = 1
        sit(driver, match)
        driver.press("f")
        assert match.outcome().won
        assert party in store().own()[0]
    assert len(store().own()[0]) == 2


def test_a_stored_campaign_goes_on_and_its_armour_is_repaired(window):
    driver, armour = window(draws=False), veterans().heroes[0].armour
    store().save(party := veterans(crowns=500, breaks={armour: 1}))
    for id in ("lair", "campaign:Old Hands", "Begin"):
        driver.click(id)
    table = monkey.table_of(driver)
    assert (table.view.options.party, table.view.quest.number) == ((party,), 9)
    driver.settle()
    driver.press("b")
    assert table.view.breaks == {}


def test_a_lost_quest_can_be_tried_again_and_the_last_one_ends_the_campaign(window):
    driver = window(draws=False)
    store().save(party := veterans(quest=11))
    match = quest(party=party)
    state = match.state
    state.events_revealed, state.event_up = len(state.board.quest.events), True
    table = sit(driver, match)
    while not match.outcome():
        Mouse(driver, table).play(do.EndTurn())
    assert match.outcome().code == OUT_OF_TIME
    assert store().own() == ([party], [])
    driver.click("Try again")
    assert monkey.table_of(driver).view.options.party == (party,)
    sit(driver, about_to_win(quest(party=party)))
    driver.press("f")
    driver.settle()
    assert isinstance(driver.scene, ResultScreen)
    assert driver.scene.heading == "The campaign is won"
    assert store().own() == ([], [])


def test_a_shelf_that_cannot_be_written_is_reported_and_the_campaign_goes_on(window):
    driver = window(draws=False)
    store().folder.parent.mkdir(parents=True)
    store().folder.write_text("a file in the folder's place")
    table = sit(driver, about_to_win(quest(campaign=True)))
    driver.press("f")
    assert "could not be stored" in table.notice
    driver.settle()
    driver.click("On to Quest IX")
    assert monkey.table_of(driver).view.quest.number == 9


def ended_turns(match):
    """Who has ended a turn, in order."""
    active, ended = match.setup.options.names(match.setup.rules)[0], []
    for turn in match.turns:
        ended += [active] * isinstance(turn.action, do.EndTurn)
        active = next((it.hero for it in turn.events[::-1] if isinstance(it, ev.TurnBegan)), active)
    return ended


def test_a_computer_partner_acts_last(window):
    driver = window(draws=False)
    table = sit(driver, match := empty_hall(ROBOT, ANN))
    robot, ann = table.view.heroes
    assert (table.view.active, ended_turns(match)) == (ann, [])
    Mouse(driver, table).play(do.EndTurn())
    assert ended_turns(match) == [ann, robot]
    assert (table.view.round, table.view.active) == (2, ann)


def test_a_computer_partner_acts_first_when_told_to(window):
    driver = window(draws=False)
    table = sit(driver, match := empty_hall(ROBOT, ANN))
    robot, ann = table.view.heroes
    driver.click(f"hero:{robot}")
    driver.click(f"Let {robot} act")
    driver.settle()
    assert (ended_turns(match), table.view.active) == ([robot], ann)


def test_a_computer_partner_spends_no_soul_points_or_crowns_by_itself(window):
    driver = window(draws=False)
    outfitting = sit(driver, quest(ROBOT, ANN, outfit=True))
    assert outfitting.match.actions == ()
    match = empty_hall(ROBOT, ANN)
    match.state.soul_points = 200
    for hero in match.state.heroes:
        hero.rank, hero.talents = 5, hero.talents[:1]
    table = sit(driver, match)
    Mouse(driver, table).play(do.EndTurn())
    assert table.view.asking == "rites"
    assert table.view.soul_points >= 200


def test_a_players_own_quest_is_offered_and_played_but_begins_no_campaign(window):
    driver = window()
    own_maps_folder().mkdir(parents=True)
    for file in LAIR.shipped_maps()["enslaved"].parent.glob("*.*"):
        if file.stem in ("starter", "lair"):
            shutil.copy(file, own_maps_folder())
    for id in (
        "lair",
        "campaign:New campaign",
        f"board:{own_maps_folder() / 'starter.tmx'}",
        "Begin",
    ):
        driver.click(id)
    table = monkey.table_of(driver)
    driver.settle()
    assert table.match.setup.map.name == "starter.tmx"
    assert not table.view.options.in_campaign
    assert table.view.goals[0].text in audit.words(table.root)


def test_a_stored_campaign_is_deleted_from_set_up_after_a_question(window):
    driver = window(draws=False)
    store().save(party := veterans())
    for id in ("lair", "campaign:Old Hands", "delete:Old Hands", "No"):
        driver.click(id)
    assert store().own() == ([party], [])
    for id in ("delete:Old Hands", "Yes", "Begin"):
        driver.click(id)
    assert store().own() == ([], [])
    assert not monkey.table_of(driver).view.options.in_campaign


def test_an_earlier_quest_won_again_leaves_a_campaign_that_has_gone_on(window):
    driver = window(draws=False)
    store().save(gone_on := veterans(quest=11))
    sit(driver, about_to_win(quest(party=veterans(quest=9))))
    driver.press("f")
    parties, _ = store().own()
    assert gone_on in parties
    assert sorted((it.name, it.quest) for it in parties) == [("Old Hands", 11), ("Old Hands 2", 10)]


def test_a_next_quest_that_house_rules_have_spoilt_is_refused_and_the_party_kept(window, tmp_path):
    for path in export(LAIR, house := tmp_path / "house"):
        path.write_text(path.read_text("utf-8").replace("Gremlins Pack", "Imps"), "utf-8")
    driver = window(draws=False)
    table = sit(driver, about_to_win(quest(campaign=True, rules=house)))
    driver.press("f")
    driver.settle()
    driver.click("On to Quest IX")
    assert driver.scene.heading == "The game cannot begin"
    assert "Gremlins Pack" in said(driver)
    driver.press("escape")
    assert (driver.scene, len(store().own()[0])) == (table, 1)
