"""Every question to the library gets the same answer over the bus as from its file."""

import pytest

from support.libraries import TEXTS, named
from texminer import Texminer, UsageError


def test_answers_are_the_same(miner, crew):
    miner.add(named(**TEXTS))
    questions = [
        lambda library: library.search('"built of oak" groins -mortar', concept="groyne"),
        lambda library: library.facets("yeast"),
        lambda library: library.similar("bread"),
        lambda library: library.list(concept=["groyne"]),
        lambda library: library.show("scour"),
        lambda library: library.expand("Do cars harm groynes?", languages=["es"]),
        lambda library: library.ask("What makes bread rise?", words=20),
        lambda library: library.describe("yeast"),
        lambda library: library.summarize(["roof", "bread"]),
        lambda library: library.add(named(**TEXTS)),
    ]
    with Texminer(library=crew.library) as local:
        for ask in questions:
            assert ask(miner.library) == ask(local.library)
    for id in TEXTS:
        miner.library.remove(id)
    with pytest.raises(UsageError, match="no document"):
        miner.library.show("bread")
    with pytest.raises(UsageError, match="own machine"):
        miner.library.backup("copy.db")
