import re

import pytest

from support.pdfs import Text, column, read_pages, texts

ADVANCE = 6
"""The width of each glyph at 10 points, in Courier and in the font for other scripts."""


def with_scripts(line):
    """Draws ^{raised} and _{lowered} text."""
    page, x = [], 72
    for mark, script, plain in re.findall(r"([_^])\{(.*?)\}|([^_^]+)", line):
        size, y = {"^": (7, 96), "_": (7, 102), "": (10, 100)}[mark]
        page.append(Text(script or plain, x, y, size, "Courier"))
        x += len(script or plain) * ADVANCE * size / 10
    return page


@pytest.mark.parametrize(
    ("drawn", "expected"),
    [
        ("The beach eroded.^{12} It grew again.", "The beach eroded.[12] It grew again."),
        ("The beach eroded^{3,5-7} and grew.", "The beach eroded[3,5-7] and grew."),
        ("It was built in 1999^{4} and fell.", "It was built in 1999[4] and fell."),
        ("It covers 10^{6} m^{2} of the shore.", "It covers 10⁶ m² of the shore."),
        ("It moves at 2 m s^{-1} in storms.", "It moves at 2 m s⁻¹ in storms."),
        ("The CO_{2} and the Ca^{2+} were low.", "The CO2 and the Ca2+ were low."),
        ("The shells were dated by ^{14}C alone.", "The shells were dated by 14C alone."),
    ],
)
def test_raised_numbers_are_citations_unless_they_are_mathematics(drawn, expected):
    assert texts(read_pages(with_scripts(drawn))) == [expected]


def test_hyphens_ligatures_and_accents_are_mended():
    lines = (
        "The long-term record of the ﬁne sedi-\nment at Ma´laga shows a slow, long-\nterm retreat."
    )
    assert texts(read_pages(column(lines))) == [
        "The long-term record of the fine sediment at Málaga shows a slow, long-term retreat."
    ]


def test_a_character_outside_the_basic_plane_is_whole():
    text = "The depth 𝑥 grows with the distance from the shore."
    assert texts(read_pages(column(text))) == [text]


def test_japanese_lines_join_with_no_space():
    text = "海岸の侵食は冬の嵐によって進み、夏の穏やかな波によって砂浜は少しずつ回復する。" * 3
    assert texts(read_pages(column(text, characters=25))) == [text]


def right_to_left(shown, y=100, right=540):
    return Text(shown, right - ADVANCE * len(shown), y)


def test_arabic_is_in_logical_order_with_its_numbers_and_latin_words():
    shown = "".join([".", "سنوات"[::-1], " 25 ", "منذ"[::-1], " Linux Mint ", "نستعمل نظام"[::-1]])
    assert texts(read_pages([right_to_left(shown)])) == ["نستعمل نظام Linux Mint منذ 25 سنوات."]


def test_arabic_columns_start_on_the_right():
    lines = ["تتحرك رمال الشاطئ مع موج البحر في كل", "فصل من فصول السنة وتعود بعد ذلك مع"]
    lines += ["هدوء الريح في الصيف حتى يرجع الشاطئ", "كما كان قبل العاصفة الكبيرة بشهور."]
    page = [
        right_to_left(line[::-1], 100 + 12 * (at % 2), 540 - 260 * (at // 2))
        for at, line in enumerate(lines)
    ]
    assert texts(read_pages(page[2:] + page[:2])) == [" ".join(lines)]


@pytest.mark.parametrize("named", ["لا", "ل"], ids=["in full", "as a bare lam"])
def test_the_lam_alef_ligature_keeps_its_order(named):
    text = "عليكم سلام من علماء بلدة قليلة."
    shown = text.replace("لا", "ﻻ")[::-1]
    draft = read_pages([right_to_left(shown)], ligatures={"ﻻ": named})
    assert texts(draft) == [text]


def test_vertical_japanese_is_read_down_and_from_the_right():
    text = "海岸の侵食は冬の嵐によって進み、夏の穏やかな波によって砂浜は少しずつ回復する。" * 2
    page = [Text(text[at : at + 20], 500 - 0.8 * at, 100, vertical=True) for at in range(0, 80, 20)]
    assert texts(read_pages(page)) == [text]
