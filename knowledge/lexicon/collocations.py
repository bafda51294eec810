"""The English words and parts of speech beside a target, hashed together with each sense.

Each is also paired with the sense's supersense and hypernym, so that what is learnt of one word
carries over to words that SemCor lacks.
"""

import numpy as np

from ...text.columns import Ints
from ...text.languages import PartOfSpeech
from ...text.languages.frequency import checksum
from .passages import Candidates, Passage, Target
from .wordnet import get_wordnet

SLOT_BITS = 23
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_REACH = 5
_NOMINALS = (PartOfSpeech.NOUN, PartOfSpeech.PROPN, PartOfSpeech.PRON)
_VERBS = (PartOfSpeech.VERB,)
_LINKS = (PartOfSpeech.ADP, PartOfSpeech.PART, PartOfSpeech.SCONJ)


def collocation_slots(passage: Passage, candidates: Candidates) -> Ints:
    """For each candidate, the places of its weights in a table of 2 ** SLOT_BITS."""
    features = np.array([_checksums(passage, target) for target in candidates.targets], np.uint64)
    features = (features * _MIXER)[candidates.target]
    synsets, synset = get_wordnet().synsets, candidates.synset
    first, end = synsets.hypernyms.bounds[synset], synsets.hypernyms.bounds[synset + 1]
    hypernym = np.where(first < end, synsets.hypernyms.targets.take(first, mode="clip"), synset)
    classes = (synset, synsets.supersense[synset], hypernym)
    keys = [
        features + (members * len(classes) + level).astype(np.uint64)[:, None]
        for level, members in enumerate(classes)
    ]
    return (np.hstack(keys) * _MIXER >> np.uint64(64 - SLOT_BITS)).astype(np.int32)


def _checksums(passage: Passage, target: Target) -> list[int]:
    sentence = passage.sentence[target.first]
    opening, closing = passage.sentence.searchsorted([sentence, sentence + 1]).tolist()
    before = range(target.first - 1, opening - 1, -1)[:_REACH]
    after = range(target.end, closing)[:_REACH]
    left, far_left = _padded(passage.stems, before, 2)
    right, far_right = _padded(passage.stems, after, 2)
    left_tag, far_left_tag = _padded(passage.tags, before, 2)
    right_tags = _padded(passage.tags, after, 3)
    word = passage.words[target.first]
    features = (
        word if before else word.lower(),
        *(left, far_left, right, far_right),
        *(f"{far_left} {left}", f"{left} {right}", f"{right} {far_right}"),
        *(f"{word.lower()} {right}", f"{left} {word.lower()}"),
        *(left_tag, far_left_tag + left_tag, f"{left_tag} {right_tags[0]}"),
        *("".join(right_tags[:length]) for length in (1, 2, 3)),
        *_nearest(passage, before, _NOMINALS),
        *_nearest(passage, after, _NOMINALS),
        *_nearest(passage, before, _VERBS),
        _nearest(passage, after, _VERBS)[0],
        _nearest(passage, after, _LINKS)[0],
    )
    return [checksum(f"{slot} {feature}") for slot, feature in enumerate(features)]


def _padded(column: list[str] | list[PartOfSpeech], places: range, length: int) -> list[str]:
    return [column[place] for place in places[:length]] + [""] * (length - len(places))


def _nearest(passage: Passage, places: range, wanted: tuple[PartOfSpeech, ...]) -> tuple[str, str]:
    """The stem and the likeliest supersense of the nearest such word, or of its compound's head."""
    tags = passage.tags
    for place in places:
        if tags[place] in wanted:
            if place + 1 in places[1:] and places.step > 0 and tags[place] is tags[place + 1]:
                continue
            senses = passage.word_senses[place]
            kind = get_wordnet().synsets.supersense[senses[0].synset] if senses else tags[place]
            return passage.stems[place], str(kind)
    return "", ""
