"""Reports, minutes, forms and emails, made as people make them."""

import pytest

from support.reading import (
    FIRST,
    SECOND,
    THIRD,
    TITLE,
    body,
    docx,
    odt,
    outline,
    read,
    refusal,
    rows,
)
from texminer.text.structure import Kind

NUMBERED = '<w:numPr><w:numId w:val="1"/></w:numPr>'


def typed(text, points=11, *, bold=False, numbering=""):
    look = f'<w:rPr>{"<w:b/>" * bold}<w:sz w:val="{2 * points}"/></w:rPr>'
    return f"<w:p><w:pPr>{numbering}</w:pPr><w:r>{look}<w:t>{text}</w:t></w:r></w:p>"


def test_a_word_report_with_no_styles():
    cover = [typed("Example Engineering", 14), typed(TITLE, 28), typed("Final report", 16)]
    notice = typed("This report is confidential and may not be copied.")
    contents = [typed("Contents", 16), typed("1 Introduction 3"), typed("2 The wall 4")]
    text = [
        typed("Introduction", 16, numbering=NUMBERED),
        typed(FIRST),
        typed("The wall", 16, numbering=NUMBERED),
        typed("How deep is the hole?", bold=True),
        typed(SECOND),
        typed(THIRD, bold=True),
        typed(FIRST),
    ]
    document = read(docx("".join([*cover, notice, *contents, *text])))
    assert document.title == TITLE
    assert outline(document) == [
        (1, "Introduction", "introduction"),
        (1, "The wall", "body"),
        (2, "How deep is the hole?", "body"),
    ]
    assert body(document) == [FIRST, SECOND, THIRD, FIRST]


def test_large_type_makes_a_heading_in_opendocument():
    styles = (
        '<styles><style name="Big"><text-properties font-size-complex="18pt"/></style></styles>'
    )
    question = '<text:p><text:span text:style-name="Big">How deep is it?</text:span></text:p>'
    content = f"<text:p>{FIRST}</text:p>{question}<text:p>{SECOND}</text:p>"
    assert body(read(odt(content, **{"styles.xml": styles}))) == [FIRST, SECOND]


def test_the_page_header_gives_a_missing_title():
    header = "<w:p><w:r><w:t>June 2024</w:t><w:tab/><w:t>Seawall manual</w:t></w:r></w:p>"
    assert read(docx(typed(FIRST), header1=header)).title == "Seawall manual"


def test_a_form_holds_its_text_in_a_table():
    document = read(f"# {TITLE}\n\n| Problem | {FIRST} |\n|---|---|\n| Remedy | {THIRD} |")
    assert (body(document), rows(document, Kind.TABLE)) == ([FIRST, THIRD], ["Problem", "Remedy"])


def test_minutes_keep_every_bullet():
    document = read(
        "1. Seawall\n- it has settled\n\n2. Funding\n- apply for a grant\n\nNotes\n- meet in May"
    )
    assert body(document) == ["it has settled", "apply for a grant", "meet in May"]


@pytest.mark.parametrize(
    ("before", "after", "role"),
    [
        ("Walls", "Risks", "body"),
        ("Conclusions", "Risks", "back_matter"),
        ("Walls", "Acknowledgements", "back_matter"),
    ],
)
def test_funding_is_back_matter_only_at_the_back(before, after, role):
    text = "".join(f"## {name}\n\n{FIRST}\n\n" for name in (before, "Funding", after))
    assert outline(read(f"# {TITLE}\n\n{text}"))[1] == (1, "Funding", role)


def test_an_appendix_alone_is_a_document():
    assert body(read(f"Appendix B\n\n{FIRST}")) == [FIRST]


def test_an_email_is_its_own_words():
    header = f"From: A. Author <a@example.org>\nTo: b@example.org\nSubject: {TITLE}\n\n"
    document = read(f"{header}{FIRST}\n\nOn Friday, B. Writer wrote:\n> {SECOND}\n-- \n{THIRD}")
    assert (document.title, document.metadata.authors) == (TITLE, ("A. Author",))
    assert body(document) == [FIRST]
    assert body(read(f"{header}> {SECOND}")) == [SECOND]


def test_an_encoded_email_is_refused_by_name():
    encoded = "From: a@example.org\nContent-Transfer-Encoding: base64\n\nU2FuZA=="
    assert "email" in str(refusal(encoded))


@pytest.mark.parametrize(
    "opening", ["!!! note\n\n    ", '??? tip "More"\n    ', "> [!NOTE]\n> ", "$$ unclosed\n\n"]
)
def test_a_readmes_asides_lose_no_text(opening):
    assert body(read(f"# {TITLE}\n\n{FIRST}\n\n{opening}{SECOND}")) == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("text", "labelled"),
    [
        (
            "La côte recule de deux mètres par an, et la dune a cédé cet hiver.",
            "Mots-clés : côte\n\nTableau 2 : Les mesures.",
        ),
        (
            "Берег відступає на два метри щороку, і це дуже небезпечно для міста.",
            "Рис. 1. Пляж біля міста.",
        ),
        (
            "研究人员测量了海滩，发现沙丘正在消失，这对城市是很危险的。",
            "参考文献\n\n[1] 海岸. 北京, 2001.",
        ),
    ],
)
def test_labels_of_languages_with_no_folder(text, labelled):
    assert body(read(f"{text}\n\n{text}\n\n{labelled}")) == [text, text]


@pytest.mark.parametrize(
    "badges", ["|build-status| |coverage|_", "[![Build](https://a.example)]( https://b.example )"]
)
def test_badges_are_neither_title_nor_text(badges):
    document = read(f"{badges}\n\n{TITLE}\n=====\n\n{FIRST}")
    assert (document.title, body(document)) == (TITLE, [FIRST])
