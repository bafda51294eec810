"""The documents in a request's body. The size limit holds while they are being read."""

import re
from collections.abc import AsyncGenerator

import msgspec
from fastapi import Request
from starlette.formparsers import MultiPartException, MultiPartParser

from ...errors import UsageError
from ...text.limits import Limits
from ..sources import Input

_FILE = {"type": "string", "format": "binary"}
_FILES = {"type": "object", "properties": {"file": {"type": "array", "items": _FILE}}}
_FORM_FRAME_BYTES = 2**16
_TEXT_FIELD = re.compile(rb"\w+=\S*")


class Text(msgspec.Struct, forbid_unknown_fields=True):
    text: str
    title: str = ""


BODY = {
    "required": True,
    "content": {
        "application/octet-stream": {"schema": _FILE},
        "multipart/form-data": {"schema": _FILES},
        "application/json": {"schema": msgspec.json.schema(Text)["$defs"]["Text"]},
    },
}
"""The OpenAPI description of what `read_uploads` takes."""


async def read_uploads(request: Request, limits: Limits, name: str, id: str | None) -> list[Input]:
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if media_type == "multipart/form-data":
        return await _files_of_form(request, limits, id)
    content = b"".join([chunk async for chunk in _limited(request, limits)])
    # curl gives any body this type unless told otherwise, so the type alone does not show a form.
    if media_type == "application/x-www-form-urlencoded" and _TEXT_FIELD.fullmatch(content):
        raise UsageError("A form field is not read. Send the text as the body, or as JSON.")
    if media_type != "application/json":
        return [Input(name, content, id=id)]
    try:
        given = msgspec.json.decode(content, type=Text)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise UsageError(
            f"A JSON body has text and title; options go in the URL: {error}."
        ) from None
    return [Input(name, given.text.encode(), id=id, title=given.title)]


async def _files_of_form(request: Request, limits: Limits, id: str | None) -> list[Input]:
    try:
        body = _limited(request, limits, spare=_FORM_FRAME_BYTES)
        form = await MultiPartParser(request.headers, body).parse()
    except (MultiPartException, ValueError) as error:
        raise UsageError(f"The form cannot be read: {error}") from None
    try:
        parts = [part for _, part in form.multi_items()]
        files = [part for part in parts if not isinstance(part, str)]
        if not files or len(files) < len(parts):
            raise UsageError("A form holds files and nothing else; options go in the URL.")
        if id and len(files) > 1:
            raise UsageError("An id names one document. Send one file with it.")
        return [Input(file.filename or "", await file.read(), id=id) for file in files]
    finally:
        await form.close()


async def _limited(request: Request, limits: Limits, spare: int = 0) -> AsyncGenerator[bytes, None]:
    limits.check_size(int(request.headers.get("content-length", 0)) - spare)
    received = 0
    async for chunk in request.stream():
        received += len(chunk)
        limits.check_size(received - spare)
        yield chunk
