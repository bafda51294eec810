"""Settings: from the caller, then `TEXMINER_*` variables, then `texminer.toml`."""

import os
import re
import tomllib
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict, replace
from platformdirs import user_data_path

from ..bus.options import LanguageCode, checked
from ..errors import UsageError
from ..text.decoding import decode
from ..text.limits import Limits

SETTINGS_FILE = Path("texminer.toml")
LOCAL_BROKER = "amqp://localhost:5672/"
_SYNTAX = "Write each line as NAME = VALUE, with a path in 'single quotes'."
_LISTS = ("ontology", "exclude")
_CREDENTIALS = re.compile(r"(://[^:/@\s]*:).*@")


class Settings(Limits, frozen=True, kw_only=True, forbid_unknown_fields=True):
    ontology: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    """Branches of the ontology to leave out."""
    domain_threshold: Annotated[float, Meta(ge=0, le=1)] = 0.5
    language: LanguageCode | None = None
    jobs: Annotated[int, Meta(gt=0, le=1024)] | None = None
    """Unset, the API works in its own process, and a command gives a large batch every core."""
    library: str | None = None
    broker: str | None = None
    time_limit: Annotated[float, Meta(gt=0)] = 180
    """Seconds that a worker process may spend on one document."""
    memory_limit: Annotated[int, Meta(gt=0)] = 4000
    """Megabytes that a worker process may use."""

    @property
    def library_path(self) -> Path:
        if self.library:
            return Path(self.library).expanduser()
        return user_data_path("texminer", appauthor=False) / "library.db"

    @property
    def broker_url(self) -> str:
        return self.broker or LOCAL_BROKER

    def __rich_repr__(self) -> list[tuple[str, Any]]:
        shown = replace(self, broker=self.broker and without_passwords(self.broker))
        return list(asdict(shown).items())

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self.__rich_repr__())
        return f"Settings({fields})"


def without_passwords(text: str) -> str:
    """Hides all up to the last @, since a password may be written with one in it."""
    return _CREDENTIALS.sub(r"\1***@", text)


def load_settings(**given: Any) -> Settings:
    """A value of None counts as not given."""
    chosen = {name: value for name, value in given.items() if value is not None}
    values = _from_file() | _from_environment() | chosen
    plain = {name: _plain(name, value) for name, value in values.items()}
    settings = checked(plain, Settings, "setting")
    # A path must keep the stray bytes that `checked` makes printable.
    return replace(
        settings, library=plain.get("library"), ontology=tuple(plain.get("ontology", ()))
    )


def _from_file() -> dict[str, Any]:
    if not SETTINGS_FILE.is_file():
        return {}
    try:
        content = SETTINGS_FILE.read_bytes()
        values = tomllib.loads(decode(content) or content.decode("utf-8-sig"))
    except (OSError, ValueError) as error:
        raise UsageError(f"{SETTINGS_FILE} cannot be read: {error}. {_SYNTAX}") from None
    values = {name.replace("-", "_"): value for name, value in values.items()}
    checked(
        {name: _plain(name, values[name]) for name in values},
        Settings,
        f"setting in {SETTINGS_FILE}",
    )
    return values


def _from_environment() -> dict[str, Any]:
    return {
        name: [item.strip() for item in value.split(",")] if name in _LISTS else value
        for name in Settings.__struct_fields__
        if (value := os.environ.get(f"TEXMINER_{name.upper()}"))
    }


def _plain(name: str, value: object) -> Any:
    """Paths become text, and one ontology becomes a list of one."""
    if name in _LISTS:
        return [
            _plain("", item) for item in (value if isinstance(value, list | tuple) else [value])
        ]
    return os.fspath(value) if isinstance(value, os.PathLike) else value
