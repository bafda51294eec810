"""The summary methods. Each is a module with `rank(candidates, options) -> Ranking`."""

from importlib import import_module

from ....bus.options import Options
from ..candidates import Candidates
from ..selection import Ranking

_MODULES = {
    "default": "learned",
    "texminer": "texminer",
    "linear": "linear",
    "graph": "graph",
    "cluster": "cluster",
    "fuzzy": "fuzzy",
    "lead": "lead",
}


def rank(candidates: Candidates, options: Options) -> Ranking:
    return import_module(f".{_MODULES[options.method]}", __name__).rank(candidates, options)
