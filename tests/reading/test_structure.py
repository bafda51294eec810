import pytest

from support.reading import FIRST, SECOND, THIRD, TITLE, body, kind_of, outline, read, rows
from texminer.agents.reading.blocks import Block, Draft
from texminer.agents.reading.structure import structure
from texminer.text.languages import get_language
from texminer.text.structure import Kind, Metadata

PARAGRAPH = f"{FIRST} {SECOND} {THIRD}"


def roles(*headings):
    document = read(f"# {TITLE}\n\n" + "".join(f"{each}\n\n{PARAGRAPH}\n\n" for each in headings))
    return [role for _, _, role in outline(document)]


def test_front_matter_gives_the_metadata():
    document = read(
        f"{TITLE}\nA. Author1, B. B. Writer2 and C. Editor\nCoasts Group, Some University.\n"
        f"Published: 2 May 2020\nhttps://doi.org/10.1234/abc.5\nAbstract—{FIRST}\n"
        f"Keywords: scour; seawalls.\n{SECOND}"
    )
    assert document.metadata == Metadata(
        title=TITLE,
        authors=("A. Author", "B. B. Writer", "C. Editor"),
        date="2 May 2020",
        doi="10.1234/abc.5",
        keywords=("scour", "seawalls"),
    )
    assert (document.abstract, body(document)) == (FIRST, [SECOND])


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("Abstract", FIRST),
        ("Resumen", "Las olas retiran la arena que hay delante del muro en cada temporal."),
        ("الملخص", "تتآكل الشواطئ الرملية بسبب الأمواج العالية في كل شتاء من كل عام."),
        ("要旨", "海岸の侵食は冬の高い波によって進みます。"),
    ],
)
def test_an_abstract_ends_without_a_next_heading(label, text):
    document = read(f"{label}\n\n{text}\n\n{text}\n\n{text}")
    assert (document.abstract, body(document)) == (text, [text, text])


def test_a_structured_abstract_keeps_its_parts():
    document = read(f"Abstract\nAims: {FIRST}\nResults: {SECOND}\n{THIRD}")
    assert body(document) == [THIRD]


def test_the_abstract_is_the_body_when_it_is_all_there_is():
    assert body(read(f"# {TITLE}\n\n## Abstract\n\n{FIRST}")) == [FIRST]


def test_subsections_take_their_parents_role():
    assert roles(
        "## Methods", "### Overview", "### Gauges", "## Discussion", "### Conclusions"
    ) == [
        *["methods"] * 3,
        "discussion",
        "conclusions",
    ]


def test_headings_with_no_depth_carry_a_role_to_the_next():
    assert roles("## Methods", "## Gauges", "## Results") == ["methods", "methods", "results"]
    assert roles("## Methods", "## Camels", "## Conclusions")[1] == "body"


@pytest.mark.parametrize("opening", ["## Abstract", "## Contents"])
def test_an_opening_section_does_not_swallow_the_text(opening):
    assert roles(opening, "### The wall", "### The beach")[1:] == ["body", "body"]


def test_a_summary_concludes_only_at_the_end():
    assert roles("## Summary", "## Summary") == ["introduction", "conclusions"]


def test_a_title_is_found_above_a_text_with_no_final_stop():
    assert read(f"{TITLE}\n{FIRST} {SECOND[:-1]}").title == TITLE


@pytest.mark.parametrize("chapter", ["1.2 History\n", "The early years\n", ""])
def test_preliminaries_do_not_swallow_a_thesis(chapter):
    text = f"{PARAGRAPH}\n" * 30
    document = read(
        f"{TITLE}\nI offer this thesis.\nACKNOWLEDGEMENTS\nI thank the port.\nNOMENCLATURE\n"
        f"H is the height.\n{chapter}{text}2.2 Walls\n{text}2.3 Aprons\n{text}2.4 Results\n{text}"
    )
    assert body(document).count(FIRST) == 120
    assert "I thank the port." not in body(document)


def test_a_chapters_references_end_with_it():
    text = f"1.1 Walls\n{PARAGRAPH}\nReferences\nWalls. 2001.\n2.1 Aprons\n{THIRD}"
    assert body(read(text)) == [FIRST, SECOND, THIRD, THIRD]


def test_a_numbered_form_at_the_end_does_not_nest_the_headings_before_it():
    headings = ["Introduction", "Floating turbines", "5. Grant", "6. Sponsor", "7. Terms"]
    document = read("".join(f"{heading}\n{PARAGRAPH}\n" for heading in headings))
    assert outline(document)[1] == (1, "Floating turbines", "body")


def test_a_topic_is_not_taken_for_back_matter():
    assert roles("## Syntax", "### Notes", "## References", "## Use") == ["body"] * 4


def test_a_little_text_after_the_references_changes_no_role():
    document = read(
        f"# {TITLE}\n\n## Conclusions\n\n{PARAGRAPH * 5}\n\n### Funding\n\nThe port paid.\n\n"
        "## References\n\nWalls. 2001.\n\n## Publish with us\n\nWe are quick."
    )
    assert [role for _, _, role in outline(document)] == [
        "conclusions",
        "back_matter",
        "references",
        "back_matter",
    ]


