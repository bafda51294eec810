import gzip

import pytest

from support.reading import FIRST, PAPER, archive, body, docx, epub, jats, latex, odt, read, refusal

OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(100)
LOCKED_PAGE = '<encryption><CipherReference URI="book/page%200.xhtml"/></encryption>'
CASES = {
    "nothing": (b"", "empty", "no text"),
    "spaces": (b" \n\t\n", "empty", "no text"),
    "blank page": (b"<html><body><img src='a.png'></body></html>", "empty", "no text"),
    "doc": (OLE, "unsupported-format", "Save it as DOCX"),
    "rtf": (rb"{\rtf1 Sand moves.}", "unsupported-format", "RTF"),
    "png": (b"\x89PNG\r\n\x1a\n" + bytes(50), "unsupported-format", "OCR"),
    "jpeg": (b"\xff\xd8\xff\xe0" + bytes(50), "unsupported-format", "OCR"),
    "binary": (b"\x00\x01\x02\xff" * 99, "unsupported-format", "binary"),
    "zip": (archive({"a.txt": FIRST}), "unsupported-format", "Unpack"),
    "xlsx": (archive({"xl/workbook.xml": ""}), "unsupported-format", "spreadsheet"),
    "other xml": (b"<?xml version='1.0'?><svg/>", "unsupported-format", "<svg>"),
    "json": (b'{\n  "name": "a"\n}', "unsupported-format", "JSON"),
    "collection": (b'{"id": 1, "text": "Sand moves."}\n', "collection", "texminer submit"),
    "locked docx": (OLE + "EncryptedPackage".encode("utf-16-le"), "encrypted", "password"),
    "locked odt": (
        odt("", **{"META-INF/manifest.xml": "<m><encryption-data/></m>"}),
        "encrypted",
        "password",
    ),
    "locked epub": (epub(FIRST, **{"META-INF/encryption.xml": LOCKED_PAGE}), "encrypted", "DRM"),
    "cut docx": (PAPER["docx"][:-30], "corrupt", "cut off"),
    "cut xml": (PAPER["jats"][:-30], "corrupt", "line 1"),
    "cut gzip": (gzip.compress(PAPER["plain"])[:-9], "corrupt", "cut off"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_refusal_names_the_cause(case):
    content, code, words = CASES[case]
    error = refusal(content)
    assert error.code == code
    assert words in str(error)
    assert "\n" not in str(error)


LIMITS = {
    "bytes": (b"a" * 1_000_001, {"max_megabytes": 1}),
    "gzip": (gzip.compress(b"a" * 1_000_001), {"max_megabytes": 1}),
    "words": (FIRST * 9, {"max_words": 100}),
    "words in markup": (jats(f"<p>{FIRST * 9}</p>"), {"max_words": 100}),
    "words with no spaces": ("海岸の侵食が進みます。" * 30, {"max_words": 100}),
    "one endless word": ("a," * 2000, {"max_words": 100}),
    "lines": ("a" + "\n" * 1000, {"max_words": 100}),
    "tags": (jats("<p/>" * 1000), {"max_words": 100}),
    "zip": (docx(" " * 1_000_001), {"max_unpacked_megabytes": 1}),
    "xml": (jats("<sec>" * 300 + "</sec>" * 300), {"max_nesting": 200}),
    "deeper xml": (jats("<sec>" * 5000 + "</sec>" * 5000), {"max_nesting": 200}),
    "html": ("<html>" + "<div>" * 5000 + FIRST, {"max_nesting": 200}),
    "latex": (latex("{" * 5000), {"max_nesting": 200}),
}


@pytest.mark.parametrize("case", LIMITS)
def test_a_limit_names_its_setting(case):
    content, limits = LIMITS[case]
    error = refusal(content, **limits)
    assert error.code == "too-large"
    assert next(iter(limits)) in str(error)


def test_a_raised_limit_admits_the_document():
    deep = jats("<sec>" * 1500 + f"<p>{FIRST}</p>" + "</sec>" * 1500)
    assert body(read(deep, max_nesting=2000)) == [FIRST]


@pytest.fixture
def outside(tmp_path):
    path = tmp_path / "outside.txt"
    path.write_text("Words from another file.")
    return path


def test_xml_follows_no_entity_or_include(outside):
    doctype = f'<!DOCTYPE article [<!ENTITY a SYSTEM "{outside.as_uri()}"><!ENTITY b "words">]>'
    include = f'<include xmlns="http://www.w3.org/2001/XInclude" href="{outside}" parse="text"/>'
    assert body(read(jats(f"<p>{FIRST}&a;&b;{include}</p>", doctype=doctype))) == [FIRST]


def test_latex_includes_nothing_and_says_so(outside):
    document = read(latex(rf"{FIRST}\input{{{outside}}}"))
    assert body(document) == [FIRST]
    assert str(outside) in document.warnings[0]


def test_latex_macros_cannot_multiply():
    doubling = r"\def\a{sand}" + r"\def\a{\a\a}" * 60 + r"\def\b{\b\b}"
    assert len(read(latex(r"It is \a\b.", doubling)).text) < 200
