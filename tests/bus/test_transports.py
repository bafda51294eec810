"""One suite for both transports: each must give what a plain in-process call gives."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import texminer
from texminer import Texminer
from texminer.app.sources import Input
from texminer.bus.messages import Failure
from texminer.deploy.chaos.documents import report
from texminer.errors import DocumentError, UsageError

EXAMPLES = Path(texminer.__file__).parent / "examples"
QUAY = Input(
    "quay.md",
    b"# Corroded piles\n\nAccelerated corrosion thinned the sheet piles of the ferry berth. "
    b"Sacrificial anodes were welded on to stop the corrosion.",
)


@pytest.fixture(scope="module")
def here(tmp_path_factory):
    with Texminer(library=tmp_path_factory.mktemp("here") / "library.db") as miner:
        yield miner


@pytest.fixture(params=["in-process", "rabbitmq"])
def either(request, tmp_path):
    if request.param == "rabbitmq":
        yield request.getfixturevalue("miner")
    else:
        with Texminer(library=tmp_path / "library.db") as miner:
            yield miner


@pytest.mark.parametrize("options", [{}, {"sentences": 2, "query": "scour", "explain": True}])
def test_summaries_are_the_same(either, here, options):
    files = [Input(path.name, path) for path in sorted(EXAMPLES.glob("*.md"))]
    summaries = list(either.summarize_each(files, **options))
    assert summaries == list(here.summarize_each(files, **options))
    assert summaries[0].text


def test_tags_and_joint_summaries_are_the_same(either, here):
    assert either.tag(report(1)) == here.tag(report(1))
    assert either.summarize([report(1), report(2)]) == here.summarize([report(1), report(2)])


def test_replies_keep_their_order_and_a_failure_its_place(either):
    documents = [report(number) for number in range(70)]
    documents[3:3] = [Input("empty", b"", id="empty"), Input("absent", Path("absent"), id="absent")]
    results = list(either.summarize_each(documents))
    assert [result.id for result in results] == [document.id for document in documents]
    assert [r.error for r in results if isinstance(r, Failure)] == ["empty", "missing"]


def test_errors_keep_their_class(either):
    with pytest.raises(DocumentError):
        either.summarize(b"")
    with pytest.raises(UsageError):
        either.summarize("Waves break.", ontology="unheard-of")


def test_threads_get_their_own_replies(either):
    with ThreadPoolExecutor(8) as threads:
        titles = threads.map(lambda number: either.summarize(report(number)).title, range(16))
    assert list(titles) == [f"Inspection {number}" for number in range(16)]


def test_the_library_answers(either):
    library = either.library
    [added], [again] = library.add(QUAY), library.add(QUAY)
    assert (added.outcome, again.outcome) == ("added", "unchanged")
    assert library.search("anodes")[0].id == added.id
    assert "Sacrificial anodes" in library.ask("What stops corrosion?").text
    assert library.remove(added.id).title == "Corroded piles"
    assert library.search("anodes") == []
