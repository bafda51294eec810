from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import texminer
from support.libraries import TEXTS, miner_in, named
from support.summaries import FILLER, PAPER, miner, sentences, summarize

REPORT = (Path(texminer.__file__).parent / "examples" / "breakwater-report.en.md").read_text(
    "utf-8"
)
DEPTH = "The scour hole is 140 m long and 2.4 m deep"


def answer(question, text=REPORT, **options):
    return summarize(text, "coastal", query=question, **options)


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("How deep is the scour hole?", DEPTH),
        ("What is the depth of the scour hole?", DEPTH),
        ("¿Qué profundidad tiene la fosa de socavación?", DEPTH),
        ("When was the breakwater designed?", "The breakwater was designed in 1974"),
    ],
)
def test_a_fact_is_answered_by_its_sentence_alone(question, opening):
    (sentence,) = answer(question).sentences
    assert sentence.text.startswith(opening)


def test_an_open_question_gets_the_cause_and_nothing_unrelated():
    text = answer("Why did overtopping increase?").text
    assert "Toe scour and crest settlement" in text
    assert "drone" not in text
    assert "ferry" not in text


def test_how_the_authors_went_about_it_is_no_cause():
    text = (
        "## Methods\n\nOwners who leave their boats afloat were interviewed in May.\n\n"
        "## Results\n\nHigh crane fees make many of the owners leave their boats afloat."
    )
    assert "crane fees" in answer("Why do owners leave boats afloat?", text, sentences=1).text


def test_a_term_that_is_only_mentioned_is_said_not_to_be_defined():
    mention = "Crews dredge the estuary every spring."
    assert "No passage defines" in answer("What is an estuary?", mention).note
    assert not answer("What is an estuary?", "An estuary is the tidal mouth of a river.").note


def test_a_cause_is_found_without_the_word_for_it():
    text = "La erosión de la playa se debe a un dique nuevo. La playa tiene duchas y un bar."
    found = answer("¿Qué causa la erosión de la playa?", text, language="es")
    assert found.text == "La erosión de la playa se debe a un dique nuevo."


def test_a_pronoun_brings_its_antecedent():
    first, second = answer("How long is the breakwater?").sentences
    assert first.text.startswith("The north breakwater shelters")
    assert "640 m long" in second.text


def test_a_table_row_comes_with_its_caption_and_column_names():
    text = answer("What does the rock berm cost?").text
    assert text.index("Table 1") < text.index("Cost (million euros)") < text.index("Rock berm | 4")
    assert "New armour layer" not in text


@pytest.mark.parametrize(
    ("question", "missing"),
    [
        ("Who won the World Cup?", "World"),
        ("What colour is the breakwater?", "colour"),
        ("Does the report mention asbestos?", "asbestos"),
    ],
)
def test_an_unanswerable_question_gets_a_note_and_no_text(question, missing):
    summary = answer(question)
    assert (summary.text, summary.sentences) == ("", ())
    assert "Nothing answers" in summary.note
    assert missing in summary.note


def test_a_question_about_the_whole_document_gets_a_general_summary():
    summary = answer("Summarize the report", words=60)
    assert "overtopping" in summary.text
    assert "general summary" in summary.note


@pytest.mark.parametrize("method", ["expansion", "evolutionary"])
def test_a_method_that_needs_a_subject_falls_back_without_one(method):
    assert "general summary" in answer("Summarize the report", method=method).note


def test_a_definition_comes_before_other_uses_of_its_term():
    text = "The groyne was painted in May. A groyne is a low wall that traps sand. Gulls sit on it."
    assert sentences(text, query="What is a groyne?", sentences=1) == [
        "A groyne is a low wall that traps sand."
    ]


def test_added_terms_are_shown_and_can_be_struck_out():
    text = " ".join([*FILLER, "The automobile was left on the quay."])
    found = summarize(text, query="car", explain=True)
    assert found.text == "The automobile was left on the quay."
    assert "automobile" in [added.term for added in found.expansions]
    assert found.sentences[0].why == "has a related term for car"
    assert summarize(text, query="car", expansions=[]).text == ""


def test_the_expansion_method_scores_one_for_a_word_and_a_half_for_an_added_term():
    text = "The car hit another car and an automobile. The car was parked by the shed."
    found = summarize(text, query="car", method="expansion", expansions=["automobile"])
    assert [sentence.score for sentence in found.sentences] == [2.5, 1.0]


def test_the_evolutionary_method_is_repeatable_and_shows_its_query():
    options = {"query": "toe scour", "method": "evolutionary", "explain": True, "words": 50}
    found = summarize(PAPER, **options)
    assert found == summarize(PAPER, **options)
    assert "scour" in found.text.lower()
    assert "the evolved query: " in found.sentences[0].why


def test_a_length_too_short_for_the_answer_is_explained():
    summary = answer("How deep is the scour hole?", words=5)
    assert summary.text == ""
    assert "24 words" in summary.note


@given(
    st.one_of(
        st.text(max_size=20), st.lists(st.sampled_from(PAPER.split()), max_size=5).map(" ".join)
    ),
    st.integers(1, 80),
    st.sampled_from(["default", "expansion", "evolutionary", "lead"]),
)
def test_any_question_gets_an_answer_within_the_length_or_a_note(question, words, method):
    summary = summarize(PAPER, query=question or " ", words=words, method=method)
    assert len(summary.text.split()) <= words
    assert summary.text or summary.note


