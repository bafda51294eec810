"""`texminer serve`."""

import os
from argparse import Namespace

from .arguments import Commands, settings_of
from .console import remark


def register(commands: Commands) -> None:
    parser = commands.add(
        "serve",
        serve,
        "run the web page and the HTTP API",
        example="texminer serve --library library.db --port 8080",
    )
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="any but loopback needs TEXMINER_TOKEN (default: %(default)s)",
    )
    parser.add_argument(
        "--port", type=int, default=8000, help="0 takes a free one (default: %(default)s)"
    )


def serve(call: Namespace) -> int:
    from ..web.server import build_server, create_app, listen

    settings, token = settings_of(call), os.environ.get("TEXMINER_TOKEN")
    with listen(call.host, call.port, token) as listener:
        app = create_app(settings, token)
        if not settings.broker:
            remark(f"Library: {settings.library_path}")
        host = f"[{call.host}]" if ":" in call.host else call.host
        remark(f"Texminer is at http://{host}:{listener.getsockname()[1]}/ until Ctrl-C.")
        build_server(app).run([listener])
    return 0
