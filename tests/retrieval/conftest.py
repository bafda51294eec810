import pytest

from support.libraries import TEXTS, miner_in, named


@pytest.fixture
def miner(tmp_path):
    """With no library yet."""
    with miner_in(tmp_path) as miner:
        yield miner


@pytest.fixture
def filled(miner):
    miner.add(named(**TEXTS))
    return miner
