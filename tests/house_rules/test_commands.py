import re

import pytest

import dawnhold
from dawnhold.api import cards_of
from dawnhold.cardfiles.schema import fields_of, table_of, tables_in
from dawnhold.catalog import GAMES
from dawnhold.house_rules import docstrings
from dawnhold.house_rules.export import export
from dawnhold.paths import shipped
from tests.cli.command import run
from tests.house_rules.examples import CRUSADE_EXAMPLE, EXAMPLES, MANUAL, example


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def rules(*arguments):
    """Gives the exit code, and all that was printed."""
    code, out, errors = run("rules", *arguments)
    return code, out + errors


def models_of(game):
    tables = list(tables_in(table_of(GAMES[game].rules)))[1:]
    return {model: table.tag for table in tables for model in table.models}


@pytest.mark.parametrize("game", GAMES)
def test_an_export_is_the_shipped_cards_with_every_field_and_word(tmp_path, game):
    assert rules("export", game, "out")[0] == 0
    verdict = f"out: Playable in {GAMES[game].title}: the same as the shipped cards.\n"
    assert rules("check", "out") == (0, verdict)
    texts = (path.read_text(encoding="utf-8") for path in (tmp_path / "out").iterdir())
    comments = " ".join(" ".join(re.findall(r"(?m)^#(.*)", "".join(texts))).split())
    for model in models_of(game):
        for name, shape in fields_of(model).items():
            words = (shape.item or shape).words
            assert re.search(rf"\b{name}\b", comments)
            assert len(words) == 1 or all(str(word) in comments for word in words)


@pytest.mark.parametrize("game", GAMES)
def test_every_field_says_what_it_means(game):
    unexplained = [
        f"{model.__name__}.{name}"
        for model, tag in models_of(game).items()
        for name, shape in fields_of(model).items()
        if name != tag
        and not docstrings.meaning(model, name)
        and f"`{name}`" not in " ".join(docstrings.about(model))
        and not any(map(docstrings.about, shape.item.models if shape.item else shape.models))
    ]
    assert unexplained == []


def test_an_export_never_overwrites(tmp_path):
    (tmp_path / "Items.toml.txt").write_text("# mine")
    code, said = rules("export", "lich", tmp_path)
    assert (code, "Items.toml.txt: is already there" in said) == (1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["# mine"]


@pytest.mark.parametrize("game", GAMES)
def test_the_game_is_worked_out_from_one_added_card(tmp_path, game):
    code, said = rules("check", example(game, tmp_path))
    assert (code, f"Playable in {GAMES[game].title}" in said) == (0, True)
    assert "  added " in said
    assert "warning" not in said


def test_cards_that_fit_two_games_need_to_be_told(tmp_path):
    (tmp_path / "mine.toml").write_text("[numbers]\nslots = 3")
    code, said = rules("check", ".")
    assert (code, "vanguard or citadel. Say which with --game" in said) == (2, True)
    assert "changed numbers: slots from 2 to 3" in rules("check", ".", "--game", "Citadel")[1]


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        (["check", "nowhere"], 1, "nowhere: the folder is not found"),
        (["check", "."], 1, "has no .toml card files"),
        (["check"], 2, "DIR"),
        (["check", "my-rules", "--game", "litch"], 2, 'Did you mean "lich"'),
        (["check", "my-rules", "--game", "zones"], 1, "look like cards for Lich's Horde"),
        (["export", "chess", "out"], 2, "no game called"),
        (["export", "lich", "my-rules/mine.toml"], 1, "is a file"),
    ],
)
def test_what_cannot_be_done_is_refused(tmp_path, arguments, code, said):
    example("lich", tmp_path)
    answer = rules(*arguments)
    assert (answer[0], said in answer[1]) == (code, True)


def test_the_mistake_in_the_manual_is_the_real_one(tmp_path):
    code, said = rules("check", example("lich", tmp_path, ('"smash"', '"smahs"')))
    assert (code, re.search(r"```text\n(.*)\n", MANUAL)[1] in said) == (1, True)


