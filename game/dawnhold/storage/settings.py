"""The player's settings, which are stored in settings.json."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PositiveInt, ValidationError

from dawnhold.engine.errors import FileError, plain_message
from dawnhold.engine.text import did_you_mean
from dawnhold.files import backup_of
from dawnhold.paths import home
from dawnhold.storage.formats import Format, Stored

FORMAT = Format()
Complain = Callable[[str], object]
LARGEST_TEXT = 1.5
_SLOWEST = 0.1


def _watchable(speed: float) -> float:
    if 0 < speed < _SLOWEST:
        raise ValueError(f"should be 0 for instant, or at least {_SLOWEST}, not {speed}")
    return speed


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    text_scale: Annotated[float, Field(ge=1, le=LARGEST_TEXT)] = 1.0
    animation_speed: Annotated[float, Field(ge=0, le=10), AfterValidator(_watchable)] = 1.0
    """The speed of animations. 0 is instant."""
    fullscreen: bool = False
    window_size: tuple[PositiveInt, PositiveInt] | None = None
    """The size that the player last gave the window."""
    reduced_motion: bool = False
    volume: Annotated[float, Field(ge=0, le=1)] = 0.6
    """The volume of the effects."""
    music_volume: Annotated[float, Field(ge=0, le=1)] = Field(
        default_factory=lambda earlier: min(0.4, earlier.get("volume", 0))
    )
    """Until it is set, it is no higher than `volume`, so whoever turned that off hears no music."""
    confirmations: bool = True
    """Whether a table asks before a move that wastes or risks something."""
    rewind: bool = False
    """Whether Undo may go back past dice."""
    second_sight: bool = True
    """Whether Vanguard's table answers Second Sight when one card is plainly better."""
    tutorials_offered: tuple[str, ...] = ()


def _ignore(problem: str) -> None:
    pass


def read_settings(complain: Complain = _ignore) -> Settings:
    """Read the settings. A bad value is reported through `complain`, and has its default."""
    try:
        return _valid_part(_stored(), complain)
    except FileError as error:
        problem = str(error).rstrip(".")
    try:
        earlier = _valid_part(FORMAT.read(backup_of(_path())))
    except FileError:
        complain(f"{problem}. The defaults are in use.")
        return Settings()
    complain(f"{problem}. Its backup, from before the last change, is in use.")
    return earlier


def write_settings(settings: Settings, changed: Iterable[str]) -> None:
    """Write only the changed settings, since another window may have changed others.

    Raises `FileError`.
    """
    try:
        stored = _stored()
    except FileError:  # writing sets the damaged file aside
        stored = settings.model_dump(exclude_defaults=True)
    changes = settings.model_dump(include=set(changed))
    if "tutorials_offered" in changes:
        elsewhere = _valid_part(stored).tutorials_offered
        changes["tutorials_offered"] = sorted({*elsewhere, *settings.tutorials_offered})
    FORMAT.write(_path(), _tidy(stored) | changes)


def _stored() -> Stored:
    there = os.path.exists(_path())  # noqa: PTH110 - Path.exists raises in a locked folder
    return FORMAT.read(_path()) if there else {}


def _valid_part(stored: Stored, complain: Complain = _ignore) -> Settings:
    valid = {}
    for name, value in _tidy(stored).items():
        if name not in Settings.model_fields:  # a typo, or else a later release's
            if guess := did_you_mean(name, list(Settings.model_fields)):
                complain(f'{_path()}: there is no setting "{name}".{guess}')
            continue
        try:
            Settings.model_validate({name: value})
        except ValidationError as error:
            complain(f"{_path()}: {name} {plain_message(error.errors()[0])} It has its default.")
        else:
            valid[name] = value
    return Settings.model_validate(valid)


def _tidy(stored: Stored) -> Stored:
    return {name.strip().lower(): value for name, value in stored.items()}


def _path() -> Path:
    return home() / "settings.json"
