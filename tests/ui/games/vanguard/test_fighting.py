"""How attacks and the Onslaught are shown, over real games of the greedy player."""

from functools import cache
from itertools import pairwise

import pytest

import dawnhold
from dawnhold.bots import ask
from dawnhold.bots.vanguard import greedy
from dawnhold.engine.errors import RulesError
from dawnhold.engine.rng import Rng
from dawnhold.games.vanguard import events as ev
from dawnhold.games.vanguard.actions import EndDefense, Use
from dawnhold.games.vanguard.state import field_of
from dawnhold.house_rules.export import export
from dawnhold.ui.games.vanguard.playback import beats, spending
from dawnhold.ui.games.vanguard.playback.script import look_of, script
from tests.games.vanguard.positions import SPECKS, VISSERITE, hero, position, wave
from tests.ui.games.vanguard.positions import sit


@cache
def played(seed):
    match = dawnhold.new_match("vanguard", seed=seed)
    while not match.outcome():
        match.apply(ask(greedy, match.state, Rng(1)))
    return match


def turns():
    return [turn.events for seed in (1, 3) for turn in played(seed).turns]


def staged(kind):
    rules = played(1).setup.rules
    return [it for events in turns() for it in script(events, rules) if isinstance(it, kind)]


def test_the_script_keeps_every_event_in_its_order():
    for events in turns():
        shown = script(events, played(1).setup.rules)
        assert [it for it in shown if type(it).__module__ != beats.__name__] == list(events)


def test_no_round_takes_more_than_eight_seconds_to_watch(window):
    playback = window(speed=1, draws=False).open(dawnhold.new_match("vanguard", seed=3)).playback
    watched = []
    for turn in played(3).turns:
        playback.finish()
        playback.start(turn.events)
        if any(isinstance(it, ev.PhaseBegan) for it in turn.events):
            watched.append(0)
            while playback.busy or playback.floaters:
                playback.update(0.05)
                watched[-1] += 0.05
    assert len(watched) > 15
    assert 3 < max(watched) <= 8


def test_the_plaque_shows_exactly_what_the_rules_did():
    hits = [beat.hit for beat in staged(beats.Spending)]
    assert len(hits) > 100
    for hit in hits:
        *guards, master = slots = spending.slots(hit)
        assert sum(len(slot.landings) for slot in slots) == hit.hits
        assert tuple(it.demon for it in guards if it.demon and it.landings) == hit.minions_slain
        assert min(len(master.landings), master.strength) == hit.damage


def test_a_march_takes_each_wave_along_its_moves_and_never_onto_another():
    rules = played(1).setup.rules
    for events in turns():
        expected = {}
        for event in reversed(list(script(events, rules))):
            if isinstance(event, ev.WavesMoved):
                for id, path in event.paths:
                    expected[id] = path + expected.get(id, ())[1:]
            elif isinstance(event, beats.Marching):
                tracks = event.tracks
                assert {id: it.walk + it.shove[1:] for id, it in tracks.items()} == expected
                assert len({it.walk[-1] for it in tracks.values()}) == len(tracks)
                expected = {}
        assert not expected


def test_only_an_attack_divides_the_marches_of_an_onslaught():
    rounds = [it for it in turns() if any(getattr(e, "phase", "") == "Onslaught" for e in it)]
    assert len(rounds) > 30
    for events in rounds:
        start = next(n for n, it in enumerate(events) if getattr(it, "phase", "") == "Onslaught")
        kinds = [type(it) for it in script(events[start:], played(1).setup.rules)]
        assert kinds.count(beats.Marching) <= kinds.count(beats.Attack) + 1


def test_a_wave_that_runs_into_another_shoves_it(window):
    state = position()
    front, behind = wave(state, "Harvester", 3), wave(state, "Succubus", 2, "Assault")
    table = sit(window(draws=False), state)
    table.play(EndDefense())
    shown = script(table.match.turns[-1].events, state.rules)
    march = next(it for it in shown if isinstance(it, beats.Marching))
    assert (behind.id, front.id) in march.shoves
    assert len(march.tracks[front.id].shove) == len(march.tracks[behind.id].shove) == 3


def test_heroes_and_demons_attack_in_their_cards_looks():
    looks = {}
    for attack in staged(beats.Attack):
        looks.setdefault(attack.hero or attack.roll.attacker, set()).add(attack.look)
    assert {"shot", "rocket"} <= looks["Specks"]
    assert {"swing", "acid"} <= looks["Xik'krik"]
    assert (looks["Succubus"], looks["Felstrafer"]) == ({"shadow"}, {"fire"})


def test_a_kill_is_followed_by_its_essence_flying_to_the_slayer():
    shown = pairwise(staged(object))
    kills = [(it, then) for it, then in shown if isinstance(it, ev.WaveLeft) and it.by]
    paid = [(it, then) for it, then in kills if it.wave.demon != "Taskmaster"]
    assert len(paid) > 30
    assert all(then == beats.Flight(it.wave.at, it.by, "Essence") for it, then in paid)


def test_a_click_finishes_an_attack_with_nothing_lost(window):
    driver, state = window(speed=1, draws=False), position()
    field = field_of(state, wave(state, "Harvester", 3, "Brute"))
    near = state.board.ranges(field)
    hero(state, VISSERITE, next(it for it in sorted(state.board.ruins) if near[it] == 1))
    table = sit(driver, state)
    table.play(Use(VISSERITE, "Heirloom Hammer", field))
    assert table.playback.event.look == "smash"
    driver.click((5, 5))
    assert not table.animating
    assert any("rolls" in str(entry) for entry in table.playback.chronicle.entries)


@pytest.mark.parametrize("speed", [0, 1])
def test_a_zoomed_camera_follows_an_attack(window, speed):
    driver, state = window(speed=speed, draws=False), position()
    field = field_of(state, wave(state, "Harvester", 1, lane=3))
    hero(state, SPECKS, min(state.board.ruins))
    table = sit(driver, state)
    table.camera.zoom, table.camera.follow = 2.5, min(state.board.ruins)
    board = driver.spot("board").widget
    assert not board.frame().view.collidepoint(board.frame().centre(field))
    table.play(Use(SPECKS, "Guided Missile", field))
    table.playback.update(0.4)
    assert board.frame().view.contains(board.frame().rect(field).inflate(-2, -2))


def with_looks(folder, change):
    export(played(1).setup.game, folder)
    file = folder / "heroes.toml"
    file.write_text(file.read_text("utf-8").replace(', look = "smash"', change), "utf-8")
    return dawnhold.new_match("vanguard", rules=folder).setup


@pytest.mark.parametrize(("change", "look"), [("", "smash"), (', look = "Frost"', "frost")])
def test_a_missing_or_other_look_is_not_house_rules(tmp_path, change, look):
    setup = with_looks(tmp_path / "mine", change)
    hammer = setup.rules.heroes[VISSERITE].basic_attacks[0]
    assert (setup.house_rules, look_of(hammer)) == (False, look)


def test_an_unknown_look_is_refused_with_its_file(tmp_path):
    with pytest.raises(RulesError, match=r"heroes\.toml.*look.*banana"):
        with_looks(tmp_path / "mine", ', look = "banana"')
