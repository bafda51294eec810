"""Trains boosted trees with LightGBM, and converts them to the form that Texminer runs."""

from collections.abc import Sequence
from typing import Any

import lightgbm
import numpy as np

from texminer.agents.summarization.methods.learned.trees import MOST_LEAVES, Features, Splits
from texminer.text.columns import Floats

_SETTINGS = {
    "num_leaves": MOST_LEAVES,
    "max_bin": 63,
    "feature_fraction": 0.6,
    "lambda_l2": 10,
    "use_missing": False,
    "deterministic": True,
    "force_row_wise": True,
    "num_threads": 1,
    "seed": 0,
    "verbosity": -1,
}


def table(features: Features, rows: int) -> Floats:
    return np.column_stack([np.broadcast_to(c, rows) for c in features.values()]).astype(np.float32)


def boost(
    names: Sequence[str],
    rows: Floats,
    targets: Floats,
    weights: Floats | None = None,
    offsets: Floats | None = None,
    **settings: Any,
) -> lightgbm.Booster:
    examples = lightgbm.Dataset(
        rows, targets, weight=weights, init_score=offsets, feature_name=list(names)
    )
    return lightgbm.train(_SETTINGS | settings, examples)


def splits_of(booster: lightgbm.Booster) -> Splits:
    trees = [tree["tree_structure"] for tree in booster.dump_model()["tree_info"]]
    leaves = np.zeros((len(trees), MOST_LEAVES), np.float32)
    tests = []

    def walk(node: dict[str, Any], tree: int, first_leaf: int) -> int:
        """Numbers the leaves beneath a node from left to right. Gives the next free number."""
        if "leaf_value" in node:
            leaves[tree, first_leaf] = node["leaf_value"]
            return first_leaf + 1
        middle = walk(node["left_child"], tree, first_leaf)
        on_the_left = (1 << middle) - (1 << first_leaf)
        kept = (1 << MOST_LEAVES) - 1 - on_the_left
        tests.append((node["split_feature"], node["threshold"], tree, kept))
        return walk(node["right_child"], tree, middle)

    for tree, root in enumerate(trees):
        walk(root, tree, 0)
    features, thresholds, owners, kept_leaves = zip(*tests, strict=True)
    used, feature = np.unique(features, return_inverse=True)
    return Splits(
        names=np.array(booster.feature_name())[used],
        feature=feature.astype(np.int16),
        threshold=np.array(thresholds),
        tree=np.array(owners, np.int16),
        kept_leaves=np.array(kept_leaves, np.uint32),
        leaves=leaves,
    )
