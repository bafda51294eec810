"""Time through each interface on small and large inputs, and how time and memory grow."""

import socket
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx

import texminer
from benchmarks.brokers import private_broker, running, wait_until
from benchmarks.corpora import markdown, summary_set
from benchmarks.report import Usage, cpu_seconds, print_table, usage_of, wall_seconds
from benchmarks.speed import EXAMPLE, TEXMINER, timed
from benchmarks.treebanks import treebank
from texminer.knowledge.ontologies import Ontologies

_RUNS = 3
_BOOK_WORDS = 500_000
_INPUTS = {
    "Markdown, a paragraph": "paragraph.md",
    "Markdown, a paper": "paper.md",
    "Markdown, a book": "book.md",
    "Markdown, Spanish": "es.md",
    "Text, Arabic, short": "ar.txt",
    "Text, Arabic, long": "long-ar.txt",
    "Text, Japanese, short": "ja.txt",
    "Text, Japanese, long": "long-ja.txt",
    "PDF": "plos-sami-pastoralists.pdf",
    "PDF, Spanish": "es-transinformacao-ayuntamientos.pdf",
    "PDF, Arabic": "ar-free-culture-guide.pdf",
    "DOCX, short": "asmita-southampton-exercise.docx",
    "DOCX, a manual": "asmita-manual.docx",
    "ODT, Arabic": "ar-free-culture-guide.odt",
    "EPUB": "hindawi-article.epub",
    "HTML, an article": "hindawi-article.html",
    "HTML, with menus and formulas": "wikipedia-hermitian-matrix.html",
    "JATS": "plos-sami-pastoralists.jats.xml",
    "TEI": "jner-stimulation.tei.xml",
    "LaTeX": "peerj-pandoc-scholar.tex",
}
_SECOND_CALL = """
import os, pathlib, sys, tempfile, time, texminer
with tempfile.TemporaryDirectory() as scratch:
    for path in map(pathlib.Path, sys.argv[1:]):
        started = time.process_time()
        {call}
    print(time.process_time() - started)
"""
_SUMMARIZE = "texminer.summarize(path)"
_ADD = "texminer.Texminer(library=f'{scratch}/library.db', jobs=1).add(path)"
_COMPILE = (
    "os.environ['TEXMINER_CACHE'] = scratch;"
    "texminer.Texminer(ontology=path).summarize('The network learns a model of the graph.')"
)


