"""Reads small files, and builds them in each format."""

import io
import zipfile
from functools import cache

import pytest

from texminer.agents.reading.agent import ReadingAgent
from texminer.bus.messages import Ingest, Job
from texminer.bus.options import Options
from texminer.errors import DocumentError
from texminer.knowledge.ontologies import Ontologies
from texminer.text.limits import Limits
from texminer.text.structure import Kind

TITLE = "Scour at the toe of a seawall"
FIRST = "Waves remove the sand in front of the wall during every winter storm."
SECOND = "The hole was deepest where the wall reflected the most energy."
THIRD = "A rock apron reduced the depth of the hole by half."


@cache
def _no_ontologies():
    return Ontologies.load(["none"])


def read(content, filename="", *, title="", language=None, **limits):
    content = content.encode() if isinstance(content, str) else content
    job = Job(options=Options(language=language))
    agent = ReadingAgent(_no_ontologies(), Limits(**limits))
    (message,) = agent.handle(Ingest(content=content, filename=filename, title=title, job=job))
    return message.document


def refusal(content, filename="", **limits):
    with pytest.raises(DocumentError) as caught:
        read(content, filename, **limits)
    return caught.value


def rows(document, kind):
    kinds = document.sentences.kind.tolist()
    return [document.sentence_text(row) for row, each in enumerate(kinds) if each == kind]


def body(document):
    return [document.sentence_text(row) for row in document.is_body.nonzero()[0].tolist()]


def outline(document):
    return [(each.level, each.heading, each.role) for each in document.sections if each.heading]


def kind_of(document, text):
    (row,) = (row for row in range(len(document.sentences)) if text in document.sentence_text(row))
    return Kind(document.sentences.kind[row])


def archive(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in members.items():
            packed.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def docx(content, **parts):
    namespaces = 'xmlns:w="urn:w" xmlns:m="urn:m" xmlns:mc="urn:mc"'
    parts = {"document": f"<w:body>{content}</w:body>", **parts}
    return archive(
        {
            f"word/{name}.xml": f"<w:{name} {namespaces}>{xml}</w:{name}>"
            for name, xml in parts.items()
        }
    )


def word_paragraph(text, style="Normal"):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>'


def odt(content, **members):
    namespaces = 'xmlns:office="urn:o" xmlns:text="urn:t" xmlns:table="urn:b"'
    xml = f"<office:content {namespaces}><office:body>{content}</office:body></office:content>"
    return archive(
        {"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": xml, **members}
    )


def epub(*pages, title="", **members):
    numbers = range(len(pages))
    items = "".join(
        f'<item id="p{n}" href="page%20{n}.xhtml" media-type="application/xhtml+xml"/>'
        for n in reversed(numbers)
    )
    metadata = f"<metadata><title>{title}</title></metadata>"
    spine = "".join(f'<itemref idref="p{n}"/>' for n in numbers)
    package = f"{metadata}<manifest>{items}</manifest><spine>{spine}</spine>"
    return archive(
        {
            "META-INF/container.xml": '<container><rootfile full-path="book/a.opf"/></container>',
            "book/a.opf": f"<package>{package}</package>",
            **{f"book/page {n}.xhtml": f"<html><body>{pages[n]}</body></html>" for n in numbers},
            **members,
        }
    )


def jats(content, *, meta="", back="", doctype=""):
    title = f"<title-group><article-title>{TITLE}</article-title></title-group>"
    front = f"<front><article-meta>{title}{meta}</article-meta></front>"
    return f"{doctype}<article>{front}<body>{content}</body><back>{back}</back></article>"


def tei(content, *, header=""):
    title = f"<fileDesc><titleStmt><title>{TITLE}</title></titleStmt></fileDesc>"
    parts = f"<teiHeader>{title}{header}</teiHeader><text><body>{content}</body></text>"
    return f'<TEI xmlns="http://www.tei-c.org/ns/1.0">{parts}</TEI>'


def latex(content, preamble=""):
    return (
        f"\\documentclass{{article}}\n{preamble}\n\\begin{{document}}\n{content}\n\\end{{document}}"
    )


def _one_paper():
    def sections(template):
        texts = {"Introduction": f"{FIRST} {SECOND}", "Conclusions": THIRD}
        return "".join(template.format(*section) for section in texts.items())

    page = sections("<h2>{}</h2><p>{}</p>")
    files = {
        "markdown": f"# {TITLE}\n\n" + sections("## {}\n\n{}\n\n"),
        "plain": f"{TITLE}\n\n" + sections("{}\n\n{}\n\n"),
        "html": f"<!DOCTYPE html><html><body><h1>{TITLE}</h1>{page}</body></html>",
        "latex": latex(sections("\\section{{{}}}\n{}\n"), f"\\title{{{TITLE}}}"),
        "jats": jats(sections("<sec><title>{}</title><p>{}</p></sec>")),
        "tei": tei(sections("<div><head>{}</head><p>{}</p></div>")),
        "docx": docx(
            word_paragraph(TITLE, "Title")
            + sections(word_paragraph("{}", "Heading1") + word_paragraph("{}"))
        ),
        "odt": odt(
            f'<text:p text:style-name="Title">{TITLE}</text:p>'
            + sections('<text:h text:outline-level="1">{}</text:h><text:p>{}</text:p>')
        ),
        "epub": epub(page, title=TITLE),
    }
    return {name: file.encode() if isinstance(file, str) else file for name, file in files.items()}


PAPER = _one_paper()
"""One short paper in each format."""
