import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from texminer.text.languages import get_language

# A bar marks each boundary.
ENGLISH = [
    "One sentence with no final stop",
    "The dune fell.| The dune fell.| The dune fell.",
    "THE DUNE FELL.| SEE FIG. 3 OF SMITH ET AL. FOR MORE.| IT ROSE AGAIN.",
    "THE DUNE FELL.|THE SEA ROSE.",
    "the dune fell.| the sea rose, as in fig. 3 of smith et al. last year.| why?| we ask.",
    "The dune fell.|The sea rose.|Waves broke.",
    "It fell in 2010.|The sea rose (slowly).|It stayed.",
    "Author et al. (2010) and Writer et al. found scour.| So did Editor et al.| The rest did not.",
    "Rice came after c. 3000 BCE.| It was kept at 37 °C.| 20 sacks were lost.",
    "See Fig. 3, Figs. S1 and S2, Eq. (4), Sect. IV and Ref. [5] on pp. 3-4.| It is No. 1.",
    "They made an app.| Users said no.| Nobody came.",
    "Soft coasts (e.g. Norfolk) erode, i.e. They move, cf. Table 2.| Rock does not.",
    "It was shown.[12]| The rest was not.[3c,4]| Others agree.[1], [2]| None object.",
    "It was shown.12,13| The rest was not.¹⁴| Others call it “scour”.[4]| So do we.",
    "The bar moved offshore.| [12] found the same.",
    "The bar moved offshore. [12]",
    "The bar moved offshore. (Author, 1993).| It came back.",
    "Dr. A. B. Author met Prof. C. Writer in the U.S. Army.| They left the U.S.| It rained.",
    "It lacks vitamin C.| The rest is in group B.| Samples were dried, and the samples weighed.",
    "It rose by 3.5 m.| Waves of 0.25 s came at 25 °C.| Ice formed at 273 K.| Nothing else did.",
    "Both E. coli and S. aureus grew, as did Bacillus spp. in the sand.| mRNA fell.| p53 rose.",
    "See https://example.org/A.Html or mail a.Author@example.org today.| It uses numpy.ndarray.",
    "Call pandas.DataFrame or os.Path() in v1.2.3 of it.| 25 users did.",
    '"Why?" she asked.| "It fell."| They left!| Did they?| Yes...| It was late.',
    "It fell (see Table 2. Values are means) in May.| (It rose later.)| So it goes.",
    "The moth (Galleria mellonella L.) (Lepidoptera) was reared.| It grew.",
    "Contents . . . . . . . . and more . . .| The end came.",
    "The dune fell in the long storms of that winter;| The sea rose; it stayed.",
    "1. Measure the beach.| 2. Plot it.",
    "Figure 2. Profiles of the beach.| Bars show the range.",
    "The steps are: 1. Survey the dune.| (ii) Plot it.",
    "The value was 0. 25 in the text  pasted from a page .| The next line follows.",
    "It holds sand, silt, etc. in layers, and shells, etc.| Clay is rare.",
    "the wall fell.|the sea came in.|nobody was hurt",
    "Waves broke on the wall.|they did no harm.",
    "see example.org or example.it and call os.path or values.all to read setup.py again.",
]
OTHERS = [
    (
        "es",
        "Playas, p. ej. La Concha, en la pág. 3 del núm. IV.| ¿Y dunas?| Lo vio el Dr. Autor.",
    ),
    ("es", "Viajó a EE. UU. en mayo.|El mar subió 3,5 m.| Según Autor et al. (2010), bajó."),
    ("ar", "تتآكل الشواطئ، وترتفع البحار؛ وهذا معروف.| هل هذا صحيح؟| نعم."),
    ("ar", "كَتَبَ الْبَاحِثُ التَّقْرِيرَ.| قَرَأَهُ د. أحمد سنة 2010 م.| ثُمَّ نُشِرَ."),
    ("ar", "تَحْمِي الجُدْرَانُ المُدُنَ.|وَهَذَا مُهِمٌّ."),
    ("es", "el muro cayó.|el mar entró.|nadie murió"),
    ("ar", "ارتفع البحر بمقدار 3.5 متر.|انخفض الشاطئ."),
    ("ja", "海岸が侵食された．|波高は３．５ｍであった．|対策が必要だ"),
    ("ja", "彼は「波が高い。危険だ。」と言った。|「本当か？」|誰も答えない。"),
    ("ja", "結果（図１を参照。）を示す。|なぜか？という問いがある。"),
    ("ja", "１．はじめに述べる。|「閉じない引用がある。|次の文だ。"),
    ("ja", "波を測った.|次に砂を調べた.| The sea rose.| It fell."),
    ("fr", "La mer monte, selon Mme. Auteur.| Est-ce vrai ?| « Oui. »| La dune recule."),
    ("uk", "Море наступає, див. рис. 3.| Берег руйнується."),
    ("zh", "海岸受到侵蚀。|波浪很大！|需要保护。"),
    ("hi", "समुद्र बढ़ रहा है।| तट घट रहा है।"),
]
PIECES = [*".!?;()[]\"'「」。．؟ \t\u00a0", ". ", "The", "al", "Fig", "a", "B", "12", "海", "بحر"]


@pytest.mark.parametrize(("code", "marked"), [("en", text) for text in ENGLISH] + OTHERS)
def test_sentences_end_at_the_marks(code, marked):
    text = marked.replace("|", "")
    found = [text[start:end] for start, end in get_language(code).sentence_spans(text)]
    assert found == [sentence.strip() for sentence in marked.split("|")]


@settings(max_examples=200)
@given(
    st.sampled_from(["en", "es", "ar", "ja", "fr"]),
    st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text(),
)
def test_spans_are_trimmed_in_order_and_cover_the_text(code, text):
    spans = get_language(code).sentence_spans(text)
    sentences = [text[start:end] for start, end in spans]
    offsets = [offset for span in spans for offset in span]
    assert offsets == sorted(offsets)
    assert all(sentence and sentence == sentence.strip() for sentence in sentences)
    assert "".join("".join(sentences).split()) == "".join(text.split())
