from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

import texminer
from support.pdfs import make_pdf
from support.reading import FIRST, PAPER, SECOND, THIRD, TITLE, jats, read, refusal
from texminer.app.rendering.tagged_xml import render_tagged_xml
from texminer.text.tags import Tags

RICH = (
    f"# {TITLE}\n\nA. Author and B. Writer\n\ndoi:10.1234/a\n\nAbstract: {FIRST}\n\n"
    f"Keywords: scour, walls\n\n{SECOND}\n\n## Sand & <rock>\n\n### Deeper\n\n- {THIRD}\n\n"
    "```\na\n\tb\n```\n\n## References\n\nWalls. 2001."
)
SOURCES = {
    "rich": RICH.encode(),
    "japanese": "海岸の侵食は冬の波によって進みます。離岸堤が建設されました。".encode(),
    "pages": make_pdf(["# Introduction", *[f"{FIRST} {SECOND} {THIRD} " * 9] * 6], title=TITLE),
    "one line": b"# Sand moves",
    "only a caption": b"Figure 1. The wall.\n\n# Notes",
    "jats": PAPER["jats"],
    "late title": jats(f"<sec><title>Use</title><p>{FIRST}</p><p>{TITLE}</p></sec>"),
}


@pytest.mark.parametrize("name", SOURCES)
def test_the_xml_reads_back_as_the_same_document(name):
    original = Tags.of(read(SOURCES[name]))
    again = Tags.of(read(render_tagged_xml(original)))
    assert replace(again, id=original.id) == original


def test_the_xml_gives_the_same_summary():
    with texminer.Texminer(ontology="coastal") as miner:
        xml = render_tagged_xml(miner.tag(RICH))
        assert (
            miner.summarize(xml, sentences=1).text == miner.summarize(RICH, sentences=1).text != ""
        )
    mentions = ElementTree.fromstring(xml).iterfind(".//{*}mention[@concept]")
    assert "seawall" in {mention.text for mention in mentions}


def test_the_record_is_dublin_core_and_foaf():
    root = ElementTree.fromstring(render_tagged_xml(Tags.of(read(RICH, "a\x01.md"))))
    names = {"dc": "http://purl.org/dc/elements/1.1/", "foaf": "http://xmlns.com/foaf/0.1/"}
    assert root.findtext(".//foaf:Document/dc:title", namespaces=names) == TITLE
    assert root.findtext(".//dc:identifier", namespaces=names) == "doi:10.1234/a"
    people = root.iterfind(".//dc:creator/foaf:Person/foaf:name", names)
    assert [person.text for person in people] == ["A. Author", "B. Writer"]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [('"prose"', '"verse"'), ('level="1"', 'level="-1"'), (">en<", ">../en<"), ('"body"', '"x"')],
)
def test_damaged_tags_are_refused(right, wrong):
    xml = render_tagged_xml(Tags.of(read(RICH)))
    assert refusal(xml.replace(right, wrong)).code == "corrupt"