def test_references_and_back_matter_stay_out():
    entry = "Author A (2001) Walls and waves. Coastal Notes 3:1–9."
    document = read(f"{FIRST}\n\nAcknowledgements\n\nWe thank the port.\n\nReferences\n\n{entry}")
    assert (body(document), rows(document, Kind.REFERENCE)) == ([FIRST], [entry])


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Figure 3. The wall after the storm.", Kind.CAPTION),
        ("Table II Depths at each site", Kind.CAPTION),
        ("Figura 2: El muro tras el temporal.", Kind.CAPTION),
        ("Figure 3 shows the wall after the storm.", Kind.PROSE),
        ("Figure 3 (left) shows the wall.", Kind.PROSE),
        ("[4] A. Author, Walls and waves, Coastal Notes, 2001.", Kind.REFERENCE),
        ("© 2020 The Port. All rights reserved.", Kind.FRONT_MATTER),
        ("Received 9 May 2020; accepted 2 June 2020", Kind.FRONT_MATTER),
        ("Published in 1998, the code is still in use.", Kind.PROSE),
        ("Abstract models of the beach are of little use here.", Kind.PROSE),
        ("S = 0.4 H / sinh(k h) (3)", Kind.FORMULA),
        ("Wave loads . . . . . . . 12", Kind.FURNITURE),
        ("Lead 0.65 0.68 0.61 0.77", Kind.TABLE),
    ],
)
def test_what_a_paragraph_says_it_is(text, kind):
    assert kind_of(read(f"# {TITLE}\n\n{PARAGRAPH}\n\n{text}\n\n{PARAGRAPH}"), text[:12]) == kind


def test_an_unmarked_table_of_contents_opens_no_sections():
    headings = ["1. Introduction", "2. The Wall", "3. The Beach", "4. Conclusions"]
    text = "\n".join([TITLE, *headings, *(f"{heading}\n{PARAGRAPH}" for heading in headings)])
    assert [heading for _, heading, _ in outline(read(text))] == headings


def test_numbered_steps_are_not_headings():
    document = read(f"{PARAGRAPH}\n1. Survey the beach.\n2. Place the rock\n3. Survey it again.")
    assert rows(document, Kind.LIST_ITEM) == [
        "Survey the beach.",
        "Place the rock",
        "Survey it again.",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("• Check the wall\n• Repair the apron", ["Check the wall", "Repair the apron"]),
        ("# Tasks\n\n- Check the wall\n- Repair it", ["Check the wall", "Repair it"]),
        ("Sand moves along the coast", ["Sand moves along the coast"]),
        ("# Sand moves along the coast", ["Sand moves along the coast"]),
        ("Introduction", ["Introduction"]),
        ("Figure 1. The wall.", ["Figure 1.", "The wall."]),
        (FIRST, [FIRST]),
    ],
)
def test_the_smallest_documents_have_running_text(text, expected):
    assert " ".join(body(read(text))) == " ".join(expected)


def test_a_passage_in_another_language_stays_out():
    spanish = (
        "Las olas retiran la arena que hay delante del muro durante cada temporal de invierno."
    )
    document = read("\n\n".join([PARAGRAPH, PARAGRAPH, spanish, PARAGRAPH]))
    assert spanish in document.text
    assert spanish not in body(document)


def test_a_language_that_the_caller_chose_stands():
    assert body(read(PARAGRAPH, language="es")) == [FIRST, SECOND, THIRD]


def test_a_records_title():
    document = read(FIRST, title=TITLE)
    assert (document.title, rows(document, Kind.HEADING), body(document)) == (
        TITLE,
        [TITLE],
        [FIRST],
    )
    assert body(read("", title=TITLE)) == [TITLE]


@pytest.mark.parametrize(
    ("heading", "text"),
    [
        ("2 Materials and methods ", "The survey ran for a year."),
        ("Conclusions", "We found scour."),
        ("Introduction ", FIRST),
        ("BACKGROUND ", FIRST),
        ("", "Results from The Hague were late."),
        ("", "Results of ANOVA showed no change."),
        ("", "Appendix A lists the sites."),
        ("", "Data Mining finds the patterns."),
    ],
)
def test_a_heading_glued_to_its_text_opens_a_section(heading, text):
    document = read(f"{PARAGRAPH}\n\n{heading}{text}")
    assert "".join(rows(document, Kind.HEADING)) == heading.strip()
    assert body(document) == [FIRST, SECOND, THIRD, text]


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("The wall must be mended before winter", Kind.PROSE),
        ("How the wall was built", Kind.HEADING),
    ],
)
def test_a_sentence_with_no_stop_is_no_heading(line, kind):
    assert kind_of(read(f"{PARAGRAPH}\n\n{line}\n\n{PARAGRAPH}"), line) == kind


@pytest.mark.parametrize(
    ("foot", "date"),
    [
        ("© The Authors. 2016 Open Access", "2016"),
        ("Shore Studies (2015) 4:236", "2015"),
        ("Shore Studies, 2021; 15:e714", "2021"),
        ("Downloaded on May 5, 2024", ""),
        ("ISSN 2045-7758, pages 2011-2020", ""),
    ],
)
def test_the_year_is_taken_from_the_foot_of_the_first_page(foot, date):
    blocks = [Block(Kind.PROSE, FIRST, page=1), Block(Kind.FURNITURE, foot, page=1)]
    assert structure(Draft(blocks), get_language("en")).metadata.date == date
