"""Errors as problem details (RFC 9457), each with its HTTP status."""

from http import HTTPStatus

from fastapi import Response
from msgspec import Struct

from ...errors import TexminerError
from ...text.columns import to_json

MEDIA_TYPE = "application/problem+json"
_STATUS_OF_KIND = {
    "usage": HTTPStatus.BAD_REQUEST,
    "document": HTTPStatus.UNPROCESSABLE_ENTITY,
    "ontology": HTTPStatus.CONFLICT,
    "library": HTTPStatus.SERVICE_UNAVAILABLE,
    "broker": HTTPStatus.SERVICE_UNAVAILABLE,
}
_STATUS_OF_CODE = {
    "not-found": HTTPStatus.NOT_FOUND,
    "unknown-concept": HTTPStatus.NOT_FOUND,
    "no-broker": HTTPStatus.NOT_FOUND,
    "too-large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "unsupported-format": HTTPStatus.UNSUPPORTED_MEDIA_TYPE,
}


class Problem(Struct, frozen=True):
    title: str
    status: int
    detail: str
    error: str
    """A stable code."""


def problem(status: int, detail: str, error: str) -> Response:
    body = to_json(Problem(HTTPStatus(status).phrase, int(status), detail, error))
    return Response(body, status, media_type=MEDIA_TYPE)


def problem_of(error: TexminerError) -> Response:
    of_kind = _STATUS_OF_KIND.get(error.kind, HTTPStatus.INTERNAL_SERVER_ERROR)
    return problem(_STATUS_OF_CODE.get(error.code, of_kind), str(error), error.code)
