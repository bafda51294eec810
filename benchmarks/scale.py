"""Time through each interface on small and large inputs, and how time and memory grow."""

import socket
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
from benchmarks.report import Usage, print_table, usage_of, wall_seconds
from benchmarks.speed import TEXMINER, timed
from texminer.knowledge.ontologies import Ontologies

_RUNS = 3
_BOOK_WORDS = 500_000


def run(data: Path) -> None:
    papers = list(map(markdown, summary_set(data, "articles-en")))
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        texts = {
            "paragraph": max(papers[0].split(b"\n\n")[:5], key=len),
            "paper": sorted(papers, key=len)[len(papers) // 2],
            "tenth": _book(papers, _BOOK_WORDS // 10),
            "book": _book(papers, _BOOK_WORDS),
        }
        made = {name: folder / f"{name}.md" for name in texts}
        for name, path in made.items():
            path.write_bytes(texts[name])
        inputs = {
            "A paragraph": made["paragraph"],
            "A paper": made["paper"],
            "A Spanish PDF": data / "files" / "es-transinformacao-ayuntamientos.pdf",
            "An Arabic book, ODT": data / "files" / "ar-free-culture-guide.odt",
            "A manual, DOCX": data / "files" / "asmita-manual.docx",
            "A 500,000-word book": made["book"],
        }
        header = ["Input", "Command line, cold", "Python", "HTTP", "Bus"]
        print_table("Milliseconds to a summary", header, _interfaces(inputs))
        header = ["Ten times the", "CPU seconds", "Growth", "Peak MB", "Growth"]
        print_table("Growth", header, _growth(data, papers, made, folder))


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
        wait_until(lambda: not remote.service.status().unattended and _is_up(web))
        ways: list[Callable[[Path], object]] = [
            lambda path: timed([*TEXMINER, "summarize", path]),
            texminer.summarize,
            lambda path: web.post("/v1/summarize", content=path.read_bytes()).raise_for_status(),
            remote.summarize,
        ]
        for name, path in inputs.items():
            seconds = (
                median(wall_seconds(partial(way, path)) for _ in range(_RUNS)) for way in ways
            )
            yield [name, *(f"{1000 * spent:,.0f}" for spent in seconds)]


def _is_up(web: httpx.Client) -> bool:
    with suppress(httpx.ConnectError):
        return web.get("/v1/health").is_success
    return False


def _growth(
    data: Path, papers: list[bytes], made: dict[str, Path], folder: Path
) -> Iterator[list[str]]:
    """Time is counted above that of the same command on a paragraph, which is mostly start-up."""

    def summarize(path: Path) -> Usage:
        return usage_of([*TEXMINER, "summarize", path])

    def add(count: int) -> Usage:
        (many := folder / f"{count}-papers").mkdir()
        for number, paper in enumerate(papers[:count]):
            (many / f"{number}.md").write_bytes(paper)
        return usage_of([*TEXMINER, "add", many, "--jobs", 1, "--library", folder / f"{count}.db"])

    def compile_glossary(count: int) -> Usage:
        (glossary := folder / f"{count}.tsv").write_text(
            "\n".join(["term", *terms[:count]]), "utf-8"
        )
        cache = f"TEXMINER_CACHE={folder / 'cache'}"
        return usage_of(
            ["env", cache, *TEXMINER, "summarize", made["paper"], "--ontology", glossary]
        )

    [opencs] = Ontologies.load([str(data / "ontologies" / "opencs.ttl.gz")])
    terms = [opencs.label(concept, "en").replace('"', "") for concept in range(len(opencs))]
    start = summarize(made["paragraph"]).cpu_seconds
    for name, (small, large) in {
        "words: 50,000 to 500,000": (summarize(made["tenth"]), summarize(made["book"])),
        "documents added: 46 to 460": (add(46), add(460)),
        "concepts compiled: 4,500 to 45,000": (compile_glossary(4500), compile_glossary(45_000)),
    }.items():
        yield [
            name,
            f"{small.cpu_seconds:.1f} to {large.cpu_seconds:.1f}",
            f"{(large.cpu_seconds - start) / (small.cpu_seconds - start):.1f}×",
            f"{small.megabytes:.0f} to {large.megabytes:.0f}",
            f"{large.megabytes / small.megabytes:.1f}×",
        ]
