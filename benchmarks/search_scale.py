"""The library at scale: memory while adding, and search time beside plain FTS5 and bm25s."""

import random
import re
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain, islice
from pathlib import Path
from statistics import median, quantiles
from typing import get_args

import psutil
from msgspec.structs import replace

from benchmarks.corpora import paragraphs, read_lines
from benchmarks.report import cpu_seconds, print_table
from benchmarks.search import Collection, bm25_index, bm25_words
from texminer import Texminer
from texminer.app.settings import load_settings
from texminer.app.wiring import build_agent
from texminer.bus.delivery import Stage
from texminer.bus.messages import Ingest, Job
from texminer.bus.options import Options
from texminer.text.languages import get_language

ABSTRACTS, PAPERS = 100_000, 10_000
COPIES = 10
"""There are too few public texts, and reading them would take most of the run."""
_ABSTRACT_WORDS, _PAPER_WORDS = 200, 5000
_QUERIES = 150


def abstracts(data: Path) -> Iterator[str]:
    """SciFact's abstracts, then runs of paragraphs cut from papers."""
    corpus = read_lines(data / "retrieval" / "scifact" / "corpus.jsonl.gz")
    own = (f"{record['title']}\n\n{record['text']}" for record in corpus)
    return islice(chain(own, _joined(_paragraphs(data), _ABSTRACT_WORDS)), ABSTRACTS // COPIES)


def papers(data: Path) -> Iterator[str]:
    return islice(_joined(_paragraphs(data), _PAPER_WORDS), PAPERS // COPIES)


def _paragraphs(data: Path) -> Iterator[str]:
    records = read_lines(data / "summaries" / "articles-en.train.jsonl.gz")
    return (text for record in records for text in paragraphs(record))


def _joined(texts: Iterable[str], size: int) -> Iterator[str]:
    """Pieces of `size` words, with the paragraphs' breaks kept."""
    words: list[str] = []
    for text in texts:
        words += f"{text}\n\n".split(" ")
        while len(words) >= size:
            yield " ".join(words[:size])
            del words[:size]


def queries(data: Path) -> dict[str, list[str]]:
    claims = list(Collection(data, "scifact").queries.values())[:_QUERIES]
    choose = random.Random(0)
    starts = ((words, choose.randrange(max(len(words) - 2, 1))) for words in map(_words, claims))
    return {"a sentence": claims, "3 words": [" ".join(words[at : at + 3]) for words, at in starts]}


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", text) if not get_language("en").is_stop_word(word)]


def fill(library: Path, texts: Iterable[str], size: int) -> list[object]:
    """Each text goes through the agents once, and is stored under `COPIES` ids."""
    settings = load_settings(library=library, language="en")
    *earlier, retrieval = (build_agent(stage, settings) for stage in get_args(Stage))
    job = Job(goal="receipt", options=Options(method="lead"))
    seconds, stored, memory = 0.0, 0, []
    for text in texts:
        message = Ingest(content=text.encode(), filename="text.md", job=job)
        for agent in earlier:
            *_, message = agent.handle(message)
        for _ in range(COPIES):
            stored += 1
            copy = replace(message, document=replace(message.document, id=str(stored)))
            seconds += cpu_seconds(partial(list, retrieval.handle(copy)))
            if stored % (size // 4) == 0:
                memory.append(f"{psutil.Process().memory_info().rss / 1e6:.0f}")
    retrieval.close()
    megabytes = library.stat().st_size / 1e6
    return [f"{stored:,}", f"{seconds / stored * 1000:.1f}", f"{megabytes:,.0f}", ", ".join(memory)]


def plain_index(path: Path, texts: Iterable[str]) -> None:
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("CREATE VIRTUAL TABLE plain USING fts5 (text, tokenize = porter)")
        connection.executemany(
            "INSERT INTO plain VALUES (?)", ([text] for text in texts for _ in range(COPIES))
        )


def latencies(
    library: Path, plain: Path, texts: Iterable[str], asked: dict[str, list[str]]
) -> Iterator[list[object]]:
    """Each query goes to the three in turn, so that they meet the same machine."""
    peer = bm25_index(list(texts), COPIES)

    def fts5(query: str) -> None:
        match = " OR ".join(f'"{word}"' for word in _words(query))
        ranked = "SELECT rowid FROM plain WHERE plain MATCH ? ORDER BY bm25(plain) LIMIT 10"
        connection.execute(ranked, [match]).fetchall()

    def bm25s(query: str) -> None:
        peer.retrieve(bm25_words([query]), k=10, show_progress=False)

    with Texminer(library=library) as miner, closing(sqlite3.connect(plain)) as connection:
        documents = miner.library.status().documents
        for kind, batch in asked.items():
            systems = miner.search, fts5, bm25s
            times = [[1000 * cpu_seconds(partial(ask, q)) for ask in systems] for q in batch]
            ours, *peers = zip(*times, strict=True)
            figures = median(ours), quantiles(ours, n=20)[-1], *map(median, peers)
            ratio = median(ours) / median(peers[0])
            yield [f"{documents:,}", kind, *(f"{ms:.1f}" for ms in (*figures, ratio))]


def run(data: Path) -> None:
    adding, searching = [], []
    for texts, size in ((abstracts, ABSTRACTS), (papers, PAPERS)):
        with tempfile.TemporaryDirectory() as folder:
            library, plain = Path(folder, "library.db"), Path(folder, "plain.db")
            adding.append(fill(library, texts(data), size))
            plain_index(plain, texts(data))
            searching += latencies(library, plain, texts(data), queries(data))
    header = ["Documents", "Storing, CPU ms each", "File, MB", "Memory at each quarter, MB"]
    print_table("Adding", header, adding)
    header = ["Documents", "Query", "Texminer", "95th percentile", "FTS5", "bm25s", "Times FTS5"]
    print_table("Median search, CPU ms", header, searching)
