"""Which of a word's WordNet senses mean an ontology's concept."""

import numpy as np

from ...text.columns import Floats, ints
from ...text.languages import Language, PartOfSpeech, get_language
from ...text.languages.detection import detect_language
from ..ontology import Ontology
from .passages import Passage
from .space import get_space, unit
from .topics import english_stems
from .wordnet import WORD_CLASSES, get_wordnet

_LIKE_ENOUGH = 0.45
_NEARLY_THE_BEST = 0.12
_SOFTNESS = 0.04


def shares_of_use(
    ontology: Ontology, concept: int, word: str, language: Language
) -> dict[PartOfSpeech, float]:
    """For each class of the word, the share of its uses whose sense is like the concept.

    Empty when WordNet does not know the word, or any word of the concept's definition.
    """
    wordnet, space = get_wordnet(), get_space()
    senses = wordnet.senses(word, language)
    if not senses or not (description := _description(ontology, concept, word)).any():
        return {}
    synsets = ints(sense.synset for sense in senses)
    glosses = unit(space.synset_vectors(synsets, 0) + space.synset_vectors(synsets, 1))
    likeness = glosses @ description
    # Short glosses make noisy vectors, so the nearest sense always keeps half a chance.
    bar = np.clip(_LIKE_ENOUGH, likeness.max() - _NEARLY_THE_BEST, likeness.max())
    meant = 1 / (1 + np.exp((bar - likeness) / _SOFTNESS))
    uses = np.array([sense.uses + 1.0 for sense in senses])
    classes = np.array([wordnet.synsets.word_class[sense.synset] for sense in senses])
    return {
        tag: round(float(np.average(meant[rows], weights=uses[rows])), 3)
        for tag, letter in WORD_CLASSES.items()
        if (rows := classes == letter).any()
    }


def _description(ontology: Ontology, concept: int, word: str) -> Floats:
    """The vector of a concept's definition, names and parents, less the word itself."""
    definitions = ontology.definitions(concept)
    code = "en" if "en" in definitions else next(iter(definitions))
    language = get_language(code or detect_language(definitions[code]))
    parents = [ontology.label(parent, language.code) for parent in ontology.parents(concept)]
    text = " ".join([definitions[code], *ontology.labels(concept, language.code), *parents])
    words = dict.fromkeys(language.split_words(text.lower())[0])
    others = [other for other in words if language.lemma(other) != language.lemma(word)]
    stems = english_stems(Passage([others], language))
    return unit(stems.data @ get_space().stem_vectors[stems.indices])
