"""Zones with a made-up mode, so that what all ladders share is tested apart from any real one."""

import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import ClassVar

import dawnhold
from dawnhold import api
from dawnhold.bots import ask
from dawnhold.catalog import GAMES, bot_named
from dawnhold.engine import game as engine
from dawnhold.engine.game import Player
from dawnhold.engine.ladder import Ladder, LadderOptions, Rival, Rung
from dawnhold.engine.rng import Rng
from dawnhold.games.zones import ZONES
from dawnhold.games.zones.cards.models import Cards
from dawnhold.games.zones.options import ZonesOptions
from dawnhold.paths import home
from dawnhold.storage import records
from dawnhold.ui.games import GAME_UIS

TOP = 10
PLAYERS = Player("Ada"), Player("Robot", computer=True)


class Step(Rung):
    twist: str = ""


class Champion(Rival):
    def brings(self):
        return {"deck": api.cards_of(ZONES).deck[0].name}


class TrialCards(Cards):
    mode_fields = ("level",)
    level: tuple[Step, ...] = ()

    def without_levels(self):
        """Return the cards for Zones' own checks, which expect each level to be a real rival."""
        return self.model_copy(update={"level": ()})

    def references(self):
        return Cards.references(self.without_levels())


class RivalCards(TrialCards):
    level: tuple[Champion, ...] = ()


class TrialOptions(ZonesOptions, LadderOptions):
    ladder: ClassVar = Ladder(mode="trial", title="Trial", about="Ten levels, each one harder.")
    trial: bool = False


class RivalOptions(TrialOptions):
    ladder: ClassVar = replace(TrialOptions.ladder, stacks=False)


def install(monkeypatch, folder, rivals=False):
    """Put the made-up game in the place of Zones, and return its `GameUI`."""
    real = api.shipped_rules
    shutil.copytree(real(ZONES), folder, ignore=shutil.ignore_patterns("rivals.toml"))
    rung = '[[level]]\nname = "Step {0}"\nabout = "Every foe deals {0} more damage in round 1."\n'
    (folder / "trial.toml").write_text("".join(map(rung.format, range(1, TOP + 1))))
    monkeypatch.setitem(engine._BY_STATE, ZONES.state, ZONES)
    options, cards = (RivalOptions, RivalCards) if rivals else (TrialOptions, TrialCards)
    game = replace(
        ZONES,
        options=options,
        rules=cards,
        check_cards=lambda it: ZONES.check_cards(it.without_levels()),
    )
    scoring = replace(GAME_UIS["zones"].scoring, in_mode=None)
    game_ui = replace(GAME_UIS["zones"], game=game, scoring=scoring)
    monkeypatch.setattr(api, "shipped_rules", lambda it: folder if it is game else real(it))
    monkeypatch.setitem(GAMES, "zones", game)
    monkeypatch.setitem(GAME_UIS, "zones", game_ui)
    return game_ui


def note(level, won=True, **fields):
    """Write the record of a game in the mode."""
    number = len(records.read_all()[0])
    record = records.Record(
        game="zones",
        seed=number,
        ended=datetime.now(UTC) - timedelta(hours=99 - number),
        players=PLAYERS,
        winners=(0 if won else 1,),
        ending="It ended",
        difficulty="Normal opponent",
        difficulty_code="normal",
        score=30 if won else None,
        mode="trial",
        level=level,
    )
    record = replace(record, **fields)
    records.write(home() / "records" / f"{record.deal.stem}-made.json", record)


def win(driver, seed=1, **options):
    """Open a game that the person wins against random play, and go on to its result."""
    setup = dawnhold.new_match("zones", **options).setup
    match = dawnhold.Match(setup, seed, setup.seated(PLAYERS))
    table, rng = driver.open(match), Rng(1)
    bots = bot_named("greedy", ZONES), bot_named("random", ZONES)
    while prompt := match.prompt():
        match.apply(ask(bots[prompt.seat], match.state, rng))
    assert match.outcome().winners == (0,)
    table.start_afresh()
    driver.settle()
    return table
