import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.reading import read
from texminer.agents.summarization.compression import Compression

OPENING = {
    "en": "The survey of Author et al. (2001) covered the whole of the beach.",
    "es": "El estudio de Autor et al. (2001) cubrió toda la playa.",
    "ar": "غطت الدراسة الشاطئ كله في فصل الشتاء.",
    "ja": "この調査は海岸の全体を対象とした。",
}


def cut(sentence, language="en", opening=None):
    document = read(f"{opening or OPENING[language]}\n\n{sentence}", "a.txt", language=language)
    compression, last = Compression(document), len(document.sentences) - 1
    assert document.sentence_text(last) == sentence
    return compression.text(compression.cut(last, satellites=True))


@pytest.mark.parametrize(
    "marked",
    [
        "Waves erode the dune{ [3], [5–7]}.",
        "Waves erode the dune{ (Author et al., 2010; van Other and Third, 1999a, p. 4)}.",
        "Waves{ (Fulano 2010)} erode the dune{ (see Fig. 3A–C and Table S1)}.",
        "The dune lost sand (p < 0.05{; Fig. 2}).",
        "The dune lost sand ({Table 2; }n = 14).",
        "The dune lost sand{ (for further information, see Appendix A)}.",
        "Waves erode the dune.{[14,15]}",
        "The scour was mapped by Author et al.{ [36].}",
        "The dune grew in 2010{ [3, 4]}.",
        "{However, }Waves do not erode the dune.",
        "{Thus, as shown in Figure 2, }Waves erode the dune.",
        "{Figure 2 shows that }Waves erode the dune.",
        "{However, }mRNA was absent from the sample.",
        "Waves erode the dune{ ([3], [5])}.",
        "Waves erode the dune{ [Author:1981ea,Other2004]}.",
        "Waves change the shape{ (Figure 1(b))}.",
        "Waves erode the dune{ (Materials and methods)}.",
        "The records are public{ (https://example.org/waves)}.",
        "Waves erode the dune.{2}",
        "Waves erode the dune.{6, 7.}",
        "Waves erode the dune{ [Aut05, AOT+97a]}.",
        "The records are kept as XML{[7]}.",
        "The sand is bound by cyanobacteria{[7]}.",
        "They called it “a wall of water.”{2}",
        "{On the one hand, }Waves erode the dune.",
        "{PORTVILLE (AP) - }Waves erode the dune.",
        "We{ next} measured the dune.",
        "Our results{ also} show that waves erode the dune.",
        "The dune is{ therefore} not safe.",
        "The results{, however,} show no erosion.",
        "In winter{, however}, the dune lost sand.",
        "The dune lost sand in winter{, as shown in Figure 2}.",
        "Hard structures{ (e.g., groynes)} trap the sand.",
        "The beach is now protected by several hard structures{, such as groynes and seawalls}.",
        "The beach is now much wider than the dune{, which agrees with the model}.",
    ],
)
def test_cuts_in_english(marked):
    assert cut(re.sub("[{}]", "", marked)) == re.sub("{.*?}", "", marked)


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("es", "{Sin embargo, }Marruecos no perdió arena{ (Autor y Otro, 2010)}."),
        ("es", "Las dunas{, en cambio,} no perdieron arena{ (ver la Figura 2)}."),
        ("es", "{En la Tabla 1 se observa que }Marruecos perdió arena{ [2]}."),
        (
            "es",
            "La playa está protegida por varias obras de defensa{, tales como espigones y diques}.",
        ),
        ("ar", "{بالإضافة إلى ذلك، }تآكل الشاطئ في الشتاء{ (الباحث وآخرون، 2010)}."),
        ("ar", "تآكل الشاطئ في الشتاء{ [3]}."),
        ("ja", "{しかし、}砂浜は冬に侵食された{（著者ら, 2010）}。"),
        ("ja", "砂浜は冬に侵食された{[3]}{（図2参照）}。"),
    ],
)
def test_cuts_in_other_languages(language, marked):
    assert cut(re.sub("[{}]", "", marked), language) == re.sub("{.*?}", "", marked)


