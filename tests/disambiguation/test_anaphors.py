import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.meanings import disambiguated

OPENING = "The breakwater lost twelve armour blocks in the storm."


def links(text, language="en"):
    document = disambiguated(text, language=language)
    return [
        (
            document.text[each.start : each.end],
            each.antecedent and document.text[slice(*each.antecedent)],
        )
        for each in document.meanings.anaphors
    ]


@pytest.mark.parametrize(
    ("sentence", "anaphor", "antecedent"),
    [
        ("It was repaired in May.", "It", "breakwater"),
        ("However, its crest held.", "its", "breakwater"),
        ("These blocks were too light.", "These blocks", "twelve armour blocks"),
        ("The cost of this storm was high.", "this storm", "storm"),
        ("This suggests a design fault.", "This", OPENING),
        ("This result was not expected.", "This result", OPENING),
        ("They were too light.", "They", None),
        ("He was not told.", "He", None),
        ("This harbour is small.", "This harbour", None),
        ("The latter was severe.", "latter", None),
    ],
)
def test_english_links(sentence, anaphor, antecedent):
    assert links(f"{OPENING} {sentence}") == [(anaphor, antecedent)]


@pytest.mark.parametrize(
    "sentence",
    [
        "This paper explains why.",
        "In this short report we explain why.",
        "It is known that light blocks move.",
        "It should be noted that light blocks move.",
        "It is difficult to repair a wall in winter.",
        "Materials such as granite last longer.",
        "Those who saw the wall were alarmed.",
        "Both the wall and the quay are old.",
        "The quay kept its shape.",
        "The quay sank, and this closed the port.",
        "Piles rust unless these piles are coated.",
    ],
)
def test_sentences_that_stand_alone(sentence):
    assert links(f"{OPENING} {sentence}") == []


def test_a_chain_of_pronouns_keeps_its_antecedent():
    assert links(f"{OPENING} It was repaired. It still stands.") == [("It", "breakwater")] * 2


def test_no_link_crosses_a_heading():
    assert links(f"{OPENING}\n\n## Costs\n\nThis shows the need for a fund.") == [("This", None)]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        (
            "es",
            "El dique perdió doce bloques. Estos bloques eran ligeros.",
            ("Estos bloques", "doce bloques"),
        ),
        ("es", "El dique perdió bloques. Esto causó daños.", ("Esto", "El dique perdió bloques.")),
        ("es", "El dique perdió bloques. Su coronación resistió.", ("Su", "dique")),
        ("es", "El dique perdió bloques. Este trabajo explica la causa.", None),
        ("es", "El dique perdió bloques. Está dañado desde mayo.", None),
        ("ar", "تضرب الأمواج في الشتاء. وتسبب هذه الأمواج أضرارا.", ("هذه الأمواج", "الأمواج")),
        ("ar", "تضرب الأمواج الساحل. تشرح هذه الدراسة السبب.", None),
        ("ja", "防波堤は港を守る。それは石で造られる。", ("それ", "防波堤")),
        ("ja", "港に防波堤がある。この防波堤は高い。", ("この防波堤", "防波堤")),
        ("ja", "港に防波堤がある。この論文は波を扱う。", None),
    ],
)
def test_other_languages(language, text, expected):
    assert links(text, language) == ([expected] if expected else [])


WORDS = "It This These Such a the of waves wall broke latter . , - ( ) SW (SW) result".split()  # noqa: SIM905


@given(st.lists(st.sampled_from(WORDS), max_size=25))
def test_an_antecedent_lies_in_an_earlier_sentence(words):
    document = disambiguated(" ".join(["Waves broke.", *words]))
    starts, ends = document.sentences.start, document.sentences.end
    for each in document.meanings.anaphors:
        assert starts[each.sentence] <= each.start < each.end <= ends[each.sentence]
        if each.antecedent:
            assert each.antecedent_sentence < each.sentence
            start, end = each.antecedent
            assert starts[each.antecedent_sentence] <= start < end <= ends[each.antecedent_sentence]


OPENERS = ("It", "They", "This", "These blocks", "This storm", "The blocks", "The storm", "- It")
ENDINGS = ("broke.", "hit these blocks.", "hit the wall.\n\nTable 1. Blocks.\n\n")


@given(st.lists(st.tuples(st.sampled_from(OPENERS), st.sampled_from(ENDINGS)), max_size=6))
def test_a_summary_learns_which_sentence_each_leans_on(sentences):
    def leaning(goal):
        text = " ".join([OPENING, *map(" ".join, sentences)])
        anaphors = disambiguated(text, goal=goal).meanings.anaphors
        pairs = ((each.sentence, each.antecedent_sentence) for each in anaphors)
        return [(own, own - 1 if other is None else other) for own, other in pairs]

    assert leaning("summary") == leaning("document")
