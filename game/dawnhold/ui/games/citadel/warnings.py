"""The warnings that the table gives before an action that would throw something away."""

from dawnhold.games.citadel.actions import Use
from dawnhold.games.citadel.state import Who
from dawnhold.games.citadel.view.forecast import Forecast
from dawnhold.games.citadel.view.summaries import Strike
from dawnhold.games.citadel.view.view import View


def of_strike(view: View, who: Who, strike: Strike) -> str | None:
    """Return the reason to think again about an attack, and the move that it takes."""
    odds, name = strike.odds, view.champions[who].card.name
    if not odds.expected and not (odds.hit and odds.poisons):
        return "This attack cannot do any damage."
    if not strike.move:
        return None
    way = view.ways(who, strike.move.to)[strike.move.way]
    if way.drops_capture:
        return f"{name} would leave the Command room to attack, and give up the capture."
    if way.poisoned_at and view.ending(strike.move).fells(who):
        return f"{name} would be poisoned on the way, and fall as the turn ends."
    return None


def of_use(view: View, use: Use, *, unasked: bool) -> str | None:
    """Return the reason to think again about an effect.

    `unasked` says that the table chose the champion, so that the key may have been meant for
    the one before it.
    """
    preview = view.forecast(use)
    if _loses(view, preview):
        return "You would lose the game."
    for champion in view.champions_of(view.seat):
        if preview.fells(champion.who):
            return f"Your own {champion.card.name} would fall."
    if unasked and not use.target and view.commits(use):
        name = view.champions[Who(view.seat, use.champion)].card.name
        return f"{name} is now selected, and this cannot be undone."
    return view.wasted(use)


def of_ending(view: View) -> str | None:
    """Return the reason to think again about ending the turn."""
    preview = view.ending()
    if preview.outcome and view.seat in preview.outcome.winners:
        return None
    notes = ["You would lose the game."] * (_loses(view, preview) and len(view.legal) > 1)
    if not preview.outcome and view.losing_on_points and len(view.legal) > 1:
        notes.append("As things stand, they then win on points.")
    notes += view.left_undone
    own = view.champions_of(view.seat)
    if not notes and not any(each.moved or each.used_effect or each.attacked for each in own):
        return "None of your champions has done anything yet."
    return " ".join(notes)


def _loses(view: View, preview: Forecast) -> bool:
    return preview.outcome is not None and 1 - view.seat in preview.outcome.winners
