"""What an ontology says of each concept, in the form in which it is weighed against a text."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ...knowledge.ontology import Ontology
from ...text.columns import Ints, ints
from ...text.languages import Language
from ...text.mentions import Concept

_CACHED = 20_000
_MOST_NEIGHBOURS = 40
_COMMONEST_ZIPF = 6.0
_RAREST_ZIPF = 3.5


class Profile(NamedTuple):
    signature: dict[str, float]
    """The stems of its definition, its names and its neighbours' names; rarer ones weigh more."""
    kin: frozenset[str]
    """The IRIs of its neighbours."""
    preferred_stems: tuple[str, ...]


class Profiles:
    """One ontology's concepts, for documents in one language."""

    def __init__(self, ontology: Ontology, language: Language) -> None:
        self.ontology, self.language = ontology, language
        self.of = lru_cache(_CACHED)(self._profile)
        self.label_rarity = lru_cache(_CACHED)(self._label_rarity)

    def number(self, iri: str) -> int:
        number = self.ontology.number(iri)
        assert number is not None, "a document's concepts come from the ontology that tagged it"
        return number

    def numbers(self, concepts: Iterable[Concept]) -> Ints:
        return ints(self.number(concept.id) for concept in concepts)

    def is_spelt_out(self, iri: str, acronym: str) -> bool:
        """Whether the concept has a fuller name and a definition, which a text may confirm."""
        labels = self.ontology.labels(self.number(iri), self.language.code)
        return bool(self.ontology.definitions(self.number(iri))) and labels[:1] != [acronym]

    def _label_rarity(self, label: str) -> float:
        """Each further word makes a name more telling."""
        words = self.language.split_words(label)[0]
        return sum(_rarity(self.language.general_frequency(word)) for word in words) ** 0.5

    def _profile(self, iri: str) -> Profile:
        ontology, language, code = self.ontology, self.language, self.language.code
        concept = self.number(iri)
        neighbours = ontology.neighbours(concept)
        names = [ontology.label(other, code) for other in neighbours[:_MOST_NEIGHBOURS]]
        text = " ".join(
            [ontology.definition(concept, code), *ontology.labels(concept, code), *names]
        )
        words = [w for w in language.split_words(text)[0] if len(w.encode()) > 2]
        signature = {
            stem: _rarity(language.general_frequency(word))
            for word, (stem, is_stop) in zip(words, language.terms(words), strict=True)
            if not is_stop
        }
        preferred = language.stems(language.split_words(ontology.label(concept, code))[0])
        # "Beach" is a common word, but it is what tells a beach berm from another berm.
        signature |= {stem: 1.0 for stem in preferred if stem in signature}
        return Profile(signature, frozenset(map(ontology.iri, neighbours)), tuple(preferred))


@lru_cache(maxsize=32)
def profiles_of(ontology: Ontology, language: Language) -> Profiles:
    return Profiles(ontology, language)


def _rarity(zipf: float) -> float:
    return min(max((_COMMONEST_ZIPF - zipf) / (_COMMONEST_ZIPF - _RAREST_ZIPF), 0.1), 1.0)
