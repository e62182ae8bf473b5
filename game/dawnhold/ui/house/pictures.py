"""Icons and portraits that cards ask for, and that do not exist."""

from collections.abc import Iterator

from dawnhold.engine.content import Data, picture_name
from dawnhold.engine.words import did_you_mean
from dawnhold.ui.paint import art, fonts


def unknown_pictures(data: object) -> Iterator[str]:
    """A warning for each. The cards can still be played."""
    if isinstance(data, tuple):
        yield from (warning for each in data for warning in unknown_pictures(each))
    if not isinstance(data, Data):
        return
    fields = {name: getattr(data, name) for name in type(data).model_fields}
    for field, known in (("icon", fonts.icon_glyphs()), ("portrait", art.portraits())):
        wanted = fields.get(field) if field in data.model_fields_set else None
        if wanted and known and picture_name(wanted) not in known:
            help_ = did_you_mean(wanted, known)
            yield f'"{fields["name"]}", {field}: there is no {field} "{wanted}".{help_}'
    yield from unknown_pictures(tuple(fields.values()))
