"""Pickling for the thinking process, such that each side reuses the cards and boards it holds.

Their caches are never sent, so a fresh copy for each job would have to fill them all again.
"""

import io
import pickle
from typing import Any
from weakref import WeakValueDictionary

from dawnhold.engine.caching import CacheOwner
from dawnhold.engine.cards import CardSet

_PACKED = "_packed"
"""The name under which cards or a board cache their own pickle."""
_in_use: WeakValueDictionary[bytes, object] = WeakValueDictionary()


def pack(value: object) -> bytes:
    """Pickle a value for `pickle.loads`. Its cards and board are pickled only the first time."""
    parcel = io.BytesIO()
    _Packer(parcel, value).dump(value)
    return parcel.getvalue()


class _Packer(pickle.Pickler):
    def __init__(self, parcel: io.BytesIO, whole: object) -> None:
        super().__init__(parcel)
        self._whole = whole

    def reducer_override(self, part: object) -> Any:
        if part is self._whole or not isinstance(part, (CacheOwner, CardSet)):
            return NotImplemented
        packed = vars(part).get(_PACKED) or pack(part)
        return _unpack, (_remember(part, packed),)


def _unpack(packed: bytes) -> object:
    if (part := _in_use.get(packed)) is None:
        _remember(part := pickle.loads(packed), packed)
    return part


def _remember(part: object, packed: bytes) -> bytes:
    vars(part)[_PACKED], _in_use[packed] = packed, part
    return packed
