"""`texminer agent STAGE`, with an agent that can be poisoned. It reads TEXMINER_* settings."""

import sys
from typing import cast

from ...app.cli.console import set_up_logs
from ...app.service.worker import run_worker
from ...app.settings import load_settings
from ...bus.delivery import Stage
from .poison import Poisonable

if __name__ == "__main__":
    stage, settings = cast(Stage, sys.argv[1]), load_settings()
    set_up_logs(None, service=True)
    run_worker(stage, settings, Poisonable)
