"""How a document is indexed: postings, which find it, and a profile, which ranks it."""

import hashlib
import math
import re
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ....knowledge.ontology import Ontology
from ....text.columns import Flags, Floats, Ints
from ....text.document import Document
from ....text.languages import get_language
from ....text.mentions import NO_CONCEPT
from ....text.structure import Kind, SectionRole
from ....text.summary import Summary
from ....text.tokens import Tokens

PROFILE = np.dtype([("key", "<u4"), ("count", "<f2")])
"""A profile has a row for each term or concept, most frequent first."""

TITLE_WEIGHT = 1.5
SUMMARY_WEIGHT = 0.5
"""Each is added to the 1 that a word counts for anywhere in the text."""
APPARATUS_WEIGHT = 0.2
"""What a word counts for in the references, or in a running head."""
NARROWER_WEIGHT = 0.6
"""What a mention counts for each broader concept."""
_MOST_REPEATS = 4
_SENTENCE_BREAK = "¶"
_UNACCENTED = {code: unicodedata.normalize("NFD", chr(code))[0] for code in range(0xC0, 0x250)}
_ACCENTED = re.compile("[\xc0-\u024f]")


class Postings(NamedTuple):
    """The columns of a row of the FTS5 table."""

    title: str
    summary: str
    text: str
    concepts: str


class Indexed(NamedTuple):
    postings: Postings
    length: float
    """The weighted count of its words, less the stop words."""
    profile: bytes


def index_document(document: Document, summary: Summary, ontology: Ontology | None) -> Indexed:
    tokens, metadata = document.tokens, document.metadata
    described = [metadata.title, *metadata.keywords, *metadata.authors, metadata.doi]
    language = get_language(document.language)
    title = language.terms(language.split_words("\n".join(described))[0])
    terms, title_terms = unaccented(tokens.terms), unaccented(stem for stem, _ in title)
    summarized = _in_summary(tokens, summary)
    weights = np.where(is_apparatus(document), APPARATUS_WEIGHT, 1.0)[document.token_sentence]
    weights += SUMMARY_WEIGHT * summarized
    words = np.bincount(tokens.term, weights * ~tokens.is_stop, len(tokens.terms))
    title_words = [0 if is_stop else TITLE_WEIGHT for _, is_stop in title]
    concepts = _concept_counts(document, weights, ontology) if ontology else {}
    postings = Postings(
        title=" ".join(title_terms),
        summary=_spell(terms, tokens.term[summarized & ~tokens.is_stop]),
        text=_spell_text(terms, document),
        concepts=" ".join(
            token
            for token, count in concepts.items()
            for _ in range(min(math.ceil(count), _MOST_REPEATS))
        ),
    )
    counts = np.concatenate([words, title_words, list(concepts.values())], dtype=float)
    profile = _profile([*terms, *title_terms, *concepts], counts)
    return Indexed(postings, float(words.sum() + sum(title_words)), profile)


def indexed_text(document: Document) -> str:
    """The text's stems. Deleting a row repeats this, so a change here needs a migration."""
    return _spell_text(unaccented(document.tokens.terms), document)


def is_apparatus(document: Document) -> Flags:
    """For each sentence, whether it is a reference or page furniture."""
    kind = document.sentences.kind
    listed = (kind == Kind.REFERENCE) | (kind == Kind.FURNITURE)
    return listed | document.in_sections(SectionRole.REFERENCES)


def concept_token(iri: str) -> str:
    """A concept's word in the postings. Its first sign keeps it apart from every real word."""
    return "§" + hashlib.blake2b(iri.encode(), digest_size=6).hexdigest()


@lru_cache(maxsize=50_000)
def lineage(ontology: Ontology, iri: str) -> tuple[str, ...]:
    """The tokens of a concept and of all that are broader."""
    concept = ontology.number(iri)
    broader = [] if concept is None else ontology.ancestors(concept)
    return tuple(map(concept_token, [iri, *map(ontology.iri, broader)]))


def unaccented(terms: Iterable[str]) -> list[str]:
    """Terms as the index has them, so that "Sami" finds "Sámi". Only Latin letters change."""
    return [
        term if term.isascii() or not _ACCENTED.search(term) else term.translate(_UNACCENTED)
        for term in terms
    ]


def keys_of(terms: Collection[str]) -> Ints:
    """The numbers that stand for terms or concept tokens in profiles."""
    return np.fromiter(map(zlib.crc32, map(str.encode, terms)), np.uint32, len(terms))


def _spell(terms: list[str], sequence: Ints) -> str:
    return " ".join(np.array(terms, object)[sequence].tolist())


def _spell_text(terms: list[str], document: Document) -> str:
    marked = np.insert(document.tokens.term, document.token_bounds[1:-1], len(terms))
    return _spell([*terms, _SENTENCE_BREAK], marked)


def _in_summary(tokens: Tokens, summary: Summary) -> Flags:
    quoted = np.zeros(len(tokens), bool)
    spans = [span for sentence in summary.sentences for span in sentence.spans]
    for first, end in np.searchsorted(tokens.start, np.array(spans, np.int32)).tolist():
        quoted[first:end] = True
    return quoted


def _concept_counts(document: Document, weights: Floats, ontology: Ontology) -> dict[str, float]:
    mentions = document.mentions
    meant = mentions.concept != NO_CONCEPT
    own = np.bincount(mentions.concept[meant], weights[mentions.first_token[meant]])
    counts: dict[str, float] = defaultdict(float)
    for concept, count in zip(document.concepts, own.tolist(), strict=False):
        if count:
            token, *broader = lineage(ontology, concept.id)
            counts[token] += count
            for token in broader:
                counts[token] += NARROWER_WEIGHT * count
    return counts


def _profile(terms: Collection[str], counts: Floats) -> bytes:
    keys, place = np.unique(keys_of(terms), return_inverse=True)
    totals = np.bincount(place, counts, len(keys))
    order = np.argsort(-totals, kind="stable")[: np.count_nonzero(totals)]
    profile = np.empty(len(order), PROFILE)
    profile["key"] = keys[order]
    profile["count"] = np.minimum(totals[order], np.finfo(np.float16).max)
    return profile.tobytes()
