"""A file on the wire: its bytes as the body, and all else as optional headers."""

import time
from typing import Any

import msgspec
from msgspec import Struct

from ...errors import UsageError
from ..messages import Ingest, Job
from ..options import Options
from .parcel import UNREADABLE, Parcel

_NAMES = ("filename", "title")
_JOB = tuple(name for name in Job.__struct_fields__ if name != "options")
_FIELDS = {name.replace("_", "-"): name for name in (*_NAMES, *_JOB, *Options.__struct_fields__)}
_TEXTS = (*_NAMES, "document_id", "origin", "query")


class _Names(Struct):
    filename: str = ""
    title: str = ""


def headers_of(ingest: Ingest) -> dict[str, Any]:
    fields = msgspec.to_builtins(ingest.job)
    fields |= fields.pop("options", {})
    fields |= {name: getattr(ingest, name) for name in _NAMES if getattr(ingest, name)}
    return {
        name.replace("_", "-"): list(value) if isinstance(value, tuple) else value
        for name, value in fields.items()
    }


def own_headers(parcel: Parcel) -> dict[str, Any]:
    """Without those of tracers and brokers, of which some, such as CC, would route a copy."""
    return {
        name: value
        for name, value in parcel.headers.items()
        if name.lower().replace("_", "-") in _FIELDS and value is not None
    }


def read_ingest(parcel: Parcel) -> Ingest:
    if UNREADABLE in parcel.headers:
        raise UsageError("The headers nest too deeply to be read. Send plain values.")
    fields = _fields(parcel)
    options = Options.parse({n: v for n, v in fields.items() if n in Options.__struct_fields__})
    fields.setdefault("submitted", _sent(parcel))
    try:
        names = msgspec.convert(fields, _Names)
        job = msgspec.convert({**fields, "options": options}, Job, strict=False)
    except msgspec.ValidationError as error:
        raise UsageError(f"Wrong header: {str(error).replace('$.', '')}.") from None
    return Ingest(content=parcel.body, filename=names.filename, title=names.title, job=job)


def identify_parcel(parcel: Parcel) -> tuple[str, str]:
    """The id and the source of a parcel's document, whatever else is wrong with it."""
    fields = _fields(parcel)
    named, source, title = (str(fields.get(name, "")) for name in ("document_id", *_NAMES))
    return named or Ingest(content=parcel.body, title=title).document_id(), source


def is_stored(parcel: Parcel) -> bool:
    """False when the sender wants the reply and nothing else."""
    return str(_fields(parcel).get("store")).lower() not in ("false", "0")


def _fields(parcel: Parcel) -> dict[str, Any]:
    fields = {name.lower().replace("-", "_"): value for name, value in own_headers(parcel).items()}
    return fields | {name: str(fields[name]) for name in _TEXTS if type(fields.get(name)) is int}


def _sent(parcel: Parcel) -> float:
    """Some clients stamp in milliseconds, and a document from the future could not be replaced."""
    now = time.time()
    return min(parcel.timestamp or now, now)
