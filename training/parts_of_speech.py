"""Trains the part-of-speech taggers.

python -m training.parts_of_speech DATA [LANGUAGE...]
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse, special

from benchmarks.treebanks import Tagged, tagged_words, training_part, treebank
from texminer.text.columns import Floats, Ints
from texminer.text.languages import Language, get_language
from texminer.text.languages.tagger import CONTEXT, TAGS, word_features
from training.arguments import data_parser
from training.semcor_tags import semcor_sentences

_WIDTH, _HIDDEN = 32, 96
_WINDOW = 2 * CONTEXT + 1
_LEARNING_RATE = 0.004
_TREEBANK_REPEATS = 4
"""SemCor is far larger, but only the treebank follows the universal conventions exactly."""


class Recipe(NamedTuple):
    buckets: int
    epochs: int
    batch: int
    feature_dropout: float
    word_dropout: float
    """How often a word's identity is hidden, so that the network learns to tag unseen words."""


_RECIPES = {
    "en": Recipe(24_001, 5, 1024, 0.05, 0.3),
    "es": Recipe(8_191, 40, 128, 0.25, 0.5),
    "ar": Recipe(8_191, 40, 128, 0.25, 0.5),
}


def training_sentences(data: Path, language: Language) -> list[Tagged]:
    if language.code == "es":
        return [tagged_words(each, language) for each in treebank(data, "es_gsd")]
    name = {"en": "en_ewt", "ar": "ar_pud"}[language.code]
    tagged = [tagged_words(each, language) for each in training_part(treebank(data, name))]
    if language.code == "en":
        repeated = list(map(_without_lower_case_names, tagged)) * _TREEBANK_REPEATS
        return [*semcor_sentences(data), *repeated]
    return tagged


def _without_lower_case_names(sentence: Tagged) -> Tagged:
    """On the web a rare word in lower case is often a name. In technical writing it is a term."""
    words, tags = sentence
    pairs = zip(words, tags, strict=True)
    return words, [None if tag == "PROPN" and word.islower() else tag for word, tag in pairs]


class Network:
    """The network of `Tagger`, with its gradients and the Adam optimiser."""

    def __init__(self, recipe: Recipe, random: np.random.Generator) -> None:
        self._recipe, self._random = recipe, random
        self.weights = {
            # Zero, so that a feature never seen in training says nothing.
            "embeddings": np.zeros((recipe.buckets, _WIDTH), np.float32),
            "hidden": random.standard_normal((_WINDOW * _WIDTH, _HIDDEN), np.float32) * 0.1,
            "bias": np.full(_HIDDEN, 0.1, np.float32),
            "output": random.standard_normal((_HIDDEN, len(TAGS)), np.float32) * 0.1,
        }
        self._moments = {
            name: (np.zeros_like(each), np.zeros_like(each)) for name, each in self.weights.items()
        }

    def learn(self, features: Ints, tags: Ints, rate: float) -> None:
        for name, gradient in self._gradients(features, tags).items():
            mean, square = self._moments[name]
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            # The floor keeps the moments of rare features from becoming slow subnormal numbers.
            mean += 1e-20
            square += 1e-20
            self.weights[name] -= rate * mean / (np.sqrt(square) + 1e-5)

    def _gradients(self, features: Ints, tags: Ints) -> dict[str, Floats]:
        weights, recipe = self.weights, self._recipe
        kept = self._dropout(features.shape, recipe.feature_dropout)
        kept[..., 0] *= self._random.random(features.shape[:2]) > recipe.word_dropout
        rows = np.arange(0, features.size + 1, features.shape[2])
        shape = (len(rows) - 1, recipe.buckets)
        bags = sparse.csr_array((kept.ravel(), features.ravel(), rows), shape)
        windows = (bags @ weights["embeddings"]).reshape(len(tags), -1)
        before = windows @ weights["hidden"] + weights["bias"]
        active = (before > 0) * self._dropout(before.shape, recipe.feature_dropout)
        hidden = before * active
        error = special.softmax(hidden @ weights["output"], axis=1)
        error[np.arange(len(tags)), tags] -= 1
        error /= len(tags)
        hidden_error = error @ weights["output"].T * active
        return {
            "embeddings": bags.T @ (hidden_error @ weights["hidden"].T).reshape(-1, _WIDTH),
            "hidden": windows.T @ hidden_error,
            "bias": hidden_error.sum(0),
            "output": hidden.T @ error,
        }

    def _dropout(self, shape: tuple[int, ...], share: float) -> Floats:
        return (self._random.random(shape, np.float32) > share) / np.float32(1 - share)


def train(sentences: list[Tagged], language: Language, recipe: Recipe) -> dict[str, Floats]:
    words, tags = [""] * CONTEXT, [None] * CONTEXT
    for sentence_words, sentence_tags in sentences:
        words += [*sentence_words, *[""] * CONTEXT]
        tags += [*sentence_tags, *[None] * CONTEXT]
    forms, form = np.unique(np.array(words, object), return_inverse=True)
    features = np.array([word_features(each, language) for each in forms]) % recipe.buckets
    labelled = np.flatnonzero([tag is not None for tag in tags])
    numbers = np.array([TAGS.index(tag) if tag else -1 for tag in tags])
    random = np.random.default_rng(0)
    network = Network(recipe, random)
    batches = [
        batch
        for _ in range(recipe.epochs)
        for batch in np.array_split(random.permutation(labelled), len(labelled) // recipe.batch)
    ]
    for step, batch in enumerate(batches):
        windows = form[batch[:, None] + np.arange(-CONTEXT, CONTEXT + 1)]
        network.learn(features[windows], numbers[batch], _LEARNING_RATE * (1 - step / len(batches)))
    return network.weights


def save(weights: dict[str, Floats], path: Path) -> None:
    """Embeddings are stored as bytes, and their scale moves into the next layer."""
    scale = np.abs(weights["embeddings"]).max() / 127
    embeddings = np.round(weights["embeddings"] / scale).astype(np.int8)
    np.savez(path, **weights | {"embeddings": embeddings, "hidden": weights["hidden"] * scale})


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("codes", nargs="*", metavar="LANGUAGE", help=", ".join(_RECIPES))
    call = parser.parse_args()
    for code in call.codes or _RECIPES:
        language = get_language(code)
        weights = train(training_sentences(call.data, language), language, _RECIPES[code])
        save(weights, language.folder / "tagger.npz")


if __name__ == "__main__":
    main()