@pytest.mark.parametrize(
    "sentence",
    [
        "The model is described in [3].",
        "We follow (Author et al., 2010) in every step.",
        "Recently, [3] measured the scour.",
        "In addition [3] measured the scour.",
        "The index lies between the bounds [0, 1].",
        "The median age was 45 [30-60].",
        "The dune lost sand (red line; Fig. 2).",
        "The dune lost sand (for the whole record, see Table 2).",
        "The loop reads x[1] first.",
        "The last survey (March 2010) found no scour.",
        "The wall is “beyond repair” (Author et al., 2010).",
        "The report says “the wall (Fig. 2) is beyond repair” today.",
        "The samples were dried as described in Section 2.",
        "Figure 2 shows that the dune grew and that the beach shrank.",
        "However large the waves are, the wall stands.",
        "In addition to sand, the beach has gravel.",
        "For example, a wall fails in the first storm.",
        "Overall, 40% of the walls failed.",
        "The loss is also due to the wind.",
        "If the wall fails, we then rebuild the dune.",
        "We first described the dune in 2001.",
        "To test this hypothesis, the wall was removed.",
        "The sand is thus far undisturbed.",
        "The array has the shape [3, 4].",
        "Do not connect the cables as shown in Figure 2.",
        "Do not open the cover (Danger) - the capacitor stays charged.",
        "The pump is not designed for use with liquids, such as petrol or diesel.",
        "The plant is owned and run by the Harbour Company, which denies the charge.",
        "The note says 'the gate (see Figure 2) is weak' in red.",
        "The mean age was 45 years [30-60] in the treated group.",
        "The tensor has [3, 224, 224] in every layer.",
        "Set the dial to position [3] before starting the motor.",
        "We compare [3] with the survey of the beach.",
        "Our model beats [3] on every beach.",
        "The two largest earthquakes (Chile, 2010; Japan, 2011) destroyed several ports.",
        "The design follows the code (Eurocode 1992) for all members.",
        "The data thus far show no erosion of the dune.",
        "We further the aims of the charity through grants.",
        "However it is installed, the pump must be earthed.",
        "AND gates are used in the interlock circuit.",
        "Finally, the cover can be removed from the live terminals.",
        "In this context, a vessel means any craft longer than a rowing boat.",
        "Still, warm water is the best habitat for the larvae.",
        "The pump stops, however, the fan keeps running.",
        "Connect the red wire (Tab A) to the battery.",
        "mm is the unit of all the lengths in the drawings.",
        "First, close the sluice gate.",
        "There are now several walls on the coast, which failed in the storm.",
        "The wall stood, however, the dune was lost.",
        "Hard structures, such as groynes, trap the sand along the coast.",
        "Hard structures (e.g., walls over 3 m) trap the sand.",
        "Based on this scenario, we predict that the sea will rise by two metres.",
        "Given this assumption, we built the wall to last.",
        "Then, we will refund the full price of the goods.",
        "We will then refund the full price of the goods.",
        "The pump is allowed to run with the guard removed, for example during maintenance.",
        "The material is known to become brittle and crack, for example in freezing weather.",
        "The drug is given to the patients who take certain other drugs, such as warfarin.",
        "For a valid input the function returns [1, 2, 3].",
        "The index must lie within the bounds [1, 10].",
        "The first argument is stored in argv[1] and the second in argv[2].",
        "The median age was 54 years [45, 63] in the treated group.",
        "The median stay was six days [4-9] in the treated group.",
        "Remove the screw [4].",
        "The wires must be connected, as shown in Figure 3.",
        "Fold the tab, as shown in Figure 3.",
        "As shown in Figure 3, fold the tab.",
        "Table 1 shows that costs rose, not that the project failed.",
        "Figure 3 shows that the wall cracked and Figure 4 that the deck sank.",
        "Figure 2 shows that part of the wall which collapsed in 2014.",
        "Briefly, the company was the most valuable in the world.",
        "In short, narrow channels the flow is always turbulent.",
        "On the one hand, walls stop floods, but on the other they lower the beach.",
        "However, and this is the key point, the wall held.",
    ],
)
def test_keeps_what_grammar_or_meaning_needs(sentence):
    assert cut(sentence) == sentence


@pytest.mark.parametrize(
    "satellite",
    [
        "walls with no footing",
        "groynes where the tide is high",
        "possibly groynes",
        "the reportedly safe groynes",
        "groynes of 40 m",
        "two groynes",
        "groynes some metres apart",
    ],
)
def test_keeps_negation_condition_hedge_attribution_number_and_unit(satellite):
    sentence = f"The beach is now protected by several hard structures, such as {satellite}."
    assert cut(sentence) == sentence


def test_nothing_is_cut_in_the_middle_of_a_long_quotation():
    text = 'She said: "The wall is safe. However, the gate (see Figure 2) is weak. We will fix it."'
    document = read(text, "a.txt", language="en")
    compression = Compression(document)
    kept = [compression.text(compression.cut(row)) for row in range(len(document.sentences))]
    assert " ".join(kept) == text


