"""Saying which seed a failure came from."""

from contextlib import contextmanager


@contextmanager
def naming(seed):
    try:
        yield
    except Exception as error:
        error.add_note(f"The seed was {seed}.")
        raise
