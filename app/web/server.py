"""The web application, and the server that runs it."""

import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from msgspec.structs import asdict, replace
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ... import __version__
from ...errors import TexminerError, UsageError
from ..api import Texminer
from ..settings import Settings
from .endpoints import Miners, install
from .guard import Guard, is_loopback
from .problems import problem, problem_of
from .routes import ENDPOINTS

_STATIC = Path(__file__).parent / "static"
_READERS = 4
"""More than a small machine's cores, so that a short upload need not wait for a book."""
_SHORTEST_TOKEN = 16


def create_app(settings: Settings, token: str | None = None) -> FastAPI:
    given = asdict(replace(settings, library=str(settings.library_path)))
    del given["jobs"]
    asking = Texminer(**given, jobs=1)
    asking.library.create()
    readers = max(settings.jobs or _READERS, 2)  # one job would read in the server itself
    miners = Miners(reading=Texminer(**given, jobs=readers), asking=asking)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with miners.reading, miners.asking:
            yield

    asking.ontologies()  # a bad ontology stops the start, and not each request
    app = FastAPI(
        title="Texminer",
        version=__version__,
        lifespan=lifespan,
        docs_url=None,  # both of FastAPI's viewers load their scripts from another site
        redoc_url=None,
        redirect_slashes=False,
        exception_handlers=dict.fromkeys(
            (TexminerError, HTTPException, ClientDisconnect, Exception), _explain
        ),
    )
    app.add_middleware(Guard, token=token)
    app.add_api_route("/", lambda: FileResponse(_STATIC / "index.html"), include_in_schema=False)
    app.mount("/static", StaticFiles(directory=_STATIC))
    schemas = install(app, ENDPOINTS, miners)
    bearer = {"token": {"type": "http", "scheme": "bearer"}}
    description = app.openapi() | {"components": {"schemas": schemas, "securitySchemes": bearer}}
    if token:
        description["security"] = [{"token": []}]
    app.openapi = lambda: description
    return app


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case TexminerError():
            return problem_of(error)
        case HTTPException():
            detail = "See /openapi.json for the endpoints and their methods."
            refusal = problem(error.status_code, detail, "no-endpoint")
            refusal.headers.update(error.headers or {})
            return refusal
        case ClientDisconnect():
            return problem(HTTPStatus.BAD_REQUEST, "The upload was cut off.", "cut-off")
        case _:
            return problem_of(TexminerError("Texminer has a fault. The server's log shows where."))


def listen(host: str, port: int, token: str | None) -> socket.socket:
    if not token and not is_loopback(host):
        raise UsageError(
            f"Other machines could reach {host}. Set TEXMINER_TOKEN to a secret first."
        )
    if token and (len(token) < _SHORTEST_TOKEN or not token.isascii()):
        raise UsageError(f"TEXMINER_TOKEN needs {_SHORTEST_TOKEN} or more ASCII characters.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise UsageError(f"Cannot listen ({error}). Choose another --host or --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def build_server(app: FastAPI) -> uvicorn.Server:
    # No access log: a URL holds the user's queries.
    return uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False, ws="none"))
