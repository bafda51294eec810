"""The arrays that a document is made of, and how they are written as JSON or MessagePack."""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar, get_args

import msgspec
import numpy as np

Ints = np.ndarray[Any, np.dtype[np.integer[Any]]]
Flags = np.ndarray[Any, np.dtype[np.bool_]]
Floats = np.ndarray[Any, np.dtype[np.floating[Any]]]

_STORED_INT = np.dtype("<i4")
T = TypeVar("T")


def ints(values: Iterable[int] = ()) -> Ints:
    return np.fromiter(values, np.int32)


def to_json(value: object) -> bytes:
    return msgspec.json.encode(value, enc_hook=np.ndarray.tolist)


def from_json(data: bytes | str, shape: type[T]) -> T:
    return msgspec.json.decode(data, type=shape, dec_hook=_read_column)


def pack(value: object) -> bytes:
    return msgspec.msgpack.encode(value, enc_hook=_column_bytes)


def unpack(data: bytes, shape: type[T]) -> T:
    return msgspec.msgpack.decode(data, type=shape, dec_hook=_read_column)


def _column_bytes(column: Ints | Flags) -> bytes:
    is_flags = column.dtype.kind == "b"
    return (column if is_flags else column.astype(_STORED_INT, copy=False)).tobytes()


def _read_column(shape: type, value: bytes | list[int]) -> np.ndarray:
    dtype = _dtype_of(shape)
    return np.frombuffer(value, dtype) if isinstance(value, bytes) else np.array(value, dtype)


@cache
def _dtype_of(shape: type) -> np.dtype:
    return np.dtype(bool) if get_args(get_args(shape)[1]) == (np.bool_,) else _STORED_INT
