import gzip
import unicodedata

import pytest

from support.reading import FIRST, PAPER, SECOND, THIRD, TITLE, body, outline, read
from texminer.agents.reading.formats import looks_like_document

SPANISH = "La erosión de la playa aumentó después de la construcción del espigón en el año 2010."
ARABIC = (
    "تتآكل الشواطئ الرملية بسبب الأمواج العالية، وتحتاج إلى حماية مستمرة من العواصف في كل شتاء."
)
JAPANESE = "海岸の侵食は冬の高い波によって進みます。砂浜を守るために離岸堤が建設されました。"


@pytest.mark.parametrize("name", PAPER)
@pytest.mark.parametrize("filename", ["", "wrong.pdf"])
def test_every_format_gives_the_same_document_whatever_its_name(name, filename):
    document = read(PAPER[name], filename)
    assert document.title == TITLE
    assert outline(document) == [
        (1, "Introduction", "introduction"),
        (1, "Conclusions", "conclusions"),
    ]
    assert body(document) == [FIRST, SECOND, THIRD]
    assert document.text == read(PAPER["markdown"]).text


@pytest.mark.parametrize("name", ["markdown", "plain", "html", "latex", "jats", "tei"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_text_saved_another_way_reads_the_same(name, encoding, line_end):
    saved = PAPER[name].decode().replace("\n", line_end).encode(encoding)
    assert read(saved).text == read(PAPER[name]).text


@pytest.mark.parametrize(
    ("text", "encoding", "language"),
    [(SPANISH, "cp1252", "es"), (ARABIC, "cp1256", "ar"), (JAPANESE, "shift_jis", "ja")],
)
def test_legacy_encodings(text, encoding, language):
    document = read(text.encode(encoding))
    assert (document.text, document.language) == (text, language)


def test_letters_are_composed_and_unseen_characters_dropped():
    untidy = unicodedata.normalize("NFD", SPANISH).replace(" la ", "\u00a0 l\u00ada\u200b\t", 1)
    assert read(untidy).text == SPANISH


def test_a_gzipped_document_is_unpacked():
    assert read(gzip.compress(PAPER["jats"]), "paper.xml.gz").title == TITLE


@pytest.mark.parametrize(
    "text",
    [
        "<article> is an element of HTML that holds a whole story.",
        "Every such file starts with %PDF-1.4 and ends with a trailer.",
        r"A paper opens with \documentclass and a list of packages.",
        "The marks ~{AB~} switch to no other alphabet.",
        "<html> is the root of a page.",
        '{"depth": 1} is an object with one key.',
        "{braces} mark a set in this text.",
    ],
)
def test_prose_about_a_format_is_prose(text):
    assert body(read(text)) == [text]


def test_which_files_of_a_folder_are_documents(tmp_path):
    files = {
        "A.PDF": b"",
        "b.jsonl.gz": b"",
        "2101.00001": b"%PDF-1.5",
        "old.doc": b"",
        "README": b"",
    }
    others = {"photo.jpg": b"", "run.py": b"", "Makefile": b"all:", "data.csv": b""}
    for name, content in (files | others).items():
        (tmp_path / name).write_bytes(content)
    assert {path.name for path in tmp_path.iterdir() if looks_like_document(path)} == set(files)