def test_a_language_without_rules_loses_only_a_citation_that_is_plainly_an_aside():
    for sentence in ("Wie in [3] gezeigt, ist die Düne stabil.", "Die Methode stammt von [6]."):
        assert cut(sentence, "de", "Die Küste wurde vermessen.") == sentence
    assert cut("Die Düne ist gewachsen [3].", "de", "Es war kalt.") == "Die Düne ist gewachsen."


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("es", "El modelo se describe en [3]."),
        ("es", "Por otro lado del edificio se accede al almacén."),
        ("es", "Primero, se debe cortar la corriente del cuadro."),
        ("es", "Use un cable de cobre (sección 2.5) para la toma de tierra."),
        ("ja", "砂は10[2]20回動いた。"),
        ("es", "Además de arena, la playa tiene grava."),
        ("es", "Con este fin, se podrán ceder los datos personales a terceros."),
        ("es", "De esta forma, el operario puede abrir la válvula sin riesgo."),
        ("es", "Por un lado, se puede subir el dique, y por otro, ampliar la playa."),
        ("es", "En la siguiente sección se presentarán los diques."),
        ("es", "De esta manera se anula la garantía del equipo."),
        ("es", "Para ello se necesita una autorización del ayuntamiento."),
        ("es", "En este contexto, está permitido fumar en el recinto."),
        ("es", "El personal está autorizado a entrar en la zona, por ejemplo en una emergencia."),
        ("es", "Los cables deben conectarse, como se muestra en la Figura 3."),
        ("es", "Doble la pestaña, tal como se indica en la Figura 3."),
        ("es", "La Tabla 2 muestra que los costes subieron y la Tabla 3 que bajaron."),
        ("es", "No obstante, lo dispuesto en el apartado anterior, el plazo será de un mes."),
        (
            "es",
            "La playa está protegida por el largo espigón de Levante, el cual no retiene arena.",
        ),
        ("ar", "بالإضافة إلى ذلك، فإن الشاطئ تآكل في الشتاء."),
        ("ar", "تآكل الشاطئ في العاصفة (عام 2010)."),
        ("ja", "この手法は文献[3]で提案された。"),
    ],
)
def test_keeps_in_other_languages(language, sentence):
    assert cut(sentence, language) == sentence


ROUND_CITER = "Waves erode dunes (1, 2), beaches (3–5), cliffs (6) and marshes (7, 8)."


@pytest.mark.parametrize(
    "marked",
    [
        "Walls reflect waves{ (9, 12–14)}.",
        "Walls reflect waves{ (9)}, and groynes trap sand{ (10)}.",
        "Author et al.{ (9)} mapped the scour.",
        "Walls{ (9, 10)} reflect waves.",
        "Walls fail by (1) sliding and (2) tilting.",
        "The load follows from equation (3).",
        "The walls were high in 12 (40), and low in the rest.",
        "The median age of the walls was 45 years (30–60).",
        "The method is the same as in (9).",
        "The records are public [see (9), for the waves].",
        "The wall fell in 2019{ (9)}.",
    ],
)
def test_round_numbers_go_where_a_document_cites_by_them(marked):
    sentence = re.sub("[{}]", "", marked)
    assert cut(sentence, opening=ROUND_CITER) == re.sub("{.*?}", "", marked)
    assert cut(sentence) == sentence


def test_a_name_and_year_stay_in_a_document_that_cites_no_one():
    sentence = "The climate treaty (Paris, 2015) set the goal."
    assert cut(sentence, opening="The sea is rising along the whole coast.") == sentence


@pytest.mark.parametrize(
    ("language", "sentence", "result"),
    [
        ("en", "However, the wall stood.", "The wall stood."),
        ("en", "Second, the wall stood .", "The wall stood."),
        ("en", "The wall stood..", "The wall stood."),
        ("en", "The wall stood...", "The wall stood..."),
        ("en", "To test this idea, we built a wall.", "We built a wall."),
        ("en", "Based on these results, we built a wall.", "We built a wall."),
        ("en", "Old logs are rotated to syslog.1", "Old logs are rotated to syslog.1."),
        ("en", "In Section 3 we describe a wall.", "We describe a wall."),
        ("en", "Together, these data suggest that it may fail.", "Data suggest that it may fail."),
        ("es", "En la sección 3 se describe un dique.", "Se describe un dique."),
        ("es", "Para ello se construyó un dique.", "Se construyó un dique."),
    ],
)
def test_what_follows_a_cut_opening_is_a_sentence(language, sentence, result):
    assert cut(sentence, language) == result


PIECES = [
    *("However,", "the wall", "did not fail", "may fail", "in", "[3]", "(Fig. 2)", "(", ")", ","),
    *("(Author et al., 2010)", ", which", ", such as", "if", "4.5 m", "(e.g.,", ", however,", "."),
]


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14))
def test_spans_are_ordered_and_keep_every_protected_word(pieces):
    text = " ".join(["The beach is now protected by a groyne", *pieces]).replace(" ,", ",")
    document = read(text, "a.txt", language="en")
    compression = Compression(document)
    for row in range(len(document.sentences)):
        spans = compression.cut(row, satellites=True)
        edges = [edge for span in spans for edge in span]
        assert edges
        assert edges == sorted(edges)
        assert document.sentences.start[row] <= edges[0] < edges[-1] <= document.sentences.end[row]
        kept = " ".join(document.text[start:end] for start, end in spans)
        for word in ("not", "may", "if", "4.5 m"):
            assert kept.count(word) == document.sentence_text(row).count(word)
