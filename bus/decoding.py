"""Reading a message that came from outside this process, which may be anything at all."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Struct

from ..errors import UsageError
from .delivery import Stage, stage_of
from .messages import VERSION, Failure, Ingest, Passages, Read, Retag, Summarized, Tagged

ABOUT_DOCUMENTS = Ingest | Retag | Read | Tagged | Summarized | Passages


class _Versioned(Struct):
    schema: int = VERSION


def decode_message(
    data: bytes, decode: Callable[[bytes, Any], Any], stage: Stage, shape: Any = ABOUT_DOCUMENTS
) -> Any:
    """A message of this shape for this stage's agent, or a `UsageError` that says why not."""
    try:
        if (schema := decode(data, _Versioned).schema) != VERSION:
            raise UsageError(
                f"The message is of version {schema}, and this agent reads version {VERSION}. "
                "Run the same release of Texminer everywhere.",
                "version-mismatch",
            )
        message = decode(data, shape)
    except (msgspec.DecodeError, UnicodeDecodeError, OverflowError, RecursionError) as error:
        reason = str(error).replace("$.", "")
        raise UsageError(f"The {stage} agent cannot read this message: {reason}.") from None
    if not isinstance(message, Failure) and stage_of(message) != stage:
        raise UsageError(f"This message is for the {stage_of(message)} agent. Send it there.")
    return message
