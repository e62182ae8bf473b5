"""The rivals and their twists."""

from collections import Counter

import pytest

from dawnhold.api import cards_of, new_match
from dawnhold.bots.zones.search_config import SEARCH_CONFIG
from dawnhold.engine.errors import RulesError
from dawnhold.games.zones import ZONES
from dawnhold.games.zones.actions import Redraw
from dawnhold.games.zones.state import character_of, units_of
from dawnhold.paths import shipped
from tests.games.zones.conformance import check_pieces

RIVALS = cards_of(ZONES).level
MINE = """
[[level]]
name = "Mine"
about = "A rival of my own."
board = "the-proving-ground"
{}
[level.deck]
name = "Mine"
character = "Iron Warden"
angel = "Dawn Seraph"
demon = "Ravager"
[level.deck.cards]
""" + "".join(f'"{name}" = {copies}\n' for name, copies in cards_of(ZONES).deck[1].cards.items())


def placed(level, **options):
    match = new_match("zones", seed=1, rivals=True, level=level, **options)
    for _ in range(2):
        match.apply(match.legal()[0])
    return match


def test_each_rival_has_a_portrait_a_deck_a_board_and_a_way_of_playing_of_its_own():
    assert len(RIVALS) == 6
    for field in ("portrait", "board", "plays", "twist"):
        assert len({getattr(rival, field) for rival in RIVALS}) == 6
    assert len({rival.deck.name for rival in RIVALS}) == 6
    for rival in RIVALS:
        assert (shipped() / "assets/portraits" / f"{rival.portrait}.svg").is_file()
        assert rival.plays in ("greedy", *SEARCH_CONFIG.styles)


@pytest.mark.rule("ZON-B20", "ZON-B21")
@pytest.mark.parametrize("level", range(1, 7))
def test_a_rival_takes_the_second_seat_and_its_twist_is_carried_out(level):
    match, rival = placed(level), RIVALS[level - 1]
    state = match.state
    assert (match.setup.rival.name, match.setup.map.stem) == (rival.name, rival.board)
    assert state.options.deck[1] == rival.deck
    check_pieces(state)
    theirs, side = units_of(state, 1), state.sides[1]
    in_play = [name for unit in theirs for name in (unit.card, *unit.equipment)]
    in_play += side.stack.cards if side.stack else ()
    assert Counter(in_play) == Counter((*rival.deck.leaders, *rival.begins_with))
    assert not any(unit.waiting for unit in theirs)
    assert character_of(state, 1).damage == rival.wounds
    ailments = {tuple(each.status for each in unit.statuses) for unit in units_of(state, 0)}
    assert ailments == {(rival.afflicts,) if rival.afflicts else ()}
    for _ in range(2):
        assert len(match.state.sides[1].hand) == 5 + rival.extra_cards
        match.apply(Redraw())
    assert len(match.state.sides[1].hand) == 5 + rival.extra_cards + (state.first == 1)


@pytest.mark.rule("ZON-B21")
def test_a_card_with_no_place_stays_in_the_rivals_deck(tmp_path):
    twist = 'begins_with = ["Golem", "Golem", "Golem", "Archer", "Halo"]'
    (tmp_path / "mine.toml").write_text(MINE.format(twist))
    state = placed(7, rules=tmp_path).state
    check_pieces(state)
    assert [unit.card for unit in units_of(state, 1)[3:]] == ["Golem"] * 3


@pytest.mark.parametrize(
    ("twist", "complaint"),
    [
        ('begins_with = ["Shield Bash"]', "is no Supporter"),
        ('begins_with = ["Imp"]', "too few of Imp"),
        ('begins_with = ["Golm"]', 'Did you mean "Golem"'),
        ("wounds = 40", "would fell Iron Warden"),
    ],
)
def test_a_twist_that_cannot_work_is_refused(tmp_path, twist, complaint):
    (tmp_path / "mine.toml").write_text(MINE.format(twist))
    with pytest.raises(RulesError, match=complaint):
        cards_of(ZONES, tmp_path)


@pytest.mark.rule("ZON-B21")
def test_a_rivals_character_has_first_call_on_equipment_and_a_supporter_stands_nearest(tmp_path):
    cards = cards_of(ZONES)
    weapon = next(name for name in cards.deck[1].cards if cards.faces[name].kind == "Weapon")
    (tmp_path / "mine.toml").write_text(MINE.format(f'begins_with = ["Golem", "{weapon}"]'))
    state = placed(7, rules=tmp_path).state
    character, golem = character_of(state, 1), units_of(state, 1)[-1]
    steps, taken = state.board.distances(character.at), {unit.at for unit in state.units}
    assert character.equipment == (weapon,)
    assert steps[golem.at] <= min(steps[zone] for zone in steps if zone not in taken)
