"""Finding the runs of words that may name an ontology's concepts."""

from .scope import taggable_tokens
from .search import find_mentions

__all__ = ["find_mentions", "taggable_tokens"]
