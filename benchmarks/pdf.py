"""How much of an article survives its PDF, judged by the same article's JATS, and how fast."""

import unicodedata
from dataclasses import astuple, dataclass
from functools import partial
from html.entities import name2codepoint
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pypdfium2

from benchmarks.report import cpu_seconds, print_table
from texminer import Texminer
from texminer.agents.reading.formats import pdf
from texminer.text.languages import get_language
from texminer.text.limits import Limits

_NOT_RUNNING_TEXT = {"fig", "table-wrap", "fn", "supplementary-material", "disp-formula", "title"}
_FEWEST_LETTERS = 20
_RUNS = 5


@dataclass
class Counts:
    sentences: int
    whole: int
    quotable: int
    """The PDF's sentences that a summary may choose from."""
    quotable_found: int
    chosen: int
    chosen_found: int

    def row(self) -> list[str]:
        numbers = astuple(self)
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        return [f"{part / total:.1%} of {total:,}" for total, part in pairs]


def run(data: Path) -> None:
    articles = sorted((data / "files").glob("*.jats.xml"))
    files = [path.with_name(path.name.replace(".jats.xml", ".pdf")) for path in articles]
    with Texminer() as miner:
        counts = [_compare(miner, *pair) for pair in zip(files, articles, strict=True)]
        total = Counts(*map(sum, zip(*map(astuple, counts), strict=True)))
        rows = [[file.stem, *each.row()] for file, each in zip(files, counts, strict=True)]
        header = ["XML sentences whole", "PDF body sentences in XML", "Summary sentences in XML"]
        print_table("PDF against JATS", ["Article", *header], [*rows, ["All", *total.row()]])
        _print_speed(miner, [file.read_bytes() for file in files])


def _compare(miner: Texminer, file: Path, article: Path) -> Counts:
    document = miner.read(file)
    paragraphs = body_paragraphs(article)
    split = get_language(document.language).sentence_spans
    expected = _long([text[start:end] for text in paragraphs for start, end in split(text)])
    running = np.flatnonzero(document.is_running_text).tolist()
    blocks: dict[int, str] = {}
    for sentence in running:
        block = int(document.sentences.block[sentence])
        blocks[block] = blocks.get(block, "") + letters(document.sentence_text(sentence))
    read, body = " ".join(blocks.values()), " ".join(map(letters, paragraphs))
    quotable = _long([document.sentence_text(at) for at in running if document.is_body[at]])
    chosen = [letters(each.text) for each in miner.summarize(file, verbatim=True).sentences]
    return Counts(*_found(expected, read), *_found(quotable, body), *_found(chosen, body))


def body_paragraphs(article: Path) -> list[str]:
    """Read apart from the product's own JATS reader, so that the two cannot share a fault."""
    paragraphs: list[str] = []

    def collect(element: ElementTree.Element, in_paragraph: bool) -> None:
        if element.tag in _NOT_RUNNING_TEXT:
            return
        if element.tag == "p":
            paragraphs.append("")
        if in_paragraph := in_paragraph or element.tag == "p":
            paragraphs[-1] += element.text or ""
        for child in element:
            collect(child, in_paragraph)
            if in_paragraph:
                paragraphs[-1] += child.tail or ""

    parser = ElementTree.XMLParser()
    parser.entity.update({name: chr(code) for name, code in name2codepoint.items()})
    for body in ElementTree.parse(article, parser).findall("body"):
        collect(body, in_paragraph=False)
    return [" ".join(paragraph.split()) for paragraph in paragraphs]


def letters(text: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKC", text).lower()))


def _long(sentences: list[str]) -> list[str]:
    return [each for each in map(letters, sentences) if len(each) >= _FEWEST_LETTERS]


def _found(sentences: list[str], text: str) -> tuple[int, int]:
    return len(sentences), sum(sentence in text for sentence in sentences)


def _bare_text(content: bytes) -> list[str]:
    with pypdfium2.PdfDocument(content) as document:
        return [page.get_textpage().get_text_range() for page in document]


def _print_speed(miner: Texminer, contents: list[bytes]) -> None:
    steps = {
        "pypdfium2's bare text": _bare_text,
        "PDF to blocks": lambda content: pdf.read(content, Limits()),
        "PDF to summary": miner.summarize,
    }
    seconds = dict.fromkeys(steps, 0.0)
    for content in contents:
        # The steps take turns, so that a busy spell slows them alike.
        turns = [[cpu_seconds(partial(s, content)) for s in steps.values()] for _ in range(_RUNS)]
        for name, times in zip(steps, zip(*turns, strict=True), strict=True):
            seconds[name] += min(times)
    bare = seconds["pypdfium2's bare text"]
    rows = [
        [name, f"{1000 * spent / len(contents):.0f}", f"{spent / bare:.2f}"]
        for name, spent in seconds.items()
    ]
    print_table("PDF speed", ["Work", "CPU ms an article", "Times bare"], rows)
