"""Which Dawnhold this is."""

from importlib import metadata


def version() -> str:
    try:
        return metadata.version("dawnhold")
    except metadata.PackageNotFoundError:
        return "(not installed)"
