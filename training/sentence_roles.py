"""Rebuilds the models of sentence roles from the train part of CSAbstruct.

python -m training.sentence_roles DATA
"""

from collections import Counter
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from benchmarks.roles import Abstract, read_abstracts
from texminer.text.columns import Floats, Ints
from texminer.text.discourse.roles import MODEL_FILE, ORDER_FILE, PLACES, ROLES, WordModel, places
from texminer.text.languages import get_language
from texminer.text.rhetoric import Role
from training.arguments import data_parser

_FEWEST_STEM_USES, _FEWEST_FEATURE_USES = 12, 6
_C = 2
_CONCLUSION_PRIOR = -1.5
"""CSAbstruct counts conclusions as results, so only cues and sections tell the two apart."""


def main(data: Path) -> None:
    abstracts = list(read_abstracts(data, "train"))
    uses = Counter(
        each.document.tokens.terms[term] for each in abstracts for term in each.document.tokens.term
    )
    stems = sorted(stem for stem, count in uses.items() if count >= _FEWEST_STEM_USES)
    features, words = _word_table(abstracts, WordModel(stems, np.zeros(0, int), np.zeros(0)))
    order = np.eye(PLACES)[np.concatenate([_places(each) for each in abstracts])]
    labels = [ROLES.index(role) for each in abstracts for role in each.roles]
    table = sparse.hstack([words, sparse.csr_array(order)], format="csr")
    weights = LogisticRegression(C=_C, fit_intercept=False, max_iter=500).fit(table, labels).coef_.T
    np.savez_compressed(
        get_language("en").folder / MODEL_FILE,
        stems=np.array(stems),
        features=features.astype(np.int32),
        weights=_with_conclusion(weights[:-PLACES], 0).astype(np.float16),
    )
    np.savez(ORDER_FILE, weights=_with_conclusion(weights[-PLACES:], _CONCLUSION_PRIOR))
    print(f"Learned {len(features)} features from {len(labels)} sentences")


def _places(abstract: Abstract) -> Ints:
    rows = np.flatnonzero(abstract.document.is_running_text)
    return places(len(rows))[rows.searchsorted(abstract.sentences)]


def _word_table(abstracts: list[Abstract], model: WordModel) -> tuple[Ints, sparse.csr_array]:
    """The features that are common enough, and the labelled sentences by those features."""
    rows = []
    for abstract in abstracts:
        sentence, feature = model.features(abstract.document)
        rows += [feature[sentence == each] for each in abstract.sentences]
    features, counts = np.unique(np.concatenate(rows), return_counts=True)
    features = features[counts >= _FEWEST_FEATURE_USES]
    common = set(features.tolist())
    columns = [features.searchsorted([each for each in row if each in common]) for row in rows]
    lengths = np.array([len(row) for row in columns])
    values = np.repeat(1 / np.sqrt(np.maximum(lengths, 1)), lengths)
    cells = values, np.concatenate(columns), np.append(0, lengths.cumsum())
    return features, sparse.csr_array(cells, (len(rows), len(features)))


def _with_conclusion(weights: Floats, prior: float) -> Floats:
    result = weights[:, ROLES.index(Role.RESULT)]
    return np.column_stack([weights, result + prior])


if __name__ == "__main__":
    main(data_parser(__doc__).parse_args().data)
