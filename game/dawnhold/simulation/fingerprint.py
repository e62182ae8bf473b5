"""A fingerprint of all that decides how a seeded game goes, by which to compare two machines."""

import hashlib
from functools import cache
from pathlib import Path

from dawnhold.paths import shipped

_CODE = "engine", "board", "cardfiles", "games", "bots", "simulation"


@cache
def rules_fingerprint() -> str:
    """Return this process's fingerprint. Like its code, that stays as it was first read."""
    return fingerprint_of(Path(__file__).parents[1], shipped())


def fingerprint_of(package: Path, data: Path) -> str:
    """Hash a package's rules and bots, and its cards, whatever their folders and line endings."""
    code = [
        package / "catalog.py",
        *(it for name in _CODE for it in package.glob(f"{name}/**/*.py")),
    ]
    digest = hashlib.sha256()
    for root, paths in (package, code), (data, data.glob("rules/**/*.toml")):
        for name in sorted(path.relative_to(root).as_posix() for path in paths):
            digest.update(f"{name}\0{(root / name).read_text('utf-8')}\0".encode())
    return digest.hexdigest()
