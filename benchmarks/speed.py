"""The whole pipeline beside its peers: warm, cold, and on two cores."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import texminer
from benchmarks.corpora import Record, markdown, paragraphs, summary_set
from benchmarks.peers import PEERS
from benchmarks.report import cpu_seconds, print_table, wall_seconds

_SETS = {"articles-en": 200, "articles-es": 150, "easc-ar": 130}
EXAMPLE = Path(__file__).parents[1] / "examples" / "breakwater-report.en.md"
_MOST_RECORDS = 120
"""The peers take minutes for each hundred papers."""
_FOLDER = 1500
_TURN = 15
_COLD_RUNS = 7
_COLD_LEXRANK = """
import sys
from nltk.tokenize.punkt import PunktSentenceTokenizer
from nltk.tokenize import wordpunct_tokenize
from sumy.nlp.stemmers import Stemmer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.utils import get_stop_words

class Tokenizer:
    to_sentences = PunktSentenceTokenizer().tokenize
    def to_words(self, sentence):
        return tuple(filter(str.isalpha, wordpunct_tokenize(sentence)))

summarizer = LexRankSummarizer(Stemmer("english"))
summarizer.stop_words = get_stop_words("english")
print(*summarizer(PlaintextParser.from_file(sys.argv[1], Tokenizer()).document, 8))
"""
TEXMINER = (sys.executable, "-m", "texminer")


def run(data: Path) -> None:
    rows = (
        row
        for name, words in _SETS.items()
        for row in _warm(name, summary_set(data, name)[:_MOST_RECORDS], words)
    )
    print_table("Words a CPU second", ["Set", "System", "Words/s", "Texminer's lead"], rows)
    papers = summary_set(data, "articles-en")
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        print_table("A cold start", ["Command", "Seconds"], _cold(papers, folder))
        papers += summary_set(data, "articles-en", "train")
        print_table(
            "A folder",
            ["Jobs", "Papers", "Seconds", "Gain"],
            _jobs(papers[:_FOLDER], folder / "all"),
        )


def _warm(name: str, records: list[Record], words: int) -> Iterator[list[str]]:
    """The systems take turns, a few records each, so that a busy machine slows them alike."""
    with TemporaryDirectory() as scratch:
        miner = texminer.Texminer(library=Path(scratch) / "library.db")
        files = {record["id"]: markdown(record) for record in records}
        systems = {
            "Texminer, `add`": lambda record, words: miner.add(files[record["id"]], words=words)
        }
        systems |= PEERS
        seconds = dict.fromkeys(systems, 0.0)
        first, *measured = records
        miner.add(EXAMPLE)  # fills the caches that the first coastal document would
        for summarize in systems.values():
            summarize(first, words)
        for start in range(0, len(measured), _TURN):
            for system, summarize in systems.items():
                for record in measured[start : start + _TURN]:
                    seconds[system] += cpu_seconds(partial(summarize, record, words))
        miner.close()
    total = sum(len(text.split()) for record in measured for text in paragraphs(record))
    ours = next(iter(seconds.values()))
    for system, spent in seconds.items():
        yield [name, system, f"{total / spent:,.0f}", f"{spent / ours:.1f}×"]


def _cold(papers: list[Record], folder: Path) -> Iterator[list[str]]:
    paper = folder / "paper.md"
    paper.write_bytes(sorted(map(markdown, papers), key=len)[len(papers) // 2])
    commands = {
        "`texminer summarize`": [*TEXMINER, "summarize", paper],
        "sumy LexRank": [sys.executable, "-c", _COLD_LEXRANK, paper],
    }
    for name, command in commands.items():
        yield [name, f"{median(timed(command) for _ in range(_COLD_RUNS)):.2f}"]


def _jobs(papers: list[Record], folder: Path) -> Iterator[list[object]]:
    folder.mkdir()
    for number, paper in enumerate(papers):
        (folder / f"{number}.md").write_bytes(markdown(paper))
    seconds = {jobs: timed([*TEXMINER, "summarize", folder, "--jobs", jobs]) for jobs in "12"}
    for jobs, spent in seconds.items():
        yield [jobs, len(papers), f"{spent:.1f}", f"{seconds['1'] / spent:.2f}×"]


def timed(command: list[str | Path]) -> float:
    return wall_seconds(partial(subprocess.run, command, check=True, stdout=subprocess.DEVNULL))
