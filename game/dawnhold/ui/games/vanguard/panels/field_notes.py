"""These lines say what lies on a field: a mark for shelling, a prize, a turret or a trap."""

from collections.abc import Iterator

from dawnhold.board.grid import Cell
from dawnhold.engine.text import count
from dawnhold.games.vanguard.cards import wording
from dawnhold.games.vanguard.events import Device
from dawnhold.games.vanguard.view.view import View
from dawnhold.ui.games.vanguard import faces
from dawnhold.ui.toolkit import theme
from dawnhold.ui.toolkit.rich_text import as_plain, strong
from dawnhold.ui.toolkit.widgets import Icon, Row, Widget, caption, glossary


def of(view: View, field: Cell) -> Iterator[Widget]:
    if damage := view.marks.get(field):
        text = f"The next Onslaught deals {damage} damage to a hero here."
        yield _note("targeted", theme.EMBER, "Marked", text)
    if name := view.sites.get(field):
        yield from prize(view, name)
    elif field in view.sites:
        yield _note("lantern-flame", theme.PAPER, "A hidden find", "Exploring here draws a card.")
    for device in view.devices:
        if device.at == field:
            icon, colour = view.rules.powers[device.name].icon, view.heroes[device.hero].card.colour
            yield _note(icon, colour, device.name, _device_text(device))


def prize(view: View, name: str) -> Iterator[Widget]:
    face = faces.prize_face(name, view.rules)
    yield _note(face.icon, face.colour, f"{name} ({face.kind.lower()})", as_plain(face.text))
    if face.footer:
        yield caption((strong("The price: ", theme.EMBER), face.footer), theme.TEXT)
    yield from glossary(face.keywords)


def _device_text(device: Device) -> str:
    if not device.range:
        hits = count(device.dice, "sure hit")
        return f"The next wave to march here takes {hits}, and stops unless it is Unyielding."
    shot = f"Range {device.range}, {wording.dice_text(device.dice, device.accuracy)}"
    whom = "the wave in Range with the fewest fields left"
    return f"As each Defense begins, it shoots {whom}: {shot}."


def _note(icon: str, colour: str, name: str, text: str) -> Widget:
    return Row(
        Icon(icon, 26, colour), caption((strong(f"{name}: ", colour), text), theme.TEXT).grows()
    )
