"""What the tests of every game's rules do alike."""


def of(kind, things):
    """The events or actions of one kind."""
    return [each for each in things if isinstance(each, kind)]


def changed(piece, fields):
    for field, value in fields.items():
        setattr(piece, field, value)
    return piece


def edited(original, folder, *changes):
    """Copy a card file to a folder of house rules, making each (old, new) change once."""
    text = original.read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    (folder / original.name).write_text(text, encoding="utf-8")
    return folder