def test_a_transcript_is_answered_from_the_talk_around_the_subject():
    talk = [f"Did you tell them about item {n}?" for n in range(400)]
    talk[200:200] = [
        "We turn to the battery now.",
        "Lithium cells are good for ten years.",
    ]
    found = miner().summarize("\n\n".join(talk), query="What was said about the battery?")
    assert "Lithium cells are good for ten years." in found.text


def test_ask_cites_the_library_and_admits_what_it_lacks(tmp_path):
    with miner_in(tmp_path) as library:
        library.add(named(**TEXTS))
        found = library.ask("What traps sand?", include_text=True)
        sentence = found.sentences[0]
        citation = found.citations[sentence.citation]
        assert citation.id == sentence.document == "groynes"
        assert citation.source_text[slice(*sentence.spans[0])] == "Groynes trap sand on the beach."
        for question in ("Who painted the Mona Lisa?", "", "?"):
            unanswered = library.ask(question)
            assert (unanswered.text, unanswered.citations) == ("", ())
            assert unanswered.note


def test_the_word_cause_does_not_shut_out_the_other_sentences_on_the_subject():
    assert DEPTH in answer("What causes scour at the toe?").text


def test_a_statement_of_aims_answers_only_a_question_about_aims():
    aim = "The aim of this study"
    assert aim not in answer("Why did overtopping increase?").text
    assert aim in answer("What is the aim of the breakwater study?").text


def test_a_definition_is_not_padded_with_other_uses_of_its_term():
    text = "The groyne was painted in May. A groyne is a low wall that traps sand."
    assert sentences(text, query="What is a groyne?") == ["A groyne is a low wall that traps sand."]


def test_a_year_is_no_quantity():
    text = "Seals were counted on the bank in 2011. Wardens counted 46 seals near the old pier."
    assert sentences(text, query="How many seals were counted?") == [
        "Wardens counted 46 seals near the old pier."
    ]


def test_one_rare_word_does_not_make_a_sentence_relevant():
    common = [f"{each[:-1]} before the dredging." for each in FILLER]
    wanted, loose = (
        "Dredging raised the turbidity in the bay for weeks.",
        "A cheap sensor can measure turbidity.",
    )
    text = " ".join([*common, wanted, loose])
    assert sentences(text, query="dredging turbidity") == [wanted]


@pytest.mark.parametrize("question", ["What causes scour in rivers?", "How do storms form?"])
def test_half_of_a_question_is_no_answer(question):
    assert answer(question).text == ""


def test_a_partial_answer_says_that_it_is_one():
    summary = answer("Does the lighthouse shelter the ferry from scour?")
    assert summary.text
    assert "only the closest" in summary.note


@pytest.mark.parametrize(
    ("code", "question", "first", "second", "other"),
    [
        (
            "en",
            "How does a groyne differ from a seawall?",
            "A groyne traps the drifting sand.",
            "A seawall reflects the storm waves.",
            "The harbour office opens at eight.",
        ),
        (
            "es",
            "¿Cuál es la diferencia entre un espigón y un malecón?",
            "Un espigón retiene la arena de la playa.",
            "Un malecón refleja las olas del temporal.",
            "La oficina abre a las ocho de la mañana.",
        ),
        (
            "ar",
            "ما الفرق بين الميناء والمنارة؟",
            "يستقبل الميناء السفن الكبيرة طوال الليل.",
            "ترسل المنارة ضوءا قويا نحو البحر.",
            "يفتح المكتب أبوابه في الصباح الباكر.",
        ),
        (
            "ja",
            "突堤と護岸の違いは何ですか",
            "突堤は沿岸を流れる砂を捕まえる。",
            "護岸は嵐の高い波を反射する。",
            "港の事務所は毎朝早く開く。",
        ),
    ],
)
def test_a_comparison_quotes_both_sides(code, question, first, second, other):
    text = "\n\n".join([other, first, second])
    assert sentences(text, query=question, language=code) == [first, second]


ARABIC = (
    "يمتد الرصيف من وسط المدينة نحو البحر.",
    "يبلغ طول الرصيف 640 مترا تقريبا.",
    "انهار الرصيف بسبب العاصفة الشديدة.",
    "الرصيف هو بناء ترسو عنده السفن.",
    "افتتح الرصيف عام 1974 بحضور الأهالي.",
)
JAPANESE = (
    "防波堤は町の中心から沖へ延びている。",
    "防波堤の長さは640メートルに達する。",
    "激しい嵐のため防波堤が崩壊した。",
    "防波堤とは、港を波から守る構造物である。",
    "防波堤は1974年に完成した。",
)


@pytest.mark.parametrize(
    ("code", "text", "question", "expected"),
    [
        ("ar", ARABIC, "كم يبلغ طول الرصيف؟", [1]),
        ("ar", ARABIC, "لماذا انهار الرصيف؟", [2]),
        ("ar", ARABIC, "ما هو الرصيف؟", [3]),
        ("ar", ARABIC, "متى افتتح الرصيف؟", [4]),
        ("ar", ARABIC, "من فاز بكأس العالم؟", []),
        ("ja", JAPANESE, "防波堤の長さはどのくらいですか", [1]),
        ("ja", JAPANESE, "防波堤が崩壊した原因は何ですか", [2]),
        ("ja", JAPANESE, "防波堤とは何ですか", [3]),
        ("ja", JAPANESE, "防波堤はいつ完成しましたか", [4]),
        ("ja", JAPANESE, "誰が選挙に勝ちましたか", []),
    ],
)
def test_each_kind_of_question_in_arabic_and_japanese(code, text, question, expected):
    found = sentences("\n\n".join(text), query=question, language=code)
    assert found == [text[number] for number in expected]