def test_every_mistake_is_listed_and_only_once(tmp_path):
    slips = ("health = 11", "helth = 11"), ('"cleanse"', '"clense"')
    folder = example("lair", tmp_path, *slips)
    (folder / "more.toml").write_text('[numbers]\nchampion = "Drakonain"')
    code, said = rules("check", "my-rules")
    expected = [
        r'mine.toml: hero "Tamsin", helth: .*Did you mean "health"',
        r'mine.toml: treasure "Phoenix Egg", use, effects 2: .*Did you mean "cleanse"',
        r'more.toml: numbers, champion: .*Did you mean "Drakonian"',
        "Not playable in Vastaryous' Lair: 3 mistakes",
    ]
    assert code == 1
    assert all(re.search(*pair) for pair in zip(expected, said.splitlines(), strict=True))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"Grave Bell"', "“Grave Bell”", "line 2, .*curly quotes"),
        ('"Grave Bell"', '"Grave Bell”', "line 2, .*curly quotes"),
        ('"spades"', "spades", "line 4, .*Words go in straight quotes"),
        ("[[item]]", "[item]", r"begins with \[\[item\]\]"),
        ("[[item]]", "[[itme]]", 'Did you mean "item"'),
        ("recharge = 2", "recharge = true", "recharge: should be a whole number"),
        ("recharge = 2", "recharge = 2\nRecharge = 3", "Recharge: this is set twice"),
        ('do = "smash", ', "", 'effect: "do" is missing'),
        ('"Wraith"', '"Ghoul"', "already carries an item.*replaces"),
        ("recharge = 2", 'recharge = 2\nreplaces = "Skul Cup"', 'Did you mean "Skull Cup"'),
        ('"Grave Bell"', '"SKULL CUP"', "another card has this name"),
    ],
)
def test_a_typo_is_explained_in_plain_words(tmp_path, old, new, said):
    with pytest.raises(dawnhold.DawnholdError, match=rf"mine\.toml: .*{said}") as refusal:
        cards_of(GAMES["lich"], example("lich", tmp_path, (old, new)))
    assert len(refusal.value.errors) == 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            '[[hero.skills]]\nname = "Hammerfall"',
            "hero.skills is part of a card, so it must follow",
        ),
        ('[[relic]]\nname = "Dud"', 'relic "Dud": it does nothing'),
        ('[[level]]\nname = "Dud"\nabout = "Demons are fast."', 'level "Dud": it does nothing'),
        (CRUSADE_EXAMPLE.replace("Hoarfrost Nail", "Spyglass"), "another card has this name"),
    ],
)
def test_a_slip_in_a_crusade_card_is_one_mistake(tmp_path, text, said):
    (tmp_path / "mine.toml").write_text(text)
    code, printed = rules("check", ".", "--game", "vanguard")
    assert (code, said in printed, "1 mistake." in printed) == (1, True, True)


def test_the_manuals_crusade_cards_come_into_play(tmp_path):
    (tmp_path / "mine.toml").write_text(CRUSADE_EXAMPLE)
    cards = dawnhold.new_match("vanguard", rules=tmp_path, crusade=True, level=11).setup.rules
    newest = cards.relic, cards.level, cards.ranked_skills["Visserite"]
    assert [pile[-1].name for pile in newest] == ["Hoarfrost Nail", "Forced Pace", "Hammerfall"]


def test_a_changed_list_is_told_by_what_came_and_went(tmp_path):
    said = rules("check", example("citadel", tmp_path))[1]
    assert 'deck "Iron Oath": champions with "Odo the Ferryman", without "Brannus the Wall"' in said


def test_a_strike_whose_odds_would_take_too_long_is_refused(tmp_path):
    folder = example("lair", tmp_path, ("red = 1", "weapon = true, red = 8"))
    with pytest.raises(dawnhold.DawnholdError, match=r"Thrown Knife.*at most 3 dice"):
        cards_of(GAMES["lair"], folder)


def test_a_file_that_stands_in_by_accident_says_so(tmp_path):
    (tmp_path / "heroes.toml").write_text(EXAMPLES["vanguard"])
    assert "at least 4, not 1. Your heroes.toml stands in" in rules("check", ".")[1]


