"""Learns the vocabulary: what each common term and pair is worth to a summary."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

import numpy as np
from scipy.sparse import csr_array, vstack
from scipy.sparse.linalg import lsqr

from texminer.agents.summarization.methods.learned.vocabulary import Entries, phrase_keys
from texminer.text.columns import Ints
from training.summaries.papers import Paper

_FEWEST_PAPERS = 0.006
"""As a share of all papers."""
_DAMPING = 3.0
_PRIOR_ABSTRACTS = 3


def learn_vocabulary(papers: Sequence[Paper]) -> Entries:
    fewest = max(2, _FEWEST_PAPERS * len(papers))
    terms = [paper.evidence.candidates.document.tokens.terms for paper in papers]
    stems = _common_stems(terms, fewest)
    keys = [
        phrase_keys(paper.phrases, np.array([stems.get(term, 0) for term in own], np.int64))
        for paper, own in zip(papers, terms, strict=True)
    ]
    distinct, uses = np.unique(np.concatenate(keys), return_counts=True)
    first, last = np.divmod(distinct, 1 << 32)
    is_kept = (uses >= fewest) & (first > 0) & (last != 1)
    known = distinct[is_kept]
    places = [_places(known, own) for own in keys]
    usage = [
        _weights(papers, places, len(known)),
        _appeal(papers, places, len(known)),
        np.log(uses[is_kept] / len(papers) * 1000),
    ]
    text = np.frombuffer("\n".join(stems).encode(), np.uint8)
    return Entries(text, known, np.array(usage, np.float16))


def _common_stems(terms: list[list[str]], fewest: float) -> dict[str, int]:
    papers = Counter(chain.from_iterable(terms))
    common = sorted(stem for stem, uses in papers.items() if uses >= fewest)
    return {stem: number for number, stem in enumerate(common, 1)}


def _places(known: Ints, keys: Ints) -> Ints:
    """Each key's place among the known ones; one past the end if it is not there."""
    places = known[:-1].searchsorted(keys)
    return np.where(known[places] == keys, places, len(known))


def _weights(papers: Sequence[Paper], places: list[Ints], size: int) -> np.ndarray:
    """Ridge regression of a sentence's worth, less its paper's mean, on its phrases."""
    blocks = []
    for paper, place in zip(papers, places, strict=True):
        counts = paper.phrases.counts
        kept = place[counts.column] < size
        row, column = counts.row[kept].astype(np.int32), place[counts.column[kept]].astype(np.int32)
        value = paper.phrases.lengths[row].astype(np.float32) ** -0.5
        blocks.append(csr_array((value, (row, column)), (counts.shape[0], size)))
    targets = np.concatenate([paper.worth - paper.worth.mean() for paper in papers])
    return lsqr(vstack(blocks, "csr", float), targets, damp=_DAMPING, iter_lim=25)[0]


def _appeal(papers: Sequence[Paper], places: list[Ints], size: int) -> np.ndarray:
    """The abstracts that have a phrase, against those that have any phrase as frequent."""
    place = np.concatenate(places)
    taken = np.concatenate([paper.in_abstract > 0 for paper in papers])
    spread = np.concatenate([paper.phrases.counts.spread for paper in papers])
    is_pair = np.concatenate([paper.phrases.is_pair for paper in papers])
    band = 2 * (2 * np.log2(spread + 1)).astype(int) + is_pair
    chance = np.bincount(band, taken) / np.maximum(np.bincount(band), 1)
    seen, expected = (np.bincount(place, each, size + 1)[:size] for each in (taken, chance[band]))
    return np.log((seen + _PRIOR_ABSTRACTS) / (expected + _PRIOR_ABSTRACTS))
