"""The Lair's set-up screen."""

from functools import partial
from typing import cast, get_args

from dawnhold.games.lair import LAIR, PARTIES
from dawnhold.games.lair.board.quest import Quest
from dawnhold.games.lair.cards.hero_cards import HeroCard
from dawnhold.games.lair.cards.models import FEWEST, MOST, Cards, Difficulty
from dawnhold.games.lair.cards.wording import ROMAN, strength
from dawnhold.games.lair.party import FIRST_QUEST, LAST_QUEST, QUESTS, Party, problems
from dawnhold.games.lair.tables.terms import Terms
from dawnhold.storage.last_choices import Choices
from dawnhold.storage.loadouts import LoadoutStore
from dawnhold.ui.games.lair import faces, style
from dawnhold.ui.games.lair.playback import log_lines
from dawnhold.ui.screens.builders.saving import ask_to_delete
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.screens.setup.party import PartySetup
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.widgets import (
    Button,
    Column,
    Flow,
    Label,
    Panel,
    Portrait,
    Pressable,
    Row,
    Text,
    Widget,
    caption,
    choice,
    heading,
    tile_name,
)

_FIRST_PARTY = 3


class LairSetup(PartySetup):
    rules: Cards
    width = 1120
    boards_heading = "Quest"
    board_width = 257

    def __init__(self, app: App, game_ui: GameUI) -> None:
        super().__init__(app, game_ui, seats=MOST)
        self.paths = {number: LAIR.shipped_maps()[name] for number, name in QUESTS.items()}
        self.map = self.paths[FIRST_QUEST]
        self.recast(self.rules.heroes, _FIRST_PARTY)
        self.campaign: Party | bool = False
        """A stored campaign, or whether to begin one."""
        self.follow_cards()

    def follow_cards(self) -> None:
        self.store = LoadoutStore(LAIR, PARTIES, self.rules)
        stored, self.unreadable = self.store.own()
        self.stored = [party for party in stored if isinstance(party, Party)]
        if isinstance(chosen := self.campaign, Party):
            playable = (it for it in self.stored if it == chosen and not problems(it, self.rules))
            self.campaign = next(playable, False)
        self.recast(self.rules.heroes, len(self.cast))

    def choices(self) -> Choices:
        choices = super().choices()
        choices.picks = {"campaign": self.party.name} if self.party else {}
        return choices

    def restore(self, choices: Choices) -> None:
        """Take up earlier choices. A campaign goes on at whichever quest it has now reached."""
        super().restore(choices)
        self.campaign = choices.options.get("campaign") is True
        for party in self.stored:
            if party.name == choices.picks.get("campaign") and not problems(party, self.rules):
                self._choose(party)

    def seat_players(self, players: int) -> None:
        super().seat_players(players)
        self.recast(self.rules.heroes, max(players, len(self.cast)))

    @property
    def party(self) -> Party | None:
        """Return the campaign that goes on, for as long as its next quest is the one chosen."""
        stored = self.campaign if isinstance(self.campaign, Party) else None
        return stored if stored and self.map == self.paths[stored.quest] else None

    @property
    def names(self) -> list[str]:
        return [hero.name for hero in self.party.heroes] if self.party else self.cast

    @property
    def number(self) -> int | None:
        """Return the chosen quest's number, or None for a player's own quest."""
        return next((number for number, path in self.paths.items() if path == self.map), None)

    @property
    def begins_campaign(self) -> bool:
        return self.campaign is True and self.number not in (None, LAST_QUEST)

    def form(self) -> Widget:
        quest = self._quest()
        tale = log_lines.tale(quest.name, quest.story) if quest else ""
        left = Column(self._party(), self.players_section(), gap=12)
        right = Column(
            self._difficulty(quest), self._campaign(), self._start(), self._dragon(quest), gap=12
        )
        return Column(
            self.board_section(),
            Panel(Text(tale, theme.SMALL, theme.PAPER, align=0.5), log_lines.PARCHMENT, (14, 7)),
            Row(left.grows(1.15), right.grows(), gap=28, align=0),
            gap=12,
        )

    def why_not_begin(self) -> str | None:
        if len(self.names) < FEWEST:
            return f"Take at least {FEWEST} heroes."
        return super().why_not_begin()

    def begin(self) -> None:
        self.options.update(
            quest=self.number or FIRST_QUEST,
            cast=self.names,
            party=[self.party] if self.party else None,
            campaign=self.begins_campaign,
        )
        super().begin()

    def _quest(self) -> Quest | None:
        reports = (it.report for it in self.boards if it.path == self.map)
        return next((it.board.quest for it in reports if it and it.board), None)

    def _party(self) -> Widget:
        tiles = [self._hero(card).sized(96 if self.compact else 104) for card in self.rules.hero]
        note = "The campaign's own." if self.party else f"Choose {FEWEST} to {MOST}."
        return Column(heading("Party", caption(note)), Flow(*tiles, gap=5))

    def _hero(self, card: HeroCard) -> Widget:
        name, taken = card.name, card.name in self.names
        picture = style.portrait(name, self.rules)
        face = Column(
            Portrait(picture, style.hero_colour(card), 64, faded=not taken),
            tile_name(name, taken, theme.SMALL),
            Label(", ".join(card.styles).title(), theme.BADGE, theme.MUTED, align=0.5),
            gap=0,
        )
        why_not = "A campaign keeps its party." if self.party else None
        if not taken and len(self.cast) == MOST:
            why_not = why_not or f"A party is {MOST} heroes at most."
        toggle = partial(self.cast.remove if taken else self.cast.append, name)
        tile = Pressable(f"hero:{name}", face, toggle, on=taken, why_not=why_not, padding=5)
        owner = None
        if taken and self.players > 1:
            words = Label(self.owner_of(name), theme.CAPTION, align=0.5)
            owner = Pressable(f"owner:{name}", words, partial(self.pass_on, name), padding=4)
            owner.explains("Pass this hero to the next player.")
        return Column(tile.explains(partial(faces.hero_tip, card)), owner, gap=3)

    def _campaign(self) -> Widget:
        chosen = None if self.party else self.begins_campaign
        labels: dict[bool | None, str] = {False: "One quest", True: "New campaign"}
        kinds = choice("campaign", labels, chosen, self._choose)
        return Column(
            heading("Campaign"),
            kinds,
            *map(self._stored, self.stored),
            *(caption(str(error), theme.EMBER) for error in self.unreadable),
            caption("A campaign carries ranks, items and Break on to Quest XI."),
        )

    def _stored(self, party: Party) -> Widget:
        chosen = party is self.party
        go_on = Button(
            f"{'✓' if chosen else 'Continue'} {party.name}: Quest {ROMAN[party.quest]}",
            partial(self._choose, party),
            on=chosen,
            why_not=" ".join(problems(party, self.rules)) or None,
            id=f"campaign:{party.name}",
        )
        deleted = partial(self._deleted, party)
        ask = partial(ask_to_delete, self.app, self.store, party, "campaign", deleted)
        delete = Button("Delete", ask, id=f"delete:{party.name}")
        return Row(go_on.grows(), delete, gap=6)

    def _deleted(self, party: Party) -> None:
        self.stored.remove(party)
        if self.campaign is party:
            self.campaign = False

    def _choose(self, campaign: Party | bool | None) -> None:
        self.campaign = campaign or False
        if isinstance(campaign, Party):
            self.choose_board(self.paths[campaign.quest])
            self.options["outfit"] = True
            self.options["difficulty"] = campaign.difficulty
        elif campaign and not self.begins_campaign:
            self.choose_board(self.paths[FIRST_QUEST])

    def _difficulty(self, quest: Quest | None) -> Widget:
        levels = self.option("difficulty", {it: it.title() for it in get_args(Difficulty)})
        chosen, about = cast(Difficulty, self.options.get("difficulty", "normal")), None
        if quest and len(self.names) >= FEWEST:
            terms = Terms(self.rules, quest, chosen, len(self.names))
            about = caption(strength(terms.strength))
            about.explains("That is with this difficulty, this quest and this many heroes.")
        return Column(heading("Difficulty", about), levels)

    def _start(self) -> Widget:
        ways = self.option("outfit", {False: "Ready-equipped", True: "Share out and shop"})
        return Column(heading("Start"), ways)

    def _dragon(self, quest: Quest | None) -> Widget | None:
        if not (self.party or self.begins_campaign or (quest and quest.dragon_keys)):
            return None
        dragons = self.option("whelp", {False: "Vastaryous", True: "The Whelp: shorter, easier"})
        return Column(heading("Dragon"), dragons)
