"""The banners in the courtyard: who takes them, and what they earn."""

from collections.abc import Iterator

from dawnhold.engine.contract import Events
from dawnhold.games.citadel.board.geometry import Banner
from dawnhold.games.citadel.events import BannerContested, BannersRaised, BannerTaken
from dawnhold.games.citadel.rules.health import score
from dawnhold.games.citadel.state import Citadel


def raise_banners(state: Citadel, out: Events) -> None:
    """Give every banner to the player who lost the toss, so that waiting never suits both."""
    if state.board.banners and not state.by_the_book:
        state.holders = (1 - state.first,) * len(state.board.banners)
        out.append(BannersRaised(state.board.banners, 1 - state.first))


def held_banners(state: Citadel) -> Iterator[tuple[Banner, int]]:
    """Yield each banner that is in play, with the seat that holds it."""
    return zip(state.board.banners, state.holders, strict=False)


def seats_at(state: Citadel, banner: Banner) -> set[int]:
    """Return the seats that have a champion on a banner's ground."""
    return {it.seat for side in state.sides for it in side.champions if it.at in banner.squares}


def settle_banners(state: Citadel, out: Events) -> None:
    """As a turn begins, pass each banner to a side that stands there alone, and score it."""
    for n, (banner, holder) in enumerate(held_banners(state)):
        present = seats_at(state, banner)
        if present == {1 - holder}:
            holder = 1 - holder
            state.holders = (*state.holders[:n], holder, *state.holders[n + 1 :])
            out.append(BannerTaken(banner, holder))
        if holder == state.seat and 1 - holder in present:
            out.append(BannerContested(banner, holder))
        elif holder == state.seat:
            score(state, holder, banner.points, banner, out)


def banner_income(state: Citadel, seat: int) -> int:
    """Return what the banners would earn a seat each turn, if nobody moved."""
    return sum(
        banner.points
        for banner, holder in held_banners(state)
        if (seats_at(state, banner) or {holder}) == {seat}
    )