def run(data: Path) -> None:
    papers = list(map(markdown, summary_set(data, "articles-en")))
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        texts = {
            "paragraph.md": max(papers[0].split(b"\n\n")[:5], key=len),
            "paper.md": _median(papers),
            "tenth.md": _book(papers, _BOOK_WORDS // 10),
            "book.md": _book(papers, _BOOK_WORDS),
            "es.md": _median(list(map(markdown, summary_set(data, "articles-es")))),
            "ar.txt": _median(list(map(markdown, summary_set(data, "easc-ar")))),
            "long-ar.txt": _treebank_text(data, "ar_pud", " "),
            "ja.txt": _treebank_text(data, "ja_gsd", "", sentences=20),
            "long-ja.txt": _treebank_text(data, "ja_gsd", ""),
        }
        made = {name: folder / name for name in texts}
        for name, path in made.items():
            path.write_bytes(texts[name])
        inputs = {title: made.get(name, data / "files" / name) for title, name in _INPUTS.items()}
        header = ["Input", "Words", "Command line, cold", "Python", "HTTP", "Bus", "CPU µs a word"]
        print_table("Milliseconds to a summary", header, _interfaces(inputs))
        header = ["Ten times the", "CPU seconds", "Growth", "Peak MB", "Growth"]
        print_table("Growth", header, _growth(data, papers, made, folder))


def _median(documents: list[bytes]) -> bytes:
    return sorted(documents, key=len)[len(documents) // 2]


def _treebank_text(data: Path, name: str, space: str, sentences: int | None = None) -> bytes:
    texts = [sentence.text for sentence in treebank(data, name)[:sentences]]
    return "\n\n".join(space.join(texts[at : at + 5]) for at in range(0, len(texts), 5)).encode()


def _book(papers: list[bytes], words: int) -> bytes:
    chapters = []
    for paper in papers:
        if words > 0:
            chapters.append(paper)
            words -= len(paper.split())
    return b"\n\n".join(chapters)


def _interfaces(inputs: dict[str, Path]) -> Iterator[list[str]]:
    with ExitStack() as stack:
        url, scratch = stack.enter_context(private_broker())
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = str(free.getsockname()[1])
        stack.enter_context(running(url, "texminer", "up", "--library", scratch / "bus.db"))
        stack.enter_context(
            running("", "texminer", "serve", "--port", port, "--library", scratch / "web.db")
        )
        web = stack.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=600, trust_env=False)
        )
        remote = stack.enter_context(texminer.Texminer(broker=url))
        miner = stack.enter_context(texminer.Texminer())
        wait_until(lambda: not remote.service.status().unattended and _is_up(web))
        ways: list[Callable[[Path], object]] = [
            lambda path: timed([*TEXMINER, "summarize", path]),
            miner.summarize,
            lambda path: web.post("/v1/summarize", content=path.read_bytes()).raise_for_status(),
            remote.summarize,
        ]
        for name, path in inputs.items():
            words = len(miner.read(path).tokens)
            seconds = [
                median(wall_seconds(partial(way, path)) for _ in range(_RUNS)) for way in ways
            ]
            cpu = median(cpu_seconds(partial(miner.summarize, path)) for _ in range(_RUNS))
            milliseconds = (f"{1000 * spent:,.0f}" for spent in seconds)
            yield [name, f"{words:,}", *milliseconds, f"{1e6 * cpu / words:.0f}"]


def _is_up(web: httpx.Client) -> bool:
    with suppress(httpx.ConnectError):
        return web.get("/v1/health").is_success
    return False


def _growth(
    data: Path, papers: list[bytes], made: dict[str, Path], folder: Path
) -> Iterator[list[str]]:
    def folder_of(chosen: list[bytes]) -> Path:
        (many := folder / f"{len(chosen)}-papers").mkdir()
        for number, paper in enumerate(chosen):
            (many / f"{number}.md").write_bytes(paper)
        return many

    def glossary_of(terms: list[str]) -> Path:
        (path := folder / f"{len(terms)}.tsv").write_text("\n".join(["term", *terms]), "utf-8")
        return path

    [opencs] = Ontologies.load([str(data / "ontologies" / "opencs.ttl.gz")])
    terms = [opencs.label(concept, "en").replace('"', "") for concept in range(45_000)]
    folders = map(folder_of, (papers[:460:10], papers[:460]))
    glossaries = map(glossary_of, (["neural model"], terms[::10], terms))
    for name, (call, tiny, *sizes) in {
        "words: 50,000 to 500,000": (_SUMMARIZE, EXAMPLE, made["tenth.md"], made["book.md"]),
        "documents added: 46 to 460": (_ADD, EXAMPLE, *folders),
        "concepts compiled: 4,500 to 45,000": (_COMPILE, *glossaries),
    }.items():
        small, large = (_after_warming(call, tiny, path) for path in sizes)
        yield [
            name,
            f"{small.cpu_seconds:.2f} to {large.cpu_seconds:.2f}",
            f"{large.cpu_seconds / small.cpu_seconds:.1f}×",
            f"{small.megabytes:.0f} to {large.megabytes:.0f}",
            f"{large.megabytes / small.megabytes:.1f}×",
        ]


def _after_warming(call: str, tiny: Path, path: Path) -> Usage:
    """The time of a new process's second call, so that start-up is no part of it, and its peak."""
    command = [sys.executable, "-c", _SECOND_CALL.format(call=call), tiny, path]
    seconds = min(float(subprocess.check_output(command)) for _ in range(_RUNS))
    return Usage(seconds, usage_of(command).megabytes)
