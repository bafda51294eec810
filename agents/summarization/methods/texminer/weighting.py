"""The weighting rules: statistics, chemical elements, place names and discourse terms."""

import re
from functools import lru_cache

import numpy as np

from .....knowledge.lexicon import LEXICON_LANGUAGES, get_wordnet
from .....text.columns import Floats
from .....text.languages import Language, PartOfSpeech, get_language
from ...candidates import Candidates
from ..surface import key_phrases

_BONUS, _DISCOURSE_BONUS = 0.1, 1.0
_STATISTIC = re.compile(r"\d ?[%‰٪％±]|\b(?:[pPnNrRtF]|R[2²]|SD|CI) ?[=<>≤≥] ?[−-]?[\d.]")
_COMMON_ELEMENT = r"(?:A[gl]|Br|C[adlru]|Fe|Hg|M[gn]|N[ai]|Pb|Si|Zn|[CFHKNOPS])"
_FORMULA = re.compile(rf"(?=.*[\d₀-₉a-z])(?:{_COMMON_ELEMENT}[2-9₂-₉]?){{2,8}}")
_ELEMENT = "14622893-n"
_PLACES = frozenset({"00027167-n", "09225146-n", "09287968-n", "09334396-n"})
"""Location, body of water, geological formation and land."""
_SHORTEST_NAME = 3


def weighting_rules(candidates: Candidates) -> dict[str, Floats]:
    """For each rule, the share by which it raises each sentence."""
    tokens, content = candidates.document.tokens, candidates.content_tokens
    kinds = np.array([_kinds(form, candidates.language) for form in tokens.forms], float)
    elements, places = (
        np.bincount(candidates.token_row[content], kind[tokens.form[content]], len(candidates)) > 0
        for kind in kinds.reshape(-1, 2).T
    )
    statistics = np.array([bool(_STATISTIC.search(text)) for text in candidates.texts])
    return {
        "statistics": _BONUS * statistics,
        "a chemical element": _BONUS * elements,
        "a place name": _BONUS * places,
        "discourse terms": _DISCOURSE_BONUS * key_phrases(candidates),
    }


@lru_cache(maxsize=50_000)
def _kinds(word: str, language: Language) -> tuple[bool, bool]:
    """Whether its first sense is a chemical element, and whether it is the name of a place."""
    if _FORMULA.fullmatch(word):
        return True, False
    if len(word) < _SHORTEST_NAME or word.isupper() or language.code not in LEXICON_LANGUAGES:
        return False, False
    wordnet = get_wordnet()
    senses = wordnet.senses(word, language, PartOfSpeech.NOUN)
    if not senses:
        return False, False
    synset = senses[0].synset
    above = set(map(wordnet.name, wordnet.ancestors(synset)))
    is_name = not word.islower() and wordnet.lemmas(synset, get_language("en"))[0][0].isupper()
    return _ELEMENT in above, is_name and not above.isdisjoint(_PLACES)