@pytest.mark.parametrize(
    ("game", "change", "said"),
    [
        ("lich", ("ringing-bell", "ringing-bel"), 'Did you mean "ringing-bell"'),
        ("zones", ('replaces = "Hound"', ""), "No ready deck holds Marsh Troll"),
    ],
)
def test_what_was_perhaps_not_meant_is_a_warning(tmp_path, game, change, said):
    code, printed = rules("check", example(game, tmp_path, change))
    assert (code, bool(re.search(f"warning: .*{said}", printed))) == (0, True)


@pytest.mark.parametrize(
    ("game", "field"), [("citadel", "board"), ("citadel", "citadel"), ("zones", "board")]
)
def test_a_rival_who_cannot_be_played_is_the_only_warning(tmp_path, game, field):
    text = (shipped() / "rules" / game / "rivals.toml").read_text("utf-8")
    for key in ("name", field):
        text = re.sub(f"(?m)^{key} = .*", f'{key} = "New {key}"', text, count=1)
    (tmp_path / "rivals.toml").write_text(text, "utf-8")
    code, said = rules("check", tmp_path, "--game", game)
    (warning,) = re.findall("warning: (.*)", said)
    assert code == 0
    assert re.match(f'The rival "New name" cannot be played.*New {field}', warning)


def test_cards_in_a_file_with_the_wrong_ending_are_a_warning(tmp_path):
    folder = example("lich", tmp_path)
    (folder / "more.txt").write_text("[numbers]\nreserve = 3")
    (folder / "notes.txt").write_text("Try it with a larger reserve.")
    (folder / "old").mkdir()
    code, said = rules("check", folder)
    assert (code, re.findall(r"warning: (.*) is not read", said)) == (0, ["more.txt"])


def test_cards_with_which_nothing_can_be_set_up_are_a_mistake(tmp_path):
    (tmp_path / "mine.toml").write_text("[numbers]\ntile_points = 1")
    code, said = rules("check", ".")
    assert (code, "no game can be set up" in said) == (1, True)


@pytest.mark.parametrize("game", GAMES)
def test_notepad_and_another_case_change_nothing(tmp_path, game):
    """All but the cards' own names and texts are put in capitals."""
    kept = r'(?:\b(?:name|plural|title|role|about|colour|spirits) = (?:"[^"]*"|\[.*\]))'
    kept += r'|(?:epithet|backstory|twist|board|citadel) = "+[^"]*"+'
    if game == "lair":
        kept += r'|weapon = "[^"]*"'
    for path in export(GAMES[game], tmp_path):
        parts = re.split(f"({kept})", path.read_text(encoding="utf-8"))
        text = "".join(part if n % 2 else part.upper() for n, part in enumerate(parts))
        path.unlink()
        notepad = text.replace(" = ", "\N{NO-BREAK SPACE}= ", 1).replace("\n", "\r\n")
        path.with_name(f"{path.name.title()}.txt").write_bytes(notepad.encode("utf-16"))
    assert cards_of(GAMES[game], tmp_path).model_dump() == cards_of(GAMES[game]).model_dump()


def test_headers_of_one_card_may_differ_in_case(tmp_path):
    folder = example("vanguard", tmp_path, ("[[hero]]", "[[Hero]]"), (".ranked_s", ".Ranked S"))
    assert cards_of(GAMES["vanguard"], folder).heroes["Ysolde"].ranked_skill.name == "Beacon"


def test_a_deck_adds_up_two_spellings_of_one_card(tmp_path):
    export(GAMES["zones"], tmp_path)
    decks = tmp_path / "decks.toml"
    decks.write_text(decks.read_text("utf-8").replace('"Hound" = 3', '" hound " = 2\nHOUND = "1"'))
    assert cards_of(GAMES["zones"], tmp_path).deck[0].cards["Hound"] == 3


def test_a_set_of_the_players_own_is_found_by_its_name(home):
    example("lich", home / "rules" / "lich")
    match = dawnhold.new_match("lich", rules="My Rules", difficulty="picnic")
    assert match.state.view(0).health == 60


def test_without_standard_the_first_difficulty_is_the_default(tmp_path):
    folder = example("lich", tmp_path, ('"Picnic"', '"Picnic"\nreplaces = "Standard"'))
    assert dawnhold.new_match("lich", rules=folder).state.view(0).health == 36
