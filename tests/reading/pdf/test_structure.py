import pytest

import texminer
from support.pdfs import Text, column, draw_pdf, make_pdf, prose, read_pages, texts
from texminer.text.structure import Kind

BOLD = "Helvetica-Bold"
ABSTRACT, BODY = prose("seabed"), prose("sand", 9)
OPENING = [
    Text("Examples", y=40, size=19),
    Text("How storms move sand along a shore", y=80, size=17, face=BOLD),
    Text("A. Author, B. B. Author and C. Author", y=105, size=11),
    Text("Department of Coasts, Example University", y=120, size=8),
]


def read(page):
    with texminer.Texminer(ontology="none") as miner:
        return miner.read(draw_pdf([page]))


def body_of(document):
    return " ".join(document.sentence_text(at) for at in document.is_body.nonzero()[0])


def test_the_title_and_authors_come_from_the_page_not_from_stale_properties():
    draft = read_pages(OPENING + column(BODY, y=160), info={"Title": "final-v2.docx"})
    assert draft.metadata.title == "How storms move sand along a shore"
    assert draft.metadata.authors == ("A. Author", "B. B. Author", "C. Author")
    assert texts(draft) == [BODY]


@pytest.mark.parametrize(
    "abstract",
    [
        [Text("Abstract", y=150, face=BOLD), *column(ABSTRACT, y=165, size=9)],
        [Text("A B S T R A C T", y=150, size=8), *column(ABSTRACT, y=165, size=9)],
        [Text("Summary", y=150, face=BOLD), *column(ABSTRACT, y=165, size=9)],
        column(f"Abstract: {ABSTRACT}", y=165),
        column(ABSTRACT, y=165, size=9),
    ],
    ids=["heading", "spaced", "summary", "run in", "no label"],
)
@pytest.mark.parametrize("heading", [[], [Text("1 Introduction", y=245, size=12, face=BOLD)]])
def test_the_abstract_is_kept_apart_from_the_body(abstract, heading):
    document = read(OPENING + abstract + heading + column(BODY, y=265))
    assert (document.abstract, body_of(document)) == (ABSTRACT, BODY)


def test_the_parts_of_a_structured_abstract_open_no_sections():
    page = [*OPENING, Text("Abstract", y=150, size=12, face=BOLD)]
    for y, part in ((170, "Background"), (215, "Results")):
        page += [Text(part, y=y, size=9, face=BOLD), *column(prose("mud", 2), y=y + 12, size=9)]
    document = read([*page, Text("Background", y=280, size=12, face=BOLD), *column(BODY, y=300)])
    assert (document.abstract, body_of(document)) == (" ".join([prose("mud", 2)] * 2), BODY)


def test_a_reports_first_paragraph_is_not_an_abstract():
    content = make_pdf([prose("mud"), "# Introduction", BODY], title="Harbour report")
    with texminer.Texminer(ontology="none") as miner:
        assert body_of(miner.read(content)) == f"{prose('mud')} {BODY}"


def test_headings_are_ranked_by_number_and_by_type():
    headings = [("1 Storms", 14, 1), ("1.1 Winter", 10, 2), ("Gales", 9.5, 3), ("2 Tides", 14, 1)]
    page = []
    for at, (text, size, _) in enumerate(headings):
        page += [Text(text, y=80 + 90 * at, size=size, face=BOLD)]
        page += column(prose("sand"), y=98 + 90 * at)
    found = [(b.text, b.level) for b in read_pages(page).blocks if b.kind == Kind.HEADING]
    assert found == [(text, level) for text, _, level in headings]


def test_a_run_in_heading_is_parted_from_its_paragraph():
    first, *rest = column(prose("mud"), y=260, characters=70)
    run_in = [Text("Soft ground.", y=260, face=BOLD), Text(first.text, 137, 260), *rest]
    draft = read_pages(column(BODY) + run_in)
    assert (texts(draft, Kind.HEADING), texts(draft)) == (["Soft ground."], [BODY, prose("mud")])


def test_what_is_not_prose_is_known_for_what_it_is():
    rows = (("Site", "Depth", "Grain"), ("North", "12", "0.3"), ("South", "9", "0.2"))
    mention = f"Table 1 shows the depths. {prose('mud')}"
    page = [
        *column(BODY),
        Text("Table 1. Depths at two sites.", y=240),
        *(
            Text(cell, 72 + 110 * across, 258 + 12 * down)
            for down, row in enumerate(rows)
            for across, cell in enumerate(row)
        ),
        *column(mention, y=320),
        Text("q = k (u - c)", 250, 385),
        Text("(1)", 470, 385),
        Text("• Measure the beach.", y=410),
        Text("• Count the storms.", y=422),
        Text("survey --all", y=450, face="Courier"),
        Text("References", y=490, size=12, face=BOLD),
        Text("[1] A. Author. A book about shores. Example Press, 2001.", y=508),
    ]
    assert [(block.kind, block.text) for block in read_pages(page).blocks] == [
        (Kind.PROSE, BODY),
        (Kind.CAPTION, "Table 1. Depths at two sites."),
        *((Kind.TABLE, " | ".join(row)) for row in rows),
        (Kind.PROSE, mention),
        (Kind.FORMULA, "q = k (u - c) (1)"),
        (Kind.LIST_ITEM, "Measure the beach."),
        (Kind.LIST_ITEM, "Count the storms."),
        (Kind.CODE, "survey --all"),
        (Kind.HEADING, "References"),
        (Kind.REFERENCE, "[1] A. Author. A book about shores. Example Press, 2001."),
    ]


def test_references_are_found_without_a_heading():
    entries = [f"{at}. Author, A. & Author, B. Shores. J. Ex. 4, 1–9 (200{at})." for at in range(5)]
    lines = [Text(entry, y=300 + 10 * at, size=8) for at, entry in enumerate(entries)]
    assert texts(read_pages(column(BODY) + lines), Kind.REFERENCE) == entries


def test_a_section_in_small_type_is_still_prose():
    small = [Text("Methods", y=240, size=12, face=BOLD), *column(prose("mud"), y=256, size=8)]
    small += column(prose("silt"), y=300, size=8)
    assert texts(read_pages(column(BODY) + small)) == [BODY, prose("mud"), prose("silt")]


def test_a_books_imprint_and_contents_are_front_matter():
    cover = [Text("A guide to shores", y=300, size=24)]
    imprint = column("Anyone may copy this guide, provided that this notice stays with each copy.")
    contents = [Text("Contents", size=14), Text("Sand . . . . . . . . . . 4", y=100)]
    assert texts(read_pages(cover, imprint, contents, column(BODY))) == [BODY]


def test_small_headings_after_the_conclusions_are_not_part_of_them():
    page = [Text("Conclusions", y=80, size=12, face=BOLD), *column(BODY)]
    page += [Text("Funding", y=230, size=8, face=BOLD), *column(prose("money"), y=242, size=8)]
    page += [Text("Send us your paper", y=320, size=14, face=BOLD), Text("• It is quick", y=340)]
    assert "money" not in body_of(read(page))
