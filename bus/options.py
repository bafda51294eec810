"""The options of a summary, checked once wherever they come from."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeVar, get_args, get_origin

import msgspec
from msgspec import Meta, Struct

from ..errors import UsageError

T = TypeVar("T")
DEFAULT_WORDS = 200
Style = Literal["informative", "structured", "annotation"]
Method = Literal[
    "default",
    "texminer",
    "linear",
    "graph",
    "cluster",
    "fuzzy",
    "lead",
    "expansion",
    "evolutionary",
]
_Count = Annotated[int, Meta(gt=0, lt=2**31)]
_Weight = Annotated[float, Meta(ge=0, le=1000)]
_Query = Annotated[str, Meta(max_length=10_000)]
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_PLAIN_WORDS = {
    "Object contains unknown field": "there is none called",
    "Object missing required field": "give",
    "Expected": "must be",
    r", got `\w+`| \| null": "",
    "`str` matching regex .*": "a language's code, such as en",
    "`int`": "a whole number",
    "`float`": "a number",
    "`bool`": "true or false",
    "`str`": "text",
    "`array`": "a list",
}
LanguageCode = Annotated[str, Meta(pattern=r"^[a-z]{2,3}\Z")]


class Options(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    words: _Count | None = None
    sentences: _Count | None = None
    ratio: Annotated[float, Meta(gt=0, le=1)] | None = None
    query: _Query | None = None
    expansions: tuple[str, ...] | None = None
    """The terms to add to the query, in place of those that Texminer would choose."""
    method: Method = "default"
    weights: tuple[_Weight, _Weight, _Weight, _Weight] | None = None
    """For the method `linear`."""
    style: Style = "informative"
    verbatim: bool = False
    explain: bool = False
    domain_only: bool = False
    include_text: bool = False
    language: LanguageCode | None = None
    output_language: LanguageCode | None = None
    ontology: str | None = None
    """The name of one that the agents have loaded."""

    def __post_init__(self) -> None:
        if sum(length is not None for length in (self.words, self.sentences, self.ratio)) > 1:
            raise ValueError("Give only one of words, sentences and ratio")
        if self.method in ("expansion", "evolutionary") and not self.query:
            raise ValueError(f"The method {self.method} needs a query")
        if self.weights and self.method != "linear":
            raise ValueError("Only the method linear takes weights")

    @classmethod
    def parse(cls, values: Mapping[str, object]) -> Self:
        return checked(values, cls)


def checked(values: Mapping[str, object], shape: type[T], noun: str = "option") -> T:
    """A caller's values in their shape. None counts as not given, and numbers may be text."""
    given = {name: _valid(value) for name, value in values.items() if value is not None}
    try:
        return msgspec.convert(given, shape, strict=False)
    except msgspec.ValidationError as error:
        raise UsageError(f"Wrong {noun}: {_in_plain_words(str(error), shape)}.") from None


def _in_plain_words(fault: str, shape: Any) -> str:
    cause, _, place = fault.partition(" - at `$.")
    name = place.partition("`")[0]
    types = {field.name: field.type for field in msgspec.structs.fields(shape)}
    if get_origin(types.get(name)) is Literal:
        return f"`{name}` must be one of {', '.join(get_args(types[name]))}"
    for jargon, plain in _PLAIN_WORDS.items():
        cause = re.sub(jargon, plain, cause)
    return f"`{name}` {cause}" if name else cause


def _valid(value: object) -> object:
    """A command line's stray bytes arrive as lone surrogates, which JSON and SQLite refuse."""
    if isinstance(value, list | tuple):
        return list(map(_valid, value))
    return escaped(value) if isinstance(value, str) else value


def escaped(text: str) -> str:
    """With each byte that was not UTF-8 spelt out, as `\\xe9`."""
    return _SURROGATE.sub(lambda stray: f"\\x{ord(stray[0]) & 0xFF:02x}", text)
