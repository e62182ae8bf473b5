"""The set-up screen of a duel: two seats, and what each of them brings."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from dawnhold.api import new_seed
from dawnhold.engine.ladder import Rival, rungs_of
from dawnhold.engine.loadouts import DRAWN_AFRESH, Loadout
from dawnhold.engine.rng import Rng
from dawnhold.storage.last_choices import Choices
from dawnhold.storage.loadouts import LoadoutStore
from dawnhold.ui.screens.builders.chooser import Chooser, LoadoutUI, Pick, random_picture
from dawnhold.ui.screens.builders.saving import same_name
from dawnhold.ui.screens.game_ui import GameUI
from dawnhold.ui.screens.setup.screen import SetupScreen
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.app import App
from dawnhold.ui.toolkit.dialogs import Confirm
from dawnhold.ui.toolkit.rich_text import strong
from dawnhold.ui.toolkit.widgets import (
    Centre,
    Column,
    Do,
    Icon,
    Label,
    Portrait,
    Pressable,
    Row,
    Text,
    Widget,
    caption,
    choice,
    heading,
    title,
)

_DUELLISTS = 2


class DuelSetup(SetupScreen):
    """A duel's set-up. It opens on a person against the computer, each with ready loadouts."""

    width = 1000
    boards_share = 1.0
    """The width of the boards, as a multiple of that of the options beside them."""

    def __init__(self, app: App, game_ui: GameUI, loadout_uis: Mapping[str, LoadoutUI]) -> None:
        """`loadout_uis` has one for each of the game's kinds of loadout, by its option's name."""
        super().__init__(app, game_ui, _DUELLISTS)
        self.seats[1].computer = True
        self.in_secret = True
        self.picks: list[list[Pick]] = [[] for _ in self.seats]
        for kind in self.game.loadouts:
            store = LoadoutStore(self.game, kind, self.rules)
            for picks, loadout in zip(self.picks, store.for_seats(None, _DUELLISTS), strict=True):
                picks.append(Pick(store, loadout_uis[kind.option], loadout))

    def follow_cards(self) -> None:
        """Swap each ready loadout for its namesake among the new cards, or a legal one."""
        for seat, picks in enumerate(self.picks):
            for pick in picks:
                was_ready = pick.loadout in pick.store.ready()
                pick.store = replace(pick.store, rules=self.rules)
                if was_ready:
                    legal = [each for each in pick.store.ready() if not pick.problems(each)]
                    namesakes = (each for each in legal if each.name == pick.loadout.name)
                    pick.loadout = next(namesakes, legal[seat % len(legal)])

    @property
    def rival(self) -> Rival | None:
        """Return the chosen level's rival, who takes the second seat with loadouts of their own."""
        rung = rungs_of(self.rules)[self.level - 1] if self.level else None
        return rung if isinstance(rung, Rival) else None

    def choices(self) -> Choices:
        picks = {name: pick.loadout.name for name, pick in self._named_picks().items()}
        random = {f"random {name}": pick.at_random for name, pick in self._named_picks().items()}
        switches = {"in_secret": self.in_secret, **random}
        return replace(super().choices(), picks=picks, switches=switches)

    def restore(self, choices: Choices) -> None:
        super().restore(choices)
        self.in_secret = choices.switches.get("in_secret", self.in_secret)
        for name, pick in self._named_picks().items():
            pick.at_random = choices.switches.get(f"random {name}", False)
            if wanted := choices.picks.get(name):
                known = (*pick.store.own()[0], *pick.store.ready())
                found = (it for it in known if it.name == wanted and not pick.problems(it))
                pick.loadout = next(found, pick.loadout)

    def _named_picks(self) -> dict[str, Pick]:
        seats = enumerate(self.picks, start=1)
        return {f"{pick.noun} {seat}": pick for seat, picks in seats for pick in picks}

    def further_options(self) -> Widget | None:
        """Return any options of the game's own, which stand beside the boards."""
        return None

    def builds_its_own(self, seat: int, pick: Pick) -> bool:
        """Return whether the computer brings a loadout of its own in this one's place."""
        return False

    def form(self) -> Widget:
        sides = Row(*(self._side(seat).grows() for seat in range(_DUELLISTS)), gap=28, align=0)
        more = Column(self._secrecy(), self.further_options(), gap=14)
        fixed = self.rival and self.rival.own_board()
        boards = (
            self.board_section().grows(self.boards_share) if self.boards and not fixed else None
        )
        rest = Row(boards, more.grows() if more.children else None, gap=28, align=0)
        return Column(sides, rest, gap=16)

    def on_return(self) -> None:
        """Reload the picks, since one seat may have edited what the other has picked."""
        for pick in (pick for picks in self.picks for pick in picks):
            if pick.loadout not in (kept := [*pick.store.ready(), *pick.store.own()[0]]):
                edited = (each for each in kept if same_name(each.name, pick.loadout.name))
                pick.loadout = next(edited, pick.loadout)

    def why_not_begin(self) -> str | None:
        for seat, picks in enumerate(self.picks[: 1 if self.rival else _DUELLISTS]):
            for pick in picks:
                if not self.builds_its_own(seat, pick) and (problems := pick.problems()):
                    reason = "" if self._secret else f" {problems[0]}"
                    return f"The {pick.noun} of {self.name_of(seat)} is unfinished.{reason}"
        return None

    def begin(self) -> None:
        rng = Rng.stream(new_seed(self.game) if self.seed is None else self.seed, "loadouts")
        for kind in zip(*self.picks, strict=True):
            self.options[kind[0].noun] = tuple(
                pick.store.kind.draw(self.rules, rng) if pick.at_random else pick.loadout
                for pick in kind
            )
        super().begin()

    @property
    def _hot_seat(self) -> bool:
        return not (self.rival or any(seat.computer for seat in self.seats))

    @property
    def _secret(self) -> bool:
        return self._hot_seat and self.in_secret

    def _side(self, seat: int) -> Widget:
        if seat and (rival := self.rival):
            return self._introduce(rival)
        tiles = (self.tile(seat, pick) for pick in self.picks[seat])
        return Column(heading(("First seat", "Second seat")[seat]), self.seat_row(seat), *tiles)

    def _introduce(self, rival: Rival) -> Widget:
        """Return the rival's side of the page: who they are, their twist, deck and board."""
        words = Column(title(rival.name), caption(rival.about, theme.TEXT))
        face = Row(Portrait(rival.portrait, theme.EMBER, 96), words.grows(), gap=14)
        deck = rival.brings().get("deck")
        board = (it.name for it in self.boards if it.path.stem == rival.own_board())
        facts = {
            "Twist": rival.twist,
            "Deck": deck.name if isinstance(deck, Loadout) else deck,
            "Board": next(board, None),
        }
        lines = (
            Text((strong(f"{name}: ", theme.GOLD), fact), theme.SMALL)
            for name, fact in facts.items()
            if fact
        )
        return Column(heading("Your rival"), face, *lines)

    def _secrecy(self) -> Widget | None:
        if not self._hot_seat:
            return None
        ways = {True: "In secret", False: "In the open"}
        return Column(
            heading("Choosing"),
            choice("choosing", ways, self.in_secret, partial(setattr, self, "in_secret")),
            caption("In secret, neither of you sees what the other picks or builds here."),
        )

    def tile(self, seat: int, pick: Pick) -> Widget:
        """Return the tile that shows a seat's pick, and opens the chooser."""
        picture, name, about = self._face(pick)
        note = caption("Unfinished.", theme.EMBER) if pick.problems() else about
        change = f"Change or build the {pick.noun}", partial(self._choose, seat, pick)
        return pick_tile(f"{pick.noun} {seat + 1}", picture, name, note, change)

    def _face(self, pick: Pick) -> tuple[Widget, str, Widget | None]:
        if self._secret:
            veil = Centre(Icon("hood", 44, theme.MUTED)).sized(64, 64)
            return veil, f"A secret {pick.noun}", caption("It stays as it is, until you change it.")
        if pick.at_random:
            return random_picture(), pick.store.kind.random_name, caption(DRAWN_AFRESH)
        loadout = pick.loadout
        about = caption(loadout.about) if loadout.about else None
        return pick.ui.picture(self.rules, loadout), loadout.name, about

    def _choose(self, seat: int, pick: Pick) -> None:
        name, rival = self.name_of(seat), 1 - seat
        if not self._secret:
            self.app.push(Chooser(self.app, self.game_ui, pick, name))
            return
        rivals = self.picks[rival]
        hidden = [loadout for each in rivals for loadout in each.built if loadout != pick.loadout]
        text = f"{name} is about to choose a {pick.noun}. Look away, {self.name_of(rival)}."
        go_on = "Ready", lambda: self.app.push(Chooser(self.app, self.game_ui, pick, name, hidden))
        self.app.push(Confirm(self.app, "In secret", text, go_on))


def pick_tile(
    id: str, picture: Widget, name: str, note: Widget | None, offer: tuple[str, Do]
) -> Widget:
    words = Column(
        Label(name, face="semibold"), note, Label(offer[0], theme.CAPTION, theme.SKY), gap=1
    )
    return Pressable(id, Row(picture, words.grows(), gap=12), offer[1])
