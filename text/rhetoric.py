"""A sentence's part in the argument, and the clauses that it is made of."""

from enum import StrEnum

from msgspec import Struct


class Role(StrEnum):
    BACKGROUND = "background"
    AIM = "aim"
    METHOD = "method"
    RESULT = "result"
    CONCLUSION = "conclusion"


class Clause(Struct, frozen=True):
    start: int
    end: int
    is_nucleus: bool
    relation: str | None = None
    """How it bears on its nucleus."""


class Rhetoric(Struct, frozen=True, kw_only=True):
    sentence: int
    role: Role
    clauses: tuple[Clause, ...] = ()
    theme: tuple[int, int] | None = None
    rheme: tuple[int, int] | None = None
