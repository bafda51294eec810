"""Looking spellings up in a compiled table of labels."""

from functools import lru_cache

import numpy as np

from ...text.columns import Flags, Ints
from ...text.languages import Language
from ...text.mentions import Concept
from ..cache import cached
from ..ontology import Ontology
from .grammar import grammar_of
from .spelling import Keys
from .table import LabelTable, compile_table
from .variants import Rank

Candidates = tuple[int, ...]
_CACHED_ANSWERS = 50_000
_SIEVE_SLOTS_A_KEY = 16


class Dictionary:
    """One ontology's labels in one language. A spelling is a place in its table."""

    def __init__(self, ontology: Ontology, language: Language) -> None:
        self._ontology, self._language = ontology, language
        key = (ontology.fingerprint, language.code)
        self._table = cached(key, LabelTable, lambda: compile_table(ontology, language))
        self._keys = np.frombuffer(self._table.keys, np.uint64)
        self.longest_run = int(self._table.word_count.max(initial=0)) + 2
        """Text may spend a few more words than a label does, on articles and split compounds."""
        self.is_label: Flags = self._table.rank[self._table.bounds[:-1]] <= Rank.SYNONYM
        """For each spelling, whether the ontology has it as written, and not as a variant."""
        # Nearly every run is no label, and a table of the keys' top bits says so without a search.
        bits = (len(self._keys) * _SIEVE_SLOTS_A_KEY + 1).bit_length()
        self._spare_bits = 64 - bits
        self._sieve = np.zeros(2**bits, bool)
        self._sieve[self._slots(self._keys)] = True
        self.candidates = lru_cache(_CACHED_ANSWERS)(self._candidates)
        self.concept = lru_cache(_CACHED_ANSWERS)(self._concept)

    def look_up(self, keys: Keys) -> tuple[Ints, Ints]:
        """The places of the keys that are known, and their spellings."""
        (likely,) = self._sieve.take(self._slots(keys)).nonzero()
        keys = keys[likely]
        spellings = self._keys.searchsorted(keys)
        known = self._keys.take(spellings, mode="clip") == keys
        return likely[known], spellings[known]

    def spelling_of(self, key: int) -> int | None:
        if not self._sieve[key >> self._spare_bits]:
            return None
        _, spellings = self.look_up(np.array([key], np.uint64))
        return spellings.item() if len(spellings) else None

    def _candidates(
        self, spelling: int, words: tuple[str, ...], heed_case: bool, may_be_split: bool = True
    ) -> Candidates:
        """The concepts that these words may name, given that they have this spelling."""
        table = self._table
        gender = grammar_of(self._language).gender(words)
        # A stop word may share its lemma with a noun, but is only ever an acronym.
        needs_capitals = len(words) == 1 and self._language.is_stop_word(words[0])
        rows = [
            row
            for row in range(table.bounds[spelling], table.bounds[spelling + 1])
            if (may_be_split or table.word_count[row] >= len(words))
            and table.gender[row] * gender >= 0
            and (row in table.cased_words or not needs_capitals)
            and all(self._has(words, cased, heed_case) for cased in table.cased_words.get(row, ()))
        ]
        best = (row for row in rows if table.rank[row] <= max(table.rank[rows[0]], Rank.SYNONYM))
        return tuple(dict.fromkeys(table.concept.item(row) for row in best))

    def _has(self, words: tuple[str, ...], cased: str, heed_case: bool) -> bool:
        if not heed_case and len(cased) > 2 and not self._language.is_stop_word(cased):
            return True
        return any(cased in word or cased.upper() in word for word in words)

    def _concept(self, concept: int) -> Concept:
        label = self._ontology.label(concept, self._language.code)
        return Concept(self._ontology.iri(concept), label)

    def _slots(self, keys: Keys) -> Ints:
        return (keys >> np.uint64(self._spare_bits)).view(np.int64)


@lru_cache(maxsize=32)
def dictionary_of(ontology: Ontology, language: Language) -> Dictionary:
    return Dictionary(ontology, language)
