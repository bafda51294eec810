"""The ontologies that a process has loaded, and the choice among them for each document."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from ..errors import OntologyError, UsageError
from ..text.columns import Flags
from ..text.document import Document
from ..text.languages import get_language
from ..text.mentions import Concept, Domain, Mentions
from .cache import digest
from .domain_check import DEFAULT_THRESHOLD, check_domain
from .loading import load_ontology, without_branches
from .matching import find_mentions, taggable_tokens
from .naming import concepts_called, unknown_concept
from .ontology import Ontology
from .warnings import language_warnings, loading_warnings

DEFAULT, NONE = "coastal", "none"
_DOMAINS = Path(__file__).parent / "domains"
_NAMED_PATH = re.compile(r"([^=/\\]+)=(.+)", re.DOTALL)
_LONGEST_NAME = 64


class _Tagging(NamedTuple):
    ontology: Ontology
    domain: Domain
    concepts: tuple[Concept, ...]
    mentions: Mentions


class Ontologies:
    def __init__(
        self,
        ontologies: Sequence[Ontology],
        *,
        named: bool = True,
        threshold: float = DEFAULT_THRESHOLD,
    ) -> None:
        """Ontologies that the user `named` tag every document; others only those of their field."""
        self._ontologies = tuple(ontologies)
        self._named = named
        self._threshold = threshold
        self.warnings = tuple(line for each in ontologies for line in loading_warnings(each))
        fingerprints = sorted(ontology.fingerprint for ontology in ontologies)
        self.fingerprint = digest(" ".join(fingerprints).encode())

    @classmethod
    def load(
        cls,
        specs: Sequence[str],
        exclude: Sequence[str] = (),
        threshold: float = DEFAULT_THRESHOLD,
    ) -> "Ontologies":
        """Each spec is `coastal`, `none` or `[NAME=]PATH`; with none, `coastal` is tried.

        `exclude` gives the labels or IRIs of branches to leave out. `threshold` is the coverage
        at which a document belongs to an ontology's field.
        """
        sources = list(dict.fromkeys(locate(s) for s in specs or [DEFAULT] if s != NONE))
        names = [name for name, _ in sources]
        if sources and NONE in specs:
            raise UsageError("The ontology `none` cannot be combined with another. Give one.")
        if repeated := next((name for name in names if names.count(name) > 1), None):
            raise UsageError(f"Two ontologies are called {repeated}. Name one with NAME=PATH.")
        ontologies = _without([load_ontology(path, name) for name, path in sources], exclude)
        return cls(ontologies, named=bool(specs), threshold=threshold)

    def __iter__(self) -> Iterator[Ontology]:
        return iter(self._ontologies)

    def __len__(self) -> int:
        return len(self._ontologies)

    def named(self, name: str) -> Ontology:
        for ontology in self._ontologies:
            if ontology.name == name:
                return ontology
        loaded = ", ".join([*(ontology.name for ontology in self._ontologies), NONE])
        raise UsageError(
            f"No ontology {name!r} is loaded. Use one of: {loaded}.", "unknown-ontology"
        )

    def tag(self, document: Document, name: str | None = None) -> Document:
        """The document with its domain and mentions, from the best-covered ontology or `name`."""
        tried = () if name == NONE else [self.named(name)] if name else self._ontologies
        untagged = replace(document, domain=Domain(), ontology="", concepts=(), mentions=Mentions())
        if not tried:
            return untagged
        within = taggable_tokens(document)
        taggings = [self._tagging(ontology, document, within) for ontology in tried]
        best = max(taggings, key=lambda found: (found.domain.coverage, len(found.mentions)))
        if not (name or self._named or best.domain.accepted):
            return replace(untagged, domain=best.domain)
        warnings = language_warnings(
            best.ontology, document.language, bool(best.domain.known_terms)
        )
        return replace(
            document,
            domain=best.domain,
            ontology=best.ontology.fingerprint,
            concepts=best.concepts,
            mentions=best.mentions,
            warnings=tuple(dict.fromkeys([*document.warnings, *warnings])),
        )

    def of(self, document: Document) -> Ontology | None:
        """The ontology that tagged a document, if one did."""
        if not document.ontology:
            return None
        for ontology in self._ontologies:
            if ontology.fingerprint == document.ontology:
                return ontology
        raise OntologyError(
            f"The document was tagged with a version of the ontology {document.domain.name} that"
            " is not loaded here. Give every agent the same --ontology, or read it again.",
            "ontology-mismatch",
        )

    def _tagging(self, ontology: Ontology, document: Document, within: Flags) -> _Tagging:
        tokens, language = document.tokens, get_language(document.language)
        found = find_mentions(ontology, tokens, language, text=document.text, within=within)
        domain = check_domain(ontology, tokens, language, within, found, self._threshold)
        return _Tagging(ontology, domain, *found)


def locate(spec: str) -> tuple[str, Path]:
    """The name and the place of `coastal` or `[NAME=]PATH`."""
    if spec == DEFAULT:
        return spec, _DOMAINS / spec
    if not spec.strip() or re.match(r"([\w-]+=)?https?://", spec):
        raise UsageError(
            f"The ontology {spec!r} is not a path. Give a file or folder on this machine."
        )
    named = None if Path(spec).exists() else _NAMED_PATH.fullmatch(spec)
    path = Path(named[2] if named else spec).expanduser()
    stem = re.sub(r"(\.\w+)?(\.gz)?$", "", path.resolve().name, count=1)
    plain = unicodedata.normalize("NFKD", named[1] if named else stem).encode("ascii", "ignore")
    name = re.sub("[^a-z0-9]+", "-", plain.decode().lower())[:_LONGEST_NAME].strip("-")
    return name if name not in ("", NONE) else "ontology", path


def _without(ontologies: list[Ontology], branches: Sequence[str]) -> list[Ontology]:
    for branch in branches:
        if ontologies and not any(concepts_called(branch, each) for each in ontologies):
            raise unknown_concept(branch, ontologies, "en")
    tops = [
        {top for name in branches for top in concepts_called(name, each)} for each in ontologies
    ]
    return [without_branches(o, t) if t else o for o, t in zip(ontologies, tops, strict=True)]
