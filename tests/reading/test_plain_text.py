import textwrap

import pytest

from support.reading import FIRST, SECOND, THIRD, TITLE, body, outline, read, rows
from texminer.text.structure import Kind

PARAGRAPH = f"{FIRST} {SECOND} {THIRD}"


@pytest.mark.parametrize("width", [40, 72, 100])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_hard_wrapped_lines_are_joined_and_headings_stay_apart(width, gap):
    parts = ["Seawall scour", "1 Introduction", PARAGRAPH, "1.1 The Site", PARAGRAPH]
    document = read(gap.join(textwrap.fill(part, width) for part in parts))
    assert body(document) == [FIRST, SECOND, THIRD] * 2
    assert [heading for _, heading, _ in outline(document)] == ["1 Introduction", "1.1 The Site"]


def test_text_in_capitals_is_prose():
    assert " ".join(body(read(textwrap.fill(PARAGRAPH.upper(), 60)))) == PARAGRAPH.upper()


def test_wrapped_japanese_gains_no_spaces():
    text = "海岸の侵食は冬の高い波によって進みます。砂浜を守るために離岸堤が建設されました。" * 3
    assert read(textwrap.fill(text, 30)).text == text


def test_lines_with_no_stops_stay_apart():
    lines = ["the battery lasts all day long", "the screen is much too dim", "it starts up quickly"]
    assert body(read("\n".join(lines))) == lines


def test_a_sentence_is_rejoined_across_a_page_and_its_running_head():
    words = " ".join([PARAGRAPH] * 20)
    lines = textwrap.wrap(words, 70)
    pages = [
        "\n".join(["Coastal Notes", "", *lines[start : start + 14], "", f"[Page {number}]"])
        for number, start in enumerate(range(0, len(lines), 14), 1)
    ]
    document = read("\n\f".join(pages))
    assert body(document) == [FIRST, SECOND, THIRD] * 20
    assert sorted(set(document.sentences.page[document.is_body].tolist())) == [1, 2, 3, 4]


def test_a_sentence_is_rejoined_across_a_figure():
    start, end = FIRST[:-6], FIRST[-6:]
    document = read("\n".join([PARAGRAPH, start, "Figure 2: The wall.", "0 10 20 30", end]))
    assert body(document) == [FIRST, SECOND, THIRD, FIRST]


def test_text_pasted_from_a_pdf():
    document = read(
        f"{TITLE}\n{PARAGRAPH}\n2. Field work 2.1 The site\nThe Sa´mi coast is ﬂat. {PARAGRAPH}\n"
        f". the first point of the list;\n2.2.1 Wave gauges. {PARAGRAPH}"
    )
    assert [heading for _, heading, _ in outline(document)] == [
        "2. Field work",
        "2.1 The site",
        "2.2.1 Wave gauges",
    ]
    assert "The Sámi coast is flat." in body(document)
    assert rows(document, Kind.LIST_ITEM) == ["the first point of the list;"]


def test_tables_and_code_are_not_prose():
    document = read(
        f"{FIRST}\n\nSite    Depth    Slope\nNorth    Deep    Mild\n\nrun(wall);\n\n{SECOND}"
    )
    assert body(document) == [FIRST, SECOND]
    assert rows(document, Kind.TABLE) == ["Site | Depth | Slope", "North | Deep | Mild"]


def test_tags_left_in_a_text_are_removed():
    assert body(read("It holds <i>Zea mays</i> and CO<sub>2</sub>.")) == [
        "It holds Zea mays and CO2."
    ]


def test_restructured_text():
    document = read(
        "=====\nWalls\n=====\n\nUse\n---\n\n.. A remark\n\n   that nobody should read.\n\n"
        "Get it from `PyPI`_ and call :func:`build` with ``size`` like this::\n\n"
        f"    build the wall now.\n\n.. note::\n\n   {FIRST}\n"
    )
    assert (document.title, outline(document)) == ("Walls", [(1, "Use", "body")])
    assert body(document) == ["Get it from PyPI and call build with size like this:", FIRST]
