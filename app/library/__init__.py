"""The library, as the Python API offers it."""

from .api import Library

__all__ = ["Library"]
