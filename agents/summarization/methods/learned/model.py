"""The trained parts of the default method. `training/summaries/` rebuilds the file."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .trees import Forest, Splits
from .vocabulary import Entries, Vocabulary

PATH = Path(__file__).with_name("model.npz")


class Model(NamedTuple):
    vocabulary: Vocabulary
    sentences: Forest
    """Predicts how much of a sentence an abstract would repeat."""
    phrases: Forest
    """Corrects, in logs, a phrase's uses in the best sentences to its uses in an abstract."""


def save_model(path: Path, vocabulary: Entries, sentences: Splits, phrases: Splits) -> None:
    parts = zip(Model._fields, (vocabulary, sentences, phrases), strict=True)
    arrays = {f"{part}.{k}": v for part, fields in parts for k, v in fields._asdict().items()}
    np.savez_compressed(path, **arrays)


@cache
def load_model(path: Path = PATH) -> Model:
    with np.load(path) as arrays:
        return Model(
            Vocabulary(Entries(*(arrays[f"vocabulary.{name}"] for name in Entries._fields))),
            Forest(Splits(*(arrays[f"sentences.{name}"] for name in Splits._fields))),
            Forest(Splits(*(arrays[f"phrases.{name}"] for name in Splits._fields))),
        )
