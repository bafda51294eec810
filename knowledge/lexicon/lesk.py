"""The direct plus indirect Lesk score of the Texminer paper (Hípola and others 2014)."""

import numpy as np
from scipy.sparse import csr_array

from ...text.columns import Floats, Ints, ints
from .passages import Candidates, Passage
from .space import get_space


def lesk_scores(passage: Passage, candidates: Candidates) -> Floats:
    """Each sense's overlap with every sense of the other targets in its sentence.

    The direct score counts the stems that two glosses share. The indirect score is the mean of
    that count over all pairs of the two senses' neighbours.
    """
    space = get_space()
    sentence = passage.sentence[ints(target.first for target in candidates.targets)]
    own = space.bags[candidates.synset]
    around = space.neighbour_mean[candidates.synset] @ space.bags
    direct, indirect = (
        _overlap(bags, sentence[candidates.target]) - _overlap(bags, candidates.target)
        for bags in (own, around)
    )
    return (direct + indirect).round(3)


def _overlap(bags: csr_array, group: Ints) -> Floats:
    """Each bag's product with the sum of its group's bags."""
    members = csr_array((np.ones(len(group)), (group, np.arange(len(group)))))
    return (bags * (members @ bags)[group]).sum(1)
