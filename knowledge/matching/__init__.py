"""Finding the runs of words that may name an ontology's concepts."""

from .search import find_mentions

__all__ = ["find_mentions"]
