"""Turns a function over the Python API into an HTTP endpoint.

The structs that check a Python call also check a request and describe it in OpenAPI, so neither
is written twice.
"""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

import msgspec
from anyio import CapacityLimiter, to_thread
from fastapi import FastAPI, Request, Response
from msgspec import Struct

from ...bus.options import checked
from ...errors import UsageError
from ...text.columns import to_json
from ...text.summary import Summary
from ..api import Texminer
from ..rendering import FORMATS
from ..sources import Input
from . import problems, uploads
from .drafts import Drafts

Schema = dict[str, Any]
_REFERENCE = "#/components/schemas/{name}"
_UPLOAD_PARAMETERS = {"filename": {"type": "string"}, "id": {"type": "string", "minLength": 1}}
_FORMAT_PARAMETER = {"format": {"enum": list(FORMATS), "default": "json"}}


class Nothing(Struct):
    """The arguments of an endpoint that takes none."""


class Call(NamedTuple):
    miner: Texminer
    drafts: Drafts
    arguments: dict[str, Any]
    documents: list[Input]


class Endpoint(NamedTuple):
    method: Literal["GET", "POST", "DELETE"]
    path: str
    answer: Callable[[Call], object]
    gives: Any
    takes: type[Struct] = Nothing
    reads_uploads: bool = False


class Miners(NamedTuple):
    reading: Texminer
    """Reads uploads in child processes, where a file that crashes its reader harms nobody."""
    asking: Texminer
    """Answers from the library and the ontology, and so never waits behind an upload."""


def install(app: FastAPI, endpoints: list[Endpoint], miners: Miners) -> Schema:
    """Add the endpoints, and give the component schemas that their descriptions refer to."""
    shapes = [problems.Problem, *(endpoint.gives for endpoint in endpoints)]
    (problem, *results), components = msgspec.json.schema_components(
        shapes, ref_template=_REFERENCE
    )
    drafts, readers = Drafts(), CapacityLimiter(miners.reading.settings.jobs or 1)
    for endpoint, result in zip(endpoints, results, strict=True):
        app.add_api_route(
            endpoint.path,
            _handler(endpoint, miners, drafts, readers),
            methods=[endpoint.method],
            operation_id=endpoint.answer.__name__,
            name=endpoint.answer.__name__,
            description=endpoint.answer.__doc__,
            response_class=Response,
            openapi_extra=_description(endpoint, result, problem),
        )
    return components


def _handler(
    endpoint: Endpoint, miners: Miners, drafts: Drafts, readers: CapacityLimiter
) -> Callable[..., Any]:
    parameters = _parameters(endpoint)

    async def handle(request: Request) -> Response:
        given = _given(request, parameters) | request.path_params
        form = given.pop("format", "json")
        if form not in FORMATS:
            raise UsageError(f"The format is one of {', '.join(FORMATS)}.")
        if form == "html":
            given["include_text"] = True
        if not endpoint.reads_uploads:
            call = Call(miners.asking, drafts, _typed(given, endpoint.takes), [])
            return await to_thread.run_sync(_respond, endpoint, call, form)
        name, id = given.pop("filename", ""), given.pop("id", None)
        arguments = _typed(given, endpoint.takes)
        documents = await uploads.read_uploads(request, miners.reading.settings, name, id)
        call = Call(miners.reading, drafts, arguments, documents)
        return await to_thread.run_sync(_respond, endpoint, call, form, limiter=readers)

    return handle


def _given(request: Request, parameters: Schema) -> dict[str, Any]:
    """A list repeats its name for each item, and `name=` alone is the empty list."""
    given: dict[str, Any] = {}
    for name in request.query_params:
        if name not in parameters:
            known = ", ".join(parameters) or "none"
            raise UsageError(f"There is no parameter {name!r}. This endpoint takes: {known}.")
        values = request.query_params.getlist(name)
        is_list = parameters[name].get("type") == "array"
        given[name] = list(filter(None, values)) if is_list else values[-1]
    return given


def _typed(given: dict[str, Any], shape: type[Struct]) -> dict[str, Any]:
    arguments = checked(given, shape)
    return {name: getattr(arguments, name) for name in given}


def _respond(endpoint: Endpoint, call: Call, form: str) -> Response:
    result = endpoint.answer(call)
    if form == "json" or not isinstance(result, Summary):
        return Response(to_json(result), media_type="application/json")
    output = FORMATS[form]
    pieces = output.render([result], call.arguments.get("style", "informative"))
    saved_as = {"Content-Disposition": f'attachment; filename="summary{output.suffix}"'}
    return Response("\n".join(pieces) + "\n", headers=saved_as, media_type=output.media_type)


def _parameters(endpoint: Endpoint) -> Schema:
    schemas = {
        field.name: _in_a_url(msgspec.json.schema(field.type))
        for field in msgspec.structs.fields(endpoint.takes)
    }
    uploading = _UPLOAD_PARAMETERS if endpoint.reads_uploads else {}
    return schemas | uploading | (_FORMAT_PARAMETER if endpoint.gives is Summary else {})


def _in_a_url(schema: Schema) -> Schema:
    """A URL has no null, and one value there is also a list of one."""
    choices = [choice for choice in schema.get("anyOf", [schema]) if choice.get("type") != "null"]
    return max(choices, key=lambda choice: choice.get("type") == "array")


def _description(endpoint: Endpoint, result: Schema, problem: Schema) -> Schema:
    required = {field.name for field in msgspec.structs.fields(endpoint.takes) if field.required}
    parameters = [
        {
            "name": name,
            "in": "path" if f"{{{name}:" in endpoint.path else "query",
            "required": name in required,
            "schema": schema,
        }
        for name, schema in _parameters(endpoint).items()
    ]
    formats = FORMATS.values() if endpoint.gives is Summary else ()
    content = {output.media_type: {} for output in formats} | {
        "application/json": {"schema": result}
    }
    responses = {
        "200": {"description": "The result.", "content": content},
        "default": {
            "description": "A fault.",
            "content": {problems.MEDIA_TYPE: {"schema": problem}},
        },
    }
    body = {"requestBody": uploads.BODY} if endpoint.reads_uploads else {}
    return {"parameters": parameters, "responses": responses} | body
