"""Reading the classes of a Tiled project, since a map stores no value that is a default."""

from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from dawnhold.board.sheet import Properties
from dawnhold.engine.errors import MapError
from dawnhold.engine.text import plain
from dawnhold.files import as_text, files_in, read_bytes
from dawnhold.tiled.documents import Files
from dawnhold.tiled.limits import Unreadable


class _Member(BaseModel, defer_build=True):
    name: str
    value: object


class _Class(BaseModel, defer_build=True):
    name: str
    members: tuple[_Member, ...] = ()


class _Project(BaseModel, defer_build=True):
    classes: tuple[_Class, ...] = Field((), alias="propertyTypes")


def class_defaults(map_file: Path, files: Files) -> dict[str, Properties]:
    """Return the members of each class, by its plain name, in the project beside a map."""
    for found in files_in(map_file.parent, "*.tiled-project")[:1]:
        path = files.locate(map_file, found.name)
        try:
            project = _Project.model_validate_json(as_text(read_bytes(path, MapError)))
        except (MapError, ValidationError):
            files.do_without(Unreadable(path, f"its project {path}: the file is damaged"))
            break
        return {
            plain(each.name): Properties({member.name: member.value for member in each.members})
            for each in project.classes
        }
    return {}
