"""What the player has chosen about the window, kept in settings.json."""

from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from dawnhold.engine.folders import home
from dawnhold.engine.stored import read_stored, write_stored

FORMAT = 1


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    text_scale: Annotated[float, Field(ge=1, le=1.5)] = 1.0
    animation_speed: Annotated[float, Field(ge=0, le=10)] = 1.0
    """0 is instant."""
    fullscreen: bool = False
    reduced_motion: bool = False
    volume: Annotated[float, Field(ge=0, le=1)] = 0.6
    confirmations: bool = True
    """Whether a table asks before a move that wastes or risks something."""
    rewind: bool = False
    """Whether Undo may go back past dice."""
    tutorials_offered: tuple[str, ...] = ()


def read_settings() -> Settings:
    """Raises `FileError` if the file is there but damaged."""
    if not _path().exists():
        return Settings()
    return Settings.model_validate(read_stored(_path(), FORMAT, Settings.model_validate))


def write_settings(settings: Settings) -> None:
    write_stored(_path(), FORMAT, settings.model_dump(), Settings.model_validate)


def _path() -> Path:
    return home() / "settings.json"
