"""One concept or none for each mention."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from ...knowledge.domain_check import DEFAULT_THRESHOLD
from ...text.columns import Flags, Floats, Ints
from ...text.document import Document
from ...text.mentions import NO_CONCEPT, Domain
from .idioms import idioms_of
from .overlap import Overlap, lesk_overlap
from .profiles import Profile, Profiles
from .readings import Readings, read_candidates

_BEYOND_DOUBT = 0.8
_LEAST_CHANCE = 0.02
_CLIPPED_EVERYDAY = 0.5

# What each kind of evidence adds to the logarithm of a reading's chance.
_OVERLAP = 1.2
_POOLED_OVERLAP = 2.4
_NEIGHBOURS_NAMED = 0.4
_ITSELF_NAMED = 1.0
_IN_FIELD = 3.3
_STRAY_IN_FIELD = 0.25
_MISCAST = -2.5
_PREFERRED_LABEL = 0.5

# And what else decides between rivals that are each likelier than no concept.
_BREADTH = 0.4
_OWN_SENTENCE = 3.0


class Choices(NamedTuple):
    """For each mention, its concept and the evidence for the best of its candidates."""

    concept: Ints
    best: Ints
    chance: Floats
    """From its words alone."""
    was_weighed: Flags
    telling_token: Ints
    """The nearby word that speaks most for the best candidate, or -1."""
    idioms: dict[int, str]


def choose_concepts(document: Document, profiles: Profiles, defined: Collection[str]) -> Choices:
    """`defined` holds the short forms that the document explains."""
    bounds = document.mentions.candidate_bounds
    readings = read_candidates(document, profiles, defined)
    is_open = (readings.chance < _BEYOND_DOUBT) | (np.diff(bounds) > 1)[readings.mention]
    scores, local = np.ones(len(is_open)), np.zeros(len(is_open))
    telling_token = np.full(len(is_open), -1)
    if is_open.any():
        scores[is_open], overlap = _weigh(document, profiles, readings, is_open)
        local[is_open], telling_token[is_open] = overlap.own_sentence, overlap.best_token
    # Between rivals that the context hardly tells apart, the broader concept is the safer.
    breadth = np.log1p(profiles.ontology.descendant_count[profiles.numbers(document.concepts)])
    merit = scores + (_BREADTH * breadth[readings.concept] + _OWN_SENTENCE * local) * (scores > 0)
    row = np.lexsort((-merit, readings.mention))[bounds[:-1]]
    concept = np.where(scores[row] > 0, readings.concept[row], NO_CONCEPT).astype(np.int32)
    idioms = _idioms(document, profiles)
    concept[list(idioms)] = NO_CONCEPT
    return Choices(
        concept,
        readings.concept[row],
        readings.chance[row],
        is_open[row],
        telling_token[row],
        idioms,
    )


def _weigh(
    document: Document, profiles: Profiles, readings: Readings, is_open: Flags
) -> tuple[Floats, Overlap]:
    """For each open reading, a score that is positive if it is likelier than no concept."""
    mention, concept = readings.mention[is_open], readings.concept[is_open]
    pairing, chance = readings.pairing[is_open], readings.chance[is_open]
    iris = [each.id for each in document.concepts]
    wanted = {number: profiles.of(iris[number]) for number in np.unique(concept).tolist()}
    overlap = lesk_overlap(document, wanted, mention, concept)
    # A word mostly keeps one sense through a document (Gale, Church and Yarowsky 1992).
    pooled = (np.bincount(pairing, overlap.weight) / (np.bincount(pairing) + 1))[pairing]
    sure_counts = np.bincount(readings.concept[~is_open], minlength=len(iris))
    named = dict(zip(iris, sure_counts.tolist(), strict=True))
    kin = np.zeros(len(iris))
    kin[list(wanted)] = [
        sum(map(named.__getitem__, each.kin & named.keys())) for each in wanted.values()
    ]
    is_preferred, is_clipped = _label_fit(document, wanted, mention, concept)
    # The field alone does not make a "trunk" a breakwater's: the whole must be in view.
    is_stray = is_clipped & (chance < _CLIPPED_EVERYDAY) & (kin + sure_counts == 0)[concept]
    is_stray &= overlap.best_token < 0
    scores = (
        np.log(chance + _LEAST_CHANCE)
        + _OVERLAP * overlap.weight
        + _POOLED_OVERLAP * pooled
        + _NEIGHBOURS_NAMED * np.log1p(kin[concept])
        + _ITSELF_NAMED * (sure_counts[concept] > 0)
        + _IN_FIELD * _in_field(document.domain) * np.where(is_stray, _STRAY_IN_FIELD, 1)
        + _MISCAST * readings.is_miscast[is_open]
        + _PREFERRED_LABEL * is_preferred
    )
    return scores, overlap


def _in_field(domain: Domain) -> float:
    """From 0 to 1. One known term is left out, since it may be the very word in doubt."""
    others = 1 - 1 / max(len(domain.known_terms), 1)
    return others * (1.0 if domain.accepted else min(domain.coverage / DEFAULT_THRESHOLD, 1.0))


def _label_fit(
    document: Document, profiles: dict[int, Profile], mention: Ints, concept: Ints
) -> tuple[Flags, Flags]:
    """Whether each mention is its candidate's preferred label, or one word clipped from it."""
    mentions, terms = document.mentions, document.tokens.terms
    ends = mentions.end_token[mention]
    columns = concept, ends - mentions.first_token[mention], document.tokens.term[ends - 1]
    is_preferred, is_clipped = [], []
    for number, length, last in zip(*(column.tolist() for column in columns), strict=True):
        stems = profiles[number].preferred_stems
        is_preferred.append(stems[length - 1 :] == (terms[last],))
        is_clipped.append(length == 1 < len(stems) and terms[last] in stems)
    return np.array(is_preferred), np.array(is_clipped)


def _idioms(document: Document, profiles: Profiles) -> dict[int, str]:
    """The one-word mentions that are part of a set phrase, and that phrase."""
    mentions, tokens, idioms = document.mentions, document.tokens, idioms_of(profiles.language)
    forms, form = np.unique(tokens.form[mentions.first_token], return_inverse=True)
    is_listed = np.array([tokens.forms[number] in idioms for number in forms.tolist()], bool)
    rows = np.flatnonzero(is_listed[form] & (mentions.end_token == mentions.first_token + 1))
    token = mentions.first_token[rows]
    spans = zip(
        rows.tolist(), tokens.start[token].tolist(), tokens.end[token].tolist(), strict=True
    )
    found = ((row, idioms.around(document.text, start, end)) for row, start, end in spans)
    return {row: phrase for row, phrase in found if phrase}
