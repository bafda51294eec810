"""A sentence's part in the argument, and the clauses that it is made of."""

from enum import StrEnum

from msgspec import Struct


class Role(StrEnum):
    BACKGROUND = "background"
    AIM = "aim"
    METHOD = "method"
    RESULT = "result"
    CONCLUSION = "conclusion"


class Relation(StrEnum):
    ELABORATION = "elaboration"
    INTERPRETATION = "interpretation"
    EVIDENCE = "evidence"
    BACKGROUND = "background"
    JUSTIFICATION = "justification"
    RESULT = "result"
    CONDITION = "condition"
    SUMMARY = "summary"
    REFORMULATION = "reformulation"
    CIRCUMSTANCE = "circumstance"
    LIST = "list"
    SEQUENCE = "sequence"
    UNION = "union"


class Clause(Struct, frozen=True):
    start: int
    end: int
    is_nucleus: bool
    relation: Relation | None = None
    """How it bears on its nucleus; for the first nucleus, on the sentence before."""


class Rhetoric(Struct, frozen=True, kw_only=True):
    sentence: int
    role: Role
    clauses: tuple[Clause, ...] = ()
    theme: tuple[int, int] | None = None
    rheme: tuple[int, int] | None = None
