"""Who may call: no other site's page, and off this machine nobody without the token."""

import hmac
import ipaddress
import re
from http import HTTPStatus

from fastapi import Request, Response
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .problems import problem

_HOST = re.compile(r"(?:\[(?P<bracketed>[^\]]+)\]|(?P<plain>[^:]+))(?::\d+)?")
_OPEN_TO_ALL = "/v1/health"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Guard:
    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app = app
        self._token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = self._refusal(Request(scope)) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send_with_headers)

    def _refusal(self, request: Request) -> Response | None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if origin is not None and origin.partition("://")[2] != host:
            return problem(HTTPStatus.FORBIDDEN, "Another site's page may not call.", "bad-origin")
        if self._token:
            return self._token_refusal(request, self._token)
        # A site can point its own name at this machine, but cannot make a browser send another.
        name = _HOST.fullmatch(host)
        if not name or not is_loopback(name["bracketed"] or name["plain"]):
            detail = "Use the address localhost, or serve with TEXMINER_TOKEN set."
            return problem(HTTPStatus.FORBIDDEN, detail, "bad-host")
        return None

    def _token_refusal(self, request: Request, token: str) -> Response | None:
        path = request.scope["path"]
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        if not path.startswith("/v1/") or path == _OPEN_TO_ALL:
            return None
        if scheme.lower() == "bearer" and hmac.compare_digest(given.encode(), token.encode()):
            return None
        detail = "Send the server's token in the header `Authorization: Bearer TOKEN`."
        refusal = problem(HTTPStatus.UNAUTHORIZED, detail, "bad-token")
        refusal.headers["WWW-Authenticate"] = "Bearer"
        return refusal
