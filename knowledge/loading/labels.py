"""The words that an ontology gives its concepts and relations."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from urllib.parse import unquote

from ...text.languages import FULL_LANGUAGES
from ..concepts import UNTAGGED, Entry, Label, LabelKind
from .vocabulary import DC, DC_TERMS, OBO, OBO_IN_OWL, RDF, RDFS, SCHEMA, SKOS, SKOS_XL
from .world import Links, Texts

_LABELS = {
    SKOS + "prefLabel": LabelKind.PREFERRED,
    SKOS_XL + "prefLabel": LabelKind.PREFERRED,
    RDFS + "label": LabelKind.PREFERRED,
    SCHEMA + "name": LabelKind.PREFERRED,
    SKOS + "altLabel": LabelKind.ALTERNATIVE,
    SKOS_XL + "altLabel": LabelKind.ALTERNATIVE,
    SCHEMA + "alternateName": LabelKind.ALTERNATIVE,
    OBO_IN_OWL + "hasExactSynonym": LabelKind.ALTERNATIVE,
    OBO + "IAO_0000118": LabelKind.ALTERNATIVE,
    SKOS + "hiddenLabel": LabelKind.HIDDEN,
    SKOS_XL + "hiddenLabel": LabelKind.HIDDEN,
}
_INEXACT = [f"{OBO_IN_OWL}has{scope}Synonym" for scope in ("Narrow", "Broad", "Related")]
_DEFINITIONS = (
    SKOS + "definition",
    OBO + "IAO_0000115",
    SKOS + "scopeNote",
    DC_TERMS + "description",
    DC + "description",
    SCHEMA + "description",
    RDFS + "comment",
)
_WORD_BOUNDARY = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|[\W_]+")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ufffe\uffff]")


def add_wording(entries: dict[str, Entry], links: Links, texts: Texts) -> None:
    """Give each entry its definitions, and one label or more."""
    name_of = relation_names(texts)
    adjectives = [name for name in texts if name_of(name).endswith("relational_adjective")]
    kinds = _LABELS | dict.fromkeys(adjectives, LabelKind.ADJECTIVE)
    for predicate, kind in (kinds | dict.fromkeys(_INEXACT, LabelKind.INEXACT)).items():
        for entry, text, language in _texts_of(predicate, entries, links, texts):
            entry.labels.append(Label(text, language, kind))
    for predicate in _DEFINITIONS:
        for entry, text, language in _texts_of(predicate, entries, links, texts):
            entry.definitions.setdefault(language, text)
    for entry in entries.values():
        if len(entry.labels) > 1:
            entry.labels = _tidied(entry.labels)
        _add_name(entry)


def relation_names(texts: Texts) -> Callable[[str], str]:
    """Names such as `part_of`: from the IRI, or from the label where the IRI is a number."""
    labels = {
        subject: text
        for subject, text, language in reversed(texts.get(RDFS + "label", ()))
        if _primary(language) in (UNTAGGED, "en")
    }

    @cache
    def name_of(predicate: str) -> str:
        name = _name_in(predicate)
        if re.search(r"\d", name):
            name = labels.get(predicate, name)
        return re.sub(r"\W+", "_", name.lower()).strip("_")

    return name_of


def _texts_of(
    predicate: str, entries: dict[str, Entry], links: Links, texts: Texts
) -> Iterator[tuple[Entry, str, str]]:
    rows = texts.get(predicate, [])
    if predicate in links:
        # The text stands on a node of its own: a SKOS-XL label, or a note with its source.
        held: dict[str, list[tuple[str, str]]] = {}
        for holder in (SKOS_XL + "literalForm", RDF + "value", RDFS + "comment"):
            for node, text, language in texts.get(holder, ()):
                held.setdefault(node, []).append((text, language))
        rows = rows + [(s, *text) for s, node in links[predicate] for text in held.get(node, ())]
    for subject, text, language in rows:
        if subject in entries and (text := _cleaned(text)):
            yield entries[subject], text, _primary(language)


def _cleaned(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _CONTROLS.sub(" ", text)).split())


@cache
def _primary(language_tag: str) -> str:
    code = language_tag.partition("-")[0].lower()
    return UNTAGGED if code in ("und", "mul", "zxx", "x") else code


def _tidied(labels: list[Label]) -> list[Label]:
    """Without repeats, and with one preferred label in each language."""
    distinct: dict[tuple[str, str], Label] = {}
    preferred: dict[str, Label] = {}
    for label in labels:
        if (label.text, label.language) in distinct:
            continue
        if (
            label.kind is LabelKind.PREFERRED
            and preferred.setdefault(label.language, label) != label
        ):
            label = Label(label.text, label.language, LabelKind.ALTERNATIVE)
        distinct[label.text, label.language] = label
    return sorted(distinct.values(), key=lambda label: label.kind is not LabelKind.PREFERRED)


def _add_name(entry: Entry) -> None:
    """The IRI's name stands in for a missing label, unless it is a code and there are others."""
    preferred = [label for label in entry.labels if label.kind is LabelKind.PREFERRED]
    if any(label.language in (UNTAGGED, *FULL_LANGUAGES) for label in preferred):
        return
    name = _name_in(entry.iri)
    if not entry.labels or name.replace(" ", "").isalpha():
        entry.labels.insert(len(preferred), Label(name, UNTAGGED, LabelKind.NAME))


def _name_in(iri: str) -> str:
    """`http://example.org/ports#QuayWall` gives "quay wall"; acronyms keep their case."""
    name = _cleaned(unquote(re.split("[/#:]", iri.rstrip("/#"))[-1]))
    words = filter(None, _WORD_BOUNDARY.split(name))
    return " ".join(w if w.isupper() and len(w) > 1 else w.lower() for w in words) or iri
