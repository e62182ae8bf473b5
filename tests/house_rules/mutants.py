"""Card files changed at random, within and just beyond what their fields allow."""

import copy
import json
import tomllib
from contextlib import suppress

from pydantic import ValidationError

from dawnhold.cardfiles.schema import fields_of, table_of
from dawnhold.paths import shipped

JUNK = [-1, 0, 10**12, 1.5, True, "", "?", "x" * 99, [], [[]], [{}], {}, {"do": 1}]


def shipped_files(game):
    paths = sorted((shipped() / "rules" / game.name).glob("*.toml"))
    return {path.name: tomllib.loads(path.read_text(encoding="utf-8")) for path in paths}


def write(files, folder):
    for name, page in files.items():
        lines = [f"{json.dumps(key)} = {_toml(value)}\n" for key, value in page.items()]
        (folder / name).write_text("".join(lines), encoding="utf-8")
    return folder


def mutated(files, model, rng, junk=0.0):
    """With one value changed, added or removed. `model` is what the files add up to."""
    files = copy.deepcopy(files)
    page = rng.choice([page for page in files.values() if page])
    holder, key, shape = rng.choice(list(_slots(page, table_of(model))))
    present = isinstance(holder, list) or key in holder
    if rng.random() < junk:
        holder[key] = copy.deepcopy(rng.choice(JUNK))
    elif present and rng.random() < 0.15:
        del holder[key]
    elif present and isinstance(holder[key], list) and rng.random() < 0.6:
        holder[key] = rng.choice([[], holder[key][:1], holder[key][1:], holder[key] * 2])
    else:
        holder[key] = _invented(shape, rng)
    return files


def torn(data, rng):
    """With a stretch cut out, or a stray byte or two put in."""
    start = rng.randrange(len(data))
    end = rng.choice([start, start + 1, start + 40, len(data)])
    return data[:start] + rng.randbytes(rng.randrange(3)) + data[end:]


def sound_mutant(game, rng, changes):
    """Keeps only the changes after which the cards are still valid."""
    files = shipped_files(game)
    for _ in range(changes):
        tried = mutated(files, game.rules, rng)
        with suppress(ValidationError):
            rules = game.rules.model_validate(_joined(tried))
            if rules.resolves(()) and not any(game.check_cards(rules)):
                files = tried
    return files


def _joined(files):
    """All the files as one. A mode's file adds to the piles that it shares."""
    data = {}
    for key, value in (each for page in files.values() for each in page.items()):
        data[key] = data[key] + value if isinstance(data.get(key), list) else value
    return data


def _slots(value, shape):
    if isinstance(value, dict):
        shape = shape.inside(str(value.get(shape.tag))) if shape.tag else shape
        keys = fields_of(shape.models[0]) if shape.models and "name" in value else ()
        for key in dict.fromkeys([*value, *keys]):
            yield value, key, shape.inside(key)
            yield from _slots(value.get(key), shape.inside(key))
    elif isinstance(value, list):
        for number, each in enumerate(value):
            yield value, number, shape.inside(number)
            yield from _slots(each, shape.inside(number))


def _invented(shape, rng):
    match shape.kind:
        case "number":
            least, most = shape.least or 0, shape.most or 10**6
            return rng.choice([least, most, min(most, max(least, rng.randint(-1, 6)))])
        case "flag":
            return rng.random() < 0.7
        case "word":
            return rng.choice(shape.words)
        case "list":
            return [_invented(shape.item, rng) for _ in range(shape.least or rng.randrange(4))]
        case "table":
            model = rng.choice(shape.models)
            return {
                name: _invented(field, rng)
                for name, field in fields_of(model).items()
                if name == shape.tag or model.model_fields[name].is_required() or rng.random() < 0.3
            }
        case "map":
            return {}
    return f"Å {{0}}/{rng.randrange(1000)}"


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(k)} = {_toml(v)}" for k, v in value.items()) + "}"
    return f"[{', '.join(map(_toml, value))}]" if isinstance(value, list) else json.dumps(value)
